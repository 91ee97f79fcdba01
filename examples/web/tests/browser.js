// Chromium, a server for the site on the loopback address, and a hand to play with.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import { chromium } from "playwright-core";

import { SITE } from "./native.js";

/** @import { Page } from "playwright-core" */
/** @import { Cell } from "../site/pkg/player.js" */

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) => folders.map((it) => join(it, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("put chromium on PATH, or its path in CHROMIUM");
  return found;
}

export async function launch() {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const [file, type] = [join(SITE, path), TYPES[extname(path)]];
    if (type && existsSync(file)) response.writeHead(200, { "content-type": type }).end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  return { browser, site: `http://127.0.0.1:${port}/`, close: () => browser.close().finally(() => server.close()) };
}

/**
 * Real mouse or touch events on the cells of the board.
 * @param {Page} page
 * @param {"mouse" | "touch"} device
 */
export async function hand(page, device) {
  const protocol = await page.context().newCDPSession(page);
  /** @param {Cell} cell */
  const point = (cell) =>
    page.locator("#board .cells").evaluate((/** @type {SVGGElement} */ cells, [column, row]) => {
      const { x, y } = new DOMPoint(column * 48 + 24, row * 48 + 24).matrixTransform(cells.getScreenCTM() ?? {});
      return { x, y };
    }, cell);
  return {
    /**
     * Presses on the first cell, crosses the others and lets go. With one cell it is a tap.
     * @param {...Cell} cells
     */
    async stroke(...cells) {
      for (const [index, cell] of cells.entries()) {
        const at = await point(cell);
        if (device === "touch") {
          const type = index === 0 ? "touchStart" : "touchMove";
          await protocol.send("Input.dispatchTouchEvent", { type, touchPoints: [at] });
        } else {
          await page.mouse.move(at.x, at.y);
          if (index === 0) await page.mouse.down();
        }
      }
      if (device === "mouse") await page.mouse.up();
      else await protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    /** @param {string} selector */
    press: (selector) => (device === "touch" ? page.tap(selector) : page.click(selector)),
  };
}
