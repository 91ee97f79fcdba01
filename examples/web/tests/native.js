// The `blockade` command and the WebAssembly modules, side by side.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import * as files from "../site/pkg/files.js";
import * as generator from "../site/pkg/generator.js";
import * as player from "../site/pkg/screen.js";

export const SITE = fileURLToPath(new URL("../site", import.meta.url));
export const wasm = (/** @type {string} */ name) => readFileSync(join(SITE, `pkg/${name}_bg.wasm`));
files.initSync({ module: wasm("files") });
generator.initSync({ module: wasm("generator") });
player.initSync({ module: wasm("player") });

const COMMAND = process.env.BLOCKADE ?? join(SITE, "../../../target/debug/blockade");
const folder = mkdtempSync(join(tmpdir(), "blockade-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * Runs the command, and gives its standard output.
 * @param {...string} options
 */
export function blockade(...options) {
  return execFileSync(COMMAND, options, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/**
 * Writes a file that goes when the tests end, and gives its path.
 * @param {string} name
 * @param {string} text
 */
export function scratch(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
