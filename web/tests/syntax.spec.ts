// The syntax tree and the railroad diagram.
import type { Page } from "@playwright/test";
import { button, editor, expect, lines, open, openFile, paste, test } from "./support/site.ts";

const getNodes = (page: Page, kind: string) => page.locator(`[role=treeitem][data-kind=${kind}]`);
const getSelectedNode = (page: Page) => page.getByRole("treeitem", { selected: true });

const expectHighlight = (page: Page, expected: string) =>
  expect.poll(async () => (await lines(page).locator(".lit").allTextContents()).join("")).toBe(expected);

/** Lists the labels of the diagram's boxes that are drawn as the legend's entry `name` is. */
const listMarkedBoxes = (page: Page, name: "current" | "next") =>
  page
    .locator(`.syntax figcaption .${name}`)
    .evaluate((legend) =>
      [...document.querySelectorAll(".syntax g > rect")]
        .filter((box) => getComputedStyle(box).fill === getComputedStyle(legend).backgroundColor)
        .map((box) => box.parentElement?.textContent.trim()),
    );

test.beforeEach(({ page }) => open(page));

test("shows the tree of the game at the cursor, with its values and its errors", async ({ page }) => {
  await paste(page, "1S2X3T\n1S2D*3T");
  await expect(getNodes(page, "throw")).toHaveText([
    "throw 7..9 1S counts 2",
    "throw 9..12 2D* counts 8",
    "throw 12..14 3T counts 27",
  ]);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator('[role=treeitem][aria-level="2"]')).toHaveText([
    "throw 0..2 1S",
    "error 2..4 2X",
    "throw 4..6 3T",
  ]);
  await expect(page.locator(".expectations")).toContainText("No part of a game");
});

test("hides the values of a worksheet's question, and shows markup as text", async ({ page }) => {
  await paste(page, "1S2D*3T => ? # <img src=x>");
  await expect(getNodes(page, "comment")).toHaveText("comment 13..26 # <img src=x>");
  await expect(page.getByRole("tree")).not.toContainText(/37|counts/);
});

test("hovering over a node highlights its text, and the other way round", async ({ page }) => {
  await paste(page, "# 한글 😀\n１S2D*3T");
  await getNodes(page, "throw").nth(1).hover();
  await expectHighlight(page, "2D*");
  await expect(lines(page).last()).toBeInViewport();
  await lines(page).locator(".token-bonus").last().hover();
  await expect(getSelectedNode(page)).toHaveText("bonus 22..23 T");
  await expectHighlight(page, "");
});

test("the diagram marks the token before the cursor and those that may follow", async ({ page }) => {
  await paste(page, "1S2D");
  await expect(page.locator(".expectations")).toContainText("an option or a score");
  await expect(page.locator(".expectations")).toBeInViewport();
  expect(await listMarkedBoxes(page, "current")).toEqual(["throw", "bonus"]);
  await expect(page.locator("[data-reference=throw]").nth(1)).toContainClass("current");
  expect(await listMarkedBoxes(page, "next")).toEqual(["10", "0–9", "*", "#"]);
  await page.keyboard.type(" ");
  await expect.poll(() => listMarkedBoxes(page, "next")).toEqual(["10", "0–9", "*"]);

  await openFile(page, "game.ddong", Buffer.from("# 한글\r\n2\r\n+5 *2\r\n+4 ×2"));
  await expect(getNodes(page, "turn")).toHaveCount(2);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".expectations")).toContainText("an operand");
  expect(await listMarkedBoxes(page, "current")).toEqual(["turn", "choice", "operator"]);
  expect(await listMarkedBoxes(page, "next")).toEqual(["1–9"]);
});

test("the tree is one tab stop, and its keys reach a node's text", async ({ page }) => {
  await paste(page, "1S2D*3T");
  await page.locator(".working button").last().focus();
  for (const [key, expected] of [
    ["Tab", "1S2D*3T"],
    ["End", "T"],
    ["ArrowLeft", "3T"],
    ["ArrowUp", "*"],
    ["Home", "1S2D*3T"],
    ["ArrowRight", "1S"],
    ["ArrowDown", "1"],
    ["ArrowDown", "S"],
    ["Tab", ""],
    ["Shift+Tab", "S"],
  ] as const) {
    await page.keyboard.press(key);
    await expectHighlight(page, expected);
  }
  await page.keyboard.press("Enter");
  await expect(editor(page)).toBeFocused();
  await expect(getSelectedNode(page)).toHaveText("bonus 1..2 S");
});

test("a long game is cut, and keeps the turn at the cursor in view", async ({ page }) => {
  await paste(page, `100000\n${"+1 -1\n".repeat(100_000)}`);
  await expect(page.locator(".headline")).toContainText("100000 turns");
  await expect(page.getByRole("tree")).toHaveCount(0);
  await page.locator(".syntax").scrollIntoViewIfNeeded();
  await expect(getNodes(page, "turn")).toHaveCount(10);
  await page.getByRole("treeitem", { name: "nodes left out: 99990" }).click();
  for (let line = 0; line < 20; line++) await page.keyboard.press("ArrowDown");
  await expect(getNodes(page, "turn")).toHaveCount(15);
  await expect(getSelectedNode(page)).toHaveText("operator 157..158 +");
  const [tree, node] = [
    await page.getByRole("tree").boundingBox(),
    await getSelectedNode(page).boundingBox(),
  ];
  expect(node?.y).toBeGreaterThanOrEqual(tree?.y ?? Infinity);
  expect(node?.y).toBeLessThan((tree?.y ?? 0) + (tree?.height ?? 0));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the tree and both diagrams fit, and a tap goes to a node's text", async ({ page }) => {
    await paste(page, "2\n+5 *2\n+4 *2 # a comment that is wider than the screen");
    await getNodes(page, "choice").nth(2).tap();
    await expect(getSelectedNode(page)).toHaveText("operator 8..9 +");
    await button(page, "Rules").tap();
    await expect(page.getByRole("dialog").getByRole("img", { name: "Railroad" })).toContainText("operand");
    const rightEdges = await page
      .locator(".tree samp, .railroad")
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().right));
    expect(Math.max(...rightEdges)).toBeLessThan(360);
  });
});
