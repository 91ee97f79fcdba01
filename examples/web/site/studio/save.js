// Saving the pack as a file. What a format would lose is shown before the file is handed over.

import { download, element, reason } from "../dom.js";
import { build } from "./controls.js";
import { finding, tell } from "./notices.js";
import * as project from "./project.js";
import { Lane } from "./workers.js";

/** @import { Format, Saved } from "../pkg/studio.js" */

/** @type {[Format, name: string, about: string][]} */
const FORMATS = [
  ["ron", "RON", "The whole pack, with comments"],
  ["json", "JSON", "The whole pack, for any engine"],
  ["tmx", "Tiled", "Maps and their tilesets"],
  ["codes", "Level codes", "A short word for each puzzle"],
  ["dat", "levels.dat", "For the Unblock Me clone"],
  ["txt", "Rush Hour lines", "As in the database"],
  ["boards", "Rush Hour boards", "The letters alone"],
  ["maze", "Ice mazes", "Drawn in text"],
  ["csv", "CSV", "A table of the levels"],
  ["traces", "Traces", "Test moves for a port"],
];

const dialog = element("save", HTMLDialogElement);
const [name, notes] = [element("save-name", HTMLInputElement), element("save-notes")];
const lane = new Lane();
/** @type {Promise<Saved | undefined> | undefined} the file in the chosen format, if that can hold the pack */
let prepared;

/** @param {Saved} saved */
function remarks({ losses, unfinished }) {
  const all = unfinished.map(({ text }) => finding("warning", text));
  if (losses.length > 0) all.unshift(finding("warning", `This format leaves out ${new Intl.ListFormat("en-GB").format(losses)}`));
  return all.length > 0 ? all : [finding("good", "The file keeps everything in the pack")];
}

/** @param {Format} format */
async function prepare(format) {
  const confirm = element("download", HTMLButtonElement);
  confirm.disabled = false;
  notes.replaceChildren(finding("waiting", "Proving the changed levels"));
  try {
    const saved = await lane.run({ task: "save", state: project.studio.state(), format, accept_unfinished: true });
    if (!saved) return undefined;
    notes.replaceChildren(...remarks(saved));
    // A name that was typed stays, with the format's extension.
    const typed = name.value === name.defaultValue ? "" : name.value.replace(/\.\w*$/, "");
    name.defaultValue = saved.name;
    name.value = typed ? saved.name.replace(/.*(?=\.)/s, () => typed) : saved.name;
    return saved;
  } catch (error) {
    confirm.disabled = true;
    notes.replaceChildren(finding("fault", `This format cannot hold the pack: ${reason(error)}`));
    return undefined;
  }
}

/** @param {SubmitEvent} event */
async function handOver(event) {
  event.preventDefault();
  const isWarned = notes.querySelector(".is-warning") !== null;
  const saved = await prepared;
  // A press that came before the warnings does not answer them.
  if (!saved || !dialog.open || (!isWarned && notes.querySelector(".is-warning"))) return;
  download(name.value, saved.text ?? Uint8Array.from(atob(saved.zip ?? ""), (letter) => letter.charCodeAt(0)));
  if (saved.losses.length === 0 && saved.unfinished.length === 0) project.markSaved();
  dialog.close();
  tell(`Saved as ${name.value}`);
}

export function open() {
  const options = FORMATS.map(([format, title, about]) => {
    const radio = build("input", { type: "radio", name: "format", value: format });
    radio.checked = format === project.view.format;
    radio.onchange = () => (prepared = prepare(format));
    return build("label", { class: "tick" }, radio, build("span", {}, build("b", {}, title), build("small", {}, about)));
  });
  element("formats").replaceChildren(...options);
  name.value = name.defaultValue = project.view.name;
  prepared = prepare(project.view.format);
  dialog.showModal();
}

export function start() {
  element("save-button").onclick = open;
  element("save-form").onsubmit = handOver;
  dialog.onclose = () => dialog.open || lane.cancel();
}
