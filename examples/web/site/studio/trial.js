// Playing the chosen level in the game's own player. No progress and no play is stored, so that a
// designer's tries never count as a playtest.

import { element, make } from "../dom.js";
import init, { Player, tickMilliseconds } from "../pkg/screen.js";
import * as pointer from "../pointer.js";
import * as stage from "../stage.js";
import { bind } from "./controls.js";
import { rebuilt, write } from "./live.js";
import { attempt, tell } from "./notices.js";
import * as project from "./project.js";
import * as screen from "./screen.js";
import { symbol } from "./symbols.js";

/** @import { Input } from "../pkg/screen.js" */

/** @type {Player | undefined} */
let player;
/** @type {Promise<unknown>} */
let loading;
/** @type {typeof screen.current} where to go back to */
let origin = "editor";
/** The `id` of the level in play. */
let playing = "";
let timer = 0;

function render(isNew = false) {
  if (!player) return;
  const view = player.view();
  const { status } = view;
  const isWon = status.stars !== null;
  write(element("score"), `${status.unit} ${status.moves} · Par ${status.par ?? "?"}`);
  write(element("message"), status.message || status.gestures);
  element("trial").classList.toggle("won", isWon);
  const enabled = { reset: status.moves > 0, undo: status.can_undo, redo: status.can_redo, hint: !isWon, run: !isWon };
  for (const [input, isEnabled] of Object.entries(enabled)) {
    document.querySelector(`[data-input=${input}]`)?.toggleAttribute("disabled", !isEnabled);
  }
  if (isNew) {
    document.querySelector("[data-input=run]")?.toggleAttribute("hidden", status.unit !== "Parts");
    const keys = [...status.keys.filter(([, job]) => !job.includes("level")), ["p", "back to the studio"]];
    element("trial-keys").replaceChildren(...keys.map(([key = "", job]) => make("span", make("kbd", key), ` ${job}`)));
  }
  stage.show(view, isNew);
  if (status.running && !timer) timer = setTimeout(tick, tickMilliseconds());
}

function tick() {
  timer = 0;
  send("tick");
  stage.flySparks();
}

/** @param {Input} input */
function send(input) {
  player?.input(input);
  render();
}

/**
 * @param {string} key
 * @returns whether the key means anything
 */
export function press(key) {
  const isKnown = player?.key(key) ?? false;
  render();
  return isKnown;
}

async function begin() {
  await loading;
  const { level } = project.view;
  if (!level) return tell("This level cannot be played until it is finished", "fault");
  player?.free();
  player = new Player({ format: 1, levels: [level] }, "");
  playing = project.level.id;
  if (screen.current !== "trial") origin = screen.current;
  screen.show("trial");
  render(true);
}

/** Starts to play, or comes back. */
export function toggle() {
  if (screen.current !== "trial") return attempt("play", begin);
  screen.show(origin);
}

export function start() {
  loading = init();
  // A failure is told when the designer asks to play.
  loading.catch(() => {});
  pointer.listen(send);
  for (const button of document.querySelectorAll("[data-input]")) {
    button.addEventListener("click", () => send(/** @type {Input} */ (button.getAttribute("data-input"))));
  }
  bind(element("play"), toggle);
  const isPlaying = () => screen.current === "trial";
  rebuilt(element("play-face"), isPlaying, () => (isPlaying() ? [symbol("edit"), make("b", "Edit")] : [symbol("play"), make("b", "Play")]));
  project.events.addEventListener("change", () => isPlaying() && project.level.id !== playing && toggle());
}
