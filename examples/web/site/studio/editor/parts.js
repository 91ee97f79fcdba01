// What the parts of an ice circuit are called.

import { parts } from "./things.js";

/** @import { CircuitPart, CircuitWire, Port } from "../../pkg/studio.js" */

/** @type {Record<CircuitPart["kind"], string>} */
export const PART_NAMES = {
  switch: "Switch",
  door: "Door",
  not: "NOT",
  and: "AND",
  or: "OR",
  xor: "XOR",
  flip_flop: "Flip-flop",
  latch: "Latch",
  countdown: "Countdown",
  oscillator: "Oscillator",
  victory: "Victory",
};

/** @type {(id: string, port?: Port | null) => string} */
export function partName(id, port) {
  const { kind = "switch", at } = parts().find((part) => part.id === id) ?? {};
  return `${PART_NAMES[kind]} ${at ? `at ${at.join(", ")}` : id}${port ? `, input ${port.toUpperCase()}` : ""}`;
}

/** @param {CircuitWire} wire */
export const wireName = ({ from, to, port }) => `From ${partName(from)} to ${partName(to, port)}`;
