// A card for each level. Only those in view are in the page, so a long pack costs no more than a short one.

import { element } from "../../dom.js";
import { build } from "../controls.js";
import { live, mark, redraw } from "../live.js";
import { thumbnail } from "../pictures.js";
import * as project from "../project.js";
import { symbol } from "../symbols.js";
import { STATUS, capital, counted, unit } from "../words.js";

/** @import { Summary } from "../../pkg/studio.js" */

/** The room that a card takes, in pixels, with the gap round it. */
const LEAST_WIDTH = 164;
const HEIGHT = 212;

const [scroller, sheet] = [element("cards"), element("sheet")];
/** @type {Map<number, { facts: string, node: HTMLElement }>} the cards in the page, by their levels' keys */
const present = new Map();
/** The choice that was last scrolled to. */
let revealed = "";

/** A level that is being dragged, and the place that it would take. */
export const lifted = { key: -1, to: 0 };

export const columns = () => Math.max(1, Math.floor(sheet.clientWidth / LEAST_WIDTH));

/** The place in the pack that is under a pointer. It may be past the end. @param {MouseEvent} event */
export function placeAt({ clientX, clientY }) {
  const { left, top, width } = sheet.getBoundingClientRect();
  const column = Math.max(0, Math.min(columns() - 1, Math.floor(((clientX - left) / width) * columns())));
  return Math.max(0, Math.floor((clientY - top) / HEIGHT)) * columns() + column;
}

/** @param {Summary} level */
function content({ key, name, family, status, moves = 0, score, band, pinned, measured }) {
  const rating = band ? build("span", { class: band }, `${capital(band)} ${score}`) : "";
  const facts = status === "solved" ? [rating, build("span", {}, counted(moves, unit(family)))] : [build("span", { class: `is-${status}` }, STATUS[status])];
  const flags = [];
  if (pinned) flags.push(build("span", { class: "flag", role: "img", "aria-label": "Pinned" }, symbol("pin")));
  if (measured?.verdict === "harder" || measured?.verdict === "easier") flags.push(build("span", { class: `flag ${measured.verdict}` }, `plays ${measured.verdict}`));
  return build(
    "div",
    {},
    thumbnail(project.studio.draft(key)),
    build("div", { class: "flags" }, ...flags),
    build("p", { class: "name" }, build("span", { class: "ordinal" }), build("b", {}, name || "Untitled")),
    build("p", { class: "facts" }, ...facts),
    build("span", { class: "grip", title: "Drag to reorder" }, symbol("grip")),
  );
}

/** @type {(level: Summary, index: number, across: number) => void} */
function place(level, index, across) {
  const card = present.get(level.key) ?? { facts: "", node: build("div", { class: "level-card", role: "option", id: `level-${level.key}` }) };
  const [{ node }, facts] = [card, JSON.stringify([project.id, level])];
  if (card.facts !== facts) node.replaceChildren(content(level));
  present.set(level.key, { facts, node });
  if (!node.isConnected) sheet.append(node);
  node.style.cssText = `width: ${100 / across}%; height: ${HEIGHT}px; translate: ${(index % across) * 100}% ${Math.floor(index / across) * HEIGHT}px`;
  node.classList.toggle("lifted", level.key === lifted.key);
  node.querySelector(".ordinal")?.replaceChildren(String(index + 1));
  mark(node, { "aria-selected": level.key === project.level.key, "aria-posinset": index + 1, "aria-setsize": project.view.levels.length });
}

/** Scrolls to the chosen level, if that or its place has changed. @param {number} across */
function reveal(across) {
  const now = `${project.id} ${project.level.key} ${project.view.selected}`;
  const top = Math.floor(project.view.selected / across) * HEIGHT;
  if (now !== revealed && lifted.key < 0) scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, top + HEIGHT - scroller.clientHeight));
  revealed = now;
}

function render() {
  const [across, all] = [columns(), project.view.levels];
  const held = all.find(({ key }) => key === lifted.key);
  const levels = held ? all.filter((level) => level !== held).toSpliced(lifted.to, 0, held) : all;
  sheet.style.height = `${Math.ceil(levels.length / across) * HEIGHT}px`;
  reveal(across);
  const first = Math.max(0, Math.floor(scroller.scrollTop / HEIGHT) - 1) * across;
  const inView = levels.slice(first, first + (Math.ceil(scroller.clientHeight / HEIGHT) + 3) * across);
  for (const [key, { node }] of present) {
    if (key === lifted.key || inView.some((level) => level.key === key)) continue;
    node.remove();
    present.delete(key);
  }
  inView.forEach((level, offset) => place(level, first + offset, across));
  scroller.setAttribute("aria-activedescendant", `level-${project.level.key}`);
}

export function start() {
  live(scroller, () => scroller.clientHeight > 0 && render());
  scroller.onscroll = redraw;
  new ResizeObserver(redraw).observe(scroller);
}
