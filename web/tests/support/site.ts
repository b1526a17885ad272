import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const address = (fragment = "") => process.env.DDART_URL + fragment;

/** Makes `Math.random`, from which the page takes every seed, the same sequence at each page load. */
export const seedRandom = (target: BrowserContext | Page) =>
  target.addInitScript(() => {
    let state = 23;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });

/** Returns a list that collects what `page` throws, and its requests to another host or with a body. */
function monitorPage(page: Page) {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error.stack)));
  page.context().on("request", (request) => {
    const isOwn = request.url().startsWith(address()) || request.url().startsWith("blob:");
    if (!isOwn || request.postData()) errors.push(request.url());
  });
  return errors;
}

export const test = base.extend<{ judgePage: Page }, { sharedPage: [Page, errors: string[]] }>({
  sharedPage: [
    async ({ browser }, use) => {
      const page = await browser.newPage({ locale: "en-US" });
      await seedRandom(page);
      await use([page, monitorPage(page)]);
    },
    { scope: "worker" },
  ],
  // It judges many solutions, so Python loads once, and any state that one leaks affects the next.
  judgePage: async ({ sharedPage: [page, errors] }, use) => {
    await use(page);
    expect(errors.splice(0)).toEqual([]);
  },
  page: async ({ page, context }, use) => {
    await seedRandom(context);
    const errors = monitorPage(page);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export async function open(page: Page, fragment = "") {
  await page.goto(address(fragment));
  await page.getByRole("heading", { level: 1 }).waitFor();
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });
export const editor = (page: Page) => page.locator(".cm-content");
export const answers = (page: Page) => page.locator(".answer");
export const lines = (page: Page) => page.locator(".cm-line");

/** Replaces all that is in the editor, as from the clipboard. */
export async function paste(page: Page, text: string) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export const openFile = (page: Page, name: string, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

export async function sharedLink(page: Page) {
  await page.getByRole("button", { name: /^(Share|공유)$/ }).click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** Restores the earlier version whose preview contains `text`. */
export async function restoreBackup(page: Page, text: string) {
  await page.getByRole("button", { name: "Earlier versions" }).click();
  await button(page.getByRole("listitem").filter({ hasText: text }), "Restore").click();
}

export async function reply(page: Page, typed: string) {
  await page.getByLabel("Your answer").fill(typed);
  await page.keyboard.press("Enter");
}

/** Replies wrongly until the open lesson ends. */
export async function failLesson(page: Page) {
  await page.getByLabel("Your answer").waitFor();
  while (await page.getByLabel("Your answer").isVisible()) await reply(page, "9999");
}
