// The bar above the board: the settings of what is selected, or else those of the tool.

import { element } from "../../dom.js";
import { bind, build } from "../controls.js";
import { rebuilt } from "../live.js";
import { framed } from "../pictures.js";
import { capital } from "../words.js";
import { COLORS, DIRS, hand } from "./hand.js";
import * as inspector from "./inspector.js";

/** @type {(label: string, ...buttons: HTMLElement[]) => HTMLElement} */
const group = (label, ...buttons) => build("div", { class: "choices", role: "group", "aria-label": label }, ...buttons);

/** @type {(label: string, markup: string) => HTMLElement} */
const pictured = (label, markup) =>
  build("button", { class: "quiet", "aria-label": label, title: label }, framed("chip", `<svg class="art" viewBox="-14 -14 28 28">${markup}</svg>`));

const OPTIONS = {
  color: () =>
    group("Colour", ...COLORS.map((color) => {
      const shape = color ?? "wild";
      const markup = `<circle class="etched ${shape}" r="14"/><use href="#${shape}" class="emblem" transform="scale(.75)"/>`;
      return bind(pictured(capital(color ?? "wildcard"), markup), () => (hand.color = color), { pressed: () => hand.color === color });
    })),
  facing: () =>
    group("Direction", ...DIRS.map((dir, turns) => {
      const markup = `<use href="#chevron" transform="rotate(${(turns - 1) * 90}) scale(.7)"/>`;
      return bind(pictured(capital(dir), markup), () => (hand.facing = dir), { pressed: () => hand.facing === dir });
    })),
};

function content() {
  const { name, hint, option } = hand.tool;
  const { title, about, controls } = inspector.ofSelection() ?? { title: name, about: hint, controls: option ? [OPTIONS[option]()] : [] };
  return [build("p", {}, build("b", {}, title), build("span", {}, about)), ...controls];
}

export function start() {
  rebuilt(element("options"), () => [hand.tool.name, hand.tool.hint, inspector.subject()], content);
}
