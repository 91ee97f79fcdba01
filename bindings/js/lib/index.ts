// Everything but the website's player.

import type { Source } from "./bridge.js";
import initFiles from "./files.js";
import initGenerator from "./generator.js";

export { playtest, readPack, readRecipe, reorderAsMeasured, writePack } from "./files.js";
export * from "./generator.js";

/** Loads the two WebAssembly modules, by default from beside this file. In node that happens by itself. */
export async function init(from: { generator?: Source; files?: Source } = {}): Promise<void> {
  await Promise.all([initGenerator(from.generator), initFiles(from.files)]);
}

export default init;
