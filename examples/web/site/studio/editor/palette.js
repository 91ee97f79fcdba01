// The tools down the side. An icon is what its tool would draw now, in the colour and direction that are held.

import { element } from "../../dom.js";
import { bind, build } from "../controls.js";
import { rebuilt } from "../live.js";
import { framed, icon } from "../pictures.js";
import * as project from "../project.js";
import { symbol } from "../symbols.js";
import { hand, pick } from "./hand.js";
import { TOOLS } from "./tools.js";

/** @import { Cell, Stroke } from "../../pkg/studio.js" */
/** @import { Tool } from "./tools.js" */

/**
 * The icons that a tap in the middle of a sample board does not give: the strokes, and the square to show.
 * @type {Record<string, [Stroke[], number[]?]>}
 */
const STAGED = {
  "ice Portal": [[{ tool: "portal", from: [1, 1], to: [0, 0] }]],
  "ice Fence": [[{ tool: "fence", at: [1, 1], side: "up", on: true }, { tool: "fence", at: [1, 1], side: "left", on: true }], [0.75, 0.75, 1.25]],
  "traffic Wall": [[{ tool: "tile", at: [0, 0], tile: "wall" }], [0, 0, 1]],
  "traffic Floor": [[], [0, 0, 1]],
  "traffic Car": [[{ tool: "car", from: [0, 0], to: [1, 0], player: true }, { tool: "car", from: [0, 2], to: [1, 2] }], [0, 1.5, 2]],
  "traffic Player": [[{ tool: "car", from: [0, 1], to: [1, 1], player: true }], [0, 0.5, 2]],
  "traffic Exit": [[{ tool: "car", from: [0, 1], to: [1, 1], player: true }], [2.25, 1, 1.04]],
};

/** @param {Tool} tool */
function picture({ name, paint, span, symbol: drawing }) {
  if (drawing) return symbol(drawing);
  const { family } = project.level;
  /** @type {Cell} */
  const at = [1, 1];
  const tap = () => [(paint ?? span)?.({ at, from: at, isTap: true, facing: hand.facing, color: hand.color })].filter((it) => !!it);
  const [strokes, window] = STAGED[`${family} ${name}`] ?? [tap()];
  return framed("swatch", icon(family, strokes, window));
}

/** @param {Tool} tool */
function toolButton(tool) {
  const key = tool.key.toUpperCase();
  const face = rebuilt(build("span", { class: "face" }), () => tool.option && hand[tool.option], () => [picture(tool)]);
  const attributes = { "data-tool": tool.name, title: `${tool.name} (${key})`, "aria-keyshortcuts": key };
  const node = build("button", attributes, face, tool.name, build("kbd", { "aria-hidden": "true" }, key));
  return bind(node, () => pick(tool), { pressed: () => hand.tool === tool });
}

export function start() {
  const groups = () =>
    Object.entries(TOOLS[project.level.family]).map(([title, tools]) =>
      build("div", { role: "group", "aria-label": title }, build("h3", { "aria-hidden": "true" }, title), ...tools.map(toolButton)),
    );
  rebuilt(element("palette"), () => project.level.family, groups);
}
