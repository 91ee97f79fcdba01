// Small turns of phrase.

/** @import { Family } from "../pkg/studio.js" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text one of the engine's messages */
export const sentence = (text) => capital(text.replace(/`([^`]*)`/g, "“$1”")) + (/[.?!]$/.test(text) ? "" : ".");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** What a family's optimum counts. */
export const unit = (/** @type {Family} */ family) => (family === "wire" ? "part" : "move");

/** What is said of a level that has no optimum. */
export const STATUS = {
  invalid: "Unfinished",
  unsolvable: "Unsolvable",
  gave_up: "Gave up",
  searching: "Searching…",
  unrated: "Rating…",
  solved: "Solved",
};
