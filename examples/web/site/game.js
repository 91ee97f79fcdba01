// The pack in play: passes input and time to the engine, shows what it answers, and stores it.

import { describe } from "./hud.js";
import { Player, tickMilliseconds } from "./pkg/screen.js";
import * as stage from "./stage.js";
import { journal, progress } from "./storage.js";

/** @import { Input, Pack, Status } from "./pkg/screen.js" */

const CLOCK_MILLISECONDS = 250;
/** A longer gap between two looks at the clock is a computer that slept. */
const LONGEST_GAP_MILLISECONDS = 5000;

/** @type {{ pack: Pack, player: Player, status?: Status } | undefined} */
let game;
let timer = 0;
/** @type {number | undefined} when time was last counted, if the level was on screen then */
let clock;

/** Has the event `change` when another pack opens, or another tab wins a level. */
export const events = new EventTarget();

/** The pack and the state of play, once there is one. */
export function current() {
  return game;
}

/** @param {Pack} pack */
export function play(pack) {
  keep();
  const player = new Player(pack, progress.read(), journal.read());
  game?.player.free();
  game = { pack, player };
  render();
  events.dispatchEvent(new Event("change"));
}

/** @param {Input} input */
export function send(input) {
  countTime();
  game?.player.input(input);
  render();
  // These two come many times a second, and what they do is kept when the status changes.
  if (input !== "tick" && !Object.hasOwn(Object(input), "point")) keep();
}

/**
 * @param {string} key
 * @returns whether the key means anything
 */
export function press(key) {
  countTime();
  if (!game?.player.key(key)) return false;
  render();
  keep();
  return true;
}

export function keep() {
  if (!game) return;
  countTime();
  const [save, log] = [game.player.save(), game.player.journal()];
  progress.keep(save);
  journal.keep(log);
  if (progress.text !== save || journal.text !== log) game.player.merge(progress.text, journal.text);
}

function countTime() {
  const now = Math.round(performance.now());
  game?.player.elapse(Math.min(now - (clock ?? now), LONGEST_GAP_MILLISECONDS));
  clock = document.hidden || document.querySelector("dialog[open]") ? undefined : now;
}

function render() {
  if (!game) return;
  const view = game.player.view();
  const [before, status] = [game.status, view.status];
  game.status = status;
  if (JSON.stringify(before) !== JSON.stringify(status)) {
    describe(status);
    keep();
  }
  stage.show(view, before?.index !== status.index);
  if (status.running && !timer) timer = setTimeout(tick, tickMilliseconds());
}

function tick() {
  timer = 0;
  send("tick");
  stage.flySparks();
}

export function listen() {
  setInterval(countTime, CLOCK_MILLISECONDS);
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", keep);
  addEventListener("storage", () => {
    game?.player.merge(progress.read(), journal.read());
    render();
    events.dispatchEvent(new Event("change"));
  });
}
