import type { Page } from "@playwright/test";
import axe from "axe-core";
import { answers, expect, open, openFile, test } from "./support/site.ts";
import { gzippedSize } from "./support/size.ts";

/** Brings each view to a state that shows most of its parts, in either language. */
const SCENES: Record<string, (page: Page) => Promise<unknown>> = {
  "try-darts": (page) => open(page),
  "try-ddong": (page) => page.locator(".examples button").nth(1).click(),
  "try-mistakes": (page) => page.locator(".examples button").nth(2).click(),
  rule: (page) => page.locator(".report .link").nth(1).click(),
  async share(page) {
    await page.keyboard.press("Escape");
    await page.locator(".settings > button").last().click();
    await page.getByRole("dialog").waitFor();
  },
  async "try-file"(page) {
    await page.keyboard.press("Escape");
    await page.locator(".cm-content").fill("1T1T1T");
    await openFile(
      page,
      "week 1.csv",
      Buffer.from("10T*10T*10T*,1000,a long note about this game\n1S1S1S,3\n"),
    );
    await page.locator(".source").waitFor();
  },
  backups: (page) => page.locator(".intro > button").click(),
  async play(page) {
    await page.keyboard.press("Escape");
    await open(page, "#play");
    for (const pick of ["left", "skip", "left"]) await page.locator(`.now .pick-${pick}`).click();
    for (let cell = 0; cell < 6; cell++) await page.locator(".stepper .primary").click();
  },
  async "play-over"(page) {
    for (const pick of ["right", "right"]) await page.locator(`.now .pick-${pick}`).click();
  },
  async learn(page) {
    await open(page, "#learn");
    await page.getByRole("radio").last().check();
    await page.locator(".course nav button").nth(6).click();
    for (let reply = 0; reply < 3; reply++) {
      await page.locator("form input").fill("999");
      await page.keyboard.press("Enter");
    }
  },
  async "learn-awards"(page) {
    await page.getByRole("radio").first().check();
    await page.locator(".course nav button").nth(4).click();
  },
  async "learn-end"(page) {
    await page.locator(".course nav button").last().click();
    while (await page.locator("form input").isVisible()) {
      await page.locator("form input").fill("999");
      await page.keyboard.press("Enter");
    }
  },
  "judge-empty": (page) => open(page, "#judge"),
  async judge(page) {
    await open(page, "#judge");
    await page.getByRole("radio", { name: "JavaScript" }).check();
    await page.locator(".tools .link").click();
    await page.locator(".tools .primary").click();
    await page.locator(".verdict").waitFor();
  },
  "judge-other": (page) => page.getByRole("radio").last().check(),
  async print(page) {
    await open(page, "#print");
    await page.getByRole("spinbutton").first().fill("4");
  },
};

for (const [locale, width, colorScheme] of [
  ["en-US", 1280, "light"],
  ["ko-KR", 1280, "dark"],
  ["en-US", 360, "dark"],
  ["ko-KR", 360, "light"],
] as const) {
  test.describe(`${locale}, ${width} px, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 }, hasTouch: width < 500 });

    test("every view fits, and axe finds nothing", async ({ page }) => {
      await page.addInitScript(axe.source);
      for (const [name, reach] of Object.entries(SCENES)) {
        await reach(page);
        const { violations } = await page.evaluate<axe.AxeResults>(
          'axe.run({ resultTypes: ["violations"] })',
        );
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        expect.soft(found, name).toEqual([]);
        expect.soft(await page.getByRole("main").innerText(), name).not.toContain("`");
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      }
    });
  });
}

test("the keyboard alone reaches a fix, a play and a verdict", async ({ page }) => {
  const press = async (name: string) => {
    for (let tabs = 0; (await page.evaluate("document.activeElement.textContent")) !== name; tabs++) {
      expect(tabs, name).toBeLessThan(80);
      if (await page.locator(".judge .cm-content:focus").count()) await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await open(page);
  await press("Mistakes");
  await press("Change to 37");
  await expect(answers(page).first()).toHaveText("✓ 37");
  await press("Play");
  for (const name of ["+5", "-2", "*3", "Skip", "*2"]) await press(name);
  await expect(page.locator(".review")).toBeFocused();
  await press("Judge");
  await page.getByRole("radio", { name: "JavaScript" }).press("Space");
  await press("An example with a bug");
  await press("Judge it");
  await page.locator(".verdict").waitFor();
  await press("Open the counterexample");
  await expect(page.locator(".headline")).toContainText("10S");
});

test("without Python, the site is under 700 KiB gzipped", () => {
  expect(gzippedSize()).toBeLessThan(700 * 1024);
});
