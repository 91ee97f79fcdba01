// What the studio answers to a stroke, and its work with the generator.

import assert from "node:assert/strict";
import { test } from "node:test";

import { count, shows, texts } from "./browser.js";
import { COMMENTED, TABLET, UPRIGHT, WIDE, answers, designer, editing, marked, studio, verified } from "./designer.js";

/** @import { Designer } from "./designer.js" */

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
  await page.keyboard.type("...");
  await shows(page, "#layer-bar output", "2 / 2");

  await user.draw("Wall", [2, 0], [2, 2]);
  await answers(page, "Unsolvable");
  assert.equal(await page.$eval("#canvas .slides", (it) => it.getAttribute("d")), "");
  await user.draw("Erase", [3, 2]);
  await answers(page, "Unfinished");
  await shows(page, "#findings", /plate/);
});

test("the wall map foretells a wall, and a harder variant keeps what is locked", async (t) => {
  const page = await editing(t, COMMENTED, "editor");
  const user = designer(page, "mouse");
  await user.draw("Wall", [1, 2]);
  await page.keyboard.press("m");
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
