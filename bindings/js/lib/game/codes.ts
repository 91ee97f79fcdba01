import { json, text } from "../bridge.js";
import { type Level, module } from "./module.js";
import * as wasm from "./wasm.js";

/** The puzzle as a short, URL-safe word, which every later release will read. */
export function levelCode(level: Level): string {
  return module.call(() => wasm.levelCode(json(level)));
}

/** The level of a code. It has no name or rating, but a session can give its rating. */
export function levelFromCode(code: string): Level {
  return module.data(() => wasm.levelFromCode(text(code)));
}
