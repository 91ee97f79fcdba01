// A mouse, a pen or a finger on the board.

import { element } from "../../dom.js";
import { follow, holdStill } from "../drag.js";
import { redraw } from "../live.js";
import { cellAt, spotAt } from "./canvas.js";
import { Gesture } from "./gesture.js";
import { hand } from "./hand.js";
import { clamped, isSame, partAt, toward } from "./things.js";
import { ERASE } from "./tools.js";
import * as wiring from "./wiring.js";

/** @import { Cell } from "../../pkg/studio.js" */

const canvas = element("canvas");

/**
 * The cell that a press means, and how to read the drag that follows. A fence goes on the nearest side
 * of its cell, and its drag keeps to that line.
 * @param {PointerEvent} press
 * @param {boolean} isFence
 */
function aim(press, isFence) {
  const [x, y] = spotAt(press);
  const cell = clamped(cellAt(press));
  if (isFence) hand.facing = toward([cell[0] + 0.5, cell[1] + 0.5], [x, y]);
  /** @type {(event: PointerEvent) => Cell} */
  const read = (event) => {
    const at = clamped(cellAt(event));
    if (!isFence) return at;
    return hand.facing === "up" || hand.facing === "down" ? [at[0], cell[1]] : [cell[0], at[1]];
  };
  return { cell, read };
}

/** @param {PointerEvent} press */
function onPress(press) {
  if (!press.isPrimary || ![0, 2].includes(press.button)) return;
  const tool = press.button === 2 ? ERASE : hand.tool;
  const [isFence, isOnBoard] = [tool.name === "Fence", isSame(cellAt(press), clamped(cellAt(press)))];
  // These two tools go on the board's rim, which is easy to overshoot.
  const isNear = spotAt(press).every((at, axis) => Math.abs(at - 0.5 - (clamped(cellAt(press))[axis] ?? 0)) < 0.9);
  if (!isOnBoard && !(isNear && (isFence || tool.name === "Exit"))) return;
  hand.pointing = press.pointerType === "mouse" ? "mouse" : undefined;
  const { cell, read } = aim(press, isFence);
  const part = tool.name === "Wire" && partAt(cell);
  if (part) return wiring.begin(canvas, press, part.id, () => new Gesture(tool, cell).end());
  const gesture = new Gesture(tool, cell);
  follow(canvas, press, { move: (event) => gesture.extend(read(event)), drop: () => gesture.end(), cancel: () => gesture.cancel() });
  redraw();
}

/** @param {PointerEvent} event */
function onHover(event) {
  if (event.pointerType !== "mouse" || event.buttons !== 0) return;
  const cell = cellAt(event);
  const pointing = isSame(cell, clamped(cell)) ? "mouse" : undefined;
  if (pointing === hand.pointing && (!pointing || isSame(cell, hand.cursor))) return;
  Object.assign(hand, { pointing, cursor: clamped(cell) });
  redraw();
}

export function start() {
  holdStill(canvas, "#canvas");
  canvas.onpointerdown = onPress;
  canvas.onpointermove = onHover;
  canvas.onpointerleave = () => {
    if (hand.pointing === "mouse") hand.pointing = undefined;
    redraw();
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
}
