// Draws the library's pages. All of it is text: nothing here is read as markup.
import type { Block, Page, Report } from "ddart";
import { type ComponentChildren, Fragment, type HTMLAttributes, h, type VNode } from "preact";
import { say } from "../wording.ts";

interface ProseProps extends Pick<HTMLAttributes, "class" | "role" | "tabIndex"> {
  text: string;
  /** The element to enclose it in, which takes the other attributes. */
  as?: "p" | "span" | "h2" | "h3" | "td" | "th";
}

/** Prose in which notation stands in backticks. */
export function Prose({ text, as, ...attributes }: ProseProps): VNode {
  const pieces = text.split(/`(`|[^`]+)`/);
  // In a narrow cell, a formula breaks only after a comma.
  const code = (piece: string): VNode => (
    <code>{piece.split(/(?<=,)( )/).map((it) => (it === " " ? it : <span>{it}</span>))}</code>
  );
  const content = pieces.map((piece, index) => (index % 2 ? code(piece) : piece));
  return as ? h(as, attributes, content) : h(Fragment, null, content);
}

/** Lets something wide scroll by itself, by keyboard too. */
export function Wide({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari cannot scroll it by keyboard otherwise
    <div class="wide" tabIndex={0}>
      {children}
    </div>
  );
}

/** Preformatted text. A line that is too long wraps under the last column of the block. */
export function CodeBlock({ text }: { text: string }): VNode {
  // Wrapping would separate a line of carets from what it points at.
  if (/^[ ~]*\^[ ^~]*$/m.test(text)) {
    return (
      <Wide>
        <pre>{text}</pre>
      </Wide>
    );
  }
  const lastColumn = Math.max(...text.split("\n").map((line) => /^.* {2}/.exec(line)?.[0].length ?? 2));
  return <pre style={{ "--indent": `${lastColumn}ch` }}>{text}</pre>;
}

export function Cells({ cells }: { cells: string[] }): VNode {
  return (
    <>
      {cells.map((text) => (
        <Prose as="td" class={text.length <= 10 ? "short" : undefined} text={text} />
      ))}
    </>
  );
}

export function Table({ columns, children }: { columns: string[]; children: ComponentChildren }): VNode {
  return (
    <Wide>
      <table>
        <thead>
          <tr>
            {columns.map((text) => (
              <Prose as="th" text={text} />
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Wide>
  );
}

export function Diagnostic({ report, children }: { report: Report; children?: ComponentChildren }): VNode {
  const [before, marked, after] = report.excerpt;
  return (
    <div class={report.isWarning ? "report warning" : "report error"}>
      <p class="message">
        <span class="severity">{say(report.isWarning ? "warning" : "error")}</span>{" "}
        <Prose text={report.message} />
      </p>
      <p class="bar excerpt">
        <samp>
          {before}
          <mark>{marked}</mark>
          {after}
        </samp>
        <Prose as="span" text={report.label} />
      </p>
      <Prose as="p" text={report.help} />
      {children}
    </div>
  );
}

function renderBlock({ kind, content }: Block): VNode {
  switch (kind) {
    case "heading":
    case "paragraph":
      return <Prose as={kind === "heading" ? "h3" : "p"} text={content} />;
    case "code":
      return <CodeBlock text={content} />;
    case "table": {
      const [columns = [], ...rows] = content;
      const row = (cells: string[]): VNode => (
        <tr>
          <Cells cells={cells} />
        </tr>
      );
      return <Table columns={columns}>{rows.map(row)}</Table>;
    }
    case "report":
      return <Diagnostic report={content} />;
  }
}

export function Blocks({ page }: { page: Page }): VNode {
  return <>{page.map(renderBlock)}</>;
}
