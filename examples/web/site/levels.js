// The list of the open pack's levels.

import { element, make } from "./dom.js";
import * as game from "./game.js";
import { stars } from "./hud.js";

const dialog = element("levels", HTMLDialogElement);

function fill() {
  const { pack, player, status } = game.current() ?? {};
  if (!pack || !player) return;
  const [list, standings] = [element("list"), player.standings()];
  let lastChapter = "";
  list.replaceChildren();
  pack.levels.flatMap(Object.values).forEach(({ name = "", chapter = "" }, index) => {
    if (chapter !== lastChapter) list.append(make("h3", chapter));
    lastChapter = chapter;
    const { stars: earned = 0, helped, begun } = standings[index] ?? {};
    const mark = helped ? "helped" : begun && earned === 0 ? "begun" : stars(earned);
    const button = make("button", String(index + 1), make("small", mark));
    button.title = name;
    button.setAttribute("aria-current", String(index === status?.index));
    button.onclick = () => {
      dialog.close();
      game.send({ open: index });
    };
    list.append(button);
  });
}

export function listen() {
  game.events.addEventListener("change", () => dialog.open && fill());
  element("choose").onclick = () => {
    fill();
    dialog.showModal();
    dialog.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
  };
}
