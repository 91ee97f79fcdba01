// A part's wires as a list to tick, for those who cannot drag, and for wires too short to tap.

import { element } from "../../dom.js";
import { build, tick } from "../controls.js";
import { write } from "../live.js";
import * as project from "../project.js";
import { current } from "./canvas.js";
import { partName } from "./parts.js";
import { wires } from "./things.js";

/** @import { Port } from "../../pkg/studio.js" */

/** @type {(label: string, from: string, to: string, port?: Port) => HTMLElement} */
function wire(label, from, to, port) {
  const index = () => wires().findIndex((it) => it.from === from && it.to === to && (it.port ?? undefined) === port);
  return tick(label, () => index() >= 0, (on) => project.stroke(on ? { tool: "wire", from, to, port } : { tool: "cut", wire: index() }));
}

/** @param {string} id */
export function open(id) {
  const { parts } = current();
  const { inputs = [], output } = parts.find((part) => part.id === id) ?? {};
  const sources = parts.filter((part) => part.output);
  /** @type {(title: string, ticks: HTMLElement[]) => HTMLElement} */
  const section = (title, ticks) => build("div", { role: "group", "aria-label": title }, build("h3", {}, title), ...ticks);
  const sections = inputs.map(({ port }) =>
    section(port ? `Input ${port.toUpperCase()} is fed by` : "It is fed by", sources.map((it) => wire(partName(it.id), it.id, id, port))),
  );
  const others = parts.filter((part) => part.id !== id);
  if (output) sections.push(section("It feeds", others.flatMap((it) => it.inputs.map(({ port }) => wire(partName(it.id, port), id, it.id, port)))));
  write(element("connections-title"), partName(id));
  element("connection-list").replaceChildren(...sections);
  element("connections", HTMLDialogElement).showModal();
}
