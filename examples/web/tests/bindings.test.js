import assert from "node:assert/strict";
import { test } from "node:test";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import ts from "typescript";

import { readPack, writePack } from "../site/pkg/files.js";
import { Generator, generate } from "../site/pkg/generator.js";
import { Player, levelCode, levelOfCode } from "../site/pkg/player.js";
import { SITE, blockade, scratch, wasm } from "./native.js";

/** @import { Recipe } from "../site/pkg/generator.js" */

const FAMILIES = /** @type {const} */ (["ice", "traffic", "wire"]);

/**
 * A campaign has every mechanic of its family, and the ramp goes on to harder levels.
 * @param {typeof FAMILIES[number]} family
 * @returns {Recipe}
 */
const wide = (family) => ({
  seed: `née ${family}`,
  sections: [
    { name: "school", family, campaign: true, count: 24, effort: 1, difficulty: "0..50" },
    { name: "ramp", family, count: 6, effort: 2, difficulty: "easy..hard" },
  ],
});

for (const family of FAMILIES) {
  test(`${family}: the same bytes as native, and of the declared types`, () => {
    const pack = generate(wide(family));
    const recipe = scratch("recipe.json", JSON.stringify(wide(family)));
    for (const format of /** @type {const} */ (["ron", "json"])) {
      const native = blockade("generate", "--recipe", recipe, "--format", format);
      assert.equal(writePack(pack, format), native);
      assert.deepEqual(readPack(native).pack, pack);
    }

    const types = JSON.stringify(join(SITE, "pkg/generator.js"));
    const source = `import type { Pack } from ${types}; const pack: Pack = ${JSON.stringify(pack)};`;
    const options = { strict: true, skipLibCheck: true, types: [], lib: ["lib.es2023.d.ts"] };
    const faults = ts.getPreEmitDiagnostics(ts.createProgram([scratch("pack.ts", source)], options));
    assert.deepEqual(faults.map((it) => ts.flattenDiagnosticMessageText(it.messageText, "\n")), []);
  });
}

test("games with terrain: the same bytes as native", () => {
  const games = /** @type {const} */ (["cave", "orbit", "gems", "paint", "lockout", "robots"]);
  const sections = games.map((game) => ({ name: game, game, count: 1, effort: 1, moves: "5..8" }));
  const recipe = { seed: "terrain", sections };
  const native = blockade("generate", "--recipe", scratch("games.json", JSON.stringify(recipe)), "--format", "json");
  assert.equal(writePack(generate(recipe), "json"), native);
});

test("stepping reports progress and makes the same pack", () => {
  /** @type {Recipe} */
  const recipe = { seed: 7, sections: [{ family: "traffic", count: 3, difficulty: "easy" }] };
  const [generator, seen] = [new Generator(recipe), new Set()];
  while (generator.step()) seen.add(generator.done);
  assert.deepEqual([...seen, generator.done, generator.total], [0, 1, 2, 3, 3]);
  assert.deepEqual(generator.finish(), generate(recipe));
});

test("a level code is the command's, and holds the puzzle", () => {
  const pack = generate({ seed: 1, sections: FAMILIES.map((family) => ({ family, name: family, count: 1 })) });
  const codes = blockade("convert", scratch("pack.json", writePack(pack, "json")), "--format", "codes");
  assert.deepEqual(readPack(codes).pack.levels.map(levelCode), pack.levels.map(levelCode));
  assert.equal(readPack(`Daily puzzles\n${codes}`).pack.levels.length, pack.levels.length);
  assert.ok(pack.levels.map(levelCode).every((code) => levelCode(levelOfCode(code)) === code));
  assert.ok(pack.levels.every((level) => codes.includes(levelCode(level))));
});

test("bad input throws an error that names the cause", () => {
  // @ts-expect-error: the types know the families too.
  assert.throws(() => generate({ sections: [{ family: "chess" }] }), /chess/);
  assert.throws(() => generate({ sections: [{ size: "99x99" }] }), /16x16/);
  assert.throws(() => readPack("(format: 2, levels: [])"), /format/);
  assert.throws(() => readPack("a shopping list"), /no format/);
  assert.throws(() => new Player({ format: 1, levels: [] }, ""), /no levels/);
});

for (const name of ["generator", "player"]) {
  test(`the ${name} module is under 500 KB gzipped`, (t) => {
    const { length } = gzipSync(wasm(name), { level: 9 });
    t.diagnostic(`${length} bytes`);
    assert.ok(length < 500_000);
  });
}
