// What the designer holds and points at. None of it is part of the pack.

import * as project from "../project.js";
import { clamped, partAt, parts } from "./things.js";
import { TOOLS, WALL } from "./tools.js";

/** @import { Cell, Color, Dir, Draft } from "../../pkg/studio.js" */
/** @import { Tool } from "./tools.js" */

/** The last is the wildcard. @type {(Color | undefined)[]} */
export const COLORS = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink", undefined];
/** @type {Dir[]} */
export const DIRS = ["up", "right", "down", "left"];

export const hand = {
  tool: WALL,
  color: COLORS[0],
  facing: /** @type {Dir} */ ("right"),
  cursor: /** @type {Cell} */ ([0, 0]),
  /** What last moved the cursor, if it is to be seen. */
  pointing: /** @type {"mouse" | "keys" | undefined} */ (undefined),
  /** The first of two taps. */
  anchor: /** @type {Cell | undefined} */ (undefined),
  selection: /** @type {{ cell?: Cell, part?: string, wire?: number }} */ ({}),
  /** What the draft will be if the drag ends here. */
  preview: /** @type {Draft | undefined} */ (undefined),
};

export function letGo() {
  hand.selection = {};
  hand.anchor = undefined;
}

/** @param {Tool} tool */
export function pick(tool) {
  hand.tool = tool;
  letGo();
}

/** @type {<T>(all: T[], one: T) => T} */
const after = (all, one) => /** @type {typeof one} */ (all[(all.indexOf(one) + 1) % all.length]);

export const turn = () => (hand.facing = after(DIRS, hand.facing));
export const nextColor = () => (hand.color = after(COLORS, hand.color));

/** The circuit part that is selected, in the circuit or on the board. */
export function selectedPart() {
  const { cell, part } = hand.selection;
  return cell ? partAt(cell) : parts().find(({ id }) => id === part);
}

export const tools = () => Object.values(TOOLS[project.level.family]).flat();

/** Picks the tool that an empty board needs first. */
export function pickFirst() {
  pick(tools().find(({ name }) => ["Block", "Car", "Source"].includes(name)) ?? WALL);
}

export function start() {
  const place = () => `${project.id} ${project.level.key} ${project.level.family}`;
  let held = place();
  project.events.addEventListener("change", () => {
    if (place() !== held) pick(tools().includes(hand.tool) ? hand.tool : WALL);
    held = place();
    hand.cursor = clamped(hand.cursor);
    if (hand.selection.cell) hand.selection.cell = clamped(hand.selection.cell);
  });
}
