import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { Session, generate, rate, solve } from "blockade-gen";
import ts from "typescript";

import { read } from "./shared.js";

/** What the compiler finds wrong with a file that stands beside this one. */
function faults(source) {
  const [path, options] = [join(import.meta.dirname, "game.mts"), { strict: true, types: [], module: ts.ModuleKind.NodeNext }];
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? source : readFile(name));
  const found = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
  return found.map((it) => ts.flattenDiagnosticMessageText(it.messageText, "\n"));
}

test("real data has the declared types, and a session knows its family", () => {
  const values = JSON.parse(read("tests/data/api/recipes.json")).flatMap((recipe) => {
    const pack = generate(recipe);
    const level = pack.levels.at(-1);
    const session = new Session(level);
    const events = [...session.wayToWin().flatMap((move) => session.play(move)), ...session.undo()];
    const named = { Recipe: recipe, Pack: pack, "Event[]": events, State: session.state(), SavedGame: session.save() };
    return Object.entries({ ...named, Solved: solve(level), Rated: rate(level) });
  });
  const source = `
    import * as all from "blockade-gen";
    import * as ice from "blockade-gen/ice";
    ${values.map(([type, value], at) => `const value${at}: all.${type} = ${JSON.stringify(value)};`).join("\n")}
    using session = new ice.Session(ice.generateLevel({ sections: [{}] }));
    const cells: all.Cell[][] = session.state().pieces;
    for (const event of session.play({ piece: 0, dir: "up" })) if (event.event === "slid") event.steps.toFixed();
    for (const level of all.levels({ sections: [{}] })) if ("wire" in level) new all.Session(level).state().stock;
    // @ts-expect-error: this is a move of wire.
    session.play({ take: [0, 0] });
    // @ts-expect-error: there is no such family.
    all.generate({ sections: [{ family: "chess" }] });`;
  assert.deepEqual(faults(source), []);
});
