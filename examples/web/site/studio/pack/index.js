// Starts the screen that shows the whole pack, and the ways to add levels to it.

import { closeDialogs, element } from "../../dom.js";
import { familyButtons } from "../families.js";
import * as files from "../files.js";
import { live, write } from "../live.js";
import { attempt, tell } from "../notices.js";
import * as packs from "../packs.js";
import * as project from "../project.js";
import * as screen from "../screen.js";
import { counted } from "../words.js";
import * as cards from "./cards.js";
import * as curve from "./curve.js";
import * as details from "./details.js";
import * as playtest from "./playtest.js";
import * as ratings from "./ratings.js";
import * as reorder from "./reorder.js";

/** @param {File[]} chosen */
async function importLevels(chosen) {
  const [before, warned] = [project.view.levels.length, project.studio.warnings().length];
  if (project.edit({ edit: "import", files: await files.read(chosen) }) !== "changed") return;
  tell([`Added ${counted(project.view.levels.length - before, "level")}`, ...project.studio.warnings().slice(warned)].join("; "));
}

function facts() {
  const { levels } = project.view;
  /** @type {(words: string, test: (level: typeof project.level) => boolean) => string[]} */
  const tally = (words, test) => (levels.some(test) ? [`${levels.filter(test).length.toLocaleString("en")} ${words}`] : []);
  return [
    ...["ice", "traffic", "wire"].flatMap((name) => tally(name, ({ family }) => family === name)),
    ...tally("pinned", ({ pinned }) => pinned),
    ...tally("not proven", ({ status }) => status !== "solved" && status !== "unrated"),
    ...tally("still to rate", ({ status }) => status === "unrated"),
  ].join(" · ");
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  const dropped = [...event.dataTransfer.files];
  if (event.type !== "drop" || dropped.length === 0) return;
  if (dropped.every(({ name }) => /\.csv$/i.test(name))) playtest.load(dropped);
  else packs.open(dropped);
}

export function start() {
  for (const part of [curve, cards, reorder, details, playtest, ratings]) part.start();
  live(element("pack-count"), (heading) => {
    write(heading, counted(project.view.levels.length, "level"));
    write(element("pack-facts"), facts());
  });
  element("import").onclick = files.picker("level-files", (chosen) => attempt("add those levels", () => importLevels(chosen)));
  element("new-level").onclick = () => element("families", HTMLDialogElement).showModal();
  element("level-families").append(...familyButtons((draft) => {
    project.edit({ edit: "add", draft });
    closeDialogs();
    screen.show("editor");
    element("canvas").focus();
  }));
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(name, onDrag);
}
