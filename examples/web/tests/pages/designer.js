// Working in the studio with real mouse, touch and key events.

import { blockade, scratch } from "../native.js";
import { downloaded, shows, site, visit } from "./browser.js";

/** @import { TestContext } from "node:test" */
/** @import { ElementHandle, Page, Point } from "puppeteer-core" */
/** @import { Cell, Pack } from "../../site/pkg/studio.js" */
/** @typedef {ReturnType<typeof designer>} Designer */

export const WIDE = { width: 1440, height: 900 };
export const TABLET = { width: 1024, height: 768, hasTouch: true, isMobile: true };
export const UPRIGHT = { ...TABLET, width: 768, height: 1024 };

const STARTED = "body[data-screen]:not(:has(#cover))";

/** Three tiny levels, with comments and the game's own data. */
export const COMMENTED = `// The first world.
(
  format: 1,
  meta: (music: "thaw.ogg"),
  levels: [
    // Keep this one short.
    ice(
      name: "Corner",
      meta: (boss: Golem(3)),
      puzzle: (
        board: ["....", "....", "...."],
        pieces: [(blocks: [(at: (0, 0), kind: standard, color: red)])],
        plates: [(at: (3, 2), color: red)],
      ),
    ),
    // From the jam.
    traffic(
      name: "Lorry",
      puzzle: (
        board: ["....", "....", "....", "...."],
        cars: [(at: (0, 1), length: 2, axis: horizontal), (at: (3, 0), length: 2, axis: vertical)],
        exit: right,
      ),
    ),
    wire(
      name: "Spark",
      puzzle: (
        board: ["..."],
        sources: [(at: (0, 0), facing: right, current: 1, signal: "1")],
        receivers: [(at: (2, 0), facing: left, current: 1, signal: "1")],
        inventory: (straight: 1),
      ),
    ),
  ],
)
`;

/** @type {(t: TestContext, options?: Parameters<typeof visit>[2]) => Promise<Page>} */
export const studio = (t, options) => visit(t, `${site}studio/`, { screen: WIDE, until: STARTED, ...options });

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await page.waitForSelector(STARTED);
}

/** @type {(page: Page, input: string, name: string, text: string) => Promise<void>} */
export async function upload(page, input, name, text) {
  await /** @type {ElementHandle<HTMLInputElement>} */ (await page.$(input)).uploadFile(scratch(name, text));
}

/**
 * The studio with a file open.
 * @type {(t: TestContext, text: string, screen: "editor" | "pack", options?: Parameters<typeof visit>[2]) => Promise<Page>}
 */
export async function editing(t, text, screen, options) {
  const page = await studio(t, options);
  await upload(page, "#pack-files", text.startsWith("{") ? "world.json" : "world.ron", text);
  await page.waitForFunction(() => document.title.startsWith("world."));
  await page.click(`#to-${screen}`);
  return page;
}

/**
 * Waits for the whole answer, and for it to be this one.
 * @type {(page: Page, wanted: string | RegExp) => Promise<void>}
 */
export const answers = (page, wanted) => shows(page, "[data-done=true] #optimum", typeof wanted === "string" ? new RegExp(`^${wanted}$`) : wanted);

/** The cells of the board that have a mark. @type {(page: Page, look: string) => Promise<(string | null)[]>} */
export const marked = (page, look) => page.$$eval(`#canvas ${look}`, (all) => all.map((it) => it.getAttribute("data-cell")));

/** Saves the pack, in its own format unless another is given. @type {(page: Page, format?: string) => ReturnType<typeof downloaded>} */
export async function saved(page, format) {
  await page.click("#save-button");
  if (format) await page.click(`#formats [value=${format}]`);
  await page.waitForSelector("#save-notes:not(:has(.is-waiting))");
  return downloaded(page, "#download");
}

/** The pack as the command reads it, once that has verified it. @type {(page: Page) => Promise<Pack>} */
export async function verified(page) {
  const { name, text } = await saved(page);
  const file = scratch(`saved-${name}`, text);
  blockade("verify", file);
  return JSON.parse(blockade("convert", file, "--format", "json"));
}

/**
 * @param {Page} page
 * @param {"mouse" | "touch"} device
 */
export function designer(page, device) {
  /** The middle of a cell or of an element. @type {(place: Cell | string) => Promise<Point>} */
  const locate = (place) =>
    page.evaluate((place) => {
      if (typeof place === "string") {
        const { left, top, width, height } = /** @type {Element} */ (document.querySelector(place)).getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      }
      const cells = /** @type {SVGGElement} */ (document.querySelector("#canvas g.cells"));
      const { x, y } = new DOMPoint(place[0] * 48 + 24, place[1] * 48 + 24).matrixTransform(cells.getScreenCTM() ?? {});
      return { x, y };
    }, place);
  /** @param {string} selector */
  const press = (selector) => (device === "touch" ? page.tap(selector) : page.click(selector));
  /** Presses on the first place, crosses the others and lets go. With one place it is a tap. @param {...(Cell | string)} places */
  async function drag(...places) {
    for (const [index, { x, y }] of (await Promise.all(places.map(locate))).entries()) {
      if (device === "touch") await page.touchscreen[index === 0 ? "touchStart" : "touchMove"](x, y);
      else await page.mouse.move(x, y);
      if (device === "mouse" && index === 0) await page.mouse.down();
    }
    await (device === "mouse" ? page.mouse.up() : page.touchscreen.touchEnd());
  }
  return {
    press,
    drag,
    /** @param {string} name */
    button: (name) => press(`button[aria-label="${name}"]`),
    /** Picks a tool and drags with it. @type {(tool: string, ...cells: Cell[]) => Promise<void>} */
    async draw(tool, ...cells) {
      await press(`#palette [data-tool="${tool}"]`);
      await drag(...cells);
    },
    /** @param {string} family */
    async newPack(family) {
      await press("#packs-button");
      await press(`#pack-families [data-family=${family}]`);
    },
  };
}
