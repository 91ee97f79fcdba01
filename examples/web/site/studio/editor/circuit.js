// An ice level's circuit, under the board: adding parts, selecting them and their wires.

import { element } from "../../dom.js";
import { picture } from "../../pkg/studio.js";
import { bind, build } from "../controls.js";
import { holdStill, isDragging } from "../drag.js";
import { draw, live, redraw } from "../live.js";
import { cropped, extended, framed, sample } from "../pictures.js";
import * as project from "../project.js";
import { answer } from "./answer.js";
import { current } from "./canvas.js";
import { hand, selectedPart } from "./hand.js";
import { panelLock } from "./locks.js";
import { IDLE_TAG } from "./marks.js";
import { PART_NAMES, partName, wireName } from "./parts.js";
import { parts, wires } from "./things.js";
import { TOOLS } from "./tools.js";
import { spotlit } from "./verdict.js";
import * as wiring from "./wiring.js";

/** @import { CircuitPart, Picture } from "../../pkg/studio.js" */

/** The parts that have no cell, as they are when new. @type {Omit<CircuitPart, "id">[]} */
const GATES = [
  { kind: "not" }, { kind: "and" }, { kind: "or" }, { kind: "xor" }, { kind: "flip_flop" }, { kind: "latch" },
  { kind: "countdown", moves: 3 }, { kind: "oscillator", on: 1, off: 1 }, { kind: "victory" },
];
const EMPTY = "<p>Put a switch and a door on the board, then drag from one to the other. Gates go between them.</p>";

const schematic = element("schematic");

function selectNewest() {
  hand.selection = { part: parts().at(-1)?.id };
  requestAnimationFrame(() => schematic.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

/** @param {Omit<CircuitPart, "id">} gate */
function gateButton(gate) {
  const stroke = { tool: /** @type {const} */ ("part"), part: { id: "", ...gate } };
  const { panel = "", parts: [place] } = picture(sample("ice", [stroke]));
  const name = PART_NAMES[gate.kind];
  const node = build("button", { "data-gate": gate.kind, "aria-label": `Add ${name}`, title: `Add ${name}` }, framed("swatch", cropped(panel, place?.at ?? [], 52)), name);
  return bind(node, () => project.stroke(stroke) === "changed" && selectNewest());
}

/** The shapes that take a press or the focus. They have numbers, as ids are a pack's text. @param {Picture} shown */
function handles(shown) {
  const leads = shown.wires.map(({ points }, index) => {
    const look = index === hand.selection.wire ? "chosen" : "";
    return `<polyline class="handle ${look}" data-wire="${index}" role="button" tabindex="0" points="${points.join(" ")}"/>`;
  });
  const bodies = shown.parts.map(({ id, at, inputs, output }, index) => {
    const isIdle = answer?.idle.some(({ parts }) => parts.includes(id));
    const states = {
      idle: isIdle,
      faulty: answer?.reason?.parts.includes(id),
      chosen: id === selectedPart()?.id || id === wiring.target || spotlit()?.parts.includes(id),
    };
    const look = Object.entries(states).flatMap(([state, holds]) => (holds ? state : [])).join(" ");
    const pins = [...inputs.map((input) => input.at), ...(output ? [output] : [])].map(([x, y]) => `<circle cx="${x - at[0]}" cy="${y - at[1]}" r="3.5"/>`);
    return `<g class="handle ${look}" data-part="${index}" role="button" tabindex="0" transform="translate(${at.join(" ")})">
      <rect x="-27" y="-24" width="54" height="60" rx="9"/>${pins.join("")}<g transform="translate(-16 -42)">${isIdle ? IDLE_TAG : ""}</g></g>`;
  });
  return leads.join("") + bodies.join("");
}

function render() {
  const shown = current();
  draw(schematic, shown.panel ? extended(shown.panel, `<g>${handles(shown)}</g>`) : EMPTY);
  schematic.style.setProperty("--height", `${schematic.querySelector("svg")?.viewBox.baseVal.height ?? 0}px`);
  schematic.querySelectorAll("[data-part]").forEach((node, index) => node.setAttribute("aria-label", partName(shown.parts[index]?.id ?? "")));
  wires().forEach((wire, index) => schematic.querySelector(`[data-wire="${index}"]`)?.setAttribute("aria-label", wireName(wire)));
}

/** What an event is on, as a selection. @type {(event: Event) => typeof hand.selection} */
function subjectOf({ target }) {
  const handle = target instanceof Element ? target.closest(".handle") : null;
  const { part, wire } = handle instanceof SVGElement ? handle.dataset : {};
  return { part: parts()[Number(part)]?.id, wire: wire === undefined ? undefined : Number(wire) };
}

export function start() {
  element("gates").append(...GATES.map(gateButton), panelLock("Lock the circuit"));
  live(element("circuit"), (section) => {
    // The board must not change its size under a drag.
    if (!isDragging) section.hidden = parts().length === 0 && !TOOLS.ice.Circuit?.includes(hand.tool);
  });
  live(schematic, render);
  schematic.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const subject = subjectOf(event);
    const select = () => (hand.selection = subject);
    if (subject.part === undefined) select();
    else wiring.begin(schematic, event, subject.part, select);
    redraw();
  };
  holdStill(schematic, "[data-part]");
  schematic.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    hand.selection = subjectOf(event);
    redraw();
    queueMicrotask(() => /** @type {HTMLElement | null} */ (document.querySelector("#options :is(input, select, button)"))?.focus());
  };
}
