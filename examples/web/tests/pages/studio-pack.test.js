// The studio's work on a whole pack: its order, its files, and what the browser keeps of it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { blockade } from "../native.js";
import { count, drop, mishaps, shows, site, texts, visit } from "./browser.js";
import { COMMENTED, UPRIGHT, answers, designer, editing, reload, saved, studio, upload, verified } from "./designer.js";

/** @import { Page } from "puppeteer-core" */

const GENERATED = blockade("generate", "--seed", "studio", "--count", "8", "--moves", "3..10", "--with", "none", "--format", "json");
/** @type {{ id: string, name: string, rating: { score: number } }[]} */
const generated = JSON.parse(GENERATED).levels.flatMap(Object.values);

/** @param {number} place counted from 1 */
const card = (place) => `.level-card[aria-posinset="${place}"]`;

/** The names on the cards, in the pack's order. @param {Page} page */
const names = (page) =>
  page.$$eval(".level-card", (all) => all.sort((a, b) => Number(a.ariaPosInSet) - Number(b.ariaPosInSet)).map((it) => it.querySelector("b")?.textContent));

/** Cards slide to their places. @param {Page} page */
const settled = (page) => page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));

test("an untouched file saves byte for byte, and an edited one keeps its comments and meta", async (t) => {
  const text = `\uFEFF${COMMENTED.replaceAll("\n", "\r\n")}`;
  const page = await editing(t, text, "editor");
  const user = designer(page, "mouse");
  // Reading a download as text drops its byte order mark.
  assert.deepEqual(await saved(page), { name: "world.ron", text: text.slice(1) });

  await user.draw("Wall", [1, 1]);
  await user.press("#to-pack");
  await user.button("Move later");
  const edited = (await saved(page)).text;
  assert.match(edited, /\/\/ The first world\..*music: "thaw.ogg".*\/\/ From the jam\.\s+traffic.*\/\/ Keep this one short\.\s+ice.*boss: Golem\(3\)/s);
  assert.match(edited, /"\.#\.\."/);

  await user.press("#save-button");
  await user.press("#formats [value=codes]");
  await shows(page, "#save-notes", /leaves out.*comments/);
  await user.press("#formats [value=dat]");
  await shows(page, "#save-notes", "cannot hold");
  assert.equal(await count(page, "#download:disabled"), 1);
  await user.press("#save [aria-label=Close]");
  const maps = await saved(page, "tmx");
  assert.deepEqual([maps.name, maps.text.slice(0, 2)], ["world.zip", "PK"]);
});

test("levels are reordered by mouse, finger and keys, and undo takes each step back", async (t) => {
  const page = await editing(t, COMMENTED, "pack", { screen: UPRIGHT });
  await designer(page, "touch").drag(`${card(1)} .grip`, card(2), card(3));
  assert.deepEqual(await names(page), ["Lorry", "Spark", "Corner"]);
  await settled(page);
  await designer(page, "mouse").drag(card(2), card(1));
  assert.deepEqual(await names(page), ["Spark", "Lorry", "Corner"]);
  await page.keyboard.press("End");
  await page.keyboard.down("Shift");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up("Shift");
  assert.deepEqual(await names(page), ["Spark", "Corner", "Lorry"]);
  for (let steps = 0; steps < 3; steps++) await page.tap("#undo");
  assert.equal((await saved(page)).text, COMMENTED);
});

test("levels are pinned, renamed, replaced, deleted and added, and a name stays text", async (t) => {
  const page = await editing(t, GENERATED, "pack");
  const user = designer(page, "mouse");
  const name = '</svg><img src="" onerror="throw 1">$&';
  await user.press("#details .pin");
  await page.click("#details [name=name]", { count: 3 });
  await page.keyboard.type(name);
  await user.press(card(2));
  await user.press("#details .replace");
  await shows(page, "#toast", "Made 1 new level");
  await user.press(card(8));
  await user.button("Delete");
  await upload(page, "#level-files", "more.ron", COMMENTED);
  await shows(page, "#pack-count", "10 levels");
  assert.deepEqual([(await names(page))[0], await count(page, "img")], [name, 0]);

  const levels = (await verified(page)).levels.flatMap(Object.values);
  assert.deepEqual([levels[0].name, levels[0].pinned, levels.slice(7).map((it) => it.name)], [name, true, ["Corner", "Lorry", "Spark"]]);
  assert.deepEqual(generated.map(({ id }, index) => id === levels[index].id), [true, false, true, true, true, true, true, false]);
});

