// Prints the playground's figures for docs/performance.md, and takes the README's screenshot.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { solution, submit } from "../tests/support/judging.ts";
import { button, editor, open, paste, test } from "../tests/support/site.ts";
import { gzippedSize } from "../tests/support/size.ts";

const KEYS = 40;

const turns = (count: number): string => `${count}\n${"+3 *1\n-2 /2\n".repeat(count / 2)}`;
const games = (count: number): string => "1S2D*3T\n".repeat(count);

const TEXTS: [name: string, text: string][] = [
  ["one dart game", games(1)],
  ["1,000 dart games", games(1000)],
  ["249,000 dart games, near the limit", games(249_000)],
  ["a ddong game of 10 turns", turns(10)],
  ["a ddong game of 100,000 turns", turns(100_000)],
];

/** From the paste to the frame that shows the working. */
async function pasteMs(page: Page, text: string): Promise<number> {
  await paste(page, "?");
  await page.evaluate(() => {
    addEventListener("paste", () => performance.mark("pasted"), true);
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".headline")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.measure("answered", "pasted")));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await paste(page, text);
  const measured = await page.waitForFunction(() => performance.getEntriesByName("answered")[0]?.duration);
  return Number(await measured.jsonValue());
}

/** All that the page's thread does for a key, with layout and paint. The keys break a game and mend it. */
async function keyMs(page: Page): Promise<number> {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const busy = async (): Promise<number> =>
    (await tools.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")?.value ?? 0;
  await page.keyboard.press("ArrowLeft");
  await page.waitForTimeout(1000);
  const before = await busy();
  for (let key = 0; key < KEYS; key++) await page.keyboard.press(key % 2 ? "Backspace" : "x", { delay: 60 });
  return (1000 * ((await busy()) - before)) / KEYS;
}

test("size", () => console.log(`${Math.round(gzippedSize() / 1024)} KiB gzipped, without Python`));

for (const [name, text] of TEXTS) {
  test(name, async ({ page }) => {
    await open(page);
    console.log(
      `| ${name} | ${(await pasteMs(page, text)).toFixed(0)} ms | ${(await keyMs(page)).toFixed(1)} ms |`,
    );
  });
}

for (const [file, bug] of [
  ["darts.py", ["*= -1", "*= 1"]],
  ["ddong.py", ["end = max(a, b)", "end = b"]],
  ["darts.js", ["*= -1", "*= 1"]],
  ["ddong.js", ["return Math.max(a, b)", "return b"]],
] as const) {
  test(file, async ({ browser }) => {
    const cells: string[] = [];
    for (const code of [solution(file, [...bug]), solution(file)]) {
      const page = await browser.newPage({ locale: "en-US" });
      await submit(page, file, code, 10);
      const started = performance.now();
      await page.waitForFunction(() => document.querySelector(".verdict"));
      cells.push(`${((performance.now() - started) / 1000).toFixed(1)} s`);
      await page.close();
    }
    console.log(`| ${file} | ${cells.join(" | ")} |`);
  });
}

test("screenshot", async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 740 });
  await open(page);
  await paste(page, "1S2D*3T => 37\n1S*2T*3S\n1D2ㄴ#10S => 9");
  await editor(page).press("ControlOrMeta+Home");
  await editor(page).blur();
  await button(page, "2D*").hover();
  await page.screenshot({ path: join(import.meta.dirname, "..", "..", "docs", "playground.png") });
});
