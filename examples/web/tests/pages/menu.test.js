// Getting packs in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { blockade } from "../native.js";
import { PHONE, board, count, downloaded, drop, isInFullView, mishaps, reload, shows, site, texts, visit } from "./browser.js";
import { hand, iceLevel, linkTo, pack, playing, win } from "./hand.js";

/** @import { Page } from "puppeteer-core" */

const DAT = blockade("generate", "--seed", "1", "--count", "2", "--moves", "5", "--format", "dat");

/**
 * Fills in the form of a new pack, and leaves the focus in it.
 * @type {(page: Page, family: string, levels: number, seed: string) => Promise<void>}
 */
async function order(page, family, levels, seed) {
  await page.click("#more");
  await page.select("[name=family]", family);
  await page.select("[name=difficulty]", "easy");
  await page.$eval("input[name=count]", (it, levels) => void (it.value = String(levels)), levels);
  await page.focus("[name=seed]");
  await page.keyboard.type(seed);
}

/** Keeps the generator waiting until the function that this gives is called. */
function holdGenerator() {
  let release = () => {};
  mishaps.set("/pkg/generator_bg.wasm", new Promise((resolve) => (release = () => resolve(undefined))));
  return release;
}

test("a worker makes the seed's pack, which downloads, and a level travels as a link with its name", async (t) => {
  const page = await visit(t, linkTo(iceLevel));
  await order(page, "wire", 2, "prune");
  await page.click("#recipe button");
  await shows(page, "#about", "wire · easy · 1 of 2");

  await page.click("#more");
  const native = blockade("generate", "--seed", "prune", "--family", "wire", "--difficulty", "easy", "--count", "2");
  assert.deepEqual(await downloaded(page, "[data-format=ron]"), { name: "pack.ron", text: native });

  await page.click("#share");
  const friend = await visit(t, await page.$eval("input#link", (it) => it.value));
  assert.equal(await count(friend, "#board *"), await count(page, "#board *"));
  assert.deepEqual(await texts(friend, "#title, #score"), await texts(page, "#title, #score"));
});

test("a first visit gets a tour, and the daily puzzle follows the date", async (t) => {
  const page = await visit(t, site);
  await shows(page, "#text", "A block slides");
  const boards = [];
  for (const time of ["2030-03-04T01:00", "2030-03-05T12:00", "2030-03-04T23:00"]) {
    await page.evaluate(`Date = class extends Date { constructor(time = "${time}") { super(time) } }`);
    await page.click("#more");
    await page.click("#daily");
    await shows(page, "#about", `Daily ${time.slice(0, 10)}`);
    boards.push(await board(page));
  }
  assert.equal(boards[0], boards[2]);
  assert.notEqual(boards[0], boards[1]);
  await reload(page);
  await page.click("#more");
  assert.deepEqual(await texts(page, "#shelf b"), ["Daily 2030-03-04", "Daily 2030-03-05", "The tour"]);
});

test("the shelf leads back to a pack that was made with no seed, with its progress and its seed", async (t) => {
  const page = await visit(t, linkTo(iceLevel));
  await order(page, "traffic", 2, "");
  await page.click("#recipe button");
  await shows(page, "#about", "traffic · easy · 1 of 2");
  await page.click("#more");
  const seed = String(await texts(page, "#shelf [aria-current=true]")).match(/seed (\d+)/)?.[1] ?? "";
  await page.keyboard.press("Escape");
  const made = blockade("generate", "--seed", seed, "--family", "traffic", "--difficulty", "easy", "--count", "2", "--format", "json");
  await win(page, hand(page, "mouse"), JSON.parse(made).levels[0]);
  await drop(page, { "other.json": JSON.stringify(pack) });
  await shows(page, "#about", "1 of 3");
  await reload(page);
  await page.click("#more");
  await shows(page, "#shelf li:nth-child(2)", `Traffic, easy1 of 2 won · seed ${seed}`);
  await page.click("#shelf li:nth-child(2) button");
  await shows(page, "#about", "2 of 2");

  await page.click("#more");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#shelf [aria-label='Remove other.json']");
  await shows(page, "#shelf", /^Traffic.*Shared level/);
});

