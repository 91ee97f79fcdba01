// Keeps the page in step with the state. An element says once how it shows the state, and whatever
// changes the state calls `redraw`.

import { morph } from "../dom.js";

/** @type {WeakMap<Element, () => void>} */
const updates = new WeakMap();
let isDue = false;

/**
 * Calls `update` now and at each redraw, for as long as `node` is in the page and in nothing hidden.
 * @template {Element} T
 * @param {T} node
 * @param {(node: T) => unknown} update
 */
export function live(node, update) {
  node.setAttribute("data-live", "");
  updates.set(node, () => update(node));
  update(node);
  return node;
}

/**
 * Builds the children of `node` anew only when `key` changes, so that they keep the focus and a press.
 * @template {Element} T
 * @param {T} node
 * @param {() => unknown} key plain data
 * @param {() => (Node | string)[]} build
 */
export function rebuilt(node, key, build) {
  /** @type {string | undefined} */
  let built;
  return live(node, () => {
    const wanted = JSON.stringify([key()]);
    if (wanted !== built) node.replaceChildren(...build());
    built = wanted;
  });
}

/** Brings the page up to date once the present event has been handled. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const node of document.querySelectorAll("[data-live]")) {
      if (node.isConnected && !node.parentElement?.closest("[hidden]")) updates.get(node)?.();
    }
  });
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Shows a picture. Markup comes from the engine or from numbers, and never from a pack's text.
 * @param {Element} holder
 * @param {string} markup
 */
export function draw(holder, markup) {
  if (drawn.get(holder) === markup) return;
  drawn.set(holder, markup);
  const wanted = document.createElement("div");
  wanted.innerHTML = markup;
  morph(holder, wanted);
}

/**
 * Sets attributes, and leaves alone those that are the same, so that nothing is styled anew.
 * @param {Element} node
 * @param {Record<string, string | number | boolean>} attributes
 */
export function mark(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * Leaves text that is the same alone, so that a screen reader does not say it again.
 * @param {Element} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
