// Starts the player, and wires its buttons and keys.

import { element, make } from "./dom.js";
import * as game from "./game.js";
import * as menu from "./menu.js";
import init, { artwork } from "./pkg/player.js";
import * as stage from "./stage.js";

/** @import { Input } from "./pkg/player.js" */

function chooseLevel() {
  const { pack, player, status } = game.current() ?? {};
  if (!pack || !player) return;
  const [dialog, list, earned] = [element("levels", HTMLDialogElement), element("list"), player.stars()];
  let lastChapter = "";
  list.replaceChildren();
  pack.levels.flatMap(Object.values).forEach(({ name = "", chapter = "" }, index) => {
    if (chapter !== lastChapter) list.append(make("h3", chapter));
    lastChapter = chapter;
    const button = make("button", String(index + 1), make("small", game.stars(earned[index] ?? 0)));
    button.title = name;
    button.ariaCurrent = String(index === status?.index);
    button.onclick = () => {
      dialog.close();
      game.send({ open: index });
    };
    list.append(button);
  });
  dialog.showModal();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const pressesButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
  if (!pressesButton && game.press(event.key)) event.preventDefault();
}

/** After a click, the space bar should play on, and not press the same button again. */
function releaseFocus() {
  const focused = document.activeElement;
  if (focused instanceof HTMLButtonElement && !focused.closest("dialog")) focused.blur();
}

await init();
document.body.insertAdjacentHTML("beforeend", artwork());
for (const button of document.querySelectorAll("[data-input]")) {
  const input = /** @type {Input} */ (button.getAttribute("data-input"));
  button.addEventListener("click", () => game.send(input));
}
element("choose").onclick = chooseLevel;
element("onward").onclick = () => (element("next", HTMLButtonElement).disabled ? menu.open() : game.send("next"));
addEventListener("keydown", onKey);
addEventListener("click", ({ detail }) => detail > 0 && releaseFocus());
addEventListener("close", releaseFocus, true);
stage.listen(game.send);
menu.listen();
await menu.resume();
