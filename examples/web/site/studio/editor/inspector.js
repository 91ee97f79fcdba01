// The settings of what is selected: a circuit part, a wire, a terminal, or whatever else is on a cell.

import { describe } from "../../pkg/studio.js";
import { build, button, choice, entered, labelled, tick, typed } from "../controls.js";
import * as project from "../project.js";
import { capital } from "../words.js";
import * as connections from "./connections.js";
import { tried } from "./gesture.js";
import { COLORS, hand, letGo, selectedPart } from "./hand.js";
import { PART_NAMES, wireName } from "./parts.js";
import { terminalAt, wires } from "./things.js";

/** @import { Cell, CircuitPart, Color, Stroke, Terminal } from "../../pkg/studio.js" */
/** @typedef {{ title: string, about: string, controls: HTMLElement[] }} Sheet */

const selectedWire = () => wires()[hand.selection.wire ?? -1];

/** Takes away the selected part or wire, and says whether there was one. */
export function removeSelected() {
  const { wire, part } = hand.selection;
  if (wire === undefined && part === undefined) return false;
  project.stroke(part === undefined ? { tool: "cut", wire: wire ?? 0 } : { tool: "remove_part", id: part });
  letGo();
  return true;
}

/** @type {(label: string, remove: () => unknown) => HTMLElement} */
const bin = (label, remove) => button(label, remove, { icon: "bin", bare: true });

/** @type {(at: Cell) => HTMLElement} */
const turner = (at) => button("Turn", () => project.stroke({ tool: "turn", at }), { icon: "turn", bare: true });

/** @type {(first: CircuitPart) => Sheet} */
function ofPart(first) {
  const part = () => selectedPart() ?? first;
  /** @type {(change: Partial<CircuitPart>, spell?: number) => unknown} */
  const set = (change, spell) => project.stroke({ tool: "part", part: { ...part(), ...change } }, spell);
  /** @type {(label: string, field: "moves" | "on" | "off") => HTMLElement} */
  const count = (label, field) => {
    const input = build("input", { type: "number", name: field, min: 1, max: 255, required: "" });
    return labelled(label, typed(input, () => String(part()[field]), (text, spell) => set({ [field]: Number(text) }, spell)));
  };
  const powered = () => tick("Starts on", () => !!part().powered, (on) => set({ powered: on }));
  const color = () => {
    const options = COLORS.map((it) => /** @type {[string, string]} */ ([it ?? "", capital(it ?? "wildcard")]));
    return labelled("Colour", choice(options, () => part().color ?? "", (it) => set({ color: /** @type {Color} */ (it) || undefined })));
  };
  /** @type {Partial<Record<CircuitPart["kind"], () => HTMLElement[]>>} */
  const settings = {
    switch: () => [color()],
    countdown: () => [count("Moves", "moves")],
    oscillator: () => [count("On", "on"), count("Off", "off"), powered()],
    flip_flop: () => [powered()],
    latch: () => [powered()],
  };
  const controls = settings[first.kind]?.() ?? [];
  controls.push(button("Wires", () => connections.open(first.id), { icon: "wire", look: "connections" }));
  controls.push(bin("Remove the part", () => project.stroke({ tool: "remove_part", id: first.id })));
  return { title: PART_NAMES[first.kind], about: first.id, controls };
}

/** @type {(first: NonNullable<ReturnType<typeof terminalAt>>) => Sheet} */
function ofTerminal(first) {
  const { at } = first.terminal;
  const terminal = () => (terminalAt(at) ?? first).terminal;
  /** @param {Partial<Terminal>} change */
  const set = (change) => project.stroke({ tool: first.tool, terminal: { ...terminal(), ...change } });
  const currents = choice([["1", "1"], ["2", "2"], ["3", "3"]], () => String(terminal().current), (it) => set({ current: Number(it) }));
  const signal = build("input", { name: "signal", pattern: "[01]{1,8}", maxlength: 8, required: "", inputmode: "numeric", autocomplete: "off" });
  entered(signal, () => terminal().signal, (text) => set({ signal: text }));
  const controls = [labelled("Current", currents), labelled("Signal", signal), turner(at), bin("Erase", () => project.stroke({ tool: "erase", at }))];
  return { title: capital(first.tool), about: "A 0 or 1 for each test run.", controls };
}

/** @type {(at: Cell) => Sheet} */
function ofCell(at) {
  /** @param {Stroke} stroke */
  const changes = (stroke) => JSON.stringify(tried(stroke) ?? project.view.draft) !== JSON.stringify(project.view.draft);
  const controls = [];
  if (changes({ tool: "turn", at })) controls.push(turner(at));
  if (changes({ tool: "erase", at })) controls.push(bin("Erase", () => project.stroke({ tool: "erase", at })));
  return { title: capital(describe(project.view.draft, at)), about: `At ${at.join(", ")}`, controls };
}

/** What tells one sheet from another. A change of a setting leaves it the same, so that the field keeps the focus. */
export function subject() {
  const [{ cell }, part] = [hand.selection, selectedPart()];
  if (part) return [part.id, part.kind];
  return cell ? [cell, terminalAt(cell)?.tool ?? describe(project.view.draft, cell)] : selectedWire();
}

/** @returns {Sheet | undefined} */
export function ofSelection() {
  const [{ cell }, part, wire] = [hand.selection, selectedPart(), selectedWire()];
  const terminal = cell && terminalAt(cell);
  if (part) return ofPart(part);
  if (wire) return { title: "Wire", about: wireName(wire), controls: [button("Cut", removeSelected, { icon: "bin" })] };
  return terminal ? ofTerminal(terminal) : cell && ofCell(cell);
}
