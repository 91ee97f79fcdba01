// Wires the buttons and keys that the website and a playable file share.

import { element } from "./dom.js";
import * as game from "./game.js";
import * as levels from "./levels.js";
import * as menu from "./menu.js";
import { artwork } from "./pkg/screen.js";
import * as pointer from "./pointer.js";

/** @import { Input } from "./pkg/screen.js" */

const hasDialog = () => document.querySelector("dialog[open]") !== null;

/**
 * Space always plays. Enter presses a button that was reached with Tab, and otherwise plays.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || hasDialog()) return;
  if (event.key === "Enter" && (event.repeat || event.target instanceof HTMLButtonElement)) return;
  if (game.press(event.key)) {
    event.preventDefault();
    releaseFocus();
  }
}

function releaseFocus() {
  const focused = document.activeElement;
  if (focused instanceof HTMLButtonElement && !focused.closest("dialog[open]")) focused.blur();
}

/** @param {{ logsEveryPack: boolean }} options */
export function start({ logsEveryPack }) {
  document.body.insertAdjacentHTML("beforeend", artwork());
  for (const button of document.querySelectorAll("[data-input]")) {
    const input = /** @type {Input} */ (button.getAttribute("data-input"));
    button.addEventListener("click", () => game.send(input));
  }
  element("onward").onclick = () => {
    if (element("next", HTMLButtonElement).disabled) menu.open("That was the last level.");
    else game.send("next");
  };
  addEventListener("keydown", onKey);
  addEventListener("click", ({ detail }) => detail > 0 && releaseFocus());
  addEventListener("close", releaseFocus, true);
  pointer.listen(game.send);
  game.listen();
  levels.listen();
  menu.listen(logsEveryPack);
}
