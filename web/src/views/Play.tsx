import { type Board, gameToPlay, play } from "ddart";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { notifyIfBackedUp } from "../parts/Backups.tsx";
import { Button } from "../parts/Button.tsx";
import { VERBATIM } from "../parts/fields.tsx";
import { Blocks, Diagnostic } from "../parts/Page.tsx";
import { showRule } from "../parts/RuleDialog.tsx";
import { presetTexts } from "../state/backups.ts";
import { lang } from "../state/settings.ts";
import { MAX_TEXT_LENGTH, MAX_TURN_COUNT, newSeed, type Props, type Work } from "../state/work.ts";
import { say } from "../wording.ts";
import { Steps } from "./Steps.tsx";

type Picks = Work["play"]["picks"];

export function Play({ work, change, replace }: Props<"play">): VNode {
  const setup = useMemo(
    () => play(work.game, work.picks, MAX_TURN_COUNT, lang.value),
    [work.game, work.picks, lang.value],
  );
  const isAllSelected = useRef(false);
  const start = (game: string): void =>
    void (isAllSelected.current ? replace : change)({ game, picks: [], cells: 0 });
  const generateGame = (): void => {
    const game = gameToPlay(newSeed());
    presetTexts.add(game);
    notifyIfBackedUp(replace({ game, picks: [], cells: 0 }));
  };
  return (
    <>
      <div class="bar controls">
        <label class="field grow">
          <span>{say("game")}</span>
          <input
            class="notation"
            {...VERBATIM}
            maxLength={MAX_TEXT_LENGTH}
            placeholder="+5 *2  -2 /2"
            value={work.game}
            onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
              isAllSelected.current = selectionStart === 0 && selectionEnd === value.length;
            }}
            onInput={(event) => start(event.currentTarget.value)}
          />
        </label>
        <Button label={say("newGame")} onClick={generateGame} />
        <Button label={say("rules")} onClick={() => showRule("ddong")} />
      </div>
      {setup.kind === "malformed" && work.game.trim() && <Diagnostic report={setup.content} />}
      {setup.kind === "tooLong" && <p class="banner bad">{say("tooLongToPlay")(MAX_TURN_COUNT)}</p>}
      {setup.kind === "ready" && (
        <div class="columns">
          <Playthrough board={setup.content} picks={work.picks} onPick={(picks) => change({ picks })} />
          <Steps board={setup.content} filled={work.cells} onStep={(cells) => change({ cells })} />
        </div>
      )}
    </>
  );
}

interface PlaythroughProps {
  board: Board;
  picks: Picks;
  onPick: (picks: Picks) => void;
}

function Playthrough({ board, picks, onPick }: PlaythroughProps): VNode {
  const { turns, moves, crowd, canSkip, review } = board;
  const played = picks.slice(0, moves.length);
  const card = useRef<HTMLElement>(null);
  const hasActed = useRef(false);
  const act = (picks: Picks): void => {
    hasActed.current = true;
    onPick(picks);
  };
  // The button that was pressed is now disabled, so the keyboard needs a new place.
  useLayoutEffect(() => {
    if (!hasActed.current) return;
    hasActed.current = false;
    card.current?.querySelector<HTMLElement>(".now button, .review")?.focus();
  });

  return (
    <section class="card prose" aria-label={say("yourPlay")} ref={card}>
      <div class="bar">
        <h2 class="caption">{say("yourPlay")}</h2>
        <Button
          label={say("takeBack")}
          class="link"
          disabled={!moves.length}
          onClick={() => act(played.slice(0, -1))}
        />
        <Button label={say("startOver")} class="link" disabled={!moves.length} onClick={() => act([])} />
      </div>
      <p class="bar crowd" role="status">
        <strong>{crowd ? say("people")(crowd) : say("gameOver")}</strong>
        <span class="pill">{say(canSkip ? "skipLeft" : "skipSpent")}</span>
      </p>
      <ol class="turns">
        {turns.map(({ choices: [left, right] }, index) => {
          const isNow = index === moves.length && !review;
          const option = (pick: Picks[number], name: string): VNode => (
            <Button
              label={name}
              class={`pick-${pick}`}
              disabled={!isNow || (pick === "skip" && !canSkip)}
              aria-pressed={played[index] === pick}
              onClick={() => act([...played, pick])}
            />
          );
          return (
            <li class={isNow ? "now" : undefined} aria-current={isNow ? "step" : undefined}>
              <span class="faint">{index + 1}</span>
              {option("left", left)}
              {option("right", right)}
              {option("skip", say("skip"))}
              <output aria-live="off">{moves[index] && `→ ${moves[index].crowd}`}</output>
            </li>
          );
        })}
      </ol>
      {review && (
        <div class="review prose" tabIndex={-1}>
          <Blocks page={review} />
        </div>
      )}
    </section>
  );
}
