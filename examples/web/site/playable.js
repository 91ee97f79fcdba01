// Starts a playable file, which holds its engine and its pack. It takes the place of main.js there.

import { start } from "./controls.js";
import { element } from "./dom.js";
import * as game from "./game.js";
import init from "./pkg/screen.js";

/** @import { Pack } from "./pkg/screen.js" */

/** @type {{ title: string, pack: Pack } | null} */
const filling = JSON.parse(element("pack").textContent || "null");
if (!filling) throw new Error("This is the empty template. Fill it with: blockade show pack.ron --playable -o game.html");

const engine = Uint8Array.from(atob(element("engine").textContent ?? ""), (letter) => letter.charCodeAt(0));
await init({ module_or_path: engine });
document.title = element("name").textContent = filling.title;
start({ logsEveryPack: false });
game.play(filling.pack);
