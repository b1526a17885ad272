import type { Analysis, Notation, Range } from "ddart";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { createHighlightHandlers, type EditorLink } from "../editor/link.ts";
import { standing } from "../editor/notation.ts";
import { Button } from "../parts/Button.tsx";
import { Cells, Prose, Table } from "../parts/Page.tsx";
import { showRule } from "../parts/RuleDialog.tsx";
import { visit } from "../state/link.ts";
import { lang } from "../state/settings.ts";
import { say } from "../wording.ts";

interface Props extends EditorLink {
  analysis: Analysis;
  index: number;
  notation: Notation;
}

export function Working({ analysis, index, notation, pointed, light, goTo }: Props): VNode {
  const working = useMemo(() => analysis.explainGame(index, lang.value), [analysis, index, lang.value]);
  const at = pointed.value ?? -1;
  const linked = (range: Range): object => ({
    class: range.from <= at && at < range.to ? "part lit" : "part",
    ...createHighlightHandlers(light, range),
  });
  const handle = (range: Range, text: string): VNode => (
    <button type="button" class="handle" onClick={() => goTo(range)}>
      <Prose text={text} />
    </button>
  );
  const play = (): Promise<void> =>
    visit("play", { game: analysis.formatGame(index)?.replaceAll("\n", "  ") ?? "", picks: [], cells: 0 });

  return (
    <section class="card prose working" aria-label={say("working")}>
      <div class="bar">
        <h2 class="caption">{say("working")}</h2>
        {working && notation === "ddong" && <Button label={say("playThis")} class="link" onClick={play} />}
        <Button label={say("rules")} class="link" onClick={() => showRule(notation)} />
      </div>
      {working ? (
        <>
          <h3 class="bar headline">
            <Prose text={working.heading} />
            {working.outcome.expected !== undefined && (
              <span class={`pill ${standing(working.outcome)}`}>
                {working.outcome.isRight
                  ? say("expectedRight")
                  : say("expectedWrong")(working.outcome.expected, working.outcome.answer)}
              </span>
            )}
          </h3>
          <Table columns={working.columns}>
            {working.rows.map(([range, [first = "", ...rest]]) => (
              <tr {...(range && linked(range))}>
                <td>{range ? handle(range, first) : first}</td>
                <Cells cells={rest} />
              </tr>
            ))}
          </Table>
          <Prose as="p" class="conclusion" text={working.conclusion} />
          {/* It is markup, so that it takes the page's colours. It holds none of the user's text. */}
          <div
            class={`picture ${notation}`}
            role="img"
            aria-label={say("picture")}
            dangerouslySetInnerHTML={{ __html: working.picture }}
          />
          {working.tokens.length > 0 && (
            <ul class="tokens">
              {working.tokens.map(([range, name, text, meaning]) => (
                <li {...linked(range)}>
                  <span class={`token-${name}`}>{handle(range, text)}</span>
                  <Prose as="p" text={meaning} />
                </li>
              ))}
            </ul>
          )}
        </>
      ) : (
        <p class="faint">{say("noWorking")}</p>
      )}
    </section>
  );
}
