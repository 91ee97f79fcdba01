// What the generator offers, as it comes, with what each offer changes.

import { element, reason } from "../../dom.js";
import { build, button, line } from "../controls.js";
import { write } from "../live.js";
import { tell } from "../notices.js";
import { thumbnail } from "../pictures.js";
import * as project from "../project.js";
import { capital, counted, sentence, signed, unit } from "../words.js";
import { Lane } from "../workers.js";
import { locks, outline } from "./marks.js";

/** @import { Task, Variant } from "../../pkg/studio.js" */
/** @typedef {Extract<Task, { task: "finish" | "variants" }>} Request */

const dialog = element("gallery", HTMLDialogElement);
const [offers, status, more] = [element("offers"), element("gallery-status"), element("gallery-more")];
const progress = element("gallery-progress", HTMLProgressElement);
const lane = new Lane();
/** @type {Set<string>} the drafts on show */
const seen = new Set();
/** Each search has another, so that asking again gives other levels. */
let seed = 0;
/** The `id` of the level that the offers are for. */
let subject = "";

/** @param {Variant} variant */
function card({ draft, moves, score, band, changes }) {
  const { key, family, moves: before } = project.level;
  const change = before === undefined || before === moves ? "" : signed(moves - before);
  const use = () => project.edit({ edit: "take", key, draft }) !== "refused" && dialog.close();
  let isAdded = false;
  const add = () => {
    const { selected } = project.view;
    // Adding selects the new level, and the gallery is about the old one.
    subject = "";
    isAdded = project.edit({ edit: "add", draft }) === "changed";
    project.select(selected);
    subject = project.level.id;
    if (isAdded) tell(`Added as level ${selected + 2}`);
  };
  const board = thumbnail(draft, locks(project.view.locks.cells) + outline("changed", changes.flatMap(({ cells }) => cells)));
  board.onclick = use;
  return build(
    "li",
    { class: "offer" },
    board,
    line(build("b", {}, counted(moves, unit(family))), build("span", { class: "change" }, change), build("span", { class: `pill ${band}` }, `${capital(band)} ${score}`)),
    build("p", { class: "changes", tabindex: 0 }, capital(changes.map(({ text }) => text).join(" · "))),
    line(button("Use this", use, { look: "use" }), button("Add to pack", add, { look: "quiet add", enabled: () => !isAdded })),
  );
}

/** @param {Variant} variant */
function offer(variant) {
  const draft = JSON.stringify(variant.draft);
  if (!seen.has(draft)) offers.append(card(variant));
  seen.add(draft);
}

function yours() {
  const { family, moves, band, score } = project.level;
  return band ? `Yours: ${counted(moves ?? 0, unit(family))}, ${capital(band)} ${score}.` : "";
}

/** @param {Request} request */
async function search(request) {
  const before = seen.size;
  dialog.dataset.busy = "true";
  write(status, "Searching…");
  write(more, "Stop");
  more.onclick = () => lane.cancel();
  progress.value = 0;
  let outcome;
  try {
    const last = await lane.run({ ...request, seed: (seed += 1) }, (report) => {
      if (report.variant) offer(report.variant);
      progress.value = Math.max(report.progress, (seen.size - before) / (request.count ?? 1));
    });
    if (last?.closest) offer(last.closest);
    if (last?.failure) outcome = sentence(last.failure);
    else if (seen.size === before) outcome = last ? "No others were found." : "Stopped.";
  } catch (error) {
    outcome = sentence(reason(error));
  }
  dialog.dataset.busy = "false";
  write(status, outcome ?? `${counted(seen.size, "proven level")}, with the changes outlined. ${yours()}`);
  write(more, seen.size > 0 ? "Find more" : "Try again");
  more.onclick = () => search(request);
}

/**
 * @param {string} title
 * @param {Request} request
 */
export function open(title, request) {
  write(element("gallery-title"), title);
  seen.clear();
  offers.replaceChildren();
  subject = project.level.id;
  dialog.showModal();
  search(request);
}

export function start() {
  dialog.onclose = () => dialog.open || lane.cancel();
  // Another tab may change that level.
  project.events.addEventListener("change", () => subject && subject !== project.level.id && dialog.close());
}
