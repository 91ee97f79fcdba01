// Small pictures from the engine's own art: thumbnails and icons.

import { applied, blank, picture } from "../pkg/studio.js";
import { build } from "./controls.js";
import { draw } from "./live.js";

/** @import { Draft, Family, Picture, Stroke } from "../pkg/studio.js" */

/** A board of 3×3 with these strokes. @type {(family: Family, strokes: Stroke[]) => Draft} */
export const sample = (family, strokes) => strokes.reduce((draft, stroke) => applied(draft, stroke), blank(family, 3, 3));

/** @type {(svg: string, more: string) => string} */
export const extended = (svg, more) => svg.replace(/<\/svg>$/, () => `${more}</svg>`);

/**
 * A board with marks on it, which have their origin at the corner of the first cell.
 * @type {(picture: Picture, marks: string) => string}
 */
export const marked = ({ board, origin }, marks) => extended(board, `<g transform="translate(${origin.join(" ")})">${marks}</g>`);

/** @type {(look: string, markup: string) => HTMLElement} */
export function framed(look, markup) {
  const holder = build("span", { class: look, "aria-hidden": "true" });
  draw(holder, markup);
  return holder;
}

/** @type {(draft: Draft, marks?: string) => HTMLElement} */
export const thumbnail = (draft, marks = "") => framed("thumbnail", marked(picture(draft), marks));

/** The square of a picture about a point. @type {(svg: string, middle: number[], side: number) => string} */
export const cropped = (svg, [x = 0, y = 0], side) =>
  svg.replace(/viewBox="[^"]*"/, `viewBox="${x - side / 2} ${y - side / 2} ${side} ${side}"`);

/**
 * What some strokes look like on a sample board.
 * @param {Family} family
 * @param {Stroke[]} strokes
 * @param {number[]} [window] the column and row of the corner of the square to show, and its side, in cells
 */
export function icon(family, strokes, [column = 1, row = 1, side = 1] = []) {
  const { board, origin, cell } = picture(sample(family, strokes));
  return cropped(board, [origin[0] + (column + side / 2) * cell, origin[1] + (row + side / 2) * cell], side * cell);
}
