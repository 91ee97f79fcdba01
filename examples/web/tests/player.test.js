import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { readPack, writePack } from "../site/pkg/files.js";
import { generate } from "../site/pkg/generator.js";
import { levelCode } from "../site/pkg/player.js";
import { DESKTOP, PHONE, hand, launch } from "./browser.js";
import { blockade, scratch } from "./native.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */
/** @import { Cell, Dir, Level, Placement } from "../site/pkg/player.js" */
/** @typedef {Awaited<ReturnType<typeof hand>>} Hand */

const { browser, site, close } = await launch();
after(close);

const pack = generate({
  seed: "browser",
  sections: [
    { name: "Ice", family: "ice", count: 1, moves: "6..9", with: ["door", "lightweight"] },
    { name: "Traffic", family: "traffic", count: 1, moves: "6..9" },
    { name: "Wire", family: "wire", count: 1, moves: "6..10", with: ["not", "tee"] },
  ],
});
const packFile = scratch("pack.ron", writePack(pack, "ron"));
const [iceLevel] = /** @type {[Level]} */ (pack.levels);

/** @type {(cell: Cell, dir: Dir, steps: number) => Cell} */
const moved = ([x, y], dir, steps) =>
  /** @type {Record<Dir, Cell>} */ ({ up: [x, y - steps], right: [x + steps, y], down: [x, y + steps], left: [x - steps, y] })[dir];

/**
 * A page with storage of its own. Any script error fails the test.
 * @param {TestContext} t
 * @param {string} [address]
 * @param {typeof DESKTOP} [screen]
 */
async function visit(t, address = `${site}#${levelCode(iceLevel)}`, screen = DESKTOP) {
  const context = await browser.newContext(screen);
  const [page, errors] = [await context.newPage(), /** @type {Error[]} */ ([])];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  await page.waitForSelector(".cells");
  return page;
}

/**
 * Waits until an element shows some text.
 * @type {(page: Page, selector: string, hasText: string | RegExp) => Promise<void>}
 */
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @type {(page: Page, path: string) => Promise<void>} */
async function load(page, path) {
  await page.setInputFiles("#file", path);
  await page.waitForFunction(() => !location.hash);
}

/** @type {(page: Page, piece: number) => Promise<Cell>} */
async function cellOf(page, piece) {
  const transform = await page.locator("#board .piece").nth(piece).getAttribute("transform");
  return /** @type {Cell} */ (transform?.match(/\d+/g)?.map((at) => Math.floor(Number(at) / 48)));
}

/**
 * Picks a part from the stock, places it, and taps it until it faces the right way.
 * @type {(page: Page, user: Hand, placement: Placement) => Promise<void>}
 */
async function lay(page, user, { at, part, facing }) {
  await user.press(`[data-slot]:has(> text:text-is("${part}"))`);
  const tile = page.locator(`#board [transform="translate(${at.map((it) => it * 48 + 24).join(" ")})"]:has(> .laid)`);
  for (let taps = 0; taps < 4; taps++) {
    await user.stroke(at);
    const angle = Number((await tile.locator("[transform^=rotate]").getAttribute("transform"))?.match(/-?\d+/));
    const error = angle - { up: -90, right: 0, down: 90, left: 180 }[facing];
    if (error % (part === "straight" ? 180 : 360) === 0) return;
  }
  assert.fail(`the ${part} never faced ${facing}`);
}

/** @type {(page: Page, user: Hand, level: Level) => Promise<void>} */
async function win(page, user, level) {
  if ("wire" in level) {
    for (const placement of level.wire.solution ?? []) await lay(page, user, placement);
  } else {
    for (const step of ("ice" in level ? level.ice : level.traffic).solution ?? []) {
      const from = await cellOf(page, step.piece);
      await user.stroke(from, moved(from, step.dir, "steps" in step ? Number(step.steps) : 0.6));
    }
  }
  await shows(page, "#message", /★★★ Solved in \d+ \w+: perfect!/);
}

