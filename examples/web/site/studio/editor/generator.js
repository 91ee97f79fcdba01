// Asking the generator to finish the level, or for variants of it.

import { element } from "../../dom.js";
import { bind } from "../controls.js";
import { live, write } from "../live.js";
import * as project from "../project.js";
import { capital, unit } from "../words.js";
import { answer } from "./answer.js";
import * as gallery from "./gallery.js";

const form = element("generator", HTMLFormElement);
const OFFERS = 6;

/** @param {SubmitEvent} event */
function finish(event) {
  event.preventDefault();
  const [fields, { draft, locks }] = [new FormData(form), project.view];
  /** @param {string} name */
  const field = (name) => String(fields.get(name)).trim() || undefined;
  const target = { difficulty: field("difficulty"), moves: field("moves"), allow_dead_ends: fields.has("dead_ends") };
  gallery.open("Ways to finish it", { task: "finish", draft, locks, count: OFFERS, ...target });
}

export function start() {
  form.onsubmit = finish;
  // Both limits hold, so a band that was only the default would rule out most lengths that are typed.
  const band = /** @type {HTMLSelectElement} */ (form.elements.namedItem("difficulty"));
  let isBandChosen = false;
  form.oninput = ({ target }) => {
    isBandChosen ||= target === band;
    if (!isBandChosen && target === form.elements.namedItem("moves")) band.value = "";
  };
  for (const kind of /** @type {const} */ (["easier", "harder", "tightened"])) {
    const ask = () => gallery.open(`${capital(kind)} variants`, { task: "variants", kind, draft: project.view.draft, locks: project.view.locks, count: OFFERS });
    bind(element(kind), ask, { enabled: () => (answer?.status ?? project.level.status) === "solved" && !(kind === "tightened" && answer?.tight) });
  }
  live(form, () => {
    write(element("unit"), `${capital(unit(project.level.family))}s`);
    element("dead-ends").hidden = project.level.family !== "ice";
  });
}
