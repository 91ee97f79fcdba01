// The keys of the pack.

import { element } from "../../dom.js";
import * as project from "../project.js";
import * as screen from "../screen.js";
import { columns } from "./cards.js";
import { duplicate, pin, remove } from "./details.js";
import { moveTo } from "./reorder.js";

/** @import { Shortcut } from "../keys.js" */

/** @type {Record<string, (here: number) => number>} the place that each key leads to */
const PLACES = {
  arrowleft: (here) => here - 1,
  arrowright: (here) => here + 1,
  arrowup: (here) => here - columns(),
  arrowdown: (here) => Math.min(here + columns(), project.view.levels.length - 1),
  home: () => 0,
  end: () => project.view.levels.length - 1,
};

/** @type {(prefix: string, go: (place: number) => unknown) => Shortcut["keys"]} */
const arrows = (prefix, go) =>
  Object.fromEntries(Object.entries(PLACES).map(([key, place]) => [prefix + key, () => {
    element("cards").focus();
    go(place(project.view.selected));
  }]));

/** @type {Shortcut[]} */
export const SHORTCUTS = [
  { job: "Choose a level", shown: "Arrows", keys: arrows("", project.select) },
  { job: "Move it", shown: "Shift+Arrows", keys: arrows("shift+", moveTo) },
  { job: "Edit it", shown: "Enter", keys: { enter: () => screen.show("editor") } },
  { job: "Rename it", shown: "F2", keys: { f2: () => element("level-name", HTMLInputElement).select() } },
  { job: "Pin it", shown: "I", keys: { i: pin } },
  { job: "Duplicate it", shown: "D", keys: { d: duplicate } },
  { job: "Delete it", shown: "Delete", keys: { delete: remove, backspace: remove } },
];
