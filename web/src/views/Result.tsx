// How judging is going, or what it found.

import type { Judgement } from "ddart";
import type { VNode } from "preact";
import { judging, stop } from "../judge/judging.ts";
import { LANGUAGES, type Submission } from "../judge/messages.ts";
import { Button } from "../parts/Button.tsx";
import { CommandDownload } from "../parts/CommandDownload.tsx";
import { Blocks, Prose } from "../parts/Page.tsx";
import { visit } from "../state/link.ts";
import { lang } from "../state/settings.ts";
import { say } from "../wording.ts";

interface Props {
  /** What is in the editor now. */
  submission: Submission;
  /** Takes the code to another language or problem. */
  move: (changes: Partial<Submission>) => void;
  retry: () => void;
}

const mayBeMisplaced = ({ verdict, counterexample, symptom }: Judgement): boolean =>
  symptom === "no-answer" || (!counterexample && verdict !== "accepted");

export function Result({ submission, move, retry }: Props): VNode {
  const { status, submission: judged } = judging.value ?? {};
  if (status?.kind === "loading" || status?.kind === "searching") {
    const isExplaining = status.kind === "searching" && status.share >= 1;
    const stage = isExplaining ? "explaining" : status.kind;
    const progress = stage === "searching" && status.kind === "searching" ? { value: status.share } : {};
    return (
      <div class="summary prose">
        <p>{say(stage)}</p>
        {/* A bar that has had a value cannot lose it. */}
        <progress key={stage} aria-label={say(stage)} {...progress} />
        <div class="bar">
          {/* Scrolling can bring this button under the second click of a double click on Judge. */}
          <button type="button" onClick={(event) => event.detail < 2 && stop()}>
            {say("stop")}
          </button>
        </div>
      </div>
    );
  }
  if (!status || judged?.problem !== submission.problem || judged.language !== submission.language) {
    return (
      <>
        <Prose as="p" text={say(`${submission.problem}Task`)} />
        <p class="faint">{say("aboutJudging")}</p>
      </>
    );
  }
  return (
    <>
      {judged.code !== submission.code && <p class="banner">{say("outdated")}</p>}
      {status.kind === "judged" && <Findings judgement={status.judgement} />}
      {status.kind === "judged" && mayBeMisplaced(status.judgement) && (
        <WrongPlace submission={submission} move={move} />
      )}
      {status.kind === "stopped" && <p>{say("stopped")}</p>}
      {status.kind === "noVerdict" && (
        <div class="summary prose">
          <h3 class="verdict">{say("noVerdict")}</h3>
          <Prose as="p" text={say(status.why)(status.detail)} />
          {status.why === "cannotStart" ? (
            <div class="bar">
              <Button label={say("retry")} class="primary" onClick={retry} />
            </div>
          ) : (
            <CommandDownload />
          )}
        </div>
      )}
    </>
  );
}

function Findings({ judgement }: { judgement: Judgement }): VNode {
  const [verdict, page] = judgement.said[lang.value];
  const heading = page.findIndex((block) => block.kind === "heading");
  const workingStart = heading < 0 ? page.length : heading;
  const working = (text: string | undefined, name: string): VNode | undefined =>
    text ? (
      <Button label={name} onClick={() => visit("try", { text, cursor: 0, judgeFormat: false })} />
    ) : undefined;
  const { counterexample, nearby, misreading, symptom, kinds } = judgement;
  return (
    <>
      <div class="summary prose">
        <h3
          class={`verdict ${judgement.verdict === "accepted" ? "right" : "wrong"}`}
          data-found={JSON.stringify({ verdict: judgement.verdict, mistake: misreading, symptom, kinds })}
        >
          {verdict}
        </h3>
        <Blocks page={page.slice(0, workingStart)} />
        {counterexample && (
          <div class="bar">
            {working(counterexample, say("toCounterexample"))}
            {working(nearby, say("toNearby"))}
          </div>
        )}
      </div>
      <Blocks page={page.slice(workingStart)} />
    </>
  );
}

/** Code that never got to a game may be in the wrong editor. */
function WrongPlace({ submission, move }: Omit<Props, "retry">): VNode {
  const language = submission.language === "python" ? "javascript" : "python";
  const problem = submission.problem === "darts" ? "ddong" : "darts";
  return (
    <>
      <p class="faint">{say("wrongPlace")}</p>
      <div class="bar">
        <Button label={say("moveTo")(LANGUAGES[language])} onClick={() => move({ language })} />
        <Button label={say("moveTo")(say(problem))} onClick={() => move({ problem })} />
      </div>
    </>
  );
}
