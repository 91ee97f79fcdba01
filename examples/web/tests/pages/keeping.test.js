// What is remembered, and what happens when it cannot be.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { PHONE, downloaded, drop, isInFullView, reload, shows, site, texts, visit } from "./browser.js";
import { cellOf, data, hand, iceLevel, linkTo, pack, play, playing, trafficLevel, win, wireLevel } from "./hand.js";

/** @import { Page } from "puppeteer-core" */

/** @type {(page: Page) => Promise<Record<string, string>>} */
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/**
 * The site, opened with these things in storage.
 * @param {import("node:test").TestContext} t
 * @param {string} address
 * @param {Record<string, string>} items
 */
async function returning(t, address, items) {
  const page = await visit(t, `${site}pkg/theme.css`, { until: "body" });
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
  await page.goto(address);
  await page.waitForSelector(".cells");
  return page;
}

test("a reload and a change of level both come back to the same position", async (t) => {
  const page = await playing(t);
  const user = hand(page, "mouse");
  await page.keyboard.press("n");
  await play(page, user, trafficLevel, 0, 2);
  await reload(page);
  await shows(page, "#about", "2 of 3");
  await page.keyboard.type("pn");
  await shows(page, "#score", "Moves 2");
  await win(page, user, trafficLevel, 2);
});

test("the first release's progress and pack open whole, and the pack goes on the shelf", async (t) => {
  const [progress = "", old = ""] = ["progress", "pack"].map((name) => readFileSync(data(`format-1/${name}.json`), "utf8"));
  const page = await returning(t, site, { "blockade.progress": progress, "blockade.pack": old });
  await shows(page, "#about", " 3 of ");
  await drop(page, { "new.json": JSON.stringify(pack) });
  await shows(page, "#about", "1 of 3");
  await reload(page);
  await page.click("#more");
  await page.click("#shelf li:last-child button");
  await page.click("#choose");
  assert.deepEqual((await texts(page, "#list small")).slice(0, 3), ["★★★", "★★☆", "☆☆☆"]);
  assert.deepEqual(JSON.parse((await stored(page))["blockade.progress"] ?? ""), JSON.parse(progress));
});

test("unreadable progress is kept when a win is saved", async (t) => {
  const page = await returning(t, linkTo(iceLevel), { "blockade.progress": "{ damaged" });
  await win(page, hand(page, "mouse"), iceLevel);
  assert.equal(Object.values(await stored(page)).filter((it) => it === "{ damaged").length, 1);
  await reload(page);
  await shows(page, "#score", "Best");
  await page.click("#choose");
  assert.deepEqual(await texts(page, "#list small"), ["★★★"], "a link has no par, so it is searched for");
});

test("progress and a journal of a later format are left alone, with a warning", async (t) => {
  const later = { "blockade.progress": '{"format": 2}', "blockade.journal": '{"format": 9}' };
  const page = await returning(t, linkTo(iceLevel), later);
  await win(page, hand(page, "mouse"), iceLevel);
  await shows(page, "#warning", /format 2.*format 9/);
  assert.deepEqual(Object.fromEntries(Object.entries(await stored(page)).filter(([key]) => /progress|journal/.test(key))), later);
});

test("with storage blocked the game plays on, under a warning that outlasts a wire win", async (t) => {
  const first = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const page = await visit(t, linkTo(wireLevel), { first, screen: PHONE });
  await win(page, hand(page, "touch"), wireLevel);
  await shows(page, "#warning", "your progress is not saved");
  assert.ok(await isInFullView(page, "#warning"));
  await drop(page, { "all.json": JSON.stringify(pack) });
  await shows(page, "#about", "1 of 3");
  await page.tap("#more");
  await shows(page, "#shelf", /all.json1 of 3 won.*Shared level1 of 1 won/);
});

test("a pack too large to store is played, under a warning", async (t) => {
  const page = await visit(t, linkTo(iceLevel));
  await drop(page, { "large.json": JSON.stringify({ ...pack, meta: "x".repeat(11e6) }) });
  await shows(page, "#about", "1 of 3");
  await win(page, hand(page, "mouse"), iceLevel);
  await shows(page, "#warning", /^Not stored.*“large.json”.$/);
});

test("another tab's wins show in an open list, and neither tab loses the other's", async (t) => {
  const page = await playing(t);
  await page.click("#choose");
  const other = await visit(t, linkTo(trafficLevel), { beside: page });
  await win(other, hand(other, "mouse"), trafficLevel);
  await page.bringToFront();
  await shows(page, "#list button", "2★★★");
  await page.keyboard.press("Escape");
  await win(page, hand(page, "mouse"), iceLevel);
  assert.equal(Object.keys(JSON.parse((await stored(page))["blockade.progress"] ?? "").best).length, 2);
});

test("the play log has give-ups and wins, under a lasting name, and no time behind the menu", async (t) => {
  const page = await playing(t);
  const user = hand(page, "mouse");
  await play(page, user, iceLevel, 0, 1);
  await page.keyboard.press("n");
  const began = performance.now();
  await user.stroke(await cellOf(page, ".piece"));
  await setTimeout(1000);
  await page.click("#more");
  const name = await page.$eval("input#tester", (it) => it.value);
  assert.match(name, /^tester-[\da-f]{8}$/);
  await setTimeout(2000);
  await page.keyboard.press("Escape");
  await win(page, user, trafficLevel);
  const longest = (performance.now() - began) / 1000 - 1.5;

  await reload(page);
  await page.click("#more");
  const { text } = await downloaded(page, "#log");
  const [heading, gaveUp, won] = text.split("\n").map((row) => row.split(","));
  const [ice, traffic] = pack.levels.flatMap(Object.values);
  assert.deepEqual(heading, ["player", "id", "seconds", "solved", "moves", "hints"]);
  assert.deepEqual(gaveUp?.toSpliced(2, 1), [name, ice.id, "false", "1", "0"]);
  assert.deepEqual(won?.toSpliced(2, 1), [name, traffic.id, "true", String(traffic.rating.moves), "0"]);
  assert.ok(Number(won?.[2]) >= 1 && Number(won?.[2]) <= longest, `${won?.[2]} s of at most ${longest}`);

  await page.type("#tester", " Ann");
  await reload(page);
  await page.click("#more");
  assert.match((await downloaded(page, "#log")).text, /\n[^,]*Ann[^,]*,/);
});
