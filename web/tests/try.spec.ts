import type { Page } from "@playwright/test";
import {
  answers,
  button,
  downloaded,
  editor,
  expect,
  lines,
  open,
  openFile,
  paste,
  test,
} from "./support/site.ts";

const mistakes = (page: Page) => page.getByRole("region", { name: "Mistakes" });

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("it opens in Korean, and remembers a switch", async ({ page }) => {
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator(".working")).toContainText("스타상");
    await button(page, "English").click();
    await page.reload();
    await expect(page.locator(".working")).toContainText("star award");
  });

  test("typing with a Hangul input method works, and gets the hint", async ({ page, context }) => {
    await open(page);
    await paste(page, "1S2");
    const keyboard = await context.newCDPSession(page);
    const compose = (text: string) =>
      keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await compose("ㅇ");
    await expect(page.locator(".problems")).toContainText("한/영");
    await page.keyboard.insertText("ㅇ");
    await page.keyboard.type("3T => 32 # ");
    for (const syllable of ["ㅎ하한", "ㄱ그글"]) {
      for (const step of syllable) await compose(step);
      await page.keyboard.insertText(syllable.slice(-1));
    }
    await expect(lines(page)).toHaveText(["1S2ㅇ3T => 32 # 한글"]);
    await button(page, "고치기: D").click();
    await expect(answers(page)).toHaveText(["✓ 32"]);
  });
});

