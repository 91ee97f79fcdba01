// The tools of each family: which stroke each one makes of a touch.

import { isSame, partAt, size, terminalAt, terminals, traffic } from "./things.js";

/** @import { Cell, Color, Dir, Family, Stroke, Tile, WirePart } from "../../pkg/studio.js" */
/** @import { Name } from "../symbols.js" */

/**
 * @typedef {object} Touch
 * @property {Cell} at
 * @property {Cell} from where the drag began, or for `paint` the cell before
 * @property {boolean} isTap
 * @property {Dir} facing
 * @property {Color} [color]
 */

/**
 * A tool has one of `paint`, which is used on each cell that a drag crosses, and `span`, which is used once, at its end.
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} key
 * @property {string} hint
 * @property {(touch: Touch) => Stroke} [paint]
 * @property {(touch: Touch) => Stroke} [unpaint] is used instead, if `paint` would not change the first cell
 * @property {(touch: Touch) => Stroke | undefined} [span]
 * @property {"color" | "facing"} [option]
 * @property {boolean} [grows] whether a drag that starts on a block leaves it as it is, and adds to its piece
 * @property {boolean} [pairs] whether two taps do as well as a drag
 * @property {boolean} [selects] whether it selects the cell that it ends on
 * @property {Name} [symbol] its icon, if that is not what it draws
 */

/** @type {(tile: Tile) => (touch: Touch) => Stroke} */
const lay = (tile) => ({ at }) => ({ tool: "tile", at, tile });

/** @type {(name: string, key: string, tile: Tile, hint: string) => Tool} */
const ground = (name, key, tile, hint) => ({ name, key, hint, paint: lay(tile), unpaint: lay("floor") });

/** @type {(touch: Touch) => Cell | undefined} */
const joins = ({ at, from }) => (isSame(at, from) ? undefined : from);

/** @type {Tool[]} */
const EDIT = [
  {
    name: "Move", key: "v", symbol: "move", selects: true,
    hint: "Drag a thing to move it, or tap it to change it.",
    span: ({ from, at }) => (isSame(from, at) ? undefined : { tool: "move", from, to: at }),
  },
  { name: "Erase", key: "e", symbol: "erase", hint: "Takes away the top thing on each cell.", paint: ({ at }) => ({ tool: "erase", at }) },
  {
    name: "Lock", key: "l", symbol: "lock",
    hint: "The generator leaves locked cells as they are. Tap one again to unlock it.",
    paint: ({ at }) => ({ tool: "lock", at, on: true }),
    unpaint: ({ at }) => ({ tool: "lock", at, on: false }),
  },
];

/** @type {Tool[]} */
const WALLS = [
  ground("Wall", "w", "wall", "Tap or drag on the board to build walls. Tap a wall to take it away."),
  { name: "Floor", key: "f", hint: "Paints plain floor.", paint: lay("floor") },
];

/** @type {Record<string, Tool[]>} */
const ICE = {
  Edit: EDIT,
  Ground: [
    ...WALLS,
    ground("Rough", "1", "rough", "Rough floor stops what slides onto it."),
    ground("Pit", "2", "pit", "A move into a pit falls."),
    ground("Cracked", "3", "cracked", "Cracked floor becomes a pit once it has been left."),
    {
      name: "Arrow", key: "4", option: "facing", hint: "Turns a lone block. Drag the way that it should point.",
      span: ({ from, facing }) => ({ tool: "tile", at: from, tile: facing }),
    },
    {
      name: "Portal", key: "5", pairs: true, hint: "Drag from one end to the other, or tap each.",
      span: ({ from, at }) => ({ tool: "portal", from, to: at }),
    },
    {
      name: "Fence", key: "6", option: "facing", hint: "Tap or drag along the edge of a cell.",
      paint: ({ at, facing }) => ({ tool: "fence", at, side: facing, on: true }),
      unpaint: ({ at, facing }) => ({ tool: "fence", at, side: facing, on: false }),
    },
  ],
  Pieces: [
    {
      name: "Block", key: "b", option: "color", grows: true, hint: "Drag to make a cluster.",
      paint: (it) => ({ tool: "block", block: { at: it.at, kind: it.color ? "standard" : "wildcard", color: it.color }, joins: joins(it) }),
    },
    {
      name: "Hollow", key: "h", grows: true, hint: "A block that powers nothing. Drag out of any block to add to its cluster.",
      paint: (it) => ({ tool: "block", block: { at: it.at, kind: "hollow" }, joins: joins(it) }),
    },
    {
      name: "Light", key: "i", grows: true, hint: "A block that others push along. Drag to make a cluster.",
      paint: (it) => ({ tool: "block", block: { at: it.at, kind: "lightweight" }, joins: joins(it) }),
    },
    {
      name: "Box", key: "k", grows: true, hint: "It can be pushed, but the player cannot pick it.",
      paint: (it) => ({ tool: "box", at: it.at, joins: joins(it) }),
    },
  ],
  Goals: [
    { name: "Plate", key: "t", option: "color", hint: "A block must rest on it.", paint: ({ at, color }) => ({ tool: "plate", at, color }) },
    { name: "Exit", key: "x", option: "color", hint: "A plate that stops a block.", paint: ({ at, color }) => ({ tool: "plate", at, color, exit: true }) },
    { name: "Gem", key: "g", hint: "A gem must be collected in passing.", paint: ({ at }) => ({ tool: "gem", at }) },
  ],
  Circuit: [
    {
      name: "Switch", key: "s", option: "color", hint: "On while a block rests on it.",
      span: ({ at, color }) => ({ tool: "part", part: { id: idAt(at, "switch"), kind: "switch", at, color } }),
    },
    {
      name: "Door", key: "d", hint: "Open while it is powered. Wire a switch to it.",
      span: ({ at }) => ({ tool: "part", part: { id: idAt(at, "door"), kind: "door", at } }),
    },
    {
      name: "Wire", key: "n", symbol: "wire", pairs: true, hint: "Drag from part to part, on the board or in the circuit below it.",
      span({ from, at }) {
        const [source, target] = [partAt(from), partAt(at)];
        return source && target && { tool: "wire", from: source.id, to: target.id };
      },
    },
  ],
};

