// Keeps the open pack as it changes, and passes it to other tabs that have it open. If the browser
// will not keep it, work goes on under a warning.

import { element } from "../dom.js";
import { write } from "./live.js";
import * as store from "./store.js";

/** @typedef {{ entry: store.Entry, state: string }} Snapshot */

const REFUSED = "This browser’s storage is blocked or full, so a reload would lose your changes. Save the pack as a file.";

const tabs = new BroadcastChannel("blockade.studio");
/** @type {(() => Snapshot) | undefined} what has yet to be written */
let due;
let writing = 0;
let isAtRisk = false;

/** Writes what is due, without waiting for an earlier write. */
export async function flush() {
  if (!due) return;
  const snapshot = due();
  due = undefined;
  tabs.postMessage(snapshot);
  writing += 1;
  const isKept = await store.put(snapshot.entry, snapshot.state).then(() => true, () => false);
  writing -= 1;
  isAtRisk = !isKept && snapshot.entry.modified;
  write(element("warning"), isKept ? "" : REFUSED);
  if (writing === 0) flush();
}

/**
 * Changes that come faster than they can be written are written together.
 * @param {() => Snapshot} snapshot
 */
export function keep(snapshot) {
  due = snapshot;
  if (writing === 0) flush();
}

/** Whether the open pack has changes that are neither in a file nor in the browser. */
export const wouldLose = () => isAtRisk;

/** @param {(snapshot: Snapshot) => void} onChange is told what another tab has made of a pack */
export function listen(onChange) {
  tabs.onmessage = ({ data }) => onChange(data);
  document.addEventListener("visibilitychange", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (isAtRisk) event.preventDefault();
  });
}
