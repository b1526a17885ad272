import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { judged, solution, submit } from "./support/judging.ts";
import { button, editor, expect, lines, open, openFile, paste, test } from "./support/site.ts";

test("each example has its bug found, and Python loads only when it is used", async ({ page }) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await open(page, "#judge");
  for (const [language, game, reason] of [
    ["JavaScript", "Darts", "the score 10 is read as 0"],
    ["JavaScript", "Ddong", "more than one turn is skipped"],
    ["Python", "Darts", "a star doubles every earlier throw"],
    ["Python", "Ddong", "the skip is always used"],
  ] as const) {
    await page.getByRole("radio", { name: language }).check();
    await page.getByRole("radio", { name: game }).check();
    await button(page, "An example with a bug").click();
    await button(page, "Judge it").click();
    await expect(page.getByRole("region", { name: "Result" })).toContainText(reason, { timeout: 120_000 });
    expect(fetched.some((url) => url.includes("/python/"))).toBe(language === "Python");
  }
});

test("the counterexample and the nearby game are one click from their working", async ({ page }) => {
  await judged(page, "darts.js", solution("darts.js", ["*= -1", "*= 1"]));
  await button(page, "Open the counterexample").click();
  await expect(page.locator(".headline")).toHaveText("1S1S#1S => 1");
  await page.goBack();
  await button(page, "Open the nearby game").click();
  await expect(page.locator(".headline")).toHaveText("1S1S1S => 3");
  await page.getByRole("link", { name: "Go to my work" }).click();
  await expect(lines(page).first()).toHaveText("1S2D*3T => 37");
  await page.getByRole("link", { name: "Judge" }).click();
  await button(page, "한국어").click();
  await expect(page.locator(".verdict")).toHaveText("틀렸습니다");
});

test("a solution that loops can be stopped, and the next one is judged", async ({ page }) => {
  await submit(page, "ddong.js", "for (;;);", 60);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped, with no verdict.")).toBeVisible();
  expect((await judged(page, "ddong.js", "console.log(1)")).symptom).toBe("same-answer");
});

test("the editor starts empty, and the example says what it is", async ({ page }) => {
  await open(page, "#judge");
  await expect(editor(page)).toHaveText("Paste your solution here");
  await button(page, "Judge it").click();
  await expect(page.getByRole("alert")).toContainText("Paste a solution first");
  await button(page, "An example with a bug").click();
  await expect(page.getByText("This is the example")).toBeVisible();
  await button(page, "Clear").click();
  await expect(editor(page)).toHaveText("Paste your solution here");
});

test("a double click on Judge does not stop the run", async ({ page }) => {
  await open(page, "#judge");
  await page.getByRole("radio", { name: "JavaScript" }).check();
  await button(page, "An example with a bug").click();
  await button(page, "Judge it").dblclick();
  await expect(page.locator(".verdict")).toHaveText("wrong answer");
});

test("a hang among many games is pinned on its own game", async ({ judgePage: page }) => {
  const code = solution("darts.js", ["const v = [];", 'const v = []; while (game === "7D4T9S");']);
  const found = await judged(page, "darts.js", code, 2);
  expect(found.verdict).toBe("time-limit");
  expect(found.text).toContain("Counterexample:\n\n7D4T9S\n");
});

const FAILURES = [
  ["loops", "ddong.py", "while True: pass", "time-limit", "still running"],
  ["floods", "ddong.py", "while True: print('x' * 99)", "wrong-answer", "xxxx"],
  ["floods", "ddong.js", "for (;;) console.log('x'.repeat(99));", "wrong-answer", "xxxx"],
  ["floods its errors", "ddong.js", "for (;;) console.error('x'.repeat(99));", "time-limit", "still running"],
  ["throws later", "ddong.js", "setTimeout(() => { null.x; }, 5);", "runtime-error", "TypeError"],
  ["rejects", "ddong.js", "(async () => { throw new Error('<b>no</b>'); })();", "runtime-error", "<b>no</b>"],
  ["recurses for ever", "ddong.py", "def f(n): return f(n + 1)\nf(0)", "runtime-error", "RecursionError"],
  ["prints a BigInt", "ddong.js", "console.log(6n);", "wrong-answer", "got: 6n"],
  ["exits with 3", "ddong.py", "print(6)\nexit(3)", "runtime-error", "exit status is not 0"],
  ["is not JavaScript", "darts.js", "\nfunction solution(game {}", "compile-error", "solution.js:2"],
] as const;

