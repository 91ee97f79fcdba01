// What the player can ask for, and having it made.

import { element } from "./dom.js";

/** @import { Family, Pack, Recipe, Section } from "./pkg/generator.js" */
/** @import { Report } from "./worker.js" */
/** @typedef {{ name: string, recipe: Recipe }} Order a pack to make, and what the shelf will call it */

/** @type {Worker | undefined} the one whose progress the dialog shows */
let watched;

const GENTLE = { campaign: true, difficulty: "0..45" };

/**
 * A short tour of the three families, for a first visit.
 * @type {Order}
 */
export const TOUR = {
  name: "The tour",
  recipe: {
    seed: "welcome",
    sections: [
      { name: "Ice", family: "ice", ...GENTLE, count: 8, only: ["hollow", "colors", "door"] },
      { name: "Traffic", family: "traffic", ...GENTLE, count: 4, only: [] },
      { name: "Wire", family: "wire", ...GENTLE, count: 6, only: ["tee", "not"] },
    ],
  },
};

/**
 * The same level for everyone whose calendar shows this date. The families take turns, and the
 * week gets harder from Monday to Sunday.
 * @param {Date} now
 * @returns {Order}
 */
export function daily(now) {
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  const date = day.toISOString().slice(0, 10);
  const family = /** @type {const} */ (["ice", "traffic", "wire"])[(day.getTime() / 86_400_000) % 3];
  const score = 25 + 6 * ((day.getUTCDay() + 6) % 7);
  const difficulty = `${score}..${score + 10}`;
  const name = `Daily ${date}`;
  return { name, recipe: { seed: date, sections: [{ name, family, count: 1, difficulty }] } };
}

/**
 * @param {HTMLFormElement} form
 * @returns {Order}
 */
export function ofForm(form) {
  const fields = new FormData(form);
  const [family, game] = /** @type {[Family, Section["game"]?]} */ (String(fields.get("family")).split(" "));
  const difficulty = String(fields.get("difficulty"));
  const count = Number(fields.get("count"));
  const section = difficulty === "campaign" ? { campaign: true } : { difficulty, count };
  const seed = String(fields.get("seed")) || String(Math.floor(Math.random() * 1e9));
  const [title, level] = [...form.querySelectorAll("option:checked")].map((option) => option.textContent);
  return { name: `${title}, ${level?.toLowerCase()}`, recipe: { seed, sections: [{ family, game, ...section }] } };
}

/**
 * Makes a pack in a worker, behind a dialog that shows progress. If something else takes the
 * dialog's place, such as a dropped file, the worker carries on.
 * @param {Recipe} recipe
 * @returns {Promise<Pack | undefined>} no pack if the player cancels
 */
export async function generate(recipe) {
  const [busy, bar] = [element("busy", HTMLDialogElement), element("progress", HTMLProgressElement)];
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  watched = worker;
  bar.removeAttribute("value");
  if (!busy.open) busy.showModal();
  try {
    return await new Promise((resolve, reject) => {
      busy.oncancel = element("cancel").onclick = () => resolve(undefined);
      worker.onerror = () => reject(new Error("the generator's script did not load"));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if ("pack" in data) resolve(data.pack);
        else if ("error" in data) reject(new Error(data.error));
        else if (watched === worker) bar.value = data.progress;
      };
      worker.postMessage(recipe);
    });
  } finally {
    worker.terminate();
    if (watched === worker) busy.close();
  }
}
