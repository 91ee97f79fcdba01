// The board as a whole: its size and its rules.

import { element } from "../../dom.js";
import { bind, build, button, entered, line, tick } from "../controls.js";
import { live, rebuilt, write } from "../live.js";
import * as project from "../project.js";
import { capital } from "../words.js";
import { ice, size } from "./things.js";

/** @param {"top" | "right" | "bottom" | "left"} side */
function edge(side) {
  const what = side === "top" || side === "bottom" ? "row" : "column";
  /** @param {number} change */
  const resize = (change) => project.stroke({ tool: "resize", [side]: change });
  return build(
    "div",
    { class: "stepper" },
    button(`Cut the ${side} ${what}`, () => resize(-1), { icon: "minus", bare: true }),
    build("span", {}, capital(side)),
    button(`Add a ${what} at the ${side}`, () => resize(1), { icon: "plus", bare: true }),
  );
}

/** @type {(label: string, name: "paint" | "open_edges") => HTMLElement} */
const rule = (label, name) => tick(label, () => !!ice()?.[name], (on) => project.stroke({ tool: "rules", [name]: on }));

/** A field for the width or the height, which changes at the right or the bottom. @type {(label: string, axis: 0 | 1) => HTMLElement} */
function extent(label, axis) {
  const input = build("input", { type: "number", min: 1, required: "", "aria-label": label, title: label });
  return entered(input, () => String(size()[axis]), (text) => project.stroke({ tool: "resize", [axis ? "bottom" : "right"]: Number(text) - size()[axis] }));
}

const controls = () => [
  line(
    extent("Width", 0),
    build("span", { class: "times" }, "×"),
    extent("Height", 1),
    button("Clear", () => project.stroke({ tool: "clear" }), { icon: "bin", look: "outline clear" }),
  ),
  line(edge("left"), edge("right")),
  line(edge("top"), edge("bottom")),
  ...(ice() ? [line(rule("Open edges", "open_edges"), rule("Paint it all", "paint"))] : []),
];

export function start() {
  let open = "generator";
  for (const name of ["generator", "settings"]) {
    bind(element(`to-${name}`), () => (open = name), { pressed: () => open === name });
  }
  live(element("work"), (work) => {
    work.dataset.open = open;
    write(element("size"), size().join("×"));
  });
  rebuilt(element("settings"), () => project.level.family, controls);
}