for (const [device, screen] of /** @type {const} */ ([["mouse", DESKTOP], ["touch", PHONE]])) {
  test(`${device} wins a level of each family, and the wins are remembered`, async (t) => {
    const page = await visit(t, undefined, screen);
    const user = await hand(page, device);
    await load(page, packFile);
    for (const level of pack.levels) {
      await win(page, user, level);
      const { scrollWidth, scrollHeight } = await page.locator("html").evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
      assert.deepEqual({ width: scrollWidth, height: scrollHeight }, screen.viewport, "it fits the screen");
      await user.press("#onward");
    }
    await page.reload();
    await page.waitForSelector(".cells");
    await user.press("#choose");
    assert.deepEqual(await page.locator("#list small").allTextContents(), ["★★★", "★★★", "★★★"]);
  });
}

test("keys reset, change level, hint and undo, and the circuit is live", async (t) => {
  const page = await visit(t);
  await load(page, packFile);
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
    await page.keyboard.press(String(piece));
    await page.keyboard.press(`Arrow${dir.charAt(0).toUpperCase()}${dir.slice(1)}`);
    lit.add(await page.locator("#panel .on").count());
  }
  await shows(page, "#message", "perfect");
  assert.ok(lit.size > 1, "the switch lights its wire");
});

const terrainFile = fileURLToPath(new URL("../../../tests/data/tiny-terrain.json", import.meta.url));

/**
 * The places and sizes through which each piece is animated from now on.
 * @param {Page} page
 */
async function watch(page) {
  const seen = await page.evaluateHandle(() => {
    const [paths, animate] = [/** @type {string[]} */ ([]), Element.prototype.animate];
    Element.prototype.animate = function (frames, options) {
      if (Array.isArray(frames)) paths.push(frames.map((it) => String(it.transform).match(/-?\d+/g)).join(" "));
      return animate.call(this, frames, options);
    };
    return paths;
  });
  return () => seen.jsonValue();
}
/** Right, down from the arrow, shrinking into the portal and growing out of its twin, and down again. */
const WINDING = "24,24,1 72,24,1 120,24,1 120,72,1 120,120,1 120,120,0 216,24,0 216,24,1 216,72,1 216,120,1 216,120,1";

for (const [device, screen] of /** @type {const} */ ([["mouse", DESKTOP], ["touch", PHONE]])) {
  test(`${device} plays terrain: a box refuses, a fall is shown, and a path is followed`, async (t) => {
    const page = await visit(t, undefined, screen);
    const user = await hand(page, device);
    await load(page, terrainFile);
    await shows(page, "#legend", "portal");
    const paths = await watch(page);
    await user.stroke([0, 1], [1, 1]);
    await shows(page, "#message", "A box cannot be picked");
    await user.stroke([0, 0], [0, -0.6]);
    await shows(page, "#message", "fall");
    await user.stroke([0, 0], [1, 0]);
    await shows(page, "#score", "Moves 1");
    assert.deepEqual(await paths(), ["24,24,1 24,-24,1 24,-24,0", WINDING]);
    assert.equal(await page.locator("#board .gem.on, #board .on[data-on^=b]").count(), 2);
    await user.stroke([5, 2]);
    await shows(page, "#message", "perfect");
    await user.press("#onward");
    await user.stroke([0, 0], [1, 0]);
    await shows(page, "#score", "Moves 1");
    assert.equal(await page.locator("#board .paint.on").count(), 3);
  });
}

test("the sheet follows a path, and takes gems and breaks floor on the way", async (t) => {
  const sheet = scratch("terrain.html", blockade("show", terrainFile, "--solve", "--format", "html"));
  const page = await visit(t, pathToFileURL(sheet).href);
  const [paths, changed] = [await watch(page), page.locator("#level-1 .gem.on, #level-1 .on[data-on^=b]")];
  await page.click("#level-1 summary");
  await page.waitForSelector("#level-1 .steps :last-child[aria-current=true]");
  assert.deepEqual([(await paths())[0], await changed.count()], [WINDING, 2]);
  await page.click("#level-1 .steps :first-child");
  assert.equal(await changed.count(), 0);
});

