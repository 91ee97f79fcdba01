// The pages that open from a file: a playable file, the sheet and a picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { levelCode } from "../../site/pkg/screen.js";
import { SITE, blockade, scratch } from "../native.js";
import { PHONE, count, downloaded, reload, shows, texts, visit } from "./browser.js";
import { WINDING, data, hand, iceLevel, pack, packFile, playing, watch, win } from "./hand.js";

/** @import { Page } from "puppeteer-core" */

/**
 * The address of a file that `blockade show` writes.
 * @type {(name: string, ...options: string[]) => string}
 */
function shown(name, ...options) {
  const file = scratch(name, "");
  blockade("show", ...options, "-o", file);
  return pathToFileURL(file).href;
}

/** @param {Page} page */
const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

test("a playable file needs no other, keeps progress and saves the play log", async (t) => {
  const page = await visit(t, shown("game.html", packFile, "--playable"), { screen: PHONE });
  const user = hand(page, "touch");
  for (const level of pack.levels) {
    await win(page, user, level);
    await reload(page);
  }
  await page.click("#more");
  assert.deepEqual([await page.title(), await fetched(page), await count(page, "#recipe")], ["game", [], 0]);
  const rows = (await downloaded(page, "#log")).text.trim().split("\n").map((row) => row.split(","));
  const won = rows.filter((row) => row[3] === "true").map((row) => row[1]);
  assert.deepEqual(won, pack.levels.flatMap(Object.values).map(({ id }) => id));
});

test("the website saves the same playable file as the command, and the bare template says what it is", async (t) => {
  const page = await playing(t);
  await page.click("#more");
  const { name, text } = await downloaded(page, "#playable");
  assert.ok(text === readFileSync(new URL(shown(name, packFile, "--playable")), "utf8"));
  await page.goto(pathToFileURL(join(SITE, "pkg/playable.html")).href);
  await shows(page, "#cover", "This is the empty template");
});

test("a pack's text stays text in the player, a playable file, the sheet and the picture", async (t) => {
  const name = `</svg></script><!--<script>throw 1</script><img src="" onerror="throw 2">$&`;
  const renamed = structuredClone(pack);
  for (const entry of renamed.levels.flatMap(Object.values)) Object.assign(entry, { name, chapter: name, text: name });
  const file = scratch("named.json", JSON.stringify(renamed));
  for (const page of [await playing(t, file), await visit(t, shown("named-game.html", file, "--playable"))]) {
    await page.click("#choose");
    for (const selector of ["#title", "#about", "#text", "#list h3"]) await shows(page, selector, name);
  }
  for (const [format, selector] of /** @type {const} */ ([["html", "h3"], ["svg", ".title"]])) {
    const page = await visit(t, shown(`named.${format}`, file));
    assert.equal((await texts(page, selector))[0], `1. ${name}`);
    assert.equal(await count(page, "img, parsererror"), 0);
  }
});

test("the sheet needs no other file, and each card plays, pauses and steps by itself", async (t) => {
  const page = await visit(t, shown("sheet.html", packFile));
  assert.deepEqual([await fetched(page), await count(page, ".curve rect")], [[], 3]);
  assert.equal(await page.$eval("#level-1 input", (it) => it.value), levelCode(iceLevel));
  for (const card of [1, 2, 3]) await page.click(`#level-${card} summary`);
  for (const card of [1, 2, 3]) await page.waitForSelector(`#level-${card} .steps :last-child[aria-current=true]`);
  assert.equal(await count(page, "#level-1 [data-on^=p]:not(.on)"), 0);
  await page.waitForSelector("#level-3 .solved", { visible: true });
  await page.click("#level-1 .steps :first-child");
  assert.equal(await count(page, "#level-1 [data-on^=p].on"), 0);

  await page.click("#level-3 .steps :first-child");
  const stock = async () => (await texts(page, "#level-3 .count")).reduce((sum, it) => sum + Number(it), 0);
  const whole = await stock();
  for (const [button, laid] of /** @type {const} */ ([["forward", 1], ["forward", 2], ["back", 1]])) {
    await page.click(`#level-3 .${button}`);
    assert.deepEqual([await count(page, "#level-3 .start .on[data-on]"), await stock()], [laid, whole - laid]);
  }
  await page.click("#level-3 .play");
  await shows(page, "#level-3 .play", "Pause");
  await page.click("#level-3 .play");
  const paused = await texts(page, "#level-3 [aria-current=true], #level-3 .play");
  await setTimeout(1000);
  assert.deepEqual(await texts(page, "#level-3 [aria-current=true], #level-3 .play"), paused);
  assert.equal(paused[0], "Play");
});

test("the sheet follows a path, and takes gems and breaks floor on the way", async (t) => {
  const page = await visit(t, shown("terrain.html", data("tiny-terrain.json"), "--solve"));
  const [paths, changed] = [await watch(page), "#level-1 .gem.on, #level-1 .on[data-on^=b]"];
  await page.click("#level-1 summary");
  await page.waitForSelector("#level-1 .steps :last-child[aria-current=true]");
  assert.deepEqual([(await paths())[0], await count(page, changed)], [WINDING, 2]);
  await page.click("#level-1 .steps :first-child");
  assert.equal(await count(page, changed), 0);
});

test("the sheet sorts and filters, and shows a broken solution unopened", async (t) => {
  const broken = structuredClone(pack);
  const entries = broken.levels.flatMap(Object.values);
  entries[1].solution.pop();
  [50, 90, 10].forEach((score, index) => (entries[index].rating.score = score));
  const page = await visit(t, shown("broken.html", scratch("broken.json", JSON.stringify(broken))));
  const listed = () => page.$$eval("main > :not([hidden])", (all) => all.map((it) => it.id || it.textContent).join(" "));
  await shows(page, "#level-2 > .flaw", "does not win");
  await page.select("[name=order]", "score -1");
  assert.equal(await listed(), "level-2 level-1 level-3");
  await page.select("[name=order]", "");
  await page.select("[name=tag]", "broken solution");
  assert.equal(await listed(), "Traffic level-2");
  await page.select("[name=tag]", "");
  await page.type("[name=find]", entries[2].name.toUpperCase());
  assert.equal(await listed(), "Wire level-3");
});
