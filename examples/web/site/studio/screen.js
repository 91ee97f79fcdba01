// Which of the three screens shows: a level, the pack, or the level in play.

import { element } from "../dom.js";
import { redraw } from "./live.js";

const SCREENS = /** @type {const} */ (["editor", "pack", "trial"]);

/** @type {typeof SCREENS[number]} */
export let current = "editor";

/** @param {typeof SCREENS[number]} name */
export function show(name) {
  current = document.body.dataset.screen = name;
  for (const screen of SCREENS) element(screen).hidden = screen !== name;
  if (name !== "trial") history.replaceState({ ...history.state, screen: name }, "");
  redraw();
}

/** Comes back to the screen from before a reload. */
export function resume() {
  show(history.state?.screen === "pack" ? "pack" : "editor");
}
