// The command's own Python and JavaScript cases, which must get the same verdicts here.
import { parse } from "smol-toml";
import { judged, projectFile, solution } from "./support/judging.ts";
import { expect, test } from "./support/site.ts";

interface Case {
  name: string;
  from: string;
  verdict: string;
  edits?: string[][];
  encoding?: string;
  options?: string;
  game?: string;
  kind?: string;
  no_game?: boolean;
  only_on?: string;
  errors?: string[];
  says?: string[];
  has?: { kinds?: string[]; mistake?: string; symptom?: string };
}

/** The ddong solutions spend seconds on each long game in these expressions, which no case is about. */
const FASTER_EXPRESSIONS = [
  [
    "eval(crowd + choice)",
    '[crowd * choice[1], crowd + +choice[1], crowd - choice[1], crowd / choice[1]]["*+-/".indexOf(choice[0])]',
  ],
  ["max(apply(c, crowd) for c in turn)", "max(apply(turn[0], crowd), apply(turn[1], crowd))"],
  [
    '{"+": crowd + x, "-": crowd - x, "*": crowd * x, "/": crowd // x}[choice[0]]',
    'crowd + x if "+" in choice else crowd - x if "-" in choice else crowd * x if "*" in choice else crowd // x',
  ],
] as const;

const speedUp = (code: string) =>
  FASTER_EXPRESSIONS.reduce((text, [slow, fast]) => text.replace(slow, fast), code);

const all = parse(projectFile("tests/cases/judge.toml")) as unknown as Record<string, Case[]>;

// Node decodes CP949 but does not encode it.
const inCp949 = (code: string) =>
  Buffer.from(code.replaceAll("가", "\xb0\xa1").replaceAll("나", "\xb3\xaa"), "latin1");

for (const extension of ["py", "js"]) {
  // A case for one system is about that system.
  for (const it of all[extension]?.filter((it) => !it.only_on) ?? []) {
    test(`${extension}: ${it.name}`, async ({ judgePage: page }) => {
      const name = `${it.from}.${extension}`;
      const edited = solution(name, ...(it.edits ?? []));
      const code = it.verdict === "accepted" ? speedUp(edited) : edited;
      // A higher limit also lengthens the search, which only a rare bug needs.
      const defaultSeconds = it.verdict === "accepted" ? 20 : 60;
      const seconds = it.options?.includes("--time-limit") ? 2 : defaultSeconds;
      const found = await judged(page, name, it.encoding ? inCp949(code) : code, seconds);
      expect(found.verdict, found.text).toBe(it.verdict);
      expect(found.hasGame).toBe(!it.no_game && it.verdict !== "accepted");
      if (it.kind) expect(found.kinds).toContain(it.kind);
      for (const field of ["kinds", "mistake", "symptom"] as const) {
        if (it.has?.[field]) expect(found[field]).toEqual(it.has[field]);
      }
      for (const words of [...(it.errors ?? []), ...(it.says ?? [])]) {
        // A terminal indents code, and shows backticks.
        const expected = words
          .replace(/mine\.m?/, "solution.")
          .replaceAll("`", "")
          .replace(/^ {4}/, "");
        expect(found.text.replaceAll("`", "")).toContain(expected);
      }
    });
  }
}

// The long games run in parallel, and those that end in a game over are not the first of them.
for (const [statement, timeoutSeconds, expected] of [
  ["answer = -77", 60, /expected: ddong game\n +got: -77\n/],
  ["for (;;);", 2, /still running at the time limit on a game of 100000 turns/],
] as const) {
  test(`reports \`${statement}\` in a later long game`, async ({ judgePage: page }) => {
    const code = solution("ddong.js", [
      'console.log(play(1, 1, 0) || "ddong game");',
      `let answer = play(1, 1, 0); if (!answer && words.length > 200000) { ${statement} } console.log(answer || "ddong game");`,
    ]);
    expect((await judged(page, "ddong.js", speedUp(code), timeoutSeconds)).text).toMatch(expected);
  });
}
