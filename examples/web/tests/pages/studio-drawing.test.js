// Drawing in the studio, by mouse, touch and keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isInFullView, shows } from "./browser.js";
import { COMMENTED, TABLET, UPRIGHT, WIDE, answers, designer, editing, saved, studio, verified } from "./designer.js";

/** @import { KeyInput, Page } from "puppeteer-core" */
/** @import { Cell } from "../../site/pkg/studio.js" */

/** @type {(page: Page, ...keys: KeyInput[]) => Promise<void>} */
async function keys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page, held: KeyInput, ...keys: KeyInput[]) => Promise<void>} */
async function holding(page, held, ...pressed) {
  await page.keyboard.down(held);
  await keys(page, ...pressed);
  await page.keyboard.up(held);
}

/** The first level's puzzle, finished or not. @param {Page} page */
const puzzle = async (page) => Object.values(JSON.parse((await saved(page, "json")).text).levels[0])[0].puzzle;

test("every kind of terrain is drawn by touch, and the board is resized", async (t) => {
  const page = await editing(t, COMMENTED, "editor", { screen: TABLET });
  const user = designer(page, "touch");
  await user.press("#to-settings");
  await page.click("[aria-label=Height]", { count: 3 });
  await page.keyboard.type("4");
  await user.button("Add a column at the left");
  await user.press("#settings .tick");
  /** @type {[string, ...Cell[]][]} */
  const strokes = [
    ["Rough", [0, 0], [0, 1]], ["Pit", [2, 1]], ["Cracked", [3, 1]], ["Arrow", [2, 0], [2, 1]], ["Gem", [3, 0]],
    ["Portal", [0, 3], [4, 0]], ["Fence", [1, 2.4], [2, 2.6]], ["Box", [3, 3]], ["Light", [0, 2]], ["Hollow", [0, 2], [1, 2]],
    ["Move", [1, 0], [1, 1]],
  ];
  for (const [tool, ...cells] of strokes) await user.draw(tool, ...cells);
  const { board, gems, portals, fences, pieces, open_edges } = await puzzle(page);
  assert.deepEqual([board, gems, portals, open_edges], [[":.v..", ":.ox.", ".....", "....."], [[3, 0]], [[[0, 3], [4, 0]]], true]);
  assert.deepEqual(fences, [{ at: [1, 2], side: "down" }, { at: [2, 2], side: "down" }]);
  const cells = pieces.map((/** @type {any} */ { blocks, passive }) => blocks.map((/** @type {any} */ it) => `${it.kind} ${it.at}`).join(" ") + (passive ? " box" : ""));
  assert.deepEqual(cells, ["standard 1,1", "lightweight 3,3 box", "lightweight 0,2 hollow 1,2"]);
});

for (const [device, screen] of /** @type {const} */ ([["mouse", WIDE], ["touch", UPRIGHT]])) {
  test(`a circuit is wired by ${device}, from part to part on the board and in its picture`, async (t) => {
    const page = await editing(t, COMMENTED, "editor", { screen });
    const user = designer(page, device);
    await user.draw("Wall", [1, 2]);
    await user.draw("Switch", [0, 2]);
    await user.draw("Door", [3, 1]);
    await answers(page, "Unsolvable");
    await user.draw("Wire", [0, 2], [3, 1]);
    await page.waitForSelector('[data-wire="0"]');
    await user.drag('[data-wire="0"]');
    await user.press("#options button");
    await user.press("[data-gate=flip_flop]");
    await user.drag([0, 2], '[data-part="2"]');
    await user.drag('[data-part="2"]', '[data-part="1"]');
    await answers(page, "4 moves");
    await user.press("#options .connections");
    const toDoor = '[aria-label="It feeds"] input';
    await user.press(toDoor);
    await answers(page, "Unsolvable");
    await user.press(toDoor);
    await user.press("#connections [aria-label=Close]");
    await answers(page, "4 moves");
    const [{ puzzle: { circuit } }] = (await verified(page)).levels.flatMap(Object.values);
    const [button, door, memory] = circuit.parts.map((/** @type {any} */ it) => it.id);
    assert.deepEqual(circuit.wires, [{ from: button, to: memory }, { from: memory, to: door }]);
  });
}