/** A part that is drawn over one of its own kind keeps that one's id, and so its wires. @type {(at: Cell, kind: string) => string} */
function idAt(at, kind) {
  const part = partAt(at);
  return part?.kind === kind ? part.id : "";
}

/** The far end of a car: in line with the near one, and for a tap next to it. @type {(touch: Touch) => Cell} */
function farEnd({ from: [x, y], at, isTap, facing }) {
  const [isLevel, [columns, rows]] = [facing === "left" || facing === "right", size()];
  if (!isTap) return isLevel ? [at[0], y] : [x, at[1]];
  return isLevel ? [x + 1 < columns ? x + 1 : x - 1, y] : [x, y + 1 < rows ? y + 1 : y - 1];
}

/** @type {Record<string, Tool[]>} */
const TRAFFIC = {
  Edit: EDIT,
  Ground: WALLS,
  Cars: [
    { name: "Car", key: "b", hint: "Drag from one end of a car to the other.", span: (it) => ({ tool: "car", from: it.from, to: farEnd(it) }) },
    { name: "Player", key: "t", hint: "Drag to draw the red car anew.", span: (it) => ({ tool: "car", from: it.from, to: farEnd(it), player: true }) },
    {
      name: "Exit", key: "x", hint: "Tap on the side of the red car where the exit should be.",
      span({ at: [x, y] }) {
        const { at: [left, top] = [0, 0], axis } = traffic()?.cars[0] ?? {};
        return { tool: "exit", side: axis === "vertical" ? (y <= top ? "up" : "down") : x <= left ? "left" : "right" };
      },
    },
  ],
};

/** A new terminal starts out like the one that was there, or else like the first. @type {(name: string, key: string, tool: "source" | "receiver") => Tool} */
const terminal = (name, key, tool) => ({
  name, key, option: "facing", selects: true,
  hint: "Drag the way that it should face.",
  span({ from, facing }) {
    const { current = 1, signal = "1" } = (terminalAt(from) ?? terminals()[0])?.terminal ?? {};
    return { tool, terminal: { at: from, facing, current, signal } };
  },
});

/** @type {[WirePart, name: string][]} */
export const WIRE_PARTS = [["straight", "Straight"], ["curve", "Curve"], ["tee", "Tee"], ["diode", "Diode"], ["not", "NOT"], ["and", "AND"], ["or", "OR"]];

/** @type {Record<string, Tool[]>} */
const WIRE = {
  Edit: EDIT,
  Ground: WALLS,
  Terminals: [terminal("Source", "s", "source"), terminal("Receiver", "t", "receiver")],
  "Fixed parts": WIRE_PARTS.map(([part, name], index) => ({
    name, key: String(index + 1), option: "facing",
    hint: "A part that the player cannot move. Tap it again to turn it.",
    span: ({ from, facing }) => ({ tool: "fixed", placement: { at: from, part, facing } }),
  })),
};

/** Each family's tools, in groups. @type {Record<Family, Record<string, Tool[]>>} */
export const TOOLS = { ice: ICE, traffic: TRAFFIC, wire: WIRE };

export const [MOVE, ERASE, LOCK, WALL] = /** @type {[Tool, Tool, Tool, Tool]} */ ([...EDIT, ...WALLS]);