test.describe("in an English browser", () => {
  test.beforeEach(({ page }) => open(page));

  test("each game has its answer beside it, and its colours", async ({ page }) => {
    await paste(page, "# 🎯 한글\n１０s2D*3T => 55\n1S2D3T => 30\n1S1S1S#");
    await expect(answers(page)).toHaveText(["✓ 55", "✗ it is 32", "= 1"]);
    await expect(lines(page).nth(1).locator(".token-score")).toHaveText(["１０", "2", "3"]);
    await expect(editor(page).locator(".token-option")).toHaveText(["*", "#"]);
    await expect(page.locator(".token-aside")).toHaveText("# 🎯 한글");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("30");
    await button(page, "Ddong").click();
    await expect(answers(page)).toHaveText(["✓ 24"]);
    await page.goBack();
    await expect(lines(page).first()).toHaveText("# 🎯 한글");
  });

  test("a mistake has its help, its page and a fix that can be undone", async ({ page }) => {
    await paste(page, "# 😀\n1S2ㅇ3T");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("ㅇ");
    await expect(page.locator(".excerpt samp")).toHaveText("1S2ㅇ3T");
    await button(page, "About bad-bonus").click();
    await expect(page.getByRole("dialog", { name: "bad-bonus" })).toContainText("bonus");
    await page.keyboard.press("Escape");
    await button(page, "Change to D").click();
    await expect(lines(page)).toHaveText(["# 😀", "1S2D3T"]);
    await expect(mistakes(page)).toHaveText("Darts: 1 game, no mistakes");
    await button(page, "Undo").click();
    await expect(lines(page)).toHaveText(["# 😀", "1S2ㅇ3T"]);
  });

  test("Format rewrites valid games only, and can be undone", async ({ page }) => {
    await paste(page, "+5,×2 -> 6");
    await button(page, "Format").click();
    await expect(lines(page)).toHaveText(["1", "+5 *2", "=> 6", ""]);
    expect(String(await downloaded(page, "Save"))).toBe("1\n+5 *2\n=> 6\n");
    await button(page, "Undo").click();
    await expect(lines(page)).toHaveText(["+5,×2 -> 6"]);
    await paste(page, "1s2x");
    await button(page, "Format").click();
    await expect(page.getByRole("alert")).toContainText("Mend the errors first");
    await expect(lines(page)).toHaveText(["1s2x"]);
  });

  test("a file reads as it was saved, and judge format sees how that was", async ({ page }) => {
    await openFile(page, "1.in", Buffer.from("\ufeff2\r\n+5 *2\r\n+4 ＊2\r\n", "utf16le"));
    await expect(answers(page)).toHaveText(["= 12"]);
    await expect(lines(page).nth(2).locator(".token-operator")).toHaveText(["+", "＊"]);
    await page.getByLabel("Judge format").check();
    await expect(page.locator(".message")).toContainText(["byte order mark", "CRLF", "＊"]);
    await button(page, "Format").click();
    await expect(mistakes(page)).toHaveText("Ddong: 1 game, no mistakes");
  });

  test("a dropped file is opened, and one that is not UTF-8 is named as such", async ({ page }) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(["1S2D3T\n1S", new Uint8Array([0xa4, 0xa4]), "\n"], "a.darts"));
      return dropped;
    });
    await editor(page).dispatchEvent("drop", { dataTransfer });
    await expect(answers(page)).toHaveText(["= 32"]);
    await expect(mistakes(page)).toContainText("not UTF-8");
  });

  test("the longest game is answered and can be edited, and more than the limit is refused", async ({
    page,
  }) => {
    await paste(page, `100000\n${"+1 *1\n".repeat(100_000)}`);
    await expect(page.locator(".headline")).toHaveText("100000 turns => 100001");
    await page.keyboard.type("=> 7");
    await expect(answers(page)).toHaveText(["✗ it is 100001"]);
    await expect(lines(page).nth(-2).locator(".token-operator")).toHaveText(["+", "*"]);
    await paste(page, "1S2D3T\n".repeat(300_000));
    await expect(page.getByRole("alert")).toContainText("up to 2 MB");
    await page.keyboard.press("Escape");
    await openFile(page, "large.darts", Buffer.alloc(2_000_001, "1S2D3T\n"));
    await expect(page.getByRole("alert")).toContainText("up to 2 MB");
    await expect(page.locator(".headline")).toContainText("100000 turns");
  });

  test("a worksheet's questions are not given away", async ({ page }) => {
    await paste(page, "1. 2T4T2T => 80\n2. 1S1S1S\n3. 3T*3D4T => ?");
    await expect(answers(page)).toHaveText(["✓ 80", "= 3"]);
    await expect(page.locator(".working")).not.toContainText("127");
  });

  test("many warnings do not hide an error", async ({ page }) => {
    await paste(page, `${"1s2d3t\n".repeat(120_000)}1S2X3T`);
    await expect(mistakes(page).getByRole("status")).toHaveText(
      "Darts: 120,001 games, more than 100 mistakes",
    );
    await expect(page.locator(".message").first()).toHaveText("error X is not a bonus");
    await expect(lines(page).nth(-2).locator(".token-bonus")).toHaveText(["s", "d", "t"]);
    await page.keyboard.press("ArrowUp");
    await expect(page.locator(".tokens .token-bonus")).toHaveText(["S", "D", "T"]);
  });

  test("the working follows the cursor, and pointing goes both ways", async ({ page }) => {
    await paste(page, "1S2D3T\n10d# 5s* 0t");
    await expect(page.locator(".headline")).toHaveText("10D#5S*0T => -190");
    await expect(page.getByRole("img", { name: "picture" })).toContainText("near-miss award");
    const lit = async () => (await editor(page).locator(".lit").allTextContents()).join("");
    await page.getByRole("row", { name: "5S*" }).hover();
    await expect.poll(lit).toBe("5s*");
    await page.getByText("negates this throw").hover();
    await expect.poll(lit).toBe("#");
    await lines(page).nth(1).locator(".token-option").last().hover();
    await expect(page.locator(".working .lit")).toContainText(["5S*", "star award"]);
    await expect.poll(lit).toBe("");
    await page.keyboard.press("ArrowUp");
    await expect(page.locator(".headline")).toHaveText("1S2D3T => 32");
  });

  test("the heading of a wrong answer shows what was written", async ({ page }) => {
    await paste(page, "1S2D*3T => 36");
    await expect(page.locator(".headline .pill")).toHaveText("you wrote 36, but it is 37");
  });

  test("an empty editor shows a placeholder and no error", async ({ page }) => {
    await editor(page).press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    await expect(page.locator(".cm-placeholder")).toBeVisible();
    await expect(page.locator(".report, .cm-lintPoint, .tally")).toHaveCount(0);
  });

  test("a remedy is a button, and no help or rule page names a command", async ({ page }) => {
    const expectNoCommand = async () => {
      await page
        .getByRole("button", { name: /^About / })
        .first()
        .click();
      await expect(page.getByRole("dialog")).toContainText("Corrected");
      await expect(
        page.locator("main code").filter({ hasText: /ddart |^fmt$|^--|gitattributes/ }),
      ).toHaveCount(0);
      await page.keyboard.press("Escape");
    };
    await paste(page, "1s2d3t\n2s2s2s");
    await expectNoCommand();
    await button(page, "Format it all").first().click();
    await expect(lines(page)).toHaveText(["1S2D3T", "2S2S2S", ""]);

    await paste(page, "1S2D3T\n+5 *2");
    await expectNoCommand();
    await button(page, "Read it all as Ddong").click();
    await expect(page.locator(".tally")).toContainText("Ddong");
    await button(page, "Detect the game").click();
    await expect(page.locator(".tally")).toContainText("Darts");

    await paste(page, `30\n${"+1 +2\n".repeat(30)}=> 5\n1\n+5 *2`);
    await expectNoCommand();
    await expect(page.locator(".headline")).toHaveText("1 turn => 6");
    await button(page, "Show the working").click();
    await expect(page.locator(".headline")).toContainText("30 turns => 61");

    await openFile(page, "1.in", Buffer.from("1S2D3T\r\n"));
    await page.getByLabel("Judge format").check();
    await expect(page.locator(".message")).toContainText("CRLF");
    await expectNoCommand();
    await button(page, "Format it all").click();
    await expect(mistakes(page)).toHaveText("Darts: 1 game, no mistakes");
    await button(page, "Rules").click();
    await expect(page.getByRole("dialog")).toContainText("Grammar");
    await expect(page.getByRole("dialog")).not.toContainText("ddart rule");
  });

  test("a file's name chooses the notation, names the saved file, and follows Undo", async ({ page }) => {
    await paste(page, "1S2D3T");
    await openFile(page, "숙제.ddong", Buffer.from("2S2S2S\n"));
    await expect(page.locator(".source")).toContainText("숙제.ddong · read as Ddong");
    await expect(answers(page)).toHaveCount(0);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    expect(download.suggestedFilename()).toBe("숙제.ddong");
    await button(page, "Undo").click();
    await expect(answers(page)).toHaveText(["= 32"]);
    await expect(page.locator(".source")).toHaveCount(0);
  });

  test("a .csv file is a table, and keeps its byte order mark through an edit and Format", async ({
    page,
  }) => {
    await openFile(page, "week.csv", Buffer.from("\ufeff1s2d3t,32,메모\n"));
    await expect(answers(page)).toHaveText(["✓ 32"]);
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.type("1S1S1S,3");
    await button(page, "Format").click();
    expect(String(await downloaded(page, "Save"))).toBe("\ufeff1S2D3T,32,메모\n1S1S1S,3");
  });

  test("a CP949 comment gets a diagnostic, and Save refuses to destroy it", async ({ page }) => {
    await openFile(page, "a.darts", Buffer.from("# \xbc\xf7\xc1\xa6\n1S2D3T\n", "latin1"));
    await expect(answers(page)).toHaveText(["= 32"]);
    await expect(page.locator(".message")).toHaveText("error this line is not UTF-8 text");
    const savedNames: string[] = [];
    page.on("download", (download) => savedNames.push(download.suggestedFilename()));
    await button(page, "Save").click();
    await expect(page.getByRole("alert")).toContainText("Not saved");
    await paste(page, "# 숙제\n1S2D3T\n");
    expect(String(await downloaded(page, "Save"))).toBe("# 숙제\n1S2D3T\n");
    expect(savedNames).toEqual(["a.darts"]);
  });
});
