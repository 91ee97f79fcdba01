// What the designer is told in passing.

import { element, reason } from "../dom.js";
import { build } from "./controls.js";
import { symbol } from "./symbols.js";
import { sentence } from "./words.js";

/** @import { Name } from "./symbols.js" */

const LEAST_MILLISECONDS = 3500;
const MILLISECONDS_PER_LETTER = 60;

const toast = element("toast");
let timer = 0;

/**
 * Shows a message for long enough to read it.
 * @param {string} message
 * @param {"good" | "warning" | "fault"} [tone]
 */
export function tell(message, tone = "good") {
  // A dialog covers all that is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.replaceChildren(symbol(tone), sentence(message));
  clearTimeout(timer);
  timer = setTimeout(hush, LEAST_MILLISECONDS + message.length * MILLISECONDS_PER_LETTER);
}

export function hush() {
  toast.replaceChildren();
}

/**
 * Does something for the designer, who is told if it fails.
 * @param {string} what
 * @param {() => unknown} work
 */
export async function attempt(what, work) {
  try {
    await work();
  } catch (error) {
    tell(`Cannot ${what}: ${reason(error)}`, "fault");
  }
}

/** One line of a list of findings. @type {(tone: Name, text: string) => HTMLElement} */
export const finding = (tone, text) => build("li", { class: "finding" }, symbol(tone), build("span", {}, sentence(text)));
