// The choice of a family, for a new level or a new pack.

import { blank } from "../pkg/studio.js";
import { bind, build } from "./controls.js";
import { pickFirst } from "./editor/hand.js";
import { sample, thumbnail } from "./pictures.js";
import { capital } from "./words.js";

/** @import { Draft, Family, Stroke } from "../pkg/studio.js" */

/** @type {[Family, about: string, sample: Stroke[]][]} */
const FAMILIES = [
  ["ice", "Blocks slide onto plates", [
    { tool: "block", block: { at: [0, 0], kind: "standard", color: "red" } },
    { tool: "tile", at: [2, 0], tile: "wall" },
    { tool: "plate", at: [1, 2], color: "red" },
  ]],
  ["traffic", "Clear the way for one car", [{ tool: "car", from: [2, 0], to: [2, 1] }]],
  ["wire", "Lay a circuit from a stock", [
    { tool: "source", terminal: { at: [0, 0], facing: "right", current: 1, signal: "1" } },
    { tool: "fixed", placement: { at: [1, 0], part: "curve", facing: "down" } },
    { tool: "receiver", terminal: { at: [2, 2], facing: "left", current: 1, signal: "1" } },
  ]],
];

/** @param {(draft: Draft) => void} choose is given an empty board */
export const familyButtons = (choose) =>
  FAMILIES.map(([family, about, strokes]) => {
    const parts = [thumbnail(sample(family, strokes)), build("b", {}, capital(family)), build("small", {}, about)];
    return bind(build("button", { "data-family": family }, ...parts), () => {
      choose(blank(family));
      pickFirst();
    });
  });
