// The board, its buttons and its keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, board, count, isInFullView, reload, shows, texts, visit } from "./browser.js";
import { DEVICES, WINDING, cellOf, data, hand, iceLevel, linkTo, moved, pack, play, playing, point, watch, win, wireLevel } from "./hand.js";

/** @import { Page } from "puppeteer-core" */

/** @param {Page} page */
const buttons = (page) => page.$$eval("nav button", (all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));

for (const [device, screen] of DEVICES) {
  test(`${device} wins a level of each family, with no button moving, and the wins are remembered`, async (t) => {
    const page = await playing(t, undefined, { screen });
    const user = hand(page, device);
    for (const level of pack.levels) {
      const before = await buttons(page);
      await win(page, user, level);
      assert.deepEqual(await buttons(page), before);
      assert.ok(await isInFullView(page, "#message"));
      const size = await page.$eval("html", ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
      assert.deepEqual(size, [screen.width, screen.height], "it fits the screen");
      await user.press("#onward");
    }
    await reload(page);
    await user.press("#choose");
    assert.deepEqual(await texts(page, "#list small"), ["★★★", "★★★", "★★★"]);
  });

  test(`${device} lays each hinted part where it is marked, and the win counts as helped`, async (t) => {
    const page = await visit(t, linkTo(wireLevel), { screen });
    const [user, par] = [hand(page, device), ("wire" in wireLevel && wireLevel.wire.solution?.length) || 0];
    for (let part = 0; part < par; part++) {
      await user.press("#hint");
      await page.waitForSelector(".hinted");
      await user.stroke(await cellOf(page, ".hinted"));
    }
    await shows(page, "#message", `★☆☆ Solved in ${par} parts, helped by ${par} hints.`);
    assert.ok(await isInFullView(page, "#message"));
    assert.doesNotMatch(String(await texts(page, "#score")), /Best/);
    await user.press("#choose");
    await shows(page, "#list small", "helped");
  });

  test(`${device} plays terrain: a box refuses, a fall is shown, and a path is followed`, async (t) => {
    const page = await playing(t, data("tiny-terrain.json"), { screen });
    const user = hand(page, device);
    await shows(page, "#legend", "portal");
    const paths = await watch(page);
    await user.stroke([0, 1], [1, 1]);
    await shows(page, "#message", "A box cannot be picked");
    await user.stroke([0, 0], [0, -0.6]);
    await shows(page, "#message", "fall");
    await user.stroke([0, 0], [1, 0]);
    await shows(page, "#score", "Moves 1");
    assert.deepEqual(await paths(), ["24,24,1 24,-24,1 24,-24,0", WINDING]);
    assert.equal(await count(page, "#board .gem.on, #board .on[data-on^=b]"), 2);
    await user.stroke([5, 2]);
    await shows(page, "#message", "perfect");
    await user.press("#onward");
    await user.stroke([0, 0], [1, 0]);
    await shows(page, "#score", "Moves 1");
    assert.equal(await count(page, "#board .paint.on"), 3);
  });
}

test("on a phone a reset is undone and redone, and a pinch plays nothing", async (t) => {
  const page = await visit(t, linkTo(iceLevel), { screen: PHONE });
  const user = hand(page, "touch");
  await play(page, user, iceLevel, 0, 2);
  for (const [button, score] of /** @type {const} */ ([["#reset", "Moves 0"], ["#undo", "Moves 2"], ["#redo", "Moves 0"]])) {
    await user.press(button);
    await shows(page, "#score", score);
  }
  const { piece = 0, dir = "up" } = ("ice" in iceLevel && iceLevel.ice.solution?.[0]) || {};
  const cell = await cellOf(page, ".piece", piece);
  const [from, to] = [await point(page, cell), await point(page, moved(cell, dir, 0.9))];
  const first = await page.touchscreen.touchStart(from.x, from.y);
  await first.move(to.x, to.y);
  await shows(page, "#score", "Moves 1");
  const second = await page.touchscreen.touchStart(180, 300);
  await first.end();
  await second.end();
  await shows(page, "#score", "Moves 0");
  const flash = await page.$eval("#board", (it) => getComputedStyle(it).getPropertyValue("-webkit-tap-highlight-color"));
  assert.match(flash, /^(rgba\(0, 0, 0, 0\))?$/, "a tap has no flash, where the browser has such a thing");
});

test("keys reset, change level, hint and undo, and the circuit is live", async (t) => {
  const page = await playing(t);
  for (const [key, about] of /** @type {const} */ ([["n", "2 of 3"], ["n", "3 of 3"], ["p", "2 of 3"], ["p", "1 of 3"]])) {
    await page.keyboard.press(key);
    await shows(page, "#about", about);
  }
  for (const [keys, score] of /** @type {const} */ ([["hhhh", "Moves 2"], ["u", "Moves 1"], ["r", "Moves 0"]])) {
    await page.keyboard.type(keys);
    await shows(page, "#score", score);
  }
  const lit = new Set();
  for (const { piece, dir } of ("ice" in iceLevel && iceLevel.ice.solution) || []) {
    await page.keyboard.type(String(piece));
    await page.keyboard.press(/** @type {const} */ ({ up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" })[dir]);
    lit.add(await count(page, "#panel .on"));
  }
  await shows(page, "#message", "perfect");
  assert.ok(lit.size > 1, "the switch lights its wire");
});

test("space plays though a button has the focus, and enter presses that button", async (t) => {
  const page = await visit(t, linkTo(iceLevel));
  const before = await board(page);
  await page.focus("#more");
  await page.keyboard.type(" ");
  assert.notEqual(await board(page), before);
  assert.equal(await count(page, "dialog[open]"), 0);
  await page.focus("#more");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#menu[open]");
});
