// The `blockade` command, and the files to which every binding is held.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT = process.env.BLOCKADE_CHECKOUT ?? fileURLToPath(new URL("../../..", import.meta.url));
export const PACKAGE = fileURLToPath(new URL(".", import.meta.resolve("blockade-gen/package.json")));
export const FAMILIES = ["ice", "traffic", "wire"];

const COMMAND = process.env.BLOCKADE ?? join(CHECKOUT, "target/debug/blockade");
export const SCRATCH = mkdtempSync(join(tmpdir(), "blockade-js-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export const read = (path) => readFileSync(join(CHECKOUT, path), "utf8");
export const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/** Runs the command, and gives its standard output. */
export function blockade(...options) {
  return execFileSync(COMMAND, options, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/** Writes a file that goes when the tests end, and gives its path. */
export function scratch(name, content) {
  writeFileSync(join(SCRATCH, name), typeof content === "string" ? content : JSON.stringify(content));
  return join(SCRATCH, name);
}
