// The engine's answer to the level as it now is. A change drops the answer at once and asks for another.

import { reason } from "../../dom.js";
import { redraw } from "../live.js";
import * as project from "../project.js";
import { Lane } from "../workers.js";

/** @import { Answer } from "../../pkg/studio.js" */

/** The work that the command allows a search. */
const LONG_BUDGET = 60_000_000;

/** @type {Answer | undefined} as far as it has come */
export let answer;
/** Why there will be no answer, if the search itself broke. */
export let failure = "";
/** Whether this search has the command's budget. */
export let isLong = false;

const lane = new Lane();
let asked = "";

/** @param {boolean} long */
export async function ask(long) {
  [answer, failure, isLong] = [undefined, "", long];
  try {
    await lane.run({ task: "answer", draft: project.view.draft, budget: long ? LONG_BUDGET : undefined }, (report) => {
      answer = report;
      if (report.done) project.learn(report);
      redraw();
    });
  } catch (error) {
    failure = reason(error);
    redraw();
  }
}

function follow() {
  const now = `${project.id} ${project.level.id}`;
  if (now === asked) return;
  asked = now;
  ask(false);
}

export function start() {
  project.events.addEventListener("change", follow);
  follow();
}