test("cars are drawn, turned and moved, and the exit changes sides", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await user.press("#next");
  await user.draw("Player", [1, 2], [2, 2]);
  await user.draw("Exit", [0, 2]);
  await user.draw("Car", [0, 0]);
  await user.draw("Move", [0, 0]);
  await user.button("Turn");
  await user.drag([0, 0], [0, 1]);
  await answers(page, "2 moves");
  const { cars, exit } = (await verified(page)).levels.flatMap(Object.values)[1].puzzle;
  assert.deepEqual([exit, cars[0].at, cars[2]], ["left", [1, 2], { at: [0, 1], length: 2, axis: "vertical" }]);
});

test("a part is set beside the board, a second tap turns an arrow, and two taps make a portal", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await user.draw("Arrow", [1, 1]);
  await user.drag([1, 1]);
  await user.draw("Portal", [2, 1]);
  await user.drag([0, 2]);
  await user.draw("Switch", [2, 2]);
  await user.draw("Move", [2, 2]);
  await page.select("#options select", "blue");
  await user.press("[data-gate=oscillator]");
  await page.type("#options [name=off]", "2");
  await user.press("#options .tick");
  const { board, portals, circuit } = await puzzle(page);
  const [{ color }, { on, off, powered }] = circuit.parts;
  assert.deepEqual([board[1], portals, color, on, off > 1, powered], [".v..", [[[2, 1], [0, 2]]], "blue", 1, true, true]);
});

test("a wire level's signals and stock are set beside the board", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await keys(page, "]", "]");
  for (const [cell, signal] of /** @type {[Cell, string][]} */ ([[[0, 0], "01"], [[2, 0], "10"]])) {
    await user.draw("Move", cell);
    await page.click("#options [name=signal]", { count: 3 });
    await page.keyboard.type(`${signal}\n`);
  }
  await answers(page, "Unsolvable");
  await user.button("More: NOT");
  await page.waitForSelector("[data-stock=straight].spare");
  await user.button("Fewer: Straight");
  await answers(page, "1 part");
});

test("the keyboard alone draws, undoes, plays and comes back", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  await keys(page, "w", "ArrowRight", "ArrowRight");
  await holding(page, "Shift", "ArrowDown", "ArrowDown");
  await answers(page, "Unsolvable");
  await shows(page, "#whereabouts", "2, 2 · wall");
  await keys(page, " ");
  await answers(page, "2 moves");
  await holding(page, "Control", "z");
  await answers(page, "Unsolvable");
  await holding(page, "Control", "z", "y", "y");
  await keys(page, "t", "c", "ArrowLeft", "ArrowLeft", "Enter");
  await shows(page, "#whereabouts", "blue plate");
  await keys(page, "Delete", "p");
  await page.waitForSelector("#board .cells");
  await keys(page, "ArrowDown", "ArrowRight");
  await shows(page, "#message", "Solved in 2 moves");
  await keys(page, "p", "?");
  await shows(page, "#key-list", "Cracked");
  await keys(page, "Escape");
  assert.deepEqual((await puzzle(page)).board, ["..#.", "..#.", "...."]);
  assert.equal(await page.evaluate(() => localStorage.length), 0, "a designer's play is in no log");
});

test("every control is in view, named and large enough to touch", async (t) => {
  for (const screen of [TABLET, UPRIGHT]) {
    const page = await studio(t, { screen });
    for (const selector of ["#play", "#finish", "#harder", "#palette [data-tool=Wire]"]) assert.ok(await isInFullView(page, selector), selector);
    for (const view of ["#to-pack", "#to-editor"]) {
      await page.tap(view);
      const faulty = await page.$$eval("button, a, select, input:not([type=checkbox])", (all) =>
        all.filter((it) => {
          const { width, height } = it.getBoundingClientRect();
          return width > 0 && (Math.min(width, height) < 44 || !(it.ariaLabel || (it.closest("label") ?? it).textContent));
        }).map((it) => it.outerHTML));
      assert.deepEqual(faulty, []);
    }
  }
});

test("the studio leads to the game, and the game's menu leads back", async (t) => {
  const page = await studio(t);
  await Promise.all([page.waitForNavigation(), page.click("#home")]);
  await page.waitForSelector("body:not(:has(dialog[open])) #board .cells");
  await page.click("#more");
  await Promise.all([page.waitForNavigation(), page.click("#studio")]);
  await answers(page, /\d+ moves/);
});
