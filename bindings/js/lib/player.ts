// The website's player together with files. `screen.js` is the player alone.

import { Module, type Source } from "./bridge.js";
import initFiles from "./files.js";
import * as screen from "./screen.js";

export { readPack, writePack } from "./files.js";
export * from "./screen.js";

const module = new Module(screen, new URL("player_bg.wasm", import.meta.url));

/** Loads the two WebAssembly modules, by default from beside this file. `from` is the player's. */
export default async function init(from?: Source | { module_or_path: Source }): Promise<void> {
  await Promise.all([module.load(from), initFiles()]);
}
