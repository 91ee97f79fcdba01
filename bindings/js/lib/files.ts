// Packs and recipes as files.

import type { Source } from "./bridge.js";
import { module } from "./files/calls.js";

export * from "./errors.js";
export { playtest, readPack, readRecipe, reorderAsMeasured, writePack } from "./files/calls.js";
export type * from "./types.js";

/** Loads the WebAssembly, by default from beside this file. In node that happens by itself. */
export default function init(from?: Source | Promise<Source>): Promise<void> {
  return module.load(from);
}

/** The same at once, from bytes or a compiled module. */
export function initSync(from: { module: BufferSource | WebAssembly.Module }): void {
  module.loadSync(from.module);
}
