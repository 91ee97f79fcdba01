// The pack in play: passes input to the engine, and shows what it answers.

import { element, make } from "./dom.js";
import { Player, tickMilliseconds } from "./pkg/player.js";
import * as stage from "./stage.js";
import * as storage from "./storage.js";

/** @import { Input, Pack, Status } from "./pkg/player.js" */

/** @type {{ pack: Pack, player: Player, status?: Status } | undefined} */
let game;
let timer = 0;

/** The pack and the state of play, once there is one. */
export function current() {
  return game;
}

/** @param {Pack} pack */
export function play(pack) {
  const player = new Player(pack, storage.progress());
  game?.player.free();
  game = { pack, player };
  render();
}

/** @param {Input} input */
export function send(input) {
  game?.player.input(input);
  render();
}

/**
 * @param {string} key
 * @returns whether the key means anything
 */
export function press(key) {
  const isKnown = game?.player.key(key) ?? false;
  if (isKnown) render();
  return isKnown;
}

/** @param {number} count */
export function stars(count) {
  return "★".repeat(count).padEnd(3, "☆");
}

/** @param {string} message */
export function tell(message) {
  element("message").textContent = message;
  element("message").classList.remove("idle");
}

function render() {
  if (!game) return;
  const view = game.player.view();
  const [before, status] = [game.status, view.status];
  game.status = status;
  const isNew = before?.index !== status.index;
  if (JSON.stringify(before) !== JSON.stringify(status)) describe(status);
  stage.show(view, isNew);
  if (!isNew && status.best !== before.best && !storage.keepProgress(game.player.save())) {
    tell("This browser would not save your progress.");
  }
  if (status.running && !timer) timer = setTimeout(tick, tickMilliseconds());
}

function tick() {
  timer = 0;
  send("tick");
  stage.flySparks();
}

/** @param {Status} status */
function describe(status) {
  const isWon = status.stars !== null;
  const score = [`${status.unit} ${status.moves}`, `Par ${status.par ?? "?"}`];
  if (status.best !== null) score.push(`Best ${status.best}`);
  const verdict = status.stars === null ? "" : `${stars(status.stars)} `;
  const texts = {
    title: status.title,
    about: `${status.about} · ${status.index + 1} of ${status.total}`,
    text: status.text,
    score: score.join("     "),
    message: verdict + (status.message || status.gestures),
    onward: status.index + 1 < status.total ? "Next" : "More",
  };
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
  element("message").classList.toggle("idle", !status.message);
  document.body.classList.toggle("won", isWon);

  element("previous", HTMLButtonElement).disabled = status.index === 0;
  element("next", HTMLButtonElement).disabled = status.index + 1 === status.total;
  element("undo", HTMLButtonElement).disabled = !status.can_undo;
  element("hint").hidden = isWon;
  element("run").hidden = isWon || status.unit !== "Parts";
  element("onward").hidden = !isWon;
  const keys = status.keys.map(([key, job]) => make("span", make("kbd", key), ` ${job}`));
  element("keys").replaceChildren(...keys);
}
