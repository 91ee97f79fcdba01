// Getting a pack to play: from the shelf, the generator, a file or a link.

import { closeDialogs, element, make, reason } from "./dom.js";
import * as files from "./files.js";
import * as game from "./game.js";
import { tell } from "./hud.js";
import * as links from "./links.js";
import * as menu from "./menu.js";
import { identify } from "./pkg/screen.js";
import * as recipes from "./recipes.js";
import * as shelf from "./shelf.js";

/** @import { Order } from "./recipes.js" */

/** @type {shelf.Entry | undefined} */
let open;

/** @param {shelf.Entry} entry */
function begin(entry, keepsLink = false) {
  game.play(entry.pack);
  shelf.markOpen((open = entry));
  if (!keepsLink) links.forget();
  closeDialogs();
}

/** @param {Order} order */
function generate({ name, recipe }) {
  return menu.attempt("make that pack", async () => {
    const before = open;
    const pack = await recipes.generate(recipe);
    if (!pack) return menu.open();
    const entry = shelf.add(name, pack);
    if (open === before) begin(entry);
    else tell(`“${name}” is made, and waits in the menu.`);
  });
}

/**
 * Puts every file on the shelf, and plays the first.
 * @param {File[]} chosen
 */
async function load(chosen) {
  /** @type {[shelf.Entry[], string[], string[]]} */
  const [entries, notes, failures] = [[], [], []];
  for (const file of chosen) {
    try {
      const { pack, warnings } = await files.read(file);
      entries.push(shelf.add(file.name, pack));
      if (warnings.length > 0) notes.push(`${file.name}: ${warnings.join("; ")}.`);
    } catch (error) {
      failures.push(`Cannot open ${file.name}: ${reason(error)}`);
    }
  }
  if (entries[0]) begin(entries[0]);
  if (entries.length > 1) notes.push(`All ${entries.length} files are in the menu.`);
  if (notes.length > 0) tell(notes.join(" "));
  if (failures.length > 0) menu.open(failures.join("\n"));
}

/**
 * A link holds less than a file or a daily puzzle of the same level, so it replaces only what has no name.
 * @param {{ name: string, pack: shelf.Entry["pack"] }} linked
 */
function shelveLink({ name, pack }) {
  const known = shelf.get(identify(pack).key);
  return known && known.name !== links.NAMELESS ? known : shelf.add(name, pack);
}

/** Plays the level in the address, or else the last pack, or else the tour. A failure leads to the next. */
async function resume() {
  const failures = [];
  try {
    const linked = links.read();
    if (linked) return begin(shelveLink(linked), true);
  } catch (error) {
    failures.push(`Cannot open that link: ${reason(error)}`);
  }
  try {
    const last = open ?? shelf.lastOpen();
    if (last) begin(last);
  } catch (error) {
    failures.push(`Cannot open the last pack: ${reason(error)}`);
  }
  if (!open && !(await generate(recipes.TOUR))) failures.push(element("reply").textContent);
  if (failures.length > 0) menu.open(failures.join("\n"));
}

/** @param {shelf.Entry} entry */
function row(entry) {
  const { name, ids, pack, key } = entry;
  const facts = [`${ids.filter((id) => game.current()?.player.hasWon(id)).length} of ${ids.length} won`];
  if (pack.recipe) facts.push(`seed ${pack.recipe.seed}`);
  const [play, remove] = [make("button", make("b", name), make("small", facts.join(" · "))), make("button", "×")];
  play.setAttribute("aria-current", String(key === open?.key));
  play.onclick = () => menu.attempt(`open ${name}`, () => begin(entry));
  remove.setAttribute("aria-label", `Remove ${name}`);
  remove.toggleAttribute("disabled", key === open?.key);
  remove.onclick = () => {
    if (!confirm(`Remove “${name}”? Your wins and the play log stay.`)) return;
    shelf.remove(entry);
    fillShelf();
  };
  return make("li", play, remove);
}

function fillShelf() {
  element("shelf").replaceChildren(...shelf.entries().map(row));
}

export function start() {
  const [form, picker] = [element("recipe", HTMLFormElement), element("file", HTMLInputElement)];
  menu.events.addEventListener("open", fillShelf);
  game.events.addEventListener("change", () => element("menu", HTMLDialogElement).open && fillShelf());
  element("daily").onclick = () => generate(recipes.daily(new Date()));
  element("tour").onclick = () => generate(recipes.TOUR);
  element("open").onclick = () => picker.click();
  picker.onchange = () => {
    load([...(picker.files ?? [])]);
    picker.value = "";
  };
  form.onchange = () => {
    const isCampaign = new FormData(form).get("difficulty") === "campaign";
    form.querySelector("[name=count]")?.toggleAttribute("disabled", isCampaign);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    generate(recipes.ofForm(form));
  };
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") load([...(event.dataTransfer?.files ?? [])]);
    });
  }
  addEventListener("hashchange", resume);
  files.listen(() => open?.name ?? "");
  links.listen();
  resume();
}
