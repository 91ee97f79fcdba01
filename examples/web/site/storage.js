// What the browser remembers. If it will not, the game carries on and a warning stays up.

import { element, reason } from "./dom.js";
import { mergeJournals, mergeSaves } from "./pkg/screen.js";

/** @type {Map<string, string>} the warning about each thing that is not stored */
const warnings = new Map();

/**
 * Puts up a warning, or with none takes it down.
 * @param {string} topic
 * @param {string} [warning]
 */
export function warn(topic, warning) {
  if (warning) warnings.set(topic, warning);
  else warnings.delete(topic);
  const text = [...new Set(warnings.values())].join(" ");
  if (element("warning").textContent !== text) element("warning").textContent = text;
}

/** Text that is merged with what is stored, so that no tab loses another's. */
class Merged {
  /** All that is known, stored or not. */
  text = "";
  /** @type {string | null} what was stored when last looked at */
  #stored = null;

  /**
   * @param {string} key
   * @param {string} what
   * @param {(first: string, second: string) => string} merge
   */
  constructor(key, what, merge) {
    this.key = key;
    this.what = what;
    this.merge = merge;
  }

  /** Takes in what is stored. */
  read() {
    this.#attempt(() => this.#read());
    return this.text;
  }

  /** @param {string} text what the player has now */
  keep(text) {
    this.text = text;
    this.#attempt(() => {
      this.#read();
      if (this.text !== this.#stored) localStorage.setItem(this.key, this.text);
      this.#stored = this.text;
      warn(this.key);
    });
  }

  /** Damaged text is copied aside before it is replaced. That of a later release is left alone. */
  #read() {
    const stored = localStorage.getItem(this.key);
    if (stored && stored !== this.#stored) {
      try {
        this.text = this.merge(this.text, stored);
      } catch (error) {
        if (isNewer(error)) throw error;
        localStorage.setItem(`${this.key}.unreadable-${Date.now()}`, stored);
      }
    }
    this.#stored = stored;
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      const newer = `Your ${this.what} is left alone and not saved: ${reason(error)}.`;
      const refused = "Storage is blocked or full, so your progress is not saved. Save the play log before you leave.";
      warn(this.key, isNewer(error) ? newer : refused);
    }
  }
}

/** @param {unknown} error */
const isNewer = (error) => error instanceof Error && error.name === "NewerFormat";

export const progress = new Merged("blockade.progress", "progress", mergeSaves);
export const journal = new Merged("blockade.journal", "play log", mergeJournals);
