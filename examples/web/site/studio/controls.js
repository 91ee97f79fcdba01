// Elements and form controls. Each control reads its value from the state, and passes on a change.

import { make } from "../dom.js";
import { live, mark, redraw, write } from "./live.js";
import { symbol } from "./symbols.js";

/** @import { Name } from "./symbols.js" */

/**
 * A new element with attributes. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(string | Node)} children
 */
export function build(tag, attributes, ...children) {
  const node = /** @type {HTMLElementTagNameMap[K]} */ (make(tag, ...children));
  mark(node, attributes);
  return node;
}

/**
 * Gives a button its job.
 * @param {HTMLElement} node
 * @param {() => unknown} press
 * @param {{ enabled?: () => unknown, pressed?: () => boolean }} [state]
 */
export function bind(node, press, { enabled, pressed } = {}) {
  node.onclick = () => {
    press();
    redraw();
  };
  return live(node, () => {
    if (enabled) node.toggleAttribute("disabled", !enabled());
    if (pressed) mark(node, { "aria-pressed": pressed() });
  });
}

/**
 * @param {string} label
 * @param {() => unknown} press
 * @param {Parameters<typeof bind>[2] & { icon?: Name, bare?: boolean, look?: string }} [options] a `bare` one shows only its icon
 */
export function button(label, press, { icon, bare, look = "", ...state } = {}) {
  const node = build("button", { type: "button", class: look, ...(bare && { "aria-label": label, title: label }) });
  if (icon) node.append(symbol(icon));
  if (!bare) node.append(label);
  return bind(node, press, state);
}

let gestures = 0;

/** A number for a drag or a spell of typing. Edits in a row that have the same one are undone together. */
export const newGesture = () => (gestures += 1);

/**
 * Ties a field to some text, which it passes on at each key.
 * @template {HTMLInputElement | HTMLTextAreaElement} T
 * @param {T} input
 * @param {() => string} get
 * @param {(text: string, spell: number) => unknown} set `spell` stays the same until the field is left
 */
export function typed(input, get, set) {
  let [spell, known] = [newGesture(), get()];
  input.value = known;
  input.onfocus = () => (spell = newGesture());
  input.oninput = () => {
    if (input.checkValidity()) set(input.value, spell);
    known = get();
  };
  input.onblur = () => (input.value = get());
  // What is half typed stays, unless something else changes the text.
  return live(input, () => known !== get() && (input.value = known = get()));
}

/**
 * The same for text that would do harm half typed, which is passed on once it is entered.
 * @type {(input: HTMLInputElement, get: () => string, set: (text: string) => unknown) => HTMLInputElement}
 */
export function entered(input, get, set) {
  input.onchange = () => input.reportValidity() && set(input.value);
  return typed(input, get, () => {});
}

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
export const labelled = (text, control) => build("label", {}, text, control);

/** @type {(label: string, get: () => boolean, set: (on: boolean) => unknown) => HTMLElement} */
export function tick(label, get, set) {
  const input = live(build("input", { type: "checkbox" }), (input) => (input.checked = get()));
  input.onchange = () => {
    set(input.checked);
    redraw();
  };
  return build("label", { class: "tick" }, input, label);
}

/** @type {(options: [value: string, text: string][], get: () => string, set: (value: string) => unknown) => HTMLSelectElement} */
export function choice(options, get, set) {
  const select = build("select", {}, ...options.map(([value, text]) => build("option", { value }, text)));
  select.onchange = () => {
    set(select.value);
    redraw();
  };
  return live(select, () => (select.value = get()));
}

/** @type {(tag: keyof HTMLElementTagNameMap, text: () => string) => HTMLElement} */
export const shown = (tag, text) => live(make(tag), (node) => write(node, text()));

/** @type {(...children: (Node | string)[]) => HTMLElement} */
export const line = (...children) => build("div", { class: "line" }, ...children);
