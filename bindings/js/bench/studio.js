// How soon the studio answers, on 8×8 ice levels with three pieces: `npm run bench:studio -- [SEED]`. Times are CPU time.

import { generate } from "blockade-gen/generator";
import { Studio, applied, blank, picture, work } from "blockade-gen/studio";

const [SIDE, LEVELS, STROKES] = [8, 30, 5];
const seed = process.argv[2] ?? "bench";

let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
/** A number under `count`, from a linear congruential generator. */
const below = (count) => Math.floor((((state = Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
const anyCell = () => [below(SIDE), below(SIDE)];

const now = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1e3;
const last = (task) => [...work(task)].at(-1);

/** The milliseconds from `start` to the first report of `task` for which each test holds, or else to its end. */
function times(task, tests, start = now()) {
  const found = [];
  for (const report of work(task)) {
    tests.forEach((test, index) => report && test(report) && (found[index] ??= now() - start));
    if (tests.every((_, index) => index in found)) break;
  }
  return tests.map((_, index) => found[index] ?? now() - start);
}

/** A solvable level as a person might begin one: an open board with stray walls, which has many more positions than a generated one. */
function scattered() {
  for (;;) {
    const colors = ["red", "blue", "green"].map((color, index) => (below(2) && index ? color : "red"));
    const strokes = [
      ...Array.from({ length: 5 + below(10) }, () => ({ tool: "tile", at: anyCell(), tile: "wall" })),
      ...colors.map((color) => ({ tool: "block", block: { at: anyCell(), kind: "standard", color } })),
      ...colors.slice(below(3)).map((color) => ({ tool: "plate", at: anyCell(), color })),
    ];
    const draft = strokes.reduce((draft, stroke) => applied(draft, stroke), blank("ice", SIDE, SIDE));
    if (draft.ice.pieces.length === 3 && last({ task: "answer", draft }).moves > 3) return draft;
  }
}

const section = { count: LEVELS, size: `${SIDE}x${SIDE}`, pieces: "3", difficulty: "easy..hard", effort: 1 };
const kinds = {
  generated: generate({ seed, sections: [section] }).levels.map(({ ice }) => ({ ice: ice.puzzle })),
  scattered: Array.from({ length: LEVELS }, scattered),
};

console.log("| levels | what | median | 95% | slowest |\n|---|---|---|---|---|");
for (const [kind, drafts] of Object.entries(kinds)) {
  const rows = {};
  const note = (names, figures) => names.forEach((name, index) => (rows[name] ??= []).push(figures[index]));
  for (const draft of drafts) {
    const studio = new Studio(draft);
    for (let done = 0; done < STROKES; ) {
      const start = now();
      studio.edit({ edit: "stroke", stroke: { tool: "tile", at: anyCell(), tile: below(4) ? "wall" : "floor" } });
      const view = studio.view();
      if (view.undo && view.level && view.draft.ice.pieces.length === 3) {
        picture(view.draft);
        const tests = [({ status }) => status !== "searching", ({ done }) => done];
        note(["a stroke's optimum", "its whole answer"], times({ task: "answer", draft: view.draft }, tests, start));
        done += 1;
      }
      studio.undo();
    }
    studio.free();
    note(["the map of walls"], times({ task: "walls", draft }, [({ done }) => done]));
    for (const kind of ["harder", "easier", "tightened"]) {
      if (kind === "tightened" && last({ task: "answer", draft }).tight) continue;
      note([`the first ${kind} variant`], times({ task: "variants", draft, kind }, [({ variant }) => variant]));
    }
  }
  for (const [what, list] of Object.entries(rows)) {
    const at = (share) => `${list.sort((a, b) => a - b)[Math.ceil(list.length * share) - 1].toFixed(1)} ms`;
    console.log(`| ${kind} | ${what} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`);
  }
}
