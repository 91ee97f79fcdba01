// The package beside the command: `BLOCKADE=target/release/blockade npm run bench`. Times are CPU time.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { download } from "../tests/download.js";
import { FAMILIES, SCRATCH, scratch } from "../tests/shared.js";

const COUNTS = { ice: 30, traffic: 40, wire: 500 };
const RUNS = 3;

function seconds(work) {
  const start = process.cpuUsage();
  work();
  return process.cpuUsage(start).user / 1e6;
}

function nativeSeconds(recipe) {
  const script = 'TIMEFORMAT=%U; time "$BLOCKADE" generate --threads 1 --format json --recipe "$0" >"$1"';
  const { stderr, status } = spawnSync("bash", ["-c", script, scratch("recipe.json", recipe), scratch("pack.json", "")], { encoding: "utf8" });
  if (status !== 0) throw new Error(`set BLOCKADE to a release build of the command: ${stderr}`);
  return Number(stderr);
}

/** The median microseconds of a move, of a hint after following one, and of a hint after any move. */
function playing({ Session }, levels) {
  const times = [[], [], []];
  const timed = (list, work) => {
    const start = performance.now();
    const result = work();
    list.push((performance.now() - start) * 1e3);
    return result;
  };
  for (const level of levels.slice(0, 30)) {
    const session = new Session(level);
    session.hint();
    for (let round = 0; round < 30; round++, session.reset()) {
      for (let hint = session.hint(); hint; hint = timed(times[1], () => session.hint())) timed(times[0], () => session.play(hint));
      session.reset();
      for (let step = 0; step < 4 && !session.isWon(); step++) {
        const moves = session.legalMoves();
        session.play(moves[(round * 7 + step * 3) % moves.length]);
        timed(times[2], () => session.hint());
      }
    }
    session.free();
  }
  return times.map((list) => `${list.sort((a, b) => a - b)[list.length >> 1].toFixed(1)} µs`);
}

console.log("| family | download | a medium pack, against native | a move | the next hint | a hint after any move |\n|---|---|---|---|---|---|");
for (const family of FAMILIES) {
  const module = await import(`blockade-gen/${family}`);
  const recipe = { seed: "bench", sections: [{ family, count: COUNTS[family], difficulty: "medium" }] };
  let [pack, native, own] = [null, Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    own = Math.min(own, seconds(() => (pack = module.generate(recipe))));
    native = Math.min(native, nativeSeconds(recipe));
  }
  const theirs = JSON.parse(readFileSync(join(SCRATCH, "pack.json"), "utf8"));
  if (JSON.stringify(theirs) !== JSON.stringify(pack)) throw new Error("the command made another pack");
  const cells = [family, `${Math.round(download(family) / 1000)} KB`, `${(own / native).toFixed(2)}×`, ...playing(module, pack.levels)];
  console.log(`| ${cells.join(" | ")} |`);
}
