// A level as a link: its name in the query, and its code after the `#`.

import { element } from "./dom.js";
import * as menu from "./menu.js";
import { levelCode, levelOfCode } from "./pkg/screen.js";

/** @import { Pack } from "./pkg/screen.js" */

/** What the shelf calls a level whose link has no name. */
export const NAMELESS = "Shared level";

const link = element("link", HTMLInputElement);

/**
 * The level in the page's address, if there is one.
 * @returns {{ name: string, pack: Pack } | undefined}
 */
export function read() {
  const name = new URLSearchParams(location.search).get("name");
  // A link in a sentence often takes the punctuation after it along.
  const code = location.hash.slice(1).replace(/(%[\da-f]{2}|[^\w-])+$/i, "");
  if (!code && name !== null) throw new Error("it is cut short before the level's code");
  if (!code) return undefined;
  const level = levelOfCode(code);
  for (const entry of Object.values(level)) entry.name = name ?? "";
  return { name: name || NAMELESS, pack: { format: 1, levels: [level] } };
}

/** The page's address, with no level in it. */
function home() {
  const address = new URL(location.href);
  address.searchParams.delete("name");
  address.hash = "";
  return address;
}

export function forget() {
  history.replaceState(null, "", home());
}

async function share() {
  const { pack, status } = menu.openGame();
  const [level, address] = [pack.levels[status?.index ?? 0], home()];
  if (!level) return;
  for (const { name } of Object.values(level)) if (name) address.searchParams.set("name", name);
  address.hash = levelCode(level);
  link.value = address.href;
  link.hidden = false;
  link.select();
  const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  menu.reply(isCopied ? "The link is copied." : "Copy the link below.");
}

export function listen() {
  menu.events.addEventListener("open", () => (link.hidden = true));
  element("share").onclick = () => menu.attempt("share", share);
}
