import { Module, json, text } from "../bridge.js";
import type { Loaded, Options, Pack, Playtested, Recipe } from "../types.js";
import * as wasm from "./wasm.js";

export const module = new Module(wasm, new URL("../files_bg.wasm", import.meta.url));

/** Reads levels in any format that the command does, which it tells by the content. */
export function readPack(content: string): Loaded {
  return module.data(() => wasm.readPack(text(content)));
}

/** Writes a pack as the command does with this `--format`, such as `ron`, `json`, `codes` or `dat`. */
export function writePack(pack: Pack, format: string, options: Options = {}): string {
  return module.call(() => wasm.writePack(json(pack), text(format), json(options)));
}

/** Reads a recipe file, in RON or JSON. */
export function readRecipe(content: string): Recipe {
  return module.data(() => wasm.readRecipe(text(content)));
}

/** Measures a pack's levels from `results`, each the text of a table with a row for each play. */
export function playtest(pack: Pack, results: string[], options: Options = {}): Playtested {
  return module.data(() => wasm.playtest(json(pack), json(results), json(options)));
}

/** The pack with each chapter sorted by its stored measurements. Lessons and pins stay in place. */
export function reorderAsMeasured(pack: Pack): Pack {
  return module.data(() => wasm.reorderAsMeasured(json(pack)));
}
