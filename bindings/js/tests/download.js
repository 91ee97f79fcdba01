import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The gzipped bytes of an entry point and of all that it imports or loads, with no bundler's help. */
export function download(entry) {
  const files = new Set([import.meta.resolve(`blockade-gen/${entry}`)]);
  let bytes = 0;
  for (const file of files) {
    const content = readFileSync(new URL(file));
    bytes += gzipSync(content, { level: 9 }).length;
    if (file.endsWith(".js")) {
      for (const [, path] of String(content).matchAll(/(?:from ?|new URL\()["']([\w./]+\.(?:js|wasm))/g)) files.add(new URL(path, file).href);
    }
  }
  if (![...files].some((file) => file.endsWith(".wasm"))) throw new Error(`${entry} loads no WebAssembly`);
  return bytes;
}
