// The canvas game in Chromium: as it stands, and as a bundler builds it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { Session } from "blockade-gen/traffic";
import puppeteer from "puppeteer-core";
import { build } from "vite";

import { CHECKOUT, PACKAGE, SCRATCH } from "./shared.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

const root = join(SCRATCH, "game");
cpSync(join(CHECKOUT, "examples/canvas"), root, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
mkdirSync(join(root, "node_modules"));
symlinkSync(PACKAGE, join(root, "node_modules/blockade-gen"));
await build({ root, base: "./", logLevel: "error" });

const server = createServer(({ url }, response) => {
  const path = join(root, new URL(url, "http://localhost").pathname);
  response.setHeader("content-type", TYPES[extname(path)]).end(readFileSync(path));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await puppeteer.launch({ executablePath, args: ["--no-sandbox"] });
after(() => Promise.all([browser.close(), server.close()]));

const says = (page, words) => page.waitForFunction((it) => document.body.innerText.includes(it), {}, words);
/** The page's game, from what it has stored. */
const gameOf = async (page) => Session.resume(await page.evaluate(() => JSON.parse(localStorage["car-park"]).game));

async function open(path, viewport) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", assert.ifError);
  await page.setViewport(viewport);
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}?seed=test`);
  await says(page, "Level 1");
  return page;
}

/** Wins by dragging, with `hand` taking each pair of points. */
async function dragToWin(page, hand) {
  const [game, box] = [await gameOf(page), await (await page.$("canvas")).boundingBox()];
  const point = ([x, y]) => [box.x + ((x + 0.8) * box.width) / 6.6, box.y + ((y + 0.8) * box.width) / 6.6];
  for (const move of game.wayToWin()) {
    const { at } = game.state().cars[move.piece];
    await hand(point(at), point(at.map((it, axis) => it + STEPS[move.dir][axis] * move.steps)));
    game.play(move);
    await says(page, `Moves ${game.moves()},`);
  }
  await says(page, "★★★");
}

test("by mouse, with undo and a reload", async () => {
  const page = await open("index.html", { width: 1280, height: 800 });
  await dragToWin(page, async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  });
  await page.click("#undo");
  await page.reload();
  await page.waitForSelector("#undo:enabled");
  await says(page, "Level 1");
  await page.click("#hint");
  await says(page, "to go: 1");
});

test("by touch, in the bundle, which has one family's WebAssembly", async () => {
  assert.match(readdirSync(join(root, "dist/assets")).filter((it) => it.endsWith(".wasm")).join(" "), /^traffic_bg\S*$/);
  const page = await open("dist/index.html", { width: 375, height: 667, hasTouch: true, isMobile: true });
  await dragToWin(page, async (from, to) => {
    await page.touchscreen.touchStart(...from);
    await page.touchscreen.touchMove(...to);
    await page.touchscreen.touchEnd();
  });
  await page.tap("#next");
  await says(page, "Level 2");
});

test("by keys, following hints a cell at a time", async () => {
  const page = await open("index.html", { width: 800, height: 700 });
  for (let hint; (hint = (await gameOf(page)).hint()); ) {
    await page.keyboard.press("h");
    for (let step = 0; step < hint.steps; step++) await page.keyboard.press(`Arrow${hint.dir[0].toUpperCase()}${hint.dir.slice(1)}`);
  }
  await says(page, "★★★");
});
