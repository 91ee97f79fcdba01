// Getting a pack to work on: a new one, a file, or one that the browser has kept.

import { closeDialogs, element, reason } from "../dom.js";
import { Studio } from "../pkg/studio.js";
import { bind, build, button } from "./controls.js";
import { familyButtons } from "./families.js";
import * as files from "./files.js";
import * as keeping from "./keeping.js";
import { attempt, tell } from "./notices.js";
import * as project from "./project.js";
import * as screen from "./screen.js";
import * as store from "./store.js";
import { counted } from "./words.js";

/** The pack of a first visit. */
export const SAMPLES = "samples.ron";

/**
 * The pack that was open stays in the browser, so there is nothing to ask unless that failed.
 * @param {Studio} studio
 * @param {string} [id]
 */
function begin(studio, id) {
  if (keeping.wouldLose() && !confirm(`The changes to “${project.view.name}” are not saved anywhere. Leave them?`)) return studio.free();
  project.open(studio, id);
  closeDialogs();
  screen.show(project.view.levels.length > 1 ? "pack" : "editor");
  if (!id && studio.warnings().length > 0) tell(studio.warnings().join("; "), "warning");
}

/** @param {File[]} chosen */
export const open = (chosen) => attempt("open that", async () => begin(Studio.open(await files.read(chosen))));

/** Opens this tab's last pack, or else any tab's, or else the samples. */
export async function resume() {
  // Blocked storage shows at the first write.
  await store.connect().catch(() => {});
  try {
    const entries = await store.entries();
    const last = entries.find(({ id }) => id === history.state?.pack) ?? entries[0];
    if (last) return project.open(Studio.restore(await store.read(last.id)), last.id);
  } catch (error) {
    tell(`Cannot open the last pack, which is left as it is: ${reason(error)}`, "fault");
  }
  const samples = await fetch(new URL(SAMPLES, import.meta.url));
  project.open(Studio.open([{ name: SAMPLES, text: await samples.text() }]));
}

/** @param {store.Entry} entry */
function row({ id, name, levels, modified, time }) {
  const facts = [counted(levels, "level"), new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })];
  if (modified) facts.push("has unsaved changes");
  const reopen = build("button", { "aria-current": String(id === project.id) }, build("b", {}, name), build("small", {}, facts.join(" · ")));
  bind(reopen, () => (id === project.id ? closeDialogs() : attempt(`open ${name}`, async () => begin(Studio.restore(await store.read(id)), id))));
  const remove = async () => {
    if (!confirm(`Remove “${name}” from this browser?${modified ? " Its changes are in no file." : ""}`)) return;
    await store.remove(id);
    await list();
  };
  const look = { icon: /** @type {const} */ ("bin"), bare: true, look: "quiet", enabled: () => id !== project.id };
  return build("li", {}, reopen, button(`Remove ${name}`, () => attempt(`remove ${name}`, remove), look));
}

async function list() {
  element("recent").replaceChildren(...(await store.entries()).map(row));
}

export function start() {
  element("open").onclick = files.picker("pack-files", open);
  element("pack-families").append(...familyButtons((draft) => begin(new Studio(draft))));
  element("packs-button").onclick = () => {
    element("packs", HTMLDialogElement).showModal();
    attempt("list the packs", list);
  };
}
