// The board that is drawn on, and the line under it that says what the cursor is on.

import { element } from "../../dom.js";
import { describe, picture } from "../../pkg/studio.js";
import { bind } from "../controls.js";
import { draw, live, mark, redraw, write } from "../live.js";
import { marked } from "../pictures.js";
import * as project from "../project.js";
import { STATUS, counted, unit } from "../words.js";
import { answer } from "./answer.js";
import { hand, selectedPart } from "./hand.js";
import * as layers from "./layers.js";
import * as marks from "./marks.js";
import { CELL } from "./marks.js";
import { isSame } from "./things.js";
import { spotlit } from "./verdict.js";

/** @import { Cell, Picture } from "../../pkg/studio.js" */

/** A board whose cells have fewer pixels across can be zoomed. */
const LEAST_CELL = 36;

const canvas = element("canvas");
let isZoomed = false;
/** The board's room in pixels. Asking the page for it at each redraw would force a layout. */
let room = { width: Infinity, height: Infinity };
/** @type {{ of: string, picture: Picture } | undefined} */
let last;

/** The picture of the level, which is drawn again only when something in it changes. */
export function current() {
  const draft = hand.preview ?? project.view.draft;
  const [moves, after] = hand.preview ? [] : [layers.moves(), layers.step];
  const of = JSON.stringify([draft, moves, after]);
  if (last?.of !== of) last = { of, picture: picture(draft, { moves, after }) };
  return last.picture;
}

/** Where a pointer is on the board, in cells. @type {(event: MouseEvent) => [number, number]} */
export function spotAt({ clientX, clientY }) {
  const cells = /** @type {SVGGElement} */ (canvas.querySelector("g.cells"));
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(cells.getScreenCTM()?.inverse());
  return [x / CELL, y / CELL];
}

/** It may be off the board. @param {MouseEvent} event */
export const cellAt = (event) => /** @type {Cell} */ (spotAt(event).map(Math.floor));

export function revealCursor() {
  requestAnimationFrame(() => canvas.querySelector(".aim")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

/** The marks that hold only at the start of the level as it is, and not in mid-drag or mid-solution. */
function findings() {
  if (hand.preview || layers.step) return "";
  return [
    marks.locks(project.view.locks.cells),
    layers.walls ? marks.wallMap(layers.walls) : "",
    ...(answer?.idle ?? []).map(({ cells }) => marks.idle(cells)),
    marks.outline("faulty", answer?.reason?.cells ?? []),
    marks.outline("spotlit", spotlit()?.cells ?? []),
  ].join("");
}

function render() {
  const shown = current();
  const chosen = [hand.selection.cell ?? selectedPart()?.at, hand.anchor].filter((cell) => !!cell);
  draw(canvas, marked(shown, findings() + marks.rings("chosen", chosen) + marks.rings("aim", hand.pointing ? [hand.cursor] : [])));
  const [width = 0, height = 0] = [shown.columns, shown.rows].map((cells, axis) => cells + (2 * (shown.origin[axis] ?? 0)) / CELL);
  const isCramped = Math.min(room.width / width, room.height / height) < LEAST_CELL;
  element("zoom").hidden = !isCramped;
  canvas.classList.toggle("zoomed", isZoomed && isCramped);
  mark(canvas, { style: `--columns: ${width}; --rows: ${height}`, "data-layer": layers.layer ?? "", "data-tool": hand.tool.name });
}

function whereabouts() {
  if (hand.anchor) return "Now choose the other end.";
  if (!hand.pointing) return canvas.matches(".zoomed") ? "Scroll, or drag with two fingers, to see the rest." : "";
  const words = [hand.cursor.join(", "), describe(project.view.draft, hand.cursor)];
  const entry = layers.walls?.cells.find(({ at }) => isSame(at, hand.cursor));
  if (entry) {
    const outcome = entry.moves === undefined ? STATUS[entry.status].toLowerCase() : counted(entry.moves, unit(project.level.family));
    words.push(`${entry.added ? "with a wall" : "without it"}: ${outcome}`);
  }
  return words.join(" · ");
}

export function start() {
  live(canvas, render);
  live(element("whereabouts"), (line) => {
    write(line, whereabouts());
    write(element("spoken"), hand.pointing === "keys" ? whereabouts() : "");
  });
  bind(element("zoom"), () => (isZoomed = !isZoomed), { pressed: () => isZoomed });
  new ResizeObserver(([easel]) => {
    room = easel?.contentRect ?? room;
    redraw();
  }).observe(element("easel"));
}
