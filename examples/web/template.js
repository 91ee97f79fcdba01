// Makes site/pkg/playable.html: the page with its style, script and engine inside it, and a place
// for a pack. It leaves out what only the website has.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

/** @param {string} name */
const site = (name) => fileURLToPath(new URL(`site/${name}`, import.meta.url));

const { outputFiles } = await build({
  entryPoints: [site("boot.js")],
  plugins: [{ name: "playable", setup: (it) => it.onResolve({ filter: /^\.\/main\.js$/ }, () => ({ path: site("playable.js") })) }],
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  write: false,
});
const scripts = `<script id="pack" type="application/json"></script>
  <script id="engine" type="application/wasm">${readFileSync(site("pkg/player_bg.wasm"), "base64")}</script>
  <script type="module">${outputFiles[0]?.text}</script>`;

const page = readFileSync(site("index.html"), "utf8")
  .replace(/<!-- website -->.*?<!-- \/website -->/gs, "")
  .replace(/<link rel="stylesheet" href="(.*?)">/g, (_, name) => `<style>\n${readFileSync(site(name), "utf8")}</style>`)
  .replace('<script type="module" src="boot.js"></script>', () => scripts);
writeFileSync(site("pkg/playable.html"), page);