test("the menu has every game of the command", async (t) => {
  const page = await visit(t, linkTo(iceLevel));
  const schema = JSON.parse(readFileSync(new URL("../../../../schema/pack.json", import.meta.url), "utf8"));
  const games = schema.$defs.Genre.oneOf.map((/** @type {{ const: string }} */ it) => `ice ${it.const}`);
  const offered = await page.$$eval("[name=family] option", (all) => all.map((it) => it.value));
  assert.deepEqual(offered.filter((it) => it.startsWith("ice")), games);
  for (const game of games) {
    await order(page, game, 1, "");
    await page.$eval("input[name=seed]", (it) => void (it.value = "1"));
    await page.click("#recipe button");
    await page.waitForFunction(() => !document.querySelector("dialog[open]"));
    const made = blockade("generate", "--seed", "1", "--game", game.slice(4), "--difficulty", "easy", "--count", "1", "--format", "json");
    await win(page, hand(page, "mouse"), JSON.parse(made).levels[0]);
  }
});

test("a second Enter does not cancel, and a file dropped meanwhile opens while the pack is still made", async (t) => {
  const page = await visit(t, linkTo(iceLevel));
  const release = holdGenerator();
  await order(page, "wire", 1, "x");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#busy[open]");
  await page.keyboard.press("Enter");
  await drop(page, { "levels.dat": DAT });
  await shows(page, "#about", /traffic.* 1 of 2/);
  assert.equal(await count(page, "dialog[open]"), 0);
  release();
  await shows(page, "#message", "“Wire, easy” is made");
  await shows(page, "#about", "traffic");

  holdGenerator();
  await page.click("#more");
  await page.click("#daily");
  await page.click("#cancel");
  await page.waitForSelector("#busy:not([open])");
  assert.deepEqual(await texts(page, "#shelf b"), ["Wire, easy", "levels.dat", "Shared level"]);
});

test("files dropped on the list all open, and a bad one is explained in view until something works", async (t) => {
  const page = await playing(t, undefined, { screen: { ...PHONE, height: 400 } });
  await page.tap("#choose");
  await drop(page, { "levels.dat": DAT, "one.json": JSON.stringify({ format: 1, levels: [pack.levels[2]] }) });
  await shows(page, "#about", /traffic.* 1 of 2/);
  assert.equal(await count(page, "dialog[open]"), 0);
  await drop(page, { "broken.json": '{"format": 1, "levels": [{"ice": {"puzle": {}}}]}' });
  await shows(page, "#reply", /Cannot open broken.json.*puzle/);
  await shows(page, "#shelf", "one.json");
  await page.$eval("#log", (it) => it.scrollIntoView());
  assert.ok(await isInFullView(page, "#reply"));
  await downloaded(page, "[data-format=dat]");
  assert.deepEqual(await texts(page, "#reply"), [""]);
});

test("a link opens with punctuation after it, and a cut one is explained over a game that works", async (t) => {
  const page = await playing(t);
  for (const ending of [".", ")", ").%22"]) {
    await page.goto(`${site}?name=Frost${ending.length}#${linkTo(iceLevel).split("#")[1]}${ending}`);
    await shows(page, "#title", "1. Frost");
  }
  for (const [link, cause] of /** @type {const} */ ([[linkTo(iceLevel).slice(0, -5), "cut short"], [`${site}?name=Fro`, "cut short"]])) {
    await page.goto(link);
    await shows(page, "#reply", new RegExp(`Cannot open that link.*${cause}`));
    await page.keyboard.press("Escape");
    await win(page, hand(page, "mouse"), iceLevel);
  }
});

test("a module that does not load is named, and the page recovers", async (t) => {
  for (const path of ["/pkg/player_bg.wasm", "/pkg/screen.js", "/stage.js"]) {
    mishaps.set(path, "missing");
    const page = await visit(t, linkTo(iceLevel), { until: "#cover.failed" });
    await shows(page, "#cover p", /fetch|load|status/i);
    mishaps.clear();
    await page.click("#cover button");
    await shows(page, "#score", "Moves 0");
  }
  mishaps.set("/pkg/generator.js", "missing");
  const page = await visit(t, site, { until: "#menu[open]" });
  await shows(page, "#reply", "the generator's script did not load");
  await drop(page, { "levels.dat": DAT });
  await shows(page, "#about", "1 of 2");
});
