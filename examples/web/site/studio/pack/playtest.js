// Playtest results: loading them, and acting on them.

import { element } from "../../dom.js";
import { bind } from "../controls.js";
import * as files from "../files.js";
import { live, write } from "../live.js";
import { attempt, tell } from "../notices.js";
import * as project from "../project.js";
import * as screen from "../screen.js";
import { counted } from "../words.js";
import { waitFor } from "./busy.js";
import { replace } from "./replace.js";

const VERDICTS = { harder: "harder than rated", easier: "easier than rated", as_rated: "as rated", too_few: "too few to tell" };

/** @param {keyof typeof VERDICTS} verdict */
const tally = (verdict) => project.view.levels.filter(({ measured }) => measured?.verdict === verdict).length;

/** @param {File[]} chosen */
export const load = (chosen) =>
  attempt("load those results", async () => {
    const results = await files.read(chosen);
    const last = await waitFor("Measuring…", { task: "playtest", state: project.studio.state(), files: results });
    if (!last || project.edit(last.edit) === "refused") return;
    screen.show("pack");
    tell([`Measured from ${counted(last.report.plays, "play")} by ${counted(last.report.players, "player")}`, ...last.warnings].join("; "));
  });

/** What was measured of the chosen level. */
export function measurement() {
  const { measured, score } = project.level;
  if (!measured) return "";
  const [found, low, high] = [measured.score, measured.low, measured.high].map(Math.round);
  return `Rated ${score ?? "?"}, measured ${found} (${low} to ${high}) in ${counted(measured.plays, "play")}: ${VERDICTS[measured.verdict]}.`;
}

export function start() {
  element("playtest").onclick = files.picker("result-files", load);
  bind(element("sort"), () => project.edit({ edit: "sort_as_measured" }) === "same" && tell("The levels are in that order already"));
  bind(element("replace-missed"), () => replace({ missed: true }), { enabled: () => tally("harder") + tally("easier") });
  live(element("measured-bar"), (bar) => {
    const counts = Object.entries(VERDICTS).map(([verdict, words]) => [tally(/** @type {keyof typeof VERDICTS} */ (verdict)), words]);
    const found = counts.filter(([count]) => count).map((pair) => pair.join(" "));
    bar.hidden = found.length === 0;
    write(element("measured-facts"), `Measured: ${found.join(" · ")}`);
  });
}