test("playtest results mark the level that is off, sort the pack, and are saved with it", async (t) => {
  const page = await editing(t, GENERATED, "pack");
  const rows = ["player,id,seconds,solved"];
  for (let player = 0; player < 20; player++) {
    for (const [index, { id, rating }] of generated.entries()) {
      const seconds = 10 * Math.exp(rating.score / 20) * (index === 2 ? 30 : 1) * (1 + ((player * 7 + index * 3) % 5) / 50);
      rows.push(`p${player},${id},${seconds.toFixed(1)},true`);
    }
  }
  await upload(page, "#result-files", "plays.csv", rows.join("\n"));
  await shows(page, card(3), "plays harder");
  await page.click("#sort");
  const last = (await verified(page)).levels.flatMap(Object.values).at(-1);
  assert.deepEqual([last.id, last.measured.verdict, last.measured.plays], [generated[2]?.id, "harder", 20]);
  await drop(page, { "broken.csv": "player,seconds\nann,3" });
  await shows(page, "#toast", /Cannot load those results.*broken.csv/);
});

test("a pack of 1,000 levels has only the cards in view, and those with no rating get one", async (t) => {
  const { levels } = JSON.parse(GENERATED);
  const many = Array.from({ length: 1000 }, (_, index) => ({ ice: { name: `Level ${index + 1}`, puzzle: levels[index % 8].ice.puzzle } }));
  const page = await editing(t, JSON.stringify({ format: 1, levels: many }), "pack");
  await page.keyboard.press("End");
  await shows(page, card(1000), new RegExp(`Level 1000\\D+${generated[7]?.rating.score}`));
  assert.ok((await count(page, ".level-card")) < 60);
});

test("a reload loses nothing: the level, its locks, the history, and the pack that was open before", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await user.draw("Lock", [0, 0]);
  await user.draw("Wall", [2, 0], [2, 2]);
  await reload(page);
  await answers(page, "Unsolvable");
  assert.equal(await count(page, "#canvas .locked"), 1);
  await user.newPack("traffic");
  await user.press("#packs-button");
  await shows(page, "#recent li:nth-child(2)", /world.ron.*unsaved/);
  await user.press("#recent li:nth-child(2) button");
  await shows(page, "#pack-count", "3 levels");
  await user.press("#undo");
  assert.equal((await saved(page)).text, COMMENTED);
});

test("two tabs on one pack keep each other's changes, and a tab on another pack stays there", async (t) => {
  const first = await editing(t, COMMENTED, "editor");
  const second = await studio(t, { beside: first });
  await designer(second, "mouse").draw("Wall", [1, 1]);
  await first.bringToFront();
  await first.waitForSelector("#undo:enabled");
  await designer(first, "mouse").draw("Wall", [2, 1]);
  await second.bringToFront();
  await designer(second, "mouse").newPack("wire");
  await first.bringToFront();
  await reload(first);
  assert.match((await saved(first)).text, /"\.##\."/);
});

test("with storage full, work goes on under a warning, which goes once there is room", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  const put = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    return put;
  });
  await user.draw("Wall", [2, 0], [2, 2]);
  await shows(page, "#warning", "Save the pack as a file");
  await answers(page, "Unsolvable");
  await put.evaluate((put) => void (IDBObjectStore.prototype.put = put));
  await user.drag([1, 1]);
  await page.waitForSelector("#warning", { hidden: true });
  await reload(page);
  await answers(page, "Unsolvable");
});

test("a file that cannot be read, and an engine that does not load, are both explained", async (t) => {
  const page = await editing(t, COMMENTED, "pack");
  await drop(page, { "broken.ron": COMMENTED.replace("length: 2", "length: two") });
  await shows(page, "#toast", /Cannot open.*broken.ron.*\d/);
  assert.deepEqual(await texts(page, "#pack-count"), ["3 levels"]);
  mishaps.set("/pkg/studio_bg.wasm", "missing");
  await shows(await visit(t, `${site}studio/`, { until: "#cover.failed" }), "#cover", "status 404");
});
