import assert from "node:assert/strict";
import { test } from "node:test";

import { InputError, SearchError, Studio, UsedUpError, applied, artwork, blank, describe, picture, work } from "blockade-gen/studio";

import { FAMILIES, blockade, jsonLines, read, scratch } from "./shared.js";

const reports = (task) => [...work(task)].filter(Boolean);

test("a level of each family is drawn, finished and saved, and the command agrees with its answer", () => {
  const studio = Studio.open([{ name: "pack.ron", text: read("tests/data/format-1/pack.ron") }]);
  for (const { key } of studio.view().levels.slice(1)) studio.edit({ edit: "delete", key });
  const answers = FAMILIES.map((family) => {
    studio.edit({ edit: "add", draft: blank(family, 6, 6) });
    for (const stroke of [{ tool: "tile", at: [4, 4], tile: "wall" }, { tool: "lock_drawn" }]) studio.edit({ edit: "stroke", stroke });
    const { draft, locks, levels, selected } = studio.view();
    const { variant } = reports({ task: "finish", draft, locks, moves: "5..8", count: 1 }).at(-1);
    assert.equal(describe(variant.draft, [4, 4]), "wall");
    assert.equal(studio.edit({ edit: "take", key: levels[selected].key, draft: variant.draft }), true);
    const answer = reports({ task: "answer", draft: variant.draft }).at(-1);
    studio.learn(answer);
    assert.equal(studio.view().levels[selected].moves, variant.moves);
    assert.notEqual(picture(variant.draft, { moves: answer.solution }).board, picture(variant.draft).board);
    return answer;
  });
  const [{ name, text, losses }] = reports({ task: "save", state: Studio.restore(studio.state()).state(), format: "ron" });
  assert.deepEqual(losses, []);
  blockade("verify", scratch(name, text));
  const figures = ({ id, moves, score, tight }) => ({ id, moves, score, tight });
  assert.deepEqual(jsonLines(blockade("rate", "--json", scratch(name, text))).slice(1).map(figures), answers.map(figures));
});

test("a refusal is an error of the package, and changes nothing", () => {
  const studio = new Studio(blank("traffic"));
  const before = studio.state();
  assert.throws(() => studio.edit({ edit: "stroke", stroke: { tool: "gem", at: [1, 1] } }), InputError);
  assert.throws(() => studio.edit({ edit: "stroke", stroke: { tool: "tile", at: [-1, 1], tile: "wall" } }), InputError);
  assert.throws(() => Studio.restore("{"), InputError);
  const shut = applied(blank("traffic"), { tool: "tile", at: [5, 2], tile: "wall" });
  assert.throws(() => reports({ task: "variants", draft: shut, kind: "harder" }), SearchError);
  assert.equal(studio.state(), before);
  studio.free();
  assert.throws(() => studio.view(), UsedUpError);
});

test("leaving a task cancels it, and pictures need only the artwork", () => {
  const search = work({ task: "finish", draft: blank("ice"), locks: { cells: [[0, 0]], panel: false }, moves: "900" });
  assert.equal(search.next().value.done, false);
  search.return();
  assert.equal(search.next().done, true);
  const draft = applied(blank("ice"), { tool: "gem", at: [1, 1] });
  const sprites = [...picture(draft).board.matchAll(/href="#([\w-]+)"/g)];
  assert.ok(sprites.length > 0 && sprites.every(([, name]) => artwork().includes(`id="${name}"`)));
});
