// What is shown on top of the board: the solution, the way into a dead end, or the wall map.

import { element } from "../../dom.js";
import { build, button, shown } from "../controls.js";
import { live, rebuilt, redraw } from "../live.js";
import { attempt } from "../notices.js";
import * as project from "../project.js";
import { unit } from "../words.js";
import { Lane } from "../workers.js";
import { answer } from "./answer.js";

/** @import { Walls } from "../../pkg/studio.js" */

const NAMES = { solution: "Solution", dead_end: "Dead end", walls: "Wall map" };

/** @type {keyof typeof NAMES | undefined} */
export let layer = "solution";
/** @type {number | undefined} how many of the layer's moves have been made, unless all are drawn at once */
export let step;
/** @type {Walls | undefined} that of the level as it now is, while its layer shows */
export let walls;

const lane = new Lane();

export const moves = () => (layer === "solution" || layer === "dead_end" ? answer?.[layer] : undefined);

/** Goes back to the start, which is the position that strokes change. */
export function rewind() {
  step = undefined;
}

function refresh() {
  rewind();
  if (layer === "dead_end" && project.level.family !== "ice") layer = "solution";
  walls = undefined;
  lane.cancel();
  if (layer !== "walls" || project.level.status === "invalid") return;
  attempt("map the walls", () =>
    lane.run({ task: "walls", draft: project.view.draft }, (report) => {
      walls = report;
      redraw();
    }),
  );
}

/** @param {keyof typeof NAMES} name */
export function toggle(name) {
  layer = layer === name ? undefined : name;
  refresh();
}

/** @param {number} count */
const goTo = (count) => (step = Math.max(0, Math.min(count, moves()?.length ?? 0)) || undefined);

/** @param {number} change */
export const stepBy = (change) => goTo((step ?? 0) + change);

function scrubber() {
  const total = () => moves()?.length ?? 0;
  const slider = live(build("input", { type: "range", min: 0, "aria-label": "Step" }), (slider) => {
    Object.assign(slider, { max: total(), value: step ?? 0, disabled: total() === 0 });
  });
  slider.oninput = () => {
    goTo(slider.valueAsNumber);
    redraw();
  };
  return [
    button("Step back", () => stepBy(-1), { icon: "left", bare: true, look: "quiet", enabled: () => step }),
    slider,
    button("Step forward", () => stepBy(1), { icon: "right", bare: true, look: "quiet", enabled: () => (step ?? 0) < total() }),
    shown("output", () => (total() === 0 ? "None" : step ? `${step} / ${total()}` : "All")),
  ];
}

function legend() {
  const keys = { longer: `More ${unit(project.level.family)}s`, shorter: "Fewer", blocked: "Unsolvable" };
  const items = Object.entries(keys).map(([look, text]) => build("span", { class: `key ${look}` }, text));
  return [build("p", {}, build("small", {}, "With a wall added or taken away there:"), ...items)];
}

export function start() {
  for (const name of /** @type {const} */ (["solution", "dead_end", "walls"])) {
    const node = button(NAMES[name], () => toggle(name), { pressed: () => layer === name });
    node.dataset.layer = name;
    element("layers").append(node);
  }
  // In the other families every move can be taken back.
  live(element("layers"), (bar) => bar.querySelector("[data-layer=dead_end]")?.toggleAttribute("hidden", project.level.family !== "ice"));
  rebuilt(element("layer-bar"), () => [layer === "walls", project.level.family], () => (layer === "walls" ? legend() : scrubber()));
  let shownFor = project.level.id;
  project.events.addEventListener("change", () => {
    if (project.level.id !== shownFor) refresh();
    shownFor = project.level.id;
  });
}
