// Looking things up in the chosen level's draft.

import * as project from "../project.js";

/** @import { Cell, Dir } from "../../pkg/studio.js" */

/** @type {(first?: Cell | null, second?: Cell | null) => boolean} */
export const isSame = (first, second) => !!first && first[0] === second?.[0] && first[1] === second[1];

/** @type {(from: Cell, to: Cell) => Dir} */
export function toward([x, y], [toX, toY]) {
  if (Math.abs(toX - x) >= Math.abs(toY - y)) return toX < x ? "left" : "right";
  return toY < y ? "up" : "down";
}

export const ice = () => ("ice" in project.view.draft ? project.view.draft.ice : undefined);
export const traffic = () => ("traffic" in project.view.draft ? project.view.draft.traffic : undefined);
export const wire = () => ("wire" in project.view.draft ? project.view.draft.wire : undefined);

/** @returns {Cell} the number of columns and of rows */
export function size() {
  const board = (ice() ?? traffic() ?? wire())?.board ?? [];
  return [board[0]?.length ?? 0, board.length];
}

/** The cell of the board that is nearest. @type {(cell: Cell) => Cell} */
export const clamped = (cell) => /** @type {Cell} */ (size().map((side, axis) => Math.max(0, Math.min(side - 1, cell[axis] ?? 0))));

/** @param {Cell} cell */
export const hasBlock = (cell) => !!ice()?.pieces.some(({ blocks }) => blocks.some(({ at }) => isSame(at, cell)));

export const parts = () => ice()?.circuit?.parts ?? [];
export const wires = () => ice()?.circuit?.wires ?? [];

/** @param {Cell} cell */
export const partAt = (cell) => parts().find(({ at }) => isSame(at, cell));

/** The sources and the receivers, each as the stroke that would draw it. */
export const terminals = () => [
  ...(wire()?.sources ?? []).map((terminal) => ({ tool: /** @type {const} */ ("source"), terminal })),
  ...(wire()?.receivers ?? []).map((terminal) => ({ tool: /** @type {const} */ ("receiver"), terminal })),
];

/** @param {Cell} cell */
export const terminalAt = (cell) => terminals().find(({ terminal }) => isSame(terminal.at, cell));
