// What the player can ask for, and having it made.

import { element } from "./dom.js";

/** @import { Family, Pack, Recipe, Section } from "./pkg/generator.js" */
/** @import { Report } from "./worker.js" */

const TOUR = { campaign: true, difficulty: "0..45" };

/**
 * A short tour of the three families, for a first visit.
 * @type {Recipe}
 */
export const WELCOME = {
  seed: "welcome",
  sections: [
    { name: "Ice", family: "ice", ...TOUR, count: 8, only: ["hollow", "colors", "door"] },
    { name: "Traffic", family: "traffic", ...TOUR, count: 4, only: [] },
    { name: "Wire", family: "wire", ...TOUR, count: 6, only: ["tee", "not"] },
  ],
};

/**
 * The same level for everyone whose calendar shows this date. The families take turns, and the
 * week gets harder from Monday to Sunday.
 * @param {Date} now
 * @returns {Recipe}
 */
export function daily(now) {
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  const date = day.toISOString().slice(0, 10);
  const family = /** @type {const} */ (["ice", "traffic", "wire"])[(day.getTime() / 86_400_000) % 3];
  const score = 25 + 6 * ((day.getUTCDay() + 6) % 7);
  const difficulty = `${score}..${score + 10}`;
  return { seed: date, sections: [{ name: `Daily ${date}`, family, count: 1, difficulty }] };
}

/**
 * @param {HTMLFormElement} form
 * @returns {Recipe}
 */
export function ofForm(form) {
  const fields = new FormData(form);
  const [family, game] = /** @type {[Family, Section["game"]?]} */ (String(fields.get("family")).split(" "));
  const difficulty = String(fields.get("difficulty"));
  const count = Number(fields.get("count"));
  const section = difficulty === "campaign" ? { campaign: true } : { difficulty, count };
  const seed = String(fields.get("seed")) || String(Math.floor(Math.random() * 1e9));
  return { seed, sections: [{ family, game, ...section }] };
}

/**
 * Makes a pack in a worker, behind a dialog that shows progress.
 * @param {Recipe} recipe
 * @returns {Promise<Pack | undefined>} no pack if the player cancels
 */
export async function generate(recipe) {
  const [busy, bar] = [element("busy", HTMLDialogElement), element("progress", HTMLProgressElement)];
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  bar.removeAttribute("value");
  busy.showModal();
  try {
    return await new Promise((resolve, reject) => {
      busy.onclose = () => busy.open || resolve(undefined);
      worker.onerror = () => reject(new Error("the generator could not start"));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if ("progress" in data) bar.value = data.progress;
        else if ("pack" in data) resolve(data.pack);
        else reject(new Error(data.error));
      };
      worker.postMessage(recipe);
    });
  } finally {
    worker.terminate();
    busy.close();
  }
}
