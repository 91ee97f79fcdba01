// This folder is the source of `generator.js`, and the build copies it for each single family.

import { Module, type Source } from "../bridge.js";
import type * as all from "../types.js";
import * as wasm from "./wasm.js";

/** A level that this module can make and play. */
export type Level = wasm.OwnLevel;
/** A pack of such levels. */
export type Pack = Omit<all.Pack, "levels"> & { levels: Level[] };

export const module = new Module(wasm, new URL("../generator_bg.wasm", import.meta.url));

/** Loads the WebAssembly, by default from beside this file. In node that happens by itself. */
export function init(from?: Source | Promise<Source> | { module_or_path: Source | Promise<Source> }): Promise<void> {
  return module.load(from);
}

/** The same at once, from bytes or a compiled module. */
export function initSync(from: { module: BufferSource | WebAssembly.Module }): void {
  module.loadSync(from.module);
}
