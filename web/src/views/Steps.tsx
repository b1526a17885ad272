// The dynamic programme, a cell at a time, with arrows from the cells that each came from.

import type { Board, Cell, Step } from "ddart";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/Button.tsx";
import { Prose } from "../parts/Page.tsx";
import { say } from "../wording.ts";

interface Props {
  board: Board;
  /** How many cells are filled in. */
  filled: number;
  onStep: (filled: number) => void;
}

const ARROW_HEIGHT = 46;

/** Scrolls the cell that is being explained, and the row that it comes from, below the sticky stepper. */
function revealLatestCell(section: HTMLElement): void {
  const [stepper, cell] = [".stepper", ".cell.latest"].map((selector) =>
    section.querySelector<HTMLElement>(selector),
  );
  if (!stepper || !cell) return;
  // Once the stepper is stuck to the top, its buttons stay under the pointer at each further step.
  if (cell.getBoundingClientRect().bottom > innerHeight && stepper.getBoundingClientRect().top > 0) {
    stepper.scrollIntoView();
  }
  cell.style.scrollMarginBlock = `${stepper.offsetHeight + ARROW_HEIGHT + 2 * cell.offsetHeight}px 16px`;
  cell.scrollIntoView({ block: "nearest" });
}

export function Steps({ board: { turns, conclusion }, filled: asked, onStep }: Props): VNode {
  const cells = turns.flatMap((turn) => turn.cells);
  const filled = Math.min(asked, cells.length);
  const latest = cells[filled - 1];
  const section = useRef<HTMLElement>(null);
  const shownCount = useRef(filled);
  useLayoutEffect(() => {
    if (section.current && shownCount.current !== filled) revealLatestCell(section.current);
    shownCount.current = filled;
  }, [filled]);
  const stepTo = (next: number, name: string, look?: string): VNode => {
    const isPossible = next >= 0 && next <= cells.length && next !== filled;
    return (
      <Button
        label={name}
        class={look}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onStep(next)}
      />
    );
  };
  const box = (index: number, text: string | number): VNode => {
    const isSource = latest && sources(latest, filled - 1).some(({ from }) => from === index);
    const look =
      index >= filled ? "empty" : index === filled - 1 && latest ? "latest" : isSource ? "source" : "";
    return <span class={`cell ${look}`}>{index < filled ? text : "?"}</span>;
  };

  return (
    <section class="card prose steps" aria-label={say("theTable")} ref={section}>
      <h2 class="caption">{say("theTable")}</h2>
      <div class="stepper prose">
        <Prose as="p" role="status" text={latest?.explanation ?? say("aboutTheTable")} />
        <div class="bar">
          {stepTo(filled - 1, say("back"))}
          {stepTo(filled + 1, say("nextCell"), "primary")}
          {filled < cells.length
            ? stepTo(cells.length, say("fillAll"), "link")
            : stepTo(0, say("clear"), "link")}
        </div>
      </div>
      <div class="grid">
        <span />
        <b>{say("skipUnused")}</b>
        <b>{say("skipUsed")}</b>
        <span class="faint">{say("start")}</span>
        {box(-2, 1)}
        {box(-1, "–")}
        {turns.map((turn, row) => (
          <>
            <svg class="arrows" height={ARROW_HEIGHT} aria-hidden="true">
              {turn.cells.map((cell, column) => {
                const index = 2 * row + column;
                return index < filled && <Arrows cell={cell} index={index} isLatest={index === filled - 1} />;
              })}
            </svg>
            <span class="turn">
              <span class="faint">{row + 1}</span> <code>{turn.choices.join(" ")}</code>
            </span>
            {turn.cells.map((cell, column) => box(2 * row + column, cell.crowd || "–"))}
          </>
        ))}
      </div>
      {filled === cells.length && <Prose as="p" class="conclusion" text={conclusion} />}
    </section>
  );
}

/** Cells are counted along the rows, so the one above is two back, and the one above on the left three. */
function sources({ played, skipped }: Cell, index: number): { from: number; step: Step }[] {
  return [
    ...(played ? [{ from: index - 2, step: played }] : []),
    ...(skipped ? [{ from: index - 3, step: skipped }] : []),
  ];
}

function Arrows({ cell, index, isLatest }: { cell: Cell; index: number; isLatest: boolean }): VNode {
  const arrow = ({ from, step }: { from: number; step: Step }): VNode => {
    const middle = index % 2 ? 75 : 25;
    const [x1, x2] = step.choice ? [middle, middle] : [36, 64];
    const head = `head-${from}-${index}`;
    const wins = step.crowd === cell.crowd && cell.crowd > 0;
    return (
      <g class={`arrow ${wins ? "wins" : "loses"} ${isLatest ? "latest" : ""}`}>
        <marker id={head} viewBox="0 0 8 8" refX="6" refY="4" markerWidth="5" markerHeight="5" orient="auto">
          <path d="M0 0L8 4L0 8z" />
        </marker>
        <line x1={`${x1}%`} y1={3} x2={`${x2}%`} y2={ARROW_HEIGHT - 5} marker-end={`url(#${head})`} />
        <text x={`${(x1 + x2) / 2}%`} y={step.choice ? 26 : 16} dx={step.choice && index % 2 === 0 ? -26 : 8}>
          {step.choice ?? say("skipShort")}
        </text>
      </g>
    );
  };
  return <>{sources(cell, index).map(arrow)}</>;
}
