// What the manual promises of site/pkg. The package's own tests are in bindings/js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import init, { Generator, campaignCount, generate } from "../site/pkg/generator.js";
import initPlayer, { Player, artwork, levelCode, levelOfCode, mergeSaves, readPack, writePack } from "../site/pkg/player.js";
import { blockade, scratch, wasm } from "./native.js";

await Promise.all([init(), initPlayer()]);

/** @type {import("../site/pkg/generator.js").Recipe} */
const recipe = { seed: 1, sections: /** @type {const} */ (["ice", "traffic", "wire"]).map((family) => ({ family, name: family, count: 1 })) };
const pack = generate(recipe);

test("the generator steps to the same pack, and sizes a campaign", () => {
  const generator = new Generator(recipe);
  while (generator.step()) assert.ok(generator.done < generator.total);
  assert.deepEqual(generator.finish(), pack);
  assert.ok(campaignCount({}) > campaignCount({ family: "traffic" }));
});

test("the player's module has files and codes, which are the command's", () => {
  const codes = blockade("convert", scratch("pack.json", writePack(pack, "json")), "--format", "codes");
  assert.deepEqual(readPack(`Daily puzzles\n${codes}`).pack.levels, pack.levels.map(levelCode).map(levelOfCode));
  assert.ok(pack.levels.every((level) => codes.includes(levelCode(level))));
});

test("the player draws, and refuses an empty pack", () => {
  const player = new Player(pack, "");
  assert.match(artwork() + player.view().board, /<style>.*<svg/s);
  assert.equal(new Player(pack, mergeSaves(player.save(), "")).view().status.total, 3);
  assert.throws(() => new Player({ format: 1, levels: [] }, ""), /no levels/);
});

test("the player's module is under 500 KB gzipped", (t) => {
  const { length } = gzipSync(wasm("player"), { level: 9 });
  t.diagnostic(`${length} bytes`);
  assert.ok(length < 500_000);
});