for (const [name, file, code, verdict, says] of FAILURES) {
  test(`${file} that ${name}`, async ({ judgePage: page }) => {
    const found = await judged(page, file, code, verdict === "time-limit" ? 1 : 60);
    expect(found.verdict, found.text).toBe(verdict);
    expect(found.text).toContain(says);
  });
}

test("a solution cannot connect to another origin", async ({ page }) => {
  let connectionCount = 0;
  await using server = createServer((socket) => {
    connectionCount++;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const code = `fetch("${url}").catch(() => {}); solution = () => 0;`;
  expect((await judged(page, "darts.js", code)).text).toContain("got: 0");
  expect(connectionCount).toBe(0);
});

test("neither an example nor a file loses a draft", async ({ page }) => {
  await open(page, "#judge");
  await paste(page, "mine = 1");
  await button(page, "An example with a bug").click();
  await expect(lines(page).first()).toHaveText("import re");
  await page.getByRole("link", { name: "Go to my work" }).click();
  await page.getByRole("radio", { name: "JavaScript" }).check();
  await openFile(page, "other.py", Buffer.from("other = 2"));
  await expect(lines(page)).toHaveText(["other = 2"]);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Judge" }).click();
  await button(page, "Undo").click();
  await button(page, "Restore").click();
  await expect(lines(page)).toHaveText(["mine = 1"]);
});

test("code in the wrong editor can be moved, and a blog's spaces mended", async ({ page }) => {
  await judged(page, "darts.js", "if True:\n\u00a0\u2003pri\u200bnt(1)");
  await button(page, "Move it to Python").click();
  await button(page, "Make them plain spaces").click();
  await expect(page.getByRole("radio", { name: "Python" })).toBeChecked();
  await expect.poll(() => lines(page).allTextContents()).toEqual(["if True:", "  print(1)"]);
});

test("what a browser cannot run gets no verdict", async ({ judgePage: page }) => {
  expect((await judged(page, "ddong.js", "require('os').cpus()")).text).toMatch(
    /No verdict\s+The solution uses os.cpus,/,
  );
  for (const module of ["resource", "numpy"]) {
    expect((await judged(page, "ddong.py", `import ${module}`)).text).toContain(
      `The solution uses ${module},`,
    );
  }
  const code =
    "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and max(map(f, [n - 1]))\nf(100000)";
  expect((await judged(page, "ddong.py", code)).text).toMatch(/No verdict\s+The solution recurses/);
});

// Each reads the game in its own way and prints the number of turns, which is 1 in the first game.
const READERS = {
  "ddong.py": [
    "import sys\nprint(len(sys.stdin.buffer.read().split()) // 2)",
    "n, *turns = open(0)\nprint(len(turns))",
    "print(len(open('/dev/stdin').readlines()) - 1)",
    "import os\nos.write(1, os.read(0, os.fstat(0).st_size).split()[0])",
    "import threading\nthreading.stack_size(1 << 28)\nthreading.Thread(target=lambda: print(input())).start()",
    "import atexit, builtins\nbuiltins.input, n = None, input()\natexit.register(print, n)",
  ],
  "ddong.js": [
    "let n = -1; require('readline').createInterface({ input: process.stdin }).on('line', () => n++).on('close', () => { console.log('%d', n); process.exit(); });",
    "import { createInterface as lines } from 'node:readline'; let n = -1; for await (const _ of lines({ input: process.stdin })) n++; console.log(n);",
    "let all = ''; process.stdin.on('data', (it) => all += it); process.stdin.on('end', () => process.stdout.write(all.split('\\n')[0]));",
    "process.stdin.on('readable', () => { for (let it; (it = process.stdin.read()); ) console.log(parseInt(it)); });",
    "require('readline').createInterface(process.stdin, process.stdout).once('line', console.log);",
    "const path = process.platform === 'linux' ? '/dev/stdin' : 'x'; console.log(require('fs').readFileSync(path).toString().split('\\n')[0]);",
    "class A { down(k) { try { return k ? this.down(k - 1) : input(); } finally { k = 0; } } }\nconst input = () => require('fs').readFileSync(0, 'utf8').split('\\n')[0]\nconsole.log(new A().down(20000))",
  ],
};

for (const [file, readers] of Object.entries(READERS)) {
  test(`${file} may read and print in the usual ways`, async ({ judgePage: page }) => {
    for (const code of readers) {
      expect((await judged(page, file, code)).text, code).toMatch(
        /Counterexample:\s+1\n.*\nexpected: .*\n +got: 1\n/,
      );
    }
  });
}
