// The markup of what the studio draws over a board. styles/marks.css colours it.

import { signed } from "../words.js";

/** @import { Cell, Walls } from "../../pkg/studio.js" */

/** The side of a cell, in every picture of the engine. */
export const CELL = 48;

/** @type {(look: string, cell: Cell, markup: string) => string} */
const on = (look, [x, y], markup) =>
  `<g class="${look}" data-cell="${x},${y}" transform="translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})">${markup}</g>`;

const SQUARE = '<rect x="-22.5" y="-22.5" width="45" height="45" rx="7"/>';
/** Light on dark, so that it shows on ice and on tarmac alike. */
const RING = `<g class="under">${SQUARE}</g>${SQUARE}`;

/** @type {(look: string, cells: Cell[]) => string} */
export const rings = (look, cells) => cells.map((cell) => on(`ringed ${look}`, cell, RING)).join("");

export const IDLE_TAG = '<g class="tag"><rect x="-13" y="17" width="26" height="11" rx="5.5"/><text y="25.5">idle</text></g>';

/** @type {[across: number, down: number, line: string][]} */
const SIDES = [[0, -1, "M-24-24h48"], [1, 0, "M24-24v48"], [0, 1, "M-24 24h48"], [-1, 0, "M-24-24v48"]];

/** One line round cells that touch, so that a car or a patch shows as one thing. @type {(look: string, cells: Cell[]) => string} */
export function outline(look, cells) {
  const inside = new Set(cells.map(String));
  /** @param {Cell} cell */
  const rim = ([x, y]) => SIDES.map(([across, down, line]) => (inside.has(`${x + across},${y + down}`) ? "" : line)).join("");
  return `<g class="outlined">${cells.map((cell) => on(look, cell, `<rect x="-24" y="-24" width="48" height="48"/><path d="${rim(cell)}"/>`)).join("")}</g>`;
}

/** @param {Cell[]} cells those of one idle thing */
export const idle = (cells) => outline("idle", cells) + cells.slice(-1).map((cell) => on("", cell, IDLE_TAG)).join("");

const PADLOCK = `${SQUARE}<g transform="translate(15.5 15.5)"><circle r="6.5"/><path d="M-2.8-.6h5.6v4h-5.6zM-1.7-.6v-1.4a1.7 1.7 0 0 1 3.4 0v1.4"/></g>`;

/** @param {Cell[]} cells */
export const locks = (cells) => cells.map((cell) => on("locked", cell, PADLOCK)).join("");

/**
 * The look and the words for one cell of the wall map. With no optimum to compare with, it has the new one.
 * @param {Walls} walls
 * @param {Walls["cells"][number]} entry
 * @returns {[look: string, text: string]}
 */
function effect(walls, { status, moves = 0 }) {
  if (status === "gave_up") return ["unknown", "?"];
  if (status === "unsolvable") return walls.moves === undefined ? ["same", ""] : ["blocked", "×"];
  if (walls.moves === undefined) return ["shorter", String(moves)];
  const change = moves - walls.moves;
  return change === 0 ? ["same", ""] : [change > 0 ? "longer" : "shorter", signed(change)];
}

/** @param {Walls} walls */
export const wallMap = (walls) =>
  walls.cells
    .map((entry) => {
      const [look, text] = effect(walls, entry);
      const chip = text ? `<rect x="-16" y="-11" width="32" height="22" rx="7"/><text y="4.5">${text}</text>` : '<circle r="2"/>';
      return on(`effect ${look} ${entry.added ? "building" : "razing"}`, entry.at, chip);
    })
    .join("");
