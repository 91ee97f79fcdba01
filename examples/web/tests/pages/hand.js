// Playing with real mouse or touch events, and the levels to play.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { writePack } from "../../site/pkg/files.js";
import { generate } from "../../site/pkg/generator.js";
import { levelCode } from "../../site/pkg/screen.js";
import { DESKTOP, PHONE, shows, site, visit } from "./browser.js";
import { scratch } from "../native.js";

/** @import { TestContext } from "node:test" */
/** @import { ElementHandle, Page } from "puppeteer-core" */
/** @import { Cell, Dir, Level, Placement } from "../../site/pkg/screen.js" */
/** @typedef {ReturnType<typeof hand>} Hand */

export const DEVICES = /** @type {const} */ ([["mouse", DESKTOP], ["touch", PHONE]]);

export const pack = generate({
  seed: "browser",
  sections: [
    { name: "Ice", family: "ice", count: 1, moves: "6..9", with: ["door", "lightweight"] },
    { name: "Traffic", family: "traffic", count: 1, moves: "6..9" },
    { name: "Wire", family: "wire", count: 1, moves: "6..10", with: ["not", "tee"] },
  ],
});
export const packFile = scratch("pack.ron", writePack(pack, "ron"));
export const [iceLevel, trafficLevel, wireLevel] = /** @type {[Level, Level, Level]} */ (pack.levels);

/** @param {string} name */
export const data = (name) => fileURLToPath(new URL(`../../../../tests/data/${name}`, import.meta.url));
/** @param {Level} level */
export const linkTo = (level) => `${site}#${levelCode(level)}`;

/**
 * The site with a file open.
 * @param {TestContext} t
 * @param {Parameters<typeof visit>[2]} [options]
 */
export async function playing(t, file = packFile, options) {
  const page = await visit(t, linkTo(iceLevel), options);
  await /** @type {ElementHandle<HTMLInputElement>} */ (await page.$("#file")).uploadFile(file);
  await page.waitForFunction(() => !location.hash);
  return page;
}

/**
 * Where the middle of a cell is on the screen.
 * @param {Page} page
 * @param {Cell} cell
 */
export const point = (page, cell) =>
  page.$eval("#board g.cells", (cells, [column, row]) => {
    const { x, y } = new DOMPoint(column * 48 + 24, row * 48 + 24).matrixTransform(cells.getScreenCTM() ?? {});
    return { x, y };
  }, cell);

/**
 * @param {Page} page
 * @param {"mouse" | "touch"} device
 */
export function hand(page, device) {
  return {
    /**
     * Presses on the first cell, crosses the others and lets go. With one cell it is a tap.
     * @param {...Cell} cells
     */
    async stroke(...cells) {
      for (const [index, cell] of cells.entries()) {
        const { x, y } = await point(page, cell);
        if (device === "touch") {
          await page.touchscreen[index === 0 ? "touchStart" : "touchMove"](x, y);
        } else {
          await page.mouse.move(x, y, { steps: 3 });
          if (index === 0) await page.mouse.down();
        }
      }
      await (device === "mouse" ? page.mouse.up() : page.touchscreen.touchEnd());
    },
    /** @param {string} selector */
    press: (selector) => (device === "touch" ? page.tap(selector) : page.click(selector)),
  };
}

/** @type {(cell: Cell, dir: Dir, steps: number) => Cell} */
export const moved = ([x, y], dir, steps) =>
  /** @type {Record<Dir, Cell>} */ ({ up: [x, y - steps], right: [x + steps, y], down: [x, y + steps], left: [x - steps, y] })[dir];

/** @type {(page: Page, selector: string, index?: number) => Promise<Cell>} */
export async function cellOf(page, selector, index = 0) {
  const transform = await page.$$eval(`#board ${selector}`, (all, index) => all[index]?.getAttribute("transform"), index);
  return /** @type {Cell} */ (transform?.match(/\d+/g)?.map((at) => Math.floor(Number(at) / 48)));
}

/**
 * Picks a part from the stock, places it, and taps it until it faces the right way.
 * @type {(page: Page, user: Hand, placement: Placement) => Promise<void>}
 */
async function lay(page, user, { at, part, facing }) {
  const parts = await page.$$eval("[data-slot] > .caption", (all) => all.map((it) => it.textContent));
  await user.press(`[data-slot="${parts.indexOf(part)}"]`);
  const tile = `#board [transform="translate(${at.map((it) => it * 48 + 24).join(" ")})"]:not(.ghost):has(> .laid)`;
  for (let taps = 0; taps < 4; taps++) {
    await user.stroke(at);
    const angle = await page.$eval(`${tile} [transform^=rotate]`, (it) => Number(it.getAttribute("transform")?.match(/-?\d+/)));
    const error = angle - { up: -90, right: 0, down: 90, left: 180 }[facing];
    if (error % (part === "straight" ? 180 : 360) === 0) return;
  }
  assert.fail(`the ${part} never faced ${facing}`);
}

/**
 * Plays the moves of a level's solution from `start` up to `end`.
 * @param {Page} page
 * @param {Hand} user
 * @param {Level} level
 */
export async function play(page, user, level, start = 0, end = Infinity) {
  if ("wire" in level) {
    for (const placement of level.wire.solution?.slice(start, end) ?? []) await lay(page, user, placement);
  } else {
    for (const step of ("ice" in level ? level.ice : level.traffic).solution?.slice(start, end) ?? []) {
      const from = await cellOf(page, ".piece", step.piece);
      await user.stroke(from, moved(from, step.dir, "steps" in step ? Number(step.steps) : 0.9));
    }
  }
}

/** @type {(page: Page, user: Hand, level: Level, start?: number) => Promise<void>} */
export async function win(page, user, level, start = 0) {
  await play(page, user, level, start);
  await shows(page, "#message", /★★★ Solved in \d+ \w+: perfect!/);
}

/**
 * The places and sizes through which each piece is animated from now on.
 * @param {Page} page
 */
export async function watch(page) {
  const seen = await page.evaluateHandle(() => {
    const [paths, animate] = [/** @type {string[]} */ ([]), Element.prototype.animate];
    /** @type {(this: Element, ...given: Parameters<Element["animate"]>) => Animation} */
    Element.prototype.animate = function (frames, options) {
      if (Array.isArray(frames)) paths.push(frames.map((it) => String(it.transform).match(/-?\d+/g)).join(" "));
      return animate.call(this, frames, options);
    };
    return paths;
  });
  return () => seen.evaluate((paths) => paths);
}

/** The first move of tiny-terrain.json: right, down from the arrow, into the portal and out of its twin, and down again. */
export const WINDING = "24,24,1 72,24,1 120,24,1 120,72,1 120,120,1 120,120,0 216,24,0 216,24,1 216,72,1 216,120,1 216,120,1";
