// The packs that have been opened. Each is stored under a key of its own, so that tabs cannot lose
// one another's.

import { identify } from "./pkg/screen.js";
import { warn } from "./storage.js";

/** @import { Pack } from "./pkg/screen.js" */
/** @typedef {{ key: string, ids: string[], name: string, added: number, pack: Pack }} Entry */

const PREFIX = "blockade.shelf.";
const OPEN = "blockade.open";
/** Where the first release kept its one pack. */
const ONLY_PACK = "blockade.pack";

/** @type {Map<string, Entry>} those that the browser would not store, which last until the page closes */
const unstored = new Map();

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} nothing if storage is blocked or full, or holds something else
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string | null | undefined} key */
export function get(key) {
  const stored = attempt(() => /** @type {Entry | null} */ (JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")));
  return unstored.get(key ?? "") ?? (Array.isArray(stored?.ids) && stored.pack ? stored : undefined);
}

/** The newest first. */
export function entries() {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
  const all = [...new Set([...stored, ...unstored.keys()])].flatMap((key) => get(key) ?? []);
  return all.sort((first, second) => second.added - first.added);
}

/**
 * Adds a pack, in the place of any that has the same levels.
 * @param {string} name
 * @param {Pack} pack
 * @returns {Entry}
 */
export function add(name, pack) {
  const entry = { ...identify(pack), name, added: Date.now(), pack };
  if (entry.ids.length === 0) throw new Error("there are no levels to play");
  unstored.set(entry.key, entry);
  attempt(() => {
    localStorage.setItem(PREFIX + entry.key, JSON.stringify(entry));
    unstored.delete(entry.key);
  });
  warnOfUnstored();
  return entry;
}

/** @param {Entry} entry */
export function remove({ key }) {
  attempt(() => localStorage.removeItem(PREFIX + key));
  unstored.delete(key);
  // That may have made room for the others.
  for (const { name, pack } of [...unstored.values()]) add(name, pack);
  warnOfUnstored();
}

function warnOfUnstored() {
  const names = [...unstored.values()].map(({ name }) => `“${name}”`).join(", ");
  warn(PREFIX, names && `Not stored, so gone after a reload: ${names}.`);
}

/** @param {Entry} entry */
export function markOpen({ key }) {
  attempt(() => localStorage.setItem(OPEN, key));
}

/** The pack that was played last. */
export function lastOpen() {
  const moved = attempt(() => {
    const entry = add("Earlier pack", JSON.parse(localStorage.getItem(ONLY_PACK) ?? ""));
    if (!unstored.has(entry.key)) localStorage.removeItem(ONLY_PACK);
    return entry;
  });
  return get(attempt(() => localStorage.getItem(OPEN))) ?? moved ?? entries()[0];
}
