// Dragging a wire from part to part. Either end may be on the board or in the circuit's picture.

import { element } from "../../dom.js";
import { follow, scrollToward } from "../drag.js";
import * as project from "../project.js";
import { cellAt, current } from "./canvas.js";
import { hand } from "./hand.js";
import { partAt } from "./things.js";

/** @import { Port } from "../../pkg/studio.js" */
/** @typedef {[number, number]} Point */

/** How near a part's middle counts as on it, in the units of the picture. */
const REACH = 38;

/** @type {string | undefined} the part that the wire would go to */
export let target;

/** @type {(event: PointerEvent) => { id: string, port?: Port } | undefined} */
function endAt(event) {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  if (under?.closest("#canvas")) return partAt(cellAt(event));
  const svg = under?.closest("#schematic")?.querySelector("svg");
  if (!svg) return undefined;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  /** @type {<T extends { at: Point }>(all: T[]) => T | undefined} */
  const nearest = (all) => all.toSorted((first, second) => distance(first.at) - distance(second.at))[0];
  /** @param {Point} at */
  const distance = (at) => Math.hypot(at[0] - x, at[1] - y);
  const part = nearest(current().parts);
  if (!part || distance(part.at) > REACH) return undefined;
  // On the body of a part the engine picks a free input. Beside it, the designer has picked one.
  const input = nearest(part.inputs);
  return { id: part.id, port: input && distance(input.at) < distance(part.at) ? input.port : undefined };
}

/**
 * @param {Element} surface
 * @param {PointerEvent} press
 * @param {string} from the part that was pressed
 * @param {() => void} onTap
 */
export function begin(surface, press, from, onTap) {
  const line = element("lead").querySelector("path");
  const cancel = () => {
    target = undefined;
    line?.removeAttribute("d");
  };
  follow(surface, press, {
    move(event) {
      scrollToward(element("schematic"), event);
      target = endAt(event)?.id;
      line?.setAttribute("d", `M${press.clientX} ${press.clientY}L${event.clientX} ${event.clientY}`);
    },
    drop(event, isTap) {
      cancel();
      const end = endAt(event);
      // Only a drag to one of its own inputs wires a part to itself.
      if (isTap || (end?.id === from && !end.port)) return onTap();
      if (!end) return;
      hand.anchor = undefined;
      const isBackwards = !current().parts.find(({ id }) => id === from)?.output || current().parts.find(({ id }) => id === end.id)?.inputs.length === 0;
      project.stroke(isBackwards ? { tool: "wire", from: end.id, to: from } : { tool: "wire", from, to: end.id, port: end.port });
    },
    cancel,
  });
}
