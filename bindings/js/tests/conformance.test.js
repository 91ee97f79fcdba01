// The cases of tests/data/api, and the command's own answers.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as all from "blockade-gen";

import { FAMILIES, blockade, jsonLines, read, scratch } from "./shared.js";

const { BlockadeError, Session, generate, levelFromCode, readPack, writePack } = all;
const single = Object.fromEntries(await Promise.all(FAMILIES.map(async (it) => [it, await import(`blockade-gen/${it}`)])));
const native = (recipe, format) => blockade("generate", "--recipe", scratch("recipe.json", recipe), "--format", format);

test("a recipe gives the command's bytes", () => {
  for (const recipe of JSON.parse(read("tests/data/api/recipes.json"))) {
    const pack = generate(recipe);
    for (const format of ["ron", "json"]) {
      assert.equal(writePack(pack, format), native(recipe, format));
      assert.deepEqual(readPack(writePack(pack, format)), { pack, warnings: [] });
    }
    assert.equal(writePack(pack, "codes"), native(recipe, "codes"));
  }
});

for (const family of FAMILIES) {
  test(`so does a campaign of ${family}, which has every mechanic, in that family's own module too`, () => {
    const sections = [
      { name: "school", family, campaign: true, count: 24, effort: 1, difficulty: "0..50" },
      { name: "ramp", family, count: 6, effort: 2, difficulty: "easy..hard" },
    ];
    const recipe = { seed: `née ${family}`, sections };
    const text = native(recipe, "ron");
    for (const module of [all, single[family]]) assert.equal(writePack(module.generate(recipe), "ron"), text);
  });
}

test("so do the games with terrain", () => {
  const games = ["cave", "orbit", "gems", "paint", "lockout", "robots"];
  const recipe = { seed: "terrain", sections: games.map((game) => ({ name: game, game, count: 1, effort: 1, moves: "5..8" })) };
  const text = native(recipe, "json");
  for (const module of [all, single.ice]) assert.equal(writePack(module.generate(recipe), "json"), text);
});

test("solving, rating and verifying give the command's lines", () => {
  const pack = generate(JSON.parse(read("tests/data/api/recipes.json")).at(-1));
  const lines = (command) => jsonLines(blockade(command, scratch("pack.json", pack), "--json"));
  assert.deepEqual(pack.levels.map((level) => all.solve(level)), lines("solve"));
  assert.deepEqual(pack.levels.map((level) => all.rate(level)), lines("rate"));
  assert.deepEqual(all.verify(pack), lines("verify"));
  const { solution } = all.solve(pack.levels[0]);
  assert.equal(all.solve(pack.levels[0], { after: solution.slice(0, 2) }).moves, solution.length - 2);
  assert.equal(all.solve(pack.levels[0], { budget: 1 }).status, "gave_up");
});

test("bad input is refused as in every binding", () => {
  const calls = { generate, session: (level) => new Session(level), read_pack: readPack, level_from_code: levelFromCode };
  for (const { call, with: argument, kind, field, says } of JSON.parse(read("tests/data/api/refusals.json"))) {
    assert.throws(() => calls[call](argument), (error) => {
      assert.deepEqual([error instanceof BlockadeError, error.kind, error.field], [true, kind, field]);
      return error.message.includes(says);
    });
  }
});

test("the recorded sessions replay, in each family's own module too", () => {
  for (const { code, calls } of jsonLines(read("tests/data/api/sessions.jsonl"))) {
    for (const module of [all, single[Object.keys(levelFromCode(code))[0]]]) {
      const session = new module.Session(module.levelFromCode(code));
      for (const { call, with: argument, gives, fails } of calls) {
        const make = () => session[call.replace(/_(.)/g, (_, letter) => letter.toUpperCase())](argument);
        if (fails) assert.throws(make, fails);
        else assert.deepEqual(make(), gives);
      }
    }
  }
});

test("the shared traces replay", () => {
  const traces = jsonLines(read("tests/data/ice-traces.jsonl") + read("tests/data/terrain-traces.jsonl"));
  assert.equal(traces.length, 300);
  const sorted = (list = []) => list.map(String).sort();
  for (const { puzzle, steps } of traces) {
    const session = new single.ice.Session({ ice: { puzzle } }, { past_win: true });
    for (const step of steps) {
      if (step.illegal) {
        assert.throws(() => session.play(step.move), all.IllegalMoveError);
        continue;
      }
      if (step.move) session.play(step.move);
      const { pieces, parts, gems, broken } = session.state();
      const on = (puzzle.circuit?.parts ?? []).filter((_, part) => parts[part].on).map(({ id }) => id);
      assert.deepEqual([pieces.map(([first]) => first), session.isWon()], [step.first_blocks, step.won]);
      assert.deepEqual([on, gems, broken].map(sorted), [step.on, step.gems, step.broken].map(sorted));
    }
    session.free();
  }
});
