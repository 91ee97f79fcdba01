// What the browser remembers. It may refuse to, and the game then carries on without.

import { mergeSaves } from "./pkg/player.js";

/** @import { Pack } from "./pkg/player.js" */

const PROGRESS = "blockade.progress";
const PACK = "blockade.pack";

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch (error) {
    console.warn("Blockade cannot use what is stored:", error);
    return undefined;
  }
}

/** The stored progress, or none if it cannot be read. */
export function progress() {
  return attempt(() => mergeSaves(localStorage.getItem(PROGRESS) ?? "", "")) ?? "";
}

/**
 * Adds to the stored progress. Any that cannot be read is first copied aside.
 * @param {string} save
 * @returns whether it is saved
 */
export function keepProgress(save) {
  const isSaved = attempt(() => {
    const [stored, readable] = [localStorage.getItem(PROGRESS), progress()];
    if (stored && !readable) localStorage.setItem(`${PROGRESS}.unreadable-${Date.now()}`, stored);
    localStorage.setItem(PROGRESS, mergeSaves(readable, save));
    return true;
  });
  return isSaved ?? false;
}

/** The pack that was played last. */
export function lastPack() {
  return attempt(() => {
    const stored = localStorage.getItem(PACK);
    return stored ? /** @type {Pack} */ (JSON.parse(stored)) : undefined;
  });
}

/** @param {Pack} pack */
export function keepPack(pack) {
  attempt(() => localStorage.setItem(PACK, JSON.stringify(pack)));
}
