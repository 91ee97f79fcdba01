// Generating, playing and judging levels of every family.

import { json } from "./bridge.js";
import { Generator } from "./game/generator.js";
import { module } from "./game/module.js";
import * as wasm from "./game/wasm.js";
import type { Departure, Level, Move, Options, Pack, Rated, Revision, Section, Solved, Verdict } from "./types.js";

export * from "./game/index.js";
export { default } from "./game/index.js";

/** Finds a shortest win, ignoring any stored one. With moves in `after`, it finds what remains. */
export function solve(level: Level, { after = [], ...options }: Options & { after?: Move[] } = {}): Solved {
  return module.data(() => wasm.solve(json(level), json(after), json(options)));
}

/** Rates a level and tests its tightness, ignoring anything stored. */
export function rate(level: Level, options: Options = {}): Rated {
  return module.data(() => wasm.rate(json(level), json(options)));
}

/** The level with its solution, rating, id and mechanics stored afresh. */
export function prove<L extends Level>(level: L, options: Options = {}): L {
  return module.data(() => wasm.prove(json(level), json(options)));
}

/** For each level, whether it is solvable and no repeat, and all that is stored about it holds. */
export function verify(pack: Pack, options: Options = {}): Verdict[] {
  return module.data(() => wasm.verify(json(pack), json(options)));
}

/** The stable hash of a level's puzzle, on which to key saved progress. */
export function levelId(level: Level): string {
  return module.call(() => wasm.levelId(json(level)));
}

/** A `count` that gives each chapter of a section's campaign room. */
export function campaignCount(section: Section): number {
  return module.data(() => wasm.campaignCount(json(section)));
}

/** A generator that brings a pack up to date with its recipe. A designer's level always stays. */
export class Reviser extends Generator {
  constructor(pack: Pack, revision: Revision = {}) {
    super(undefined, () => wasm.Generator.revising(json(pack), json(revision)));
  }

  /** The stored levels that it drops. */
  departures(): Departure[] {
    return this.handle.data((raw) => raw.departures());
  }
}
