// Getting packs in and out: generating, opening, saving and sharing.

import { element, reason } from "./dom.js";
import * as game from "./game.js";
import { levelCode, levelOfCode } from "./pkg/player.js";
import * as recipes from "./recipes.js";
import * as storage from "./storage.js";

/** @import { Pack, Recipe } from "./pkg/player.js" */

const LARGEST_FILE_MIB = 256;
const menu = element("menu", HTMLDialogElement);
const link = element("link", HTMLInputElement);

/** @param {string} [reply] */
export function open(reply = "") {
  element("reply").textContent = reply;
  link.hidden = true;
  if (!menu.open) menu.showModal();
}

/**
 * Does something for the player, who is told in the menu if it fails.
 * @param {string} what
 * @param {() => unknown} work
 */
async function attempt(what, work) {
  try {
    await work();
  } catch (error) {
    open(`Cannot ${what}: ${reason(error)}`);
  }
}

/** @param {Pack} pack */
function begin(pack) {
  game.play(pack);
  storage.keepPack(pack);
  history.replaceState(null, "", location.pathname + location.search);
  menu.close();
}

/** @param {() => Recipe} recipe */
function generate(recipe) {
  return attempt("make that pack", async () => {
    const pack = await recipes.generate(recipe());
    if (pack) begin(pack);
    else open();
  });
}

/** The readers and writers are the largest module, so it is fetched only once a file needs it. */
async function files() {
  const module = await import("./pkg/files.js");
  await module.default();
  return module;
}

/** @param {File | undefined} file */
async function load(file) {
  if (!file) return;
  await attempt(`open ${file.name}`, async () => {
    if (file.size > LARGEST_FILE_MIB * 2 ** 20) throw new Error(`it is past ${LARGEST_FILE_MIB} MiB`);
    const { pack, warnings } = (await files()).readPack(await file.text());
    begin(pack);
    if (warnings.length > 0) game.tell(`${file.name}: ${warnings.join("; ")}`);
  });
}

/** @param {"ron" | "json" | "dat"} format */
async function download(format) {
  const pack = game.current()?.pack;
  if (!pack) throw new Error("no pack is open");
  const { writePack } = await files();
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([writePack(pack, format)]));
  anchor.download = format === "dat" ? "levels.dat" : `pack.${format}`;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

async function share() {
  const { pack, status } = game.current() ?? {};
  const level = pack?.levels[status?.index ?? 0];
  if (!level) throw new Error("no level is open");
  link.value = new URL(`#${levelCode(level)}`, location.href).href;
  link.hidden = false;
  link.select();
  const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  element("reply").textContent = isCopied ? "The link is copied." : "Copy this link.";
}

/** Plays the level in the address, or else the last pack, or else the tour. */
export function resume() {
  const code = location.hash.slice(1);
  if (code) return attempt("open that link", () => game.play({ format: 1, levels: [levelOfCode(code)] }));
  const pack = storage.lastPack();
  return pack ? attempt("open the last pack", () => game.play(pack)) : generate(() => recipes.WELCOME);
}

export function listen() {
  const [form, file] = [element("recipe", HTMLFormElement), element("file", HTMLInputElement)];
  element("more").onclick = () => open();
  element("daily").onclick = () => generate(() => recipes.daily(new Date()));
  element("share").onclick = () => attempt("share", share);
  element("open").onclick = () => file.click();
  file.onchange = () => load(file.files?.[0]).then(() => (file.value = ""));
  form.onchange = () => {
    const isCampaign = new FormData(form).get("difficulty") === "campaign";
    form.querySelector("[name=count]")?.toggleAttribute("disabled", isCampaign);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    return generate(() => recipes.ofForm(form));
  };
  for (const format of /** @type {const} */ (["ron", "json", "dat"])) {
    const button = menu.querySelector(`[data-format=${format}]`);
    button?.addEventListener("click", () => attempt("save the pack", () => download(format)));
  }
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      return name === "drop" && load(event.dataTransfer?.files[0]);
    });
  }
  addEventListener("hashchange", resume);
}
