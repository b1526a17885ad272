import type { EditorView } from "@codemirror/view";
import { useSignal } from "@preact/signals";
import { type Action, Analysis, type Range } from "ddart";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Edit, Editor, UndoButton } from "../editor/Editor.tsx";
import { goTo, light, notation, showAnalysis } from "../editor/notation.ts";
import { notifyIfBackedUp } from "../parts/Backups.tsx";
import { Button } from "../parts/Button.tsx";
import { decoded, download, OpenFile } from "../parts/files.tsx";
import { notify } from "../parts/notice.tsx";
import { visit } from "../state/link.ts";
import { lang } from "../state/settings.ts";
import { EXAMPLES, type Props } from "../state/work.ts";
import { say } from "../wording.ts";
import { Problems } from "./Problems.tsx";
import { Syntax } from "./Syntax.tsx";
import { Working } from "./Working.tsx";

/** A longer text is read only when the typing pauses. */
const MAX_UNDEBOUNCED_LENGTH = 20_000;
const DEBOUNCE_MS = 150;

/** Returns `value`, debounced if `isEnabled`. */
function useDebounced<T>(value: T, isEnabled: boolean): T {
  const settled = useRef(value);
  const [, redraw] = useState(0);
  if (!isEnabled) settled.current = value;
  useEffect(() => {
    if (settled.current === value) return;
    const timer = setTimeout(() => {
      settled.current = value;
      redraw((count) => count + 1);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled.current;
}

const BYTE_ORDER_MARK = "\uFEFF";

export function Try({ work, name, change, replace }: Props<"try">): VNode {
  const view = useRef<EditorView | null>(null);
  const pointed = useSignal<number | undefined>(undefined);
  const { text, cursor } = useDebounced(work, work.text.length > MAX_UNDEBOUNCED_LENGTH);
  const { fileName, notation: chosenNotation } = work.source ?? {};
  const analyze = (text: string): Analysis => new Analysis(text, fileName ?? "", chosenNotation);
  const analysis = useMemo(() => analyze(text), [text, fileName, chosenNotation]);
  const summary = useMemo(
    () => analysis.summarize(work.judgeFormat, lang.value),
    [analysis, work.judgeFormat, lang.value],
  );
  useEffect(() => () => analysis.free(), [analysis]);
  useLayoutEffect(() => {
    if (view.current && text === work.text) showAnalysis(view.current, analysis, summary.problems);
  }, [summary, work.text]);

  const applyEdit = ({ isReplacement, ...edit }: Edit): void => {
    // Excel needs the mark to read a table as UTF-8.
    if (summary.isTable && work.text.startsWith(BYTE_ORDER_MARK)) edit.text = BYTE_ORDER_MARK + edit.text;
    (isReplacement ? replace : change)(edit);
  };
  const openFile = (bytes: Uint8Array, fileName: string): void =>
    notifyIfBackedUp(replace({ text: decoded(bytes), cursor: 0, source: { fileName } }));
  const save = (): void => {
    // Writing U+FFFD in place of undecoded bytes would destroy them.
    if (work.text.includes("\uFFFD")) notify(say("cannotSave"));
    else download(fileName ?? `games.${summary.notation}`, work.text);
  };
  const format = (): void => {
    // A long text may have changed since it was parsed.
    const current = text === work.text ? analysis : analyze(work.text);
    const formatted = current.format();
    if (current !== analysis) current.free();
    if (formatted === undefined) notify(say("cannotFormat"));
    else if (formatted === work.text) notify(say("alreadyFormatted"));
    else replace({ text: formatted });
  };
  const showExample = (text: string): void => {
    const example = { text, cursor: 0, source: undefined };
    const isTyped = work.text.trim() !== "" && !Object.values(EXAMPLES).includes(work.text);
    if (isTyped) void visit("try", { ...work, ...example });
    else replace(example);
  };
  const runAction = (action: Action, range: Range): void => {
    if (action.kind === "format") format();
    else if (action.kind === "setNotation") change({ source: { fileName, notation: action.notation } });
    else {
      view.current?.dispatch({ selection: { anchor: range.from } });
      document.querySelector(".working")?.scrollIntoView();
    }
  };
  const point = (offset: number | undefined): void => {
    pointed.value = offset;
  };
  const editorLink = {
    pointed,
    light: (range: Range | undefined): void => void (view.current && light(view.current, range)),
    goTo: (range: Range, fix?: string): void => void (view.current && goTo(view.current, range, fix)),
  };
  return (
    <div class="columns try">
      <div class="prose">
        <section class="card flush" aria-label={say("input")}>
          <div class="bar tools">
            <OpenFile onOpen={openFile} />
            <Button label={say("save")} onClick={save} />
            <Button label={say("format")} onClick={format} />
            <UndoButton view={view} />
            <label class="switch">
              <input
                type="checkbox"
                checked={work.judgeFormat}
                onChange={(event) => change({ judgeFormat: event.currentTarget.checked })}
              />
              {say("judgeFormat")}
            </label>
          </div>
          {work.judgeFormat && <p class="bar under note">{say("aboutJudgeFormat")}</p>}
          {work.source && (
            <div class="bar under note source">
              <span>{[fileName, say("parsedAs")(say(summary.notation))].filter(Boolean).join(" · ")}</span>
              <Button
                label={say(fileName ? "forgetFileName" : "detectNotation")}
                class="link"
                onClick={() => change({ source: undefined })}
              />
            </div>
          )}
          <Editor
            name={name}
            label={say("input")}
            placeholder={say("gamePlaceholder")}
            text={work.text}
            cursor={work.cursor}
            source={work.source}
            extensions={notation(point)}
            view={view}
            onEdit={applyEdit}
            onMove={(cursor) => change({ cursor })}
          />
          <div class="bar under examples">
            <span>{say("examples")}</span>
            {(["darts", "ddong", "mistakes"] as const).map((example) => (
              <Button
                label={say(example)}
                key={example}
                class="link"
                onClick={() => showExample(EXAMPLES[example])}
              />
            ))}
          </div>
        </section>
        {text.trim() !== "" && <Problems summary={summary} goTo={editorLink.goTo} runAction={runAction} />}
      </div>
      <div class="prose">
        <Working
          analysis={analysis}
          index={analysis.findGameIndex(work.cursor)}
          notation={summary.notation}
          {...editorLink}
        />
        <Syntax
          isLazy={text.length > MAX_UNDEBOUNCED_LENGTH}
          analysis={analysis}
          cursor={cursor}
          notation={summary.notation}
          {...editorLink}
        />
      </div>
    </div>
  );
}
