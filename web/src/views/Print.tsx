import { type Page, worksheet } from "ddart";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { GameField, NumberField, OneOf, validateFields } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Blocks } from "../parts/Page.tsx";
import { lang } from "../state/settings.ts";
import { MAX_QUESTION_COUNT, MAX_SEED, newSeed, type Props } from "../state/work.ts";
import { say } from "../wording.ts";

export function Print({ work, change }: Props<"print">): VNode {
  const { notation, count, seed, pages } = work;
  const sheet = useMemo(
    () => worksheet(notation, count, seed, lang.value),
    [notation, count, seed, lang.value],
  );
  return (
    <>
      <div class="bar controls">
        <GameField value={notation} onChange={(notation) => change({ notation })} />
        <OneOf
          label={say("pages")}
          options={(["both", "questions", "key"] as const).map((it) => [it, say(it)])}
          value={pages}
          onChange={(pages) => change({ pages })}
        />
        <NumberField
          label={say("count")}
          min={1}
          max={MAX_QUESTION_COUNT}
          value={count}
          onChange={(count) => change({ count })}
        />
        <NumberField
          label={say("seed")}
          min={0}
          max={MAX_SEED}
          value={seed}
          onChange={(seed) => change({ seed })}
        />
        <Button label={say("newQuestions")} onClick={() => change({ seed: newSeed() })} />
        <Button
          label={say("saveSheet")}
          onClick={() => validateFields() && download(`sheet-${seed}-${count}.${notation}`, sheet.fixture)}
        />
        <Button label={say("print")} class="primary" onClick={() => validateFields() && print()} />
      </div>
      {pages !== "key" && <Paper page={sheet.questions} look={`questions ${notation}`} hasName />}
      {pages !== "questions" && <Paper page={sheet.key} look={`key ${notation}`} />}
    </>
  );
}

/** Each heading starts a piece that is kept on one sheet of paper. */
function Paper({ page, look, hasName }: { page: Page; look: string; hasName?: boolean }): VNode {
  const pieces: Page[] = [];
  for (const block of page) {
    if (block.kind === "heading") pieces.push([]);
    pieces.at(-1)?.push(block);
  }
  const [[title, ...task] = [], ...questions] = pieces;
  return (
    <article class={`paper prose ${look}`}>
      <div class="bar">
        <h2>{title?.content}</h2>
        {hasName && <p class="name">{say("name")}</p>}
      </div>
      <Blocks page={task} />
      <div class="pieces">
        {questions.map((piece) => (
          <div class="piece prose">
            <Blocks page={piece} />
          </div>
        ))}
      </div>
    </article>
  );
}
