// Rates the levels that came with no rating, one at a time, while the pack is on the screen.

import { element } from "../../dom.js";
import { live, redraw } from "../live.js";
import * as project from "../project.js";
import * as screen from "../screen.js";
import { Lane } from "../workers.js";

const lane = new Lane();
/** @type {Set<string>} the ids of levels whose search broke, and would again */
const broken = new Set();
let isBusy = false;

async function rateNext() {
  if (screen.current !== "pack") return lane.cancel();
  const level = !isBusy && project.view.levels.find(({ id, status }) => status === "unrated" && !broken.has(id));
  if (!level) return;
  isBusy = true;
  const answer = await lane.run({ task: "answer", draft: project.studio.draft(level.key) }).catch(() => void broken.add(level.id));
  isBusy = false;
  if (answer) project.learn(answer);
  redraw();
}

export function start() {
  live(element("pack"), rateNext);
}
