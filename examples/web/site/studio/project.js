// The open pack. Every change goes through here to the engine, and from there to the page and to storage.

import { reason } from "../dom.js";
import { Studio } from "../pkg/studio.js";
import * as keeping from "./keeping.js";
import { redraw } from "./live.js";
import { hush, tell } from "./notices.js";

/** @import { Answer, Edit, Stroke, Summary, View } from "../pkg/studio.js" */

/** @type {Studio} for reading; changes go through this module's functions */
export let studio;
/** @type {View} */
export let view;
/** @type {Summary} the chosen level */
export let level;
/** What storage calls the pack. */
export let id = "";

/** Has the event `change`, which comes before the page is redrawn. */
export const events = new EventTarget();

function refresh() {
  view = studio.view();
  level = /** @type {Summary} */ (view.levels[view.selected]);
  events.dispatchEvent(new Event("change"));
  redraw();
}

function commit() {
  refresh();
  keeping.keep(() => {
    const { name, levels, modified } = view;
    return { entry: { id, name, levels: levels.length, modified, time: Date.now() }, state: studio.state() };
  });
}

/** @param {Studio} next */
function adopt(next) {
  keeping.flush();
  studio?.free();
  studio = next;
}

/**
 * @param {Studio} next
 * @param {string} [known] its id, if it comes from storage
 */
export function open(next, known) {
  adopt(next);
  id = known ?? crypto.getRandomValues(new BigUint64Array(1)).join();
  // Each tab's history has its own pack, to which a reload comes back.
  history.replaceState({ ...history.state, pack: id }, "");
  if (known) refresh();
  else commit();
}

/**
 * Makes an edit, or says why it is refused.
 * @param {Edit} change
 * @param {number} [gesture] edits in a row with the same one are undone together
 * @returns {"changed" | "same" | "refused"}
 */
export function edit(change, gesture) {
  try {
    if (!studio.edit(change, gesture)) return "same";
  } catch (error) {
    tell(reason(error), "fault");
    return "refused";
  }
  hush();
  commit();
  return "changed";
}

/** @type {(stroke: Stroke, gesture?: number) => ReturnType<typeof edit>} */
export const stroke = (stroke, gesture) => edit({ edit: "stroke", stroke }, gesture);

/** @type {(labels: Partial<Pick<Summary, "name" | "chapter" | "text" | "pinned">>, gesture?: number) => unknown} */
export const label = (labels, gesture) => edit({ edit: "label", key: level.key, ...labels }, gesture);

export const undo = () => studio.undo() && commit();
export const redo = () => studio.redo() && commit();

/** @param {number} index nothing happens if there is no such level */
export function select(index) {
  const wanted = view.levels[index];
  if (!wanted || wanted === level) return;
  studio.select(wanted.key);
  commit();
}

/**
 * This writes nothing, as a tab that only looks on must never store its pack over a newer one.
 * @param {Answer} answer
 */
export function learn(answer) {
  studio.learn(answer);
  refresh();
}

export function markSaved() {
  studio.markSaved();
  commit();
}

keeping.listen(({ entry, state }) => {
  if (entry.id !== id) return;
  adopt(Studio.restore(state));
  if (studio.view().levels.some(({ key }) => key === level.key)) studio.select(level.key);
  refresh();
});
