// A server for the site on the loopback address, and a browser to show it in.
// BLOCKADE_BROWSER chooses `chromium`, the default, or `firefox`.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import puppeteer from "puppeteer-core";

import { SITE } from "../native.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".ron": "text/plain" };

/** @type {(variable: string, names: string[]) => string} */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  if (!found) throw new Error(`put ${names[0]} on PATH, or its path in ${variable}`);
  return found;
}

export function launch() {
  if (process.env.BLOCKADE_BROWSER === "firefox") {
    return puppeteer.launch({ browser: "firefox", executablePath: find("FIREFOX", ["firefox", "firefox-esr"]) });
  }
  // Chromium will not start as root with its sandbox.
  const args = ["--disable-gpu", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ executablePath: find("CHROMIUM", ["chromium", "chromium-browser"]), args });
}

/** @type {Map<string, Promise<unknown> | "missing">} files that the server holds back, or lacks */
export const mishaps = new Map();

export const server = createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
  const [file, type] = [join(SITE, path), TYPES[extname(path)]];
  if ((await mishaps.get(path)) === "missing" || !type || !existsSync(file)) response.writeHead(404).end();
  else response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(readFileSync(file));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
export const site = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
