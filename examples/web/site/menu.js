// The menu, its replies, and the play log in it.

import { download, element, reason } from "./dom.js";
import * as game from "./game.js";

const menu = element("menu", HTMLDialogElement);
const tester = element("tester", HTMLInputElement);

/** Has the event `open` each time that the menu is about to show. */
export const events = new EventTarget();

/** @param {string} text */
export function reply(text) {
  element("reply").textContent = text;
}

/** @param {string} [text] */
export function open(text = "") {
  reply(text);
  tester.value = game.current()?.player.tester ?? "";
  events.dispatchEvent(new Event("open"));
  if (!menu.open) menu.showModal();
}

/**
 * Does something for the player, who is told in the menu if it fails.
 * @param {string} what
 * @param {() => unknown} work
 * @returns whether it went well
 */
export async function attempt(what, work) {
  reply("");
  try {
    await work();
    return true;
  } catch (error) {
    open(`Cannot ${what}: ${reason(error)}`);
    return false;
  }
}

/** The game, for something that cannot be done without one. */
export function openGame() {
  const open = game.current();
  if (!open) throw new Error("no pack is open");
  return open;
}

/** @param {boolean} ofEveryPack */
function saveLog(ofEveryPack) {
  const { player } = openGame();
  const csv = player.playLog(ofEveryPack);
  const plays = csv.trim().split("\n").length - 1;
  if (plays === 0) throw new Error("nothing has been played yet");
  const name = `plays-${player.tester}.csv`;
  download(name, csv);
  reply(`Saved ${plays === 1 ? "1 play" : `${plays} plays`} as ${name}.`);
}

/** @param {boolean} logsEveryPack whether the play log holds more than the open pack */
export function listen(logsEveryPack) {
  element("more").onclick = () => open();
  element("log").onclick = () => attempt("save the play log", () => saveLog(logsEveryPack));
  tester.oninput = () => {
    game.current()?.player.rename(tester.value);
    game.keep();
  };
}