test("a dropped levels.dat opens, and a bad file is explained", async (t) => {
  const page = await visit(t);
  /** @type {(name: string, text: string) => Promise<unknown>} */
  const drop = (name, text) =>
    page.evaluate((file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, { name, text });
  await drop("levels.dat", blockade("generate", "--seed", "1", "--count", "2", "--moves", "5", "--format", "dat"));
  await shows(page, "#about", /traffic.* 1 of 2/);
  await drop("broken.json", '{"format": 1, "levels": [{"ice": {"puzle": {}}}]}');
  await shows(page, "#reply", /Cannot open broken.json.*puzle/);
});

test("a worker makes the seed's pack, which downloads, and a level travels as a link", async (t) => {
  const page = await visit(t);
  await page.click("#more");
  await page.selectOption("[name=family]", "wire");
  await page.selectOption("[name=difficulty]", "easy");
  await page.fill("[name=count]", "2");
  await page.fill("[name=seed]", "prune");
  await Promise.all([page.waitForEvent("worker"), page.click("#recipe button")]);
  await shows(page, "#about", "wire · easy · 1 of 2");

  await page.click("#more");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("[data-format=ron]")]);
  const native = blockade("generate", "--seed", "prune", "--family", "wire", "--difficulty", "easy", "--count", "2");
  assert.equal(readFileSync(await download.path(), "utf8"), native);

  await page.click("#share");
  const friend = await visit(t, await page.inputValue("#link"));
  assert.equal(await friend.innerHTML("#board"), await page.innerHTML("#board"));
});

test("a first visit gets a tour, and the daily puzzle follows the date", async (t) => {
  const page = await visit(t, site);
  await shows(page, "#text", "A block slides");
  const boards = [];
  for (const time of ["2030-03-04T01:00", "2030-03-05T12:00", "2030-03-04T23:00"]) {
    await page.clock.setFixedTime(time);
    await page.click("#more");
    await page.click("#daily");
    await shows(page, "#about", `Daily ${time.slice(0, 10)}`);
    boards.push(await page.innerHTML("#board"));
  }
  assert.equal(boards[0], boards[2]);
  assert.notEqual(boards[0], boards[1]);
});

test("unreadable progress is kept when a win is saved", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => localStorage.setItem("blockade.progress", "{ damaged"));
  await page.reload();
  await page.waitForSelector(".cells");
  await win(page, await hand(page, "mouse"), iceLevel);
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes("{ damaged"));
  await page.reload();
  await shows(page, "#score", "Best");
});

test("a pack's text stays text in the player, the sheet and the picture", async (t) => {
  const name = `</svg><script>throw 1</script><img src="" onerror="throw 2">`;
  const { pack: renamed } = readPack(JSON.stringify(pack));
  for (const entry of renamed.levels.flatMap(Object.values)) Object.assign(entry, { name, chapter: name, text: name });
  const file = scratch("named.json", JSON.stringify(renamed));
  const page = await visit(t);
  await load(page, file);
  await page.click("#choose");
  for (const selector of ["#title", "#about", "#text", "#list h3"]) await shows(page, selector, name);

  for (const [format, selector] of /** @type {const} */ ([["html", "h3"], ["svg", ".title"]])) {
    await page.goto(pathToFileURL(scratch(`named.${format}`, blockade("show", file, "--format", format))).href);
    assert.equal(await page.locator(selector).first().textContent(), `1. ${name}`);
    assert.equal(await page.locator("img, parsererror").count(), 0);
  }
});

test("the sheet needs no other file, and plays a solution on request", async (t) => {
  const page = await visit(t, pathToFileURL(scratch("sheet.html", blockade("show", packFile, "--format", "html"))).href);
  assert.deepEqual(await page.evaluate(() => performance.getEntriesByType("resource")), []);
  assert.equal(await page.locator(".curve rect").count(), 3);
  assert.equal(await page.inputValue("#level-1 input"), levelCode(iceLevel));
  const plates = page.locator("#level-1 [data-on^=p]");
  await page.click("#level-1 summary");
  await page.waitForSelector("#level-1 .steps :last-child[aria-current=true]");
  assert.ok(await plates.evaluateAll((all) => all.length > 0 && all.every((it) => it.matches(".on"))));
  await page.click("#level-1 .steps :first-child");
  assert.ok(await plates.evaluateAll((all) => !all.some((it) => it.matches(".on"))));
  await page.click("#level-3 summary");
  assert.ok(await page.isVisible("#level-3 .solved"));
});
