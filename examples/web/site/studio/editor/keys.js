// The keys of the editor.

import { element } from "../../dom.js";
import { redraw } from "../live.js";
import * as project from "../project.js";
import { revealCursor } from "./canvas.js";
import { Gesture } from "./gesture.js";
import * as held from "./hand.js";
import { hand } from "./hand.js";
import { removeSelected } from "./inspector.js";
import * as layers from "./layers.js";
import { clamped } from "./things.js";

/** @import { Shortcut } from "../keys.js" */

const STEPS = { arrowup: [0, -1], arrowright: [1, 0], arrowdown: [0, 1], arrowleft: [-1, 0] };

const canvas = element("canvas");
/** @type {Gesture | undefined} the drag that lasts while Shift is down */
let drag;

function point() {
  hand.pointing = "keys";
  canvas.focus({ preventScroll: true });
}

function endDrag() {
  drag?.end();
  drag = undefined;
  redraw();
}

/** @type {(step: number[], isDrag: boolean) => void} */
function moveCursor([across = 0, down = 0], isDrag) {
  point();
  if (isDrag) drag ??= new Gesture(hand.tool, hand.cursor);
  hand.cursor = clamped([hand.cursor[0] + across, hand.cursor[1] + down]);
  drag?.extend(hand.cursor);
  revealCursor();
}

/** No key acts on a cursor that cannot be seen: the first press shows it. */
function use() {
  if (hand.pointing) new Gesture(hand.tool, hand.cursor).end();
  point();
}

/** Acts on the cursor, or else on the selected cell. @param {"turn" | "erase"} tool */
function act(tool) {
  const at = hand.pointing === "keys" ? hand.cursor : (hand.selection.cell ?? (hand.pointing && hand.cursor));
  if (at) project.stroke({ tool, at });
  else point();
}

const turn = () => (hand.tool.option === "facing" && !hand.selection.cell ? held.turn() : act("turn"));
const erase = () => removeSelected() || act("erase");

/** @param {boolean} isDrag */
const arrows = (isDrag) =>
  Object.fromEntries(Object.entries(STEPS).map(([key, step]) => [isDrag ? `shift+${key}` : key, () => moveCursor(step, isDrag)]));

/** @type {Shortcut[]} */
export const SHORTCUTS = [
  { job: "Move the cursor", shown: "Arrows", keys: arrows(false) },
  { job: "Use the tool", shown: "Space", keys: { " ": use, enter: use } },
  { job: "Drag", shown: "Shift+Arrows", keys: arrows(true) },
  { job: "Erase", shown: "Delete", keys: { delete: erase, backspace: erase } },
  { job: "Turn", shown: "R", keys: { r: turn } },
  { job: "Next colour", shown: "C", keys: { c: held.nextColor } },
  { job: "Select nothing", shown: "Esc", keys: { escape: held.letGo } },
  { job: "Show the solution", shown: "O", keys: { o: () => layers.toggle("solution") } },
  { job: "Show the dead end", shown: "U", keys: { u: () => layers.toggle("dead_end") } },
  { job: "Show the wall map", shown: "M", keys: { m: () => layers.toggle("walls") } },
  { job: "Step back, forward", shown: ", .", keys: { ",": () => layers.stepBy(-1), ".": () => layers.stepBy(1) } },
  { job: "Zoom a large board", shown: "Z", keys: { z: () => element("zoom").click() } },
];

/** @returns {Shortcut[]} */
export const tools = () =>
  held.tools().map((tool) => ({ job: tool.name, shown: tool.key.toUpperCase(), keys: { [tool.key]: () => held.pick(tool) } }));

// Any other key, or a press of the pointer, ends a drag before it acts.
addEventListener("keydown", ({ key, shiftKey }) => drag && !(shiftKey && /^(Arrow|Shift)/.test(key)) && endDrag(), true);
addEventListener("keyup", ({ shiftKey }) => drag && !shiftKey && endDrag());
addEventListener("pointerdown", endDrag, true);
canvas.onblur = () => {
  if (hand.pointing === "keys") hand.pointing = undefined;
  endDrag();
};
canvas.onfocus = () => {
  if (canvas.matches(":focus-visible")) hand.pointing ??= "keys";
  redraw();
};
