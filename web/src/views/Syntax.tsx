import type { Analysis, Notation, TreeRow } from "ddart";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { EditorLink } from "../editor/link.ts";
import { Prose } from "../parts/Page.tsx";
import { type PathStep, Railroad } from "../parts/Railroad.tsx";
import { lang } from "../state/settings.ts";
import { say } from "../wording.ts";
import { Tree } from "./Tree.tsx";

interface Props extends EditorLink {
  analysis: Analysis;
  cursor: number;
  notation: Notation;
  /** Whether to build the tree only while the card is on the screen. */
  isLazy: boolean;
}

const NO_SYNTAX = { rows: [], expectations: [], description: "" };

/** Returns the path to the deepest node that holds the character before `cursor`. */
function findPath(rows: TreeRow[], cursor: number): PathStep[] {
  return rows.flatMap(({ kind, depth, range }, rowIndex) => {
    if (!kind || cursor <= range.from || cursor > range.to) return [];
    const earlierRows = rows.slice(0, rowIndex);
    const siblings = earlierRows.slice(earlierRows.findLastIndex((row) => row.depth < depth) + 1);
    return [{ kind, index: siblings.filter((row) => row.kind === kind).length }];
  });
}

export function Syntax({ analysis, cursor, notation, isLazy, ...editorLink }: Props): VNode {
  const card = useRef<HTMLElement>(null);
  const [isOnScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setOnScreen(!!entries.at(-1)?.isIntersecting));
    if (card.current && isLazy) observer.observe(card.current);
    else setOnScreen(false);
    return () => observer.disconnect();
  }, [isLazy]);
  const isBuilt = isOnScreen || !isLazy;
  const { rows, expectations, description } = useMemo(
    () => (isBuilt ? analysis.getSyntax(cursor, lang.value) : NO_SYNTAX),
    [analysis, cursor, lang.value, isBuilt],
  );
  // After a mistake on its line, the cursor has no position in the grammar.
  const isInGrammar = expectations.length > 0;
  return (
    <section ref={card} class="card prose syntax" aria-label={say("syntax")}>
      <h2 class="caption">{say("syntax")}</h2>
      <p class="expectations">
        {isBuilt && <Prose text={isInGrammar ? say("nextTokens")(description) : say("noNextToken")} />}
      </p>
      <div class="panes">
        {rows.length > 0 ? <Tree rows={rows} {...editorLink} /> : <p class="faint">{say("noTree")}</p>}
        <figure>
          <Railroad
            notation={notation}
            path={isInGrammar ? findPath(rows, cursor) : []}
            expectations={expectations}
          />
          <figcaption class="bar">
            <span class="current">{say("justRead")}</span>
            <span class="next">{say("mayComeNext")}</span>
          </figcaption>
        </figure>
      </div>
    </section>
  );
}
