// The answer in words: the optimum, the band, and what the search found.

import { element } from "../../dom.js";
import { build, button } from "../controls.js";
import { live, rebuilt, redraw, write } from "../live.js";
import { finding } from "../notices.js";
import { SAMPLES } from "../packs.js";
import * as project from "../project.js";
import { STATUS, capital, counted, unit } from "../words.js";
import { answer, ask, failure, isLong } from "./answer.js";
import * as layers from "./layers.js";

/** @import { Note } from "../../pkg/studio.js" */

/** @type {number | undefined} the place in `answer.idle` of the note that is pointed at */
let pointed;

/** The note whose cells and parts stand out. */
export const spotlit = () => answer?.idle[pointed ?? -1];

/** @type {(note: Note, index: number) => HTMLElement} */
function idle({ text }, index) {
  const item = finding("warning", text);
  // Wire's notes say by themselves what is wrong, which is not always that something is idle.
  if (project.level.family !== "wire") item.lastElementChild?.prepend(build("b", {}, "Idle. "));
  item.onpointerenter = item.onpointerleave = ({ type }) => {
    pointed = type === "pointerenter" ? index : undefined;
    redraw();
  };
  return item;
}

function deadEnd() {
  const { dead_ends: any, dead_end: way } = answer ?? {};
  if (any === undefined || project.level.family !== "ice") return [];
  if (!any) return [finding("good", "No dead ends")];
  const item = finding("warning", way ? `Can be lost in ${counted(way.length, "move")}` : "The player can get stuck");
  if (way) item.append(button("Show", () => layers.toggle("dead_end"), { look: "link", pressed: () => layers.layer === "dead_end" }));
  return [item];
}

function findings() {
  pointed = undefined;
  if (failure) return [finding("fault", `The search failed: ${failure}`)];
  if (!answer) return [];
  const { status, reason, done, tight, estimated } = answer;
  const all = [];
  if (reason) all.push(finding(status === "gave_up" ? "warning" : "fault", reason.text));
  if (status === "gave_up" && !isLong) all.push(build("li", {}, button("Search longer", () => ask(true), { look: "outline longer-search" })));
  if (status === "searching") all.push(finding("waiting", "This one takes a while. Draw on, and the search starts anew"));
  if (status !== "solved") return all;
  if (tight) all.push(finding("good", "Tight: nothing is idle"));
  all.push(...deadEnd(), ...answer.idle.map(idle));
  if (estimated) all.push(finding("warning", "Too large to rate in full, so the score rests on the optimum alone"));
  if (!done) all.push(finding("waiting", "Looking for idle things and dead ends"));
  else if (tight === undefined) all.push(finding("warning", "Too large to tell whether all of it is needed"));
  return all;
}

function headline() {
  const { status = "searching", moves, band, score, done = false } = answer ?? {};
  const section = element("answer");
  section.dataset.status = failure ? "invalid" : status;
  section.dataset.done = String(done);
  const text = status === "solved" ? counted(moves ?? 0, unit(project.level.family)) : STATUS[status];
  write(element("optimum"), failure ? "No answer" : text);
  write(element("band"), band ? `${capital(band)} ${score}` : "");
  element("band").className = band ?? "";
  element("needle").hidden = score === undefined;
  element("needle").style.left = `${score}%`;
}

export function start() {
  live(element("verdict"), headline);
  live(element("tips"), (tips) => {
    const { name, undo, redo, selected } = project.view;
    tips.hidden = name !== SAMPLES || selected > 0 || !!(undo ?? redo);
  });
  rebuilt(element("findings"), () => [answer, failure], findings);
}
