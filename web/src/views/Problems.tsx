import type { Action, Problem, Range, Summary } from "ddart";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { Diagnostic, Prose } from "../parts/Page.tsx";
import { showRule } from "../parts/RuleDialog.tsx";
import { say } from "../wording.ts";

interface Props {
  summary: Summary;
  goTo: (range: Range, fix?: string) => void;
  runAction: (action: Action, range: Range) => void;
}

/** The list is drawn again at each key press, so it starts short. */
const INITIAL_ITEM_COUNT = 10;

export function Problems({ summary: { notation, games, problems, hasMore }, goTo, runAction }: Props): VNode {
  const [isWhole, setWhole] = useState(false);
  const item = ({ range, report, fix, action }: Problem): VNode => (
    <li>
      <Diagnostic report={report}>
        <div class="bar">
          {fix !== undefined && (
            <button type="button" class="primary" onClick={() => goTo(range, fix)}>
              <Prose text={say("fix")(fix)} />
            </button>
          )}
          {action && (
            <button type="button" onClick={() => runAction(action, range)}>
              {action.kind === "setNotation"
                ? say("parseAs")(say(action.notation))
                : say(`${action.kind}Action`)}
            </button>
          )}
          <Button
            label={say("position")(report.line, report.column)}
            class="link"
            onClick={() => goTo(range)}
          />
          <Button label={say("aboutCode")(report.code)} class="link" onClick={() => showRule(report.code)} />
        </div>
      </Diagnostic>
    </li>
  );
  return (
    <section class="problems prose" aria-label={say("mistakes")}>
      <p role="status" class={problems.length ? "tally" : "tally right"}>
        {say("tally")(say(notation), games, problems.length, hasMore)}
      </p>
      {problems.length > 0 && (
        <ul class="prose">{problems.slice(0, isWhole ? undefined : INITIAL_ITEM_COUNT).map(item)}</ul>
      )}
      {problems.length > INITIAL_ITEM_COUNT && (
        <Button label={say(isWhole ? "showFewer" : "showMore")} onClick={() => setWhole(!isWhole)} />
      )}
    </section>
  );
}
