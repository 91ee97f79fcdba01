// The chosen level, beside the pack: its words, its place, and what can be done with it.

import { element } from "../../dom.js";
import { build, button, entered, labelled, line, shown, typed } from "../controls.js";
import { rebuilt } from "../live.js";
import { thumbnail } from "../pictures.js";
import * as project from "../project.js";
import * as screen from "../screen.js";
import { measurement } from "./playtest.js";
import { moveTo } from "./reorder.js";
import { replace } from "./replace.js";

export const duplicate = () => project.edit({ edit: "duplicate", key: project.level.key });
export const remove = () => project.edit({ edit: "delete", key: project.level.key });
export const pin = () => project.label({ pinned: !project.level.pinned });

/** @type {(label: string, name: "name" | "chapter" | "text", tag?: "input" | "textarea") => HTMLElement} */
const field = (label, name, tag = "input") =>
  labelled(label, typed(build(tag, { name, autocomplete: "off" }), () => project.level[name], (text, spell) => project.label({ [name]: text }, spell)));

function position() {
  const input = build("input", { type: "number", name: "place", min: 1, required: "" });
  /** @type {(label: string, icon: "left" | "right", step: number) => HTMLElement} */
  const nudge = (label, icon, step) =>
    button(label, () => moveTo(project.view.selected + step), { icon, bare: true, enabled: () => project.view.levels[project.view.selected + step] });
  return line(
    labelled("Place", entered(input, () => String(project.view.selected + 1), (text) => moveTo(Number(text) - 1))),
    nudge("Move earlier", "left", -1),
    nudge("Move later", "right", 1),
    button("Pin", pin, { icon: "pin", look: "pin", pressed: () => project.level.pinned }),
  );
}

export function start() {
  const actions = [
    button("Edit this level", () => screen.show("editor"), { icon: "edit", look: "strong edit" }),
    position(),
    line(
      button("Replace", () => replace({ keys: [project.level.key] }), { icon: "spark", look: "replace" }),
      button("Duplicate", duplicate, { icon: "copy", bare: true }),
      button("Delete", remove, { icon: "bin", bare: true, enabled: () => project.view.levels.length > 1 }),
    ),
  ];
  element("details").append(
    rebuilt(build("div", { class: "preview" }), () => project.level.id, () => [thumbnail(project.view.draft)]),
    build("div", { class: "stack" }, shown("p", measurement), ...actions),
    build("div", { class: "stack" }, field("Name", "name"), field("Chapter", "chapter"), field("Text for the player", "text", "textarea")),
  );
}
