// What is JavaScript's own: iteration, promises, disposal and errors.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import init, * as all from "blockade-gen";
import * as wire from "blockade-gen/wire";

import { read } from "./shared.js";

const { GenerationError, Generator, InputError, Session, UsedUpError, generate, generateAsync } = all;
const recipe = { seed: 7, sections: [{ family: "traffic", count: 3, effort: 1, difficulty: "easy" }] };
const endless = { seed: 7, sections: [{ family: "wire", count: 10_000, curve: "flat" }] };
await init();
const pack = generate(recipe);

test("steps, promises, single levels and iteration all make the same levels", async () => {
  const generator = new Generator(recipe);
  const seen = new Set([generator.done]);
  while (generator.step()) seen.add(generator.done);
  assert.deepEqual([...seen, generator.done, generator.total], [0, 1, 2, 3, 3]);
  assert.deepEqual(generator.finish(), pack);

  const reports = [];
  assert.deepEqual(await generateAsync(recipe, { onProgress: ({ done }) => reports.push(done) }), pack);
  assert.deepEqual(reports, [1, 2, 3]);
  assert.deepEqual(all.generateLevel(recipe, 2), pack.levels[2]);
  const [first, , , fourth] = all.levels(recipe);
  assert.deepEqual(first, pack.levels[0]);
  assert.ok(!pack.levels.map(all.levelId).includes(all.levelId(fourth)));
});

test("a signal stops generation, and so does cancelling, which keeps the finished levels", async () => {
  await assert.rejects(generateAsync(endless, { signal: AbortSignal.timeout(30) }), { name: "TimeoutError" });
  const generator = new Generator(endless);
  const onProgress = ({ done }) => done === 2 && generator.cancel();
  await assert.rejects(generator.run({ onProgress }), (it) => it instanceof GenerationError && it.partial.levels.length === 2);
});

test("a revision replaces what it names", () => {
  const reviser = new all.Reviser(pack, { replace: [2] });
  assert.deepEqual(reviser.departures().map(({ number }) => number), [2]);
  const ids = reviser.finish().levels.map(all.levelId);
  assert.deepEqual(pack.levels.map((level) => ids.includes(level.traffic.id)), [true, false, true]);
});

test("a playtest measures levels, and the pack can be put in that order", () => {
  const plays = [..."abcdefghijkl"].flatMap((player) => pack.levels.map(({ traffic }, at) => `${player},${traffic.id},${900 / 8 ** at},true`));
  const measured = all.playtest(pack, [["player,id,seconds,solved", ...plays].join("\n")]).pack;
  assert.deepEqual(all.reorderAsMeasured(measured).levels, measured.levels.toReversed());
});

test("a game resumes from text, and a level from a code can be proven", () => {
  const session = new Session(pack.levels[0]);
  session.play(session.hint());
  assert.deepEqual(Session.resume(JSON.parse(JSON.stringify(session.save()))).state(), session.state());
  assert.equal(session.levelId(), pack.levels[0].traffic.id);
  const bare = all.levelFromCode(all.levelCode(session.level()));
  assert.deepEqual(all.prove(bare).traffic.rating, pack.levels[0].traffic.rating);
});

test("files keep a game's own data in its order", () => {
  const text = all.writePack({ ...pack, meta: { z: 0.1, a: [1] } }, "ron");
  assert.equal(JSON.stringify(all.readPack(text).pack.meta), '{"z":0.1,"a":[1]}');
  assert.equal(all.readRecipe('(seed: 7, sections: [(count: 2)])').sections[0].count, 2);
});

test("an object that is freed or used up throws, and can be freed again", () => {
  const [session, generator] = [new Session(pack.levels[0]), new Generator(recipe)];
  session[Symbol.dispose]();
  assert.throws(() => session.hint(), UsedUpError);
  session.free();
  generator.finish();
  assert.throws(() => generator.step(), UsedUpError);
  assert.throws(() => generator.finish(), UsedUpError);
});

test("any wrong argument throws an input error, and harms nothing", () => {
  const session = new Session(pack.levels[0]);
  const ring = {};
  ring.sections = [ring];
  const deep = JSON.parse(`${"[".repeat(2000)}${"]".repeat(2000)}`);
  const calls = [generate, all.solve, all.verify, all.readPack, all.levelFromCode, all.levelCode, Session.resume];
  calls.push((it) => new Session(it), (it) => session.play(it), (it) => all.writePack(it, "ron"), (it) => all.writePack(pack, it));
  for (const wrong of [undefined, null, -1, NaN, 10n, "", "\ud800", [], {}, ring, deep, () => {}, { levels: [], format: 1, meta: deep }]) {
    for (const call of calls) assert.throws(() => call(wrong), InputError);
  }
  assert.throws(() => all.generateLevel(recipe, -1), InputError);
  assert.equal(session.distance(), pack.levels[0].traffic.rating.moves);
});

test("a module of one family refuses the others", () => {
  assert.throws(() => wire.generate(recipe), { name: "RecipeError", field: "family" });
  assert.throws(() => new wire.Session(pack.levels[0]), InputError);
  assert.throws(() => wire.levelFromCode(all.levelCode(pack.levels[0])), /leaves out/);
});

const node = (flags, source) => execFileSync(process.execPath, [...flags, "--input-type=module", "-e", source], { encoding: "utf8", cwd: import.meta.dirname });

test("running out of memory throws, and the module works afterwards", () => {
  const source = `
    import { Session, levelFromCode, readPack, solve } from "blockade-gen";
    const kindOf = (call) => { try { call(); } catch (error) { return error.kind; } };
    const small = levelFromCode("B1SlJDFQgqlMH83Q"), before = new Session(small);
    const { pack } = readPack(${JSON.stringify(read("tests/data/ice-16x16-long.json"))});
    console.log([kindOf(() => pack.levels.map((it) => solve(it))), kindOf(() => before.hint()), new Session(small).distance()].join(" "));
    before.free();`;
  assert.equal(node(["--wasm-max-mem-pages=100"], source), "internal used_up 3\n");
});

test("the examples of the manual run", () => {
  for (const page of ["README.md", "docs/bindings.md", "bindings/js/README.md"]) {
    const examples = [...read(page).matchAll(/^```js\n([^]*?)^```/gm)];
    assert.ok(examples.length > 0, page);
    for (const [, source] of examples) assert.notEqual(node([], source), "");
  }
});
