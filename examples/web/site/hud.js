// The words and buttons round the board.

import { element, make } from "./dom.js";

/** @import { Status } from "./pkg/screen.js" */

/** @param {number} count */
export function stars(count) {
  return "★".repeat(count).padEnd(3, "☆");
}

/**
 * Shows a message until the next move.
 * @param {string} message
 */
export function tell(message) {
  element("message").textContent = message;
  element("message").classList.remove("idle");
}

/** @param {Status} status */
export function describe(status) {
  const [isWon, isLast] = [status.stars !== null, status.index + 1 === status.total];
  const score = [`${status.unit} ${status.moves}`, `Par ${status.par ?? "?"}`];
  if (status.best !== null) score.push(`Best ${status.best}`);
  const verdict = status.stars === null ? "" : `${stars(status.stars)} `;
  const texts = {
    title: status.title,
    kind: status.about,
    place: ` · ${status.index + 1} of ${status.total}`,
    text: status.text,
    score: score.join("     "),
    message: verdict + (status.message || status.gestures),
    onward: isLast ? "More" : "Next",
  };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
  element("message").classList.toggle("idle", !status.message);
  document.body.classList.toggle("won", isWon);

  // Within a level no button comes or goes, so that none moves under a finger.
  const enabled = {
    previous: status.index > 0,
    next: !isLast,
    reset: status.moves > 0,
    undo: status.can_undo,
    redo: status.can_redo,
    hint: !isWon,
    run: !isWon,
    onward: isWon,
  };
  for (const [id, isEnabled] of Object.entries(enabled)) element(id, HTMLButtonElement).disabled = !isEnabled;
  element("run").hidden = status.unit !== "Parts";
  const keys = status.keys.map(([key, job]) => make("span", make("kbd", key), ` ${job}`));
  element("keys").replaceChildren(...keys);
}
