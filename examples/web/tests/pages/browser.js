// The tests' browser, and ways to look at a page.

import assert from "node:assert/strict";
import { after } from "node:test";

import { launch, mishaps, server } from "./host.js";

export { mishaps, site } from "./host.js";

/** @import { TestContext } from "node:test" */
/** @import { Page, Viewport } from "puppeteer-core" */

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close().finally(() => server.close()));

/**
 * Opens a page, which has storage of its own unless it is `beside` another. Any script error fails the test.
 * @param {TestContext} t
 * @param {string} address
 * @param {{ screen?: Viewport, beside?: Page, first?: () => void, until?: string }} [options]
 *   `first` runs before the page's own script, and `until` is what to wait for
 */
export async function visit(t, address, { screen = DESKTOP, beside, first, until = ".cells" } = {}) {
  const context = beside?.browserContext() ?? (await browser.createBrowserContext());
  const [page, errors] = [await context.newPage(), /** @type {unknown[]} */ ([])];
  // Firefox counts a module that a test withholds as an error of the page.
  page.on("pageerror", (error) => [...mishaps.keys()].some((path) => String(error).includes(path)) || errors.push(error));
  t.after(async () => {
    mishaps.clear();
    if (!beside) await context.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(Number(process.env.BLOCKADE_PATIENCE ?? 120) * 1000);
  await page.setViewport(screen);
  if (first) await page.evaluateOnNewDocument(first);
  await page.goto(address);
  await page.waitForSelector(until);
  return page;
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await page.waitForSelector(".cells");
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.textContent ?? ""));

/** @type {(page: Page, selector: string) => Promise<number>} */
export const count = (page, selector) => page.$$eval(selector, (all) => all.length);

/** @type {(page: Page) => Promise<string>} */
export const board = (page) => page.$eval("#board", (it) => it.innerHTML);

/**
 * Waits until an element shows some text.
 * @type {(page: Page, selector: string, wanted: string | RegExp) => Promise<void>}
 */
export async function shows(page, selector, wanted) {
  const source = typeof wanted === "string" ? wanted.replace(/\W/g, "\\$&") : wanted.source;
  /** @type {(selector: string, source: string) => boolean} */
  const isShown = (selector, source) =>
    [...document.querySelectorAll(selector)].some((it) => it.checkVisibility() && new RegExp(source).test(it.textContent ?? ""));
  await page.waitForFunction(isShown, { polling: 30 }, selector, source).catch(async () => {
    assert.fail(`${selector} shows ${JSON.stringify(await texts(page, selector))}, not ${wanted}`);
  });
}

/**
 * Whether all of an element is on the screen, with nothing clipped and nothing over it.
 * @type {(page: Page, selector: string) => Promise<boolean>}
 */
export const isInFullView = (page, selector) =>
  page.$eval(selector, (it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const isOnTop = [top + 1, bottom - 1].every((y) => it.contains(document.elementFromPoint((left + right) / 2, y)));
    return isOnTop && left >= 0 && right <= innerWidth && it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth;
  });

/**
 * Clicks a button, and reads the file that it offers a little later, as a slow browser would.
 * @type {(page: Page, selector: string) => Promise<{ name: string, text: string }>}
 */
export async function downloaded(page, selector) {
  const offer = await page.evaluateHandle(() => ({
    anchor: new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        setTimeout(resolve, 100, this);
      };
    }),
  }));
  await page.$eval(selector, (it) => it.scrollIntoView({ block: "end" }));
  await page.click(selector);
  return offer.evaluate(async (it) => {
    const anchor = /** @type {HTMLAnchorElement} */ (await it.anchor);
    return { name: anchor.download, text: await (await fetch(anchor.href)).text() };
  });
}

/**
 * Drops files on the page.
 * @type {(page: Page, files: Record<string, string>) => Promise<void>}
 */
export const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    (document.querySelector("dialog[open]") ?? document.body).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
