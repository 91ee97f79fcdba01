// Drawing in the studio, what it answers, and its work with the generator.

import assert from "node:assert/strict";
import { test } from "node:test";

import { count, isInFullView, shows, texts } from "./browser.js";
import { COMMENTED, TABLET, UPRIGHT, WIDE, answers, designer, editing, marked, saved, studio, verified } from "./designer.js";

/** @import { KeyInput, Page } from "puppeteer-core" */
/** @import { Cell } from "../../site/pkg/studio.js" */
/** @import { Designer } from "./designer.js" */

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

/**
 * For each family: a sketch, and how to tell that the finished level has kept it.
 * @type {Record<string, { sketch: (user: Designer) => Promise<void>, kept: (puzzle: any) => unknown, wanted: unknown }>}
 */
const SKETCHES = {
  ice: {
    async sketch(user) {
      await user.draw("Block", [0, 0]);
      await user.draw("Plate", [4, 3]);
    },
    kept: ({ pieces, plates }) => [JSON.stringify(pieces).includes('"at":[0,0]'), plates.some((/** @type {any} */ it) => it.at.join() === "4,3")],
    wanted: [true, true],
  },
  traffic: {
    sketch: (user) => user.draw("Car", [5, 1], [5, 3]),
    kept: ({ cars }) => cars.find((/** @type {any} */ it) => it.at.join() === "5,1"),
    wanted: { at: [5, 1], length: 3, axis: "vertical" },
  },
  wire: {
    async sketch(user) {
      await user.draw("Source", [0, 0], [0, 1]);
      await user.draw("Receiver", [4, 3], [3, 3]);
    },
    kept: ({ sources, receivers }) => [sources[0].at, sources[0].facing, receivers[0].at, receivers[0].facing],
    wanted: [[0, 0], "down", [4, 3], "left"],
  },
};

for (const [family, device, screen] of /** @type {const} */ ([["ice", "mouse", WIDE], ["traffic", "touch", TABLET], ["wire", "touch", UPRIGHT]])) {
  test(`${family}, by ${device}: a sketch is finished, edited and saved, and the command verifies it`, async (t) => {
    const page = await studio(t, { screen });
    const [user, { sketch, kept, wanted } = assert.fail()] = [designer(page, device), SKETCHES[family]];
    await user.newPack(family);
    await sketch(user);
    await user.press("#lock-all");
    await page.type("#generator [name=moves]", "7..9");
    await user.press("#finish");
    await page.waitForSelector(".offer .changed");
    await user.press(".offer .use");
    await answers(page, /^[789] /);

    // A wall that the map says leaves the level solvable.
    await user.press("#layers [data-layer=walls]");
    const harmless = ".effect.same.building";
    await page.waitForSelector(`#canvas ${harmless}`);
    const [x = 0, y = 0] = (await marked(page, harmless))[0]?.split(",").map(Number) ?? [];
    const [optimum = ""] = await texts(page, "#optimum");
    await user.draw("Wall", [x, y]);
    await answers(page, optimum);

    const [level] = (await verified(page)).levels.flatMap(Object.values);
    assert.deepEqual([kept(level.puzzle), level.puzzle.board[y][x], level.rating.moves], [wanted, "#", parseInt(optimum)]);
  });
}

test("each stroke is answered: the solution, what is idle, a dead end, and why a level fails", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await answers(page, "2 moves");
  await shows(page, "#band", "Tutorial");
  assert.notEqual(await page.$eval("#canvas .slides", (it) => it.getAttribute("d")), "");

  await user.draw("Hollow", [1, 1]);
  await shows(page, "[data-done=true] #findings", "Piece 1 removed");
  assert.deepEqual(await marked(page, ".idle"), ["1,1"]);
  await user.draw("Erase", [1, 1]);

  await user.draw("Cracked", [3, 0]);
  await user.draw("Wall", [1, 2]);
  await shows(page, "#findings", "Can be lost in 2 moves");
  await user.press("#findings .link");
  await keys(page, ".", ".", ".");
  await shows(page, "#layer-bar output", "2 / 2");

  await user.draw("Wall", [2, 0], [2, 2]);
  await answers(page, "Unsolvable");
  assert.equal(await page.$eval("#canvas .slides", (it) => it.getAttribute("d")), "");
  await user.draw("Erase", [3, 2]);
  await answers(page, "Unfinished");
  await shows(page, "#findings", /plate/);
});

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

test("the wall map foretells a wall, and a harder variant keeps what is locked", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await user.draw("Wall", [1, 2]);
  await keys(page, "m");
  await page.waitForSelector('#canvas .effect.blocked[data-cell="3,1"]');
  await user.drag([3, 1]);
  await answers(page, "Unsolvable");
  await page.waitForSelector('#canvas .effect.shorter[data-cell="3,1"]');
  await user.press("#undo");
  await user.draw("Lock", [0, 0], [3, 0]);
  await answers(page, "2 moves");
  await user.press("#harder");
  await shows(page, ".offer .change", "+");
  assert.equal(await count(page, '.offer .changed[data-cell$=",0"]'), 0);
  await user.press(".offer .add");
  await user.press("#gallery [aria-label=Close]");
  const [first, added] = (await verified(page)).levels.flatMap(Object.values);
  assert.deepEqual([first.rating.moves, added.rating.score > first.rating.score, added.puzzle.board[0]], [2, true, "...."]);
});

test("a search that cannot finish says so, and the next stroke cancels it", async (t) => {
  // Ten blocks on open ice have far too many positions.
  const blocks = Array.from({ length: 10 }, (_, x) => ({ blocks: [{ at: [x, x], kind: "wildcard" }] }));
  const plates = [[3, 8], [12, 5], [7, 11], [10, 2], [5, 13]].map((at) => ({ at }));
  const level = { ice: { puzzle: { board: Array(16).fill(".".repeat(16)), pieces: blocks, plates } } };
  const page = await editing(t, JSON.stringify({ format: 1, levels: [level] }), "editor");
  const user = designer(page, "mouse");
  await answers(page, "Gave up");
  await user.press("#to-settings");
  const watch = await page.evaluateHandle(() => ({
    fate: new Promise((resolve) => {
      const { postMessage, terminate } = Worker.prototype;
      /** @type {(this: Worker, order: any) => void} */
      Worker.prototype.postMessage = function (order) {
        if (order.task?.budget) {
          this.addEventListener("message", ({ data }) => (data.report?.done && resolve("ran on")) || (data.idle && resolve("stopped")));
          this.terminate = () => resolve(terminate.call(this) ?? "stopped");
        }
        postMessage.call(this, order);
      };
    }),
  }));
  // Both in one go, so that the search cannot end between them on however quick a machine.
  await page.$$eval(".longer-search, #settings .clear", async (buttons) => {
    for (const button of buttons) await /** @type {HTMLElement} */ (button).click();
  });
  await answers(page, "Unfinished");
  assert.equal(await watch.evaluate((it) => it.fate), "stopped");
  await user.draw("Block", [0, 0]);
  await user.draw("Plate", [15, 15]);
  await answers(page, "2 moves");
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
