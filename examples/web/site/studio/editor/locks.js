// The buttons that lock more than one cell.

import { element } from "../../dom.js";
import { bind, button } from "../controls.js";
import { live, write } from "../live.js";
import * as project from "../project.js";
import { counted } from "../words.js";

/** The lock of what has no cell: a circuit or a stock. @param {string} label */
export const panelLock = (label) =>
  button(label, () => project.stroke({ tool: "lock_panel", on: !project.view.locks.panel }), {
    icon: "lock",
    bare: true,
    look: "quiet panel-lock",
    pressed: () => project.view.locks.panel,
  });

const isAnyLocked = () => project.view.locks.cells.length > 0 || project.view.locks.panel;

function summary() {
  const { cells, panel } = project.view.locks;
  const kept = [cells.length > 0 && counted(cells.length, "cell"), panel && (project.level.family === "wire" ? "the stock" : "the circuit")];
  return isAnyLocked() ? `It keeps ${kept.filter(Boolean).join(" and ")}.` : "Lock what it must keep.";
}

export function start() {
  bind(element("lock-all"), () => project.stroke({ tool: isAnyLocked() ? "unlock_all" : "lock_drawn" }));
  live(element("locked"), (line) => {
    write(line, summary());
    write(element("lock-all-label"), isAnyLocked() ? "Unlock all" : "Lock drawn");
  });
}
