// A wire level's stock, under the board.

import { element } from "../../dom.js";
import { build, button, shown } from "../controls.js";
import { live } from "../live.js";
import { framed, icon } from "../pictures.js";
import * as project from "../project.js";
import { answer } from "./answer.js";
import { panelLock } from "./locks.js";
import { wire } from "./things.js";
import { WIRE_PARTS } from "./tools.js";

/** @param {typeof WIRE_PARTS[number]} kind */
function slot([part, name]) {
  const count = () => wire()?.inventory[part] ?? 0;
  /** @param {number} change */
  const add = (change) => project.stroke({ tool: "stock", part, count: count() + change });
  const picture = framed("swatch", icon("wire", [{ tool: "fixed", placement: { at: [1, 1], part, facing: "right" } }]));
  const node = build(
    "div",
    { role: "group", "aria-label": name, "data-stock": part },
    button(`Fewer: ${name}`, () => add(-1), { icon: "minus", bare: true, look: "quiet", enabled: count }),
    build("span", { class: "face" }, picture, shown("b", () => String(count())), build("small", {}, name)),
    button(`More: ${name}`, () => add(1), { icon: "plus", bare: true, look: "quiet" }),
  );
  return live(node, () => {
    node.classList.toggle("none", count() === 0);
    node.classList.toggle("spare", !!answer?.idle.some(({ parts }) => parts.includes(part)));
  });
}

export function start() {
  const heading = build("div", { class: "heading" }, build("h3", {}, "Stock"), panelLock("Lock the stock"));
  live(element("stock"), (section) => (section.hidden = !wire())).append(heading, ...WIRE_PARTS.map(slot));
}
