import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { code as codeEditor, repairBlanks } from "../editor/code.ts";
import { Editor, UndoButton } from "../editor/Editor.tsx";
import { judge, judging } from "../judge/judging.ts";
import { LANGUAGES, type Language, type Submission } from "../judge/messages.ts";
import { notifyIfBackedUp } from "../parts/Backups.tsx";
import { Button } from "../parts/Button.tsx";
import { GameField, NumberField, OneOf, validateFields } from "../parts/fields.tsx";
import { decoded, OpenFile } from "../parts/files.tsx";
import { notify } from "../parts/notice.tsx";
import { presetTexts } from "../state/backups.ts";
import { visit } from "../state/link.ts";
import { MAX_TIMEOUT_SECONDS, type Props, showsExamples, type Work } from "../state/work.ts";
import { say } from "../wording.ts";
import { OtherLanguages } from "./OtherLanguages.tsx";
import { Result } from "./Result.tsx";

const EXAMPLES = import.meta.glob<string>("../judge/examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
for (const example of Object.values(EXAMPLES)) presetTexts.add(example);

/** What is not Unicode is taken for CP949, as Korean Windows saves it. */
function sourceCode(bytes: Uint8Array): string {
  const text = decoded(bytes);
  return text.includes("\uFFFD") ? new TextDecoder("euc-kr").decode(bytes) : text.replace(/^\uFEFF/, "");
}

export function Judge(props: Props<"judge">): VNode {
  const { work, change } = props;
  return (
    <>
      <div class="bar controls">
        <GameField value={work.problem} onChange={(problem) => change({ problem })} />
        <OneOf
          label={say("language")}
          options={[
            ["python", LANGUAGES.python],
            ["javascript", LANGUAGES.javascript],
            ["other", say("otherLanguage")],
          ]}
          value={work.language}
          onChange={(language) => change({ language })}
        />
        {work.language !== "other" && (
          <NumberField
            label={say("timeLimit")}
            min={1}
            max={MAX_TIMEOUT_SECONDS}
            value={work.seconds}
            onChange={(seconds) => change({ seconds })}
          />
        )}
      </div>
      {work.language === "other" ? (
        <OtherLanguages problem={work.problem} />
      ) : (
        <SolutionEditor {...props} language={work.language} />
      )}
    </>
  );
}

function SolutionEditor(props: Props<"judge"> & { language: Language }): VNode {
  const { work, name, isLink, change, replace, language } = props;
  const { problem, seconds, drafts } = work;
  const slot = `${problem}.${language}`;
  const example = EXAMPLES[`../judge/examples/${slot}.txt`] ?? "";
  const code = drafts[slot] ?? (isLink && showsExamples(work) ? example : "");
  const submission = { problem, language, seconds, code };
  const statusKind = judging.value?.status.kind;
  const isBusy = statusKind === "loading" || statusKind === "searching";
  const view = useRef<EditorView | null>(null);
  const result = useRef<HTMLElement>(null);
  const repaired = useMemo(() => repairBlanks(code, language), [code, language]);

  // On a phone the result is below the editor. Scrolling must not interrupt typing.
  const shownStatusKind = useRef(statusKind);
  useLayoutEffect(() => {
    const summary = result.current?.querySelector(".summary");
    if (summary && shownStatusKind.current !== statusKind && !view.current?.hasFocus) {
      if (summary.getBoundingClientRect().top > innerHeight / 2) summary.scrollIntoView({ block: "nearest" });
    }
    shownStatusKind.current = statusKind;
  }, [statusKind]);

  const withCode = (code: string): Partial<Work["judge"]> => ({ drafts: { ...drafts, [slot]: code } });
  const move = (changes: Partial<Submission>): void => {
    const { problem, language, code } = { ...submission, ...changes };
    notifyIfBackedUp(replace({ problem, language, drafts: { ...drafts, [`${problem}.${language}`]: code } }));
  };
  const open = (bytes: Uint8Array, name: string): void => {
    const named = /\.py$/i.test(name) ? "python" : /\.[cm]?js$/i.test(name) ? "javascript" : language;
    if (/\.(c|cc|cpp|java)$/i.test(name)) {
      change({ language: "other" });
      notify(say("runsOnYourComputer"));
    } else move({ language: named, code: sourceCode(bytes) });
  };
  const showExample = (): void => {
    if (code.trim() && code !== example) void visit("judge", { ...work, drafts: {} });
    else replace(withCode(example));
  };
  const start = (): void => {
    if (isBusy || !validateFields()) return;
    if (code.trim()) void judge(submission);
    else notify(say("noSolution"));
  };

  return (
    <div class="columns">
      <section class="card flush" aria-label={say("solution")}>
        <div class="bar tools">
          <Button label={say("run")} class="primary" aria-disabled={isBusy} onClick={start} />
          <OpenFile onOpen={open} />
          <UndoButton view={view} />
          <Button label={say("buggyExample")} class="link" onClick={showExample} />
        </div>
        {code === example && (
          <div class="banner bar">
            <p>{say("isExample")}</p>
            <Button label={say("clear")} class="link" onClick={() => replace(withCode(""))} />
          </div>
        )}
        {repaired !== code && (
          <div class="banner bar warning">
            <p>{say("oddSpaces")(LANGUAGES[language])}</p>
            <Button label={say("mendSpaces")} class="link" onClick={() => replace(withCode(repaired))} />
          </div>
        )}
        <Editor
          key={slot}
          name={`${name}.${slot}`}
          label={say("solution")}
          placeholder={say("solutionPlaceholder")}
          text={code}
          extensions={codeEditor(language)}
          view={view}
          onEdit={({ text, isReplacement }) => (isReplacement ? replace : change)(withCode(text))}
        />
        <p class="bar under">{say("leaveEditor")}</p>
      </section>
      <section ref={result} class="card prose result" aria-label={say("result")}>
        <h2 class="caption">{say("result")}</h2>
        <div class="prose" aria-live="polite">
          <Result submission={submission} move={move} retry={start} />
        </div>
      </section>
    </div>
  );
}
