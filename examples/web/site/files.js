// Packs as files.

import { download, element } from "./dom.js";
import * as menu from "./menu.js";
import { playableFile } from "./pkg/screen.js";

const LARGEST_FILE_MIB = 256;

/** The readers and writers are the largest module, so it is fetched only once a file needs it. */
async function formats() {
  const module = await import("./pkg/files.js");
  await module.default();
  return module;
}

/** @param {File} file */
export async function read(file) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) throw new Error(`it is past ${LARGEST_FILE_MIB} MiB`);
  return (await formats()).readPack(await file.text());
}

/** @param {"ron" | "json" | "dat"} format */
async function save(format) {
  const { pack } = menu.openGame();
  download(format === "dat" ? "levels.dat" : `pack.${format}`, (await formats()).writePack(pack, format));
}

/** @param {string} title */
async function savePlayable(title) {
  const { pack } = menu.openGame();
  const template = await fetch(new URL("pkg/playable.html", import.meta.url));
  if (!template.ok) throw new Error(`pkg/playable.html gives status ${template.status}`);
  download(`${title}.html`, playableFile(await template.text(), title, pack));
}

/** @param {() => string} packName */
export function listen(packName) {
  for (const format of /** @type {const} */ (["ron", "json", "dat"])) {
    const button = document.querySelector(`[data-format=${format}]`);
    button?.addEventListener("click", () => menu.attempt("save the pack", () => save(format)));
  }
  const title = () => packName().replace(/\.(ron|json|dat|txt|tmx|tmj|csv)$/i, "");
  element("playable").onclick = () => menu.attempt("save a playable file", () => savePlayable(title()));
}
