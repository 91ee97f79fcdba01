// The keyboard, and the list of its keys.

import { element } from "../dom.js";
import { build } from "./controls.js";
import * as editor from "./editor/keys.js";
import { redraw } from "./live.js";
import * as pack from "./pack/keys.js";
import * as project from "./project.js";
import * as save from "./save.js";
import * as screen from "./screen.js";
import * as trial from "./trial.js";

/**
 * A row of the list of keys.
 * @typedef {object} Shortcut
 * @property {string} job
 * @property {string} shown the keys in words
 * @property {Record<string, () => unknown>} [keys] by their names, as `nameOf` gives them
 */

/** @type {Shortcut[]} */
const EVERYWHERE = [
  { job: "Play, and come back", shown: "P", keys: { p: trial.toggle } },
  { job: "Level or pack", shown: "A", keys: { a: () => screen.show(screen.current === "pack" ? "editor" : "pack") } },
  {
    job: "Previous, next level",
    shown: "[ ]",
    keys: { "[": () => project.select(project.view.selected - 1), "]": () => project.select(project.view.selected + 1) },
  },
  { job: "New level", shown: "+", keys: { "+": () => element("new-level").click() } },
  { job: "Undo", shown: "Ctrl+Z", keys: { "ctrl+z": project.undo } },
  { job: "Redo", shown: "Ctrl+Y", keys: { "ctrl+y": project.redo, "ctrl+shift+z": project.redo } },
  { job: "Open", shown: "Ctrl+O", keys: { "ctrl+o": () => element("open").click() } },
  { job: "Save", shown: "Ctrl+S", keys: { "ctrl+s": save.open } },
  { job: "This list", shown: "?", keys: { "?": showList } },
];

function showList() {
  const groups = { Tools: editor.tools(), "On the board": editor.SHORTCUTS, Everywhere: EVERYWHERE, "In the pack": pack.SHORTCUTS };
  const sections = Object.entries(groups).map(([title, shortcuts]) => {
    const rows = shortcuts.map(({ job, shown }) => build("li", {}, build("span", {}, job), ...shown.split(" ").map((key) => build("kbd", {}, key))));
    return build("section", {}, build("h3", {}, title), build("ul", {}, ...rows));
  });
  element("key-list").replaceChildren(...sections);
  element("keys", HTMLDialogElement).showModal();
}

/**
 * Such as `w`, `?`, `shift+arrowup` or `ctrl+z`. Command counts as Ctrl.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  // On many keyboards a sign takes Shift or AltGr.
  if (/^[^a-z ]$/i.test(key) && !metaKey && (altKey || !ctrlKey)) return key;
  return [(ctrlKey || metaKey) && "ctrl", altKey && "alt", shiftKey && "shift", key.toLowerCase()].filter(Boolean).join("+");
}

/**
 * Whether the focused control has a use of its own for a key.
 * @type {(target: EventTarget | null, name: string) => boolean}
 */
function isTaken(target, name) {
  if (!(target instanceof Element) || ["ctrl+s", "ctrl+o"].includes(name)) return false;
  if (target.matches("[type=range]")) return /arrow|home|end/.test(name);
  if (target.matches("button, a, [role=button], [type=checkbox]")) return name === " " || name === "enter";
  return target.matches("select") ? !name.startsWith("ctrl") : target.matches("input, textarea");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!event.key || document.querySelector("dialog[open]")) return;
  const [name, { target }] = [nameOf(event), event];
  if (target instanceof HTMLElement && isTaken(target, name)) {
    if (name === "escape" || (name === "enter" && target instanceof HTMLInputElement && !target.form)) target.blur();
    return;
  }
  if (screen.current === "trial") {
    if (name === "p" || name === "escape") trial.toggle();
    else if (!/^(ctrl|alt)/.test(name) && trial.press(event.key)) event.preventDefault();
    return;
  }
  const shortcuts = [...EVERYWHERE, ...(screen.current === "pack" ? pack.SHORTCUTS : [...editor.SHORTCUTS, ...editor.tools()])];
  const action = shortcuts.map(({ keys }) => keys?.[name]).find(Boolean);
  if (!action) return;
  event.preventDefault();
  action();
  redraw();
}

export function start() {
  element("keys-button").onclick = showList;
  addEventListener("keydown", onKey);
  // What has been typed is entered before a press elsewhere can choose another level.
  addEventListener("pointerdown", ({ target }) => {
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement && focused !== target && !focused.closest("dialog")) focused.blur();
  }, true);
  // A button that was clicked lets the focus go, or Space would press it again instead of drawing or playing.
  addEventListener("click", ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
  });
}
