// The bar along the top.

import { element } from "../dom.js";
import { bind, typed } from "./controls.js";
import { live, write } from "./live.js";
import * as project from "./project.js";
import * as screen from "./screen.js";

export function start() {
  screen.resume();
  for (const name of /** @type {const} */ (["editor", "pack"])) {
    bind(element(`to-${name}`), () => screen.show(name), { pressed: () => (screen.current === "pack") === (name === "pack") });
  }
  for (const [id, step] of /** @type {const} */ ([["previous", -1], ["next", 1]])) {
    const index = () => project.view.selected + step;
    bind(element(id), () => project.select(index()), { enabled: () => project.view.levels[index()] });
  }
  for (const name of /** @type {const} */ (["undo", "redo"])) bind(element(name), project[name], { enabled: () => project.view[name] });
  typed(element("level-name", HTMLInputElement), () => project.level.name, (name, spell) => project.label({ name }, spell));
  live(element("file-name"), (node) => {
    const { name, modified, selected, levels, undo = "", redo = "" } = project.view;
    write(node, name);
    write(element("place"), `${selected + 1} / ${levels.length}`);
    element("undo").title = `Undo ${undo}`;
    element("redo").title = `Redo ${redo}`;
    element("save-button").classList.toggle("modified", modified);
    element("save-button").title = modified ? "Save: the pack has changes that are in no file" : "Save";
    write(element("title"), `${name} · Blockade Studio`);
  });
}
