// Starts the studio.

import { element, reason } from "../dom.js";
import init, { artwork } from "../pkg/studio.js";
import * as editor from "./editor/index.js";
import * as header from "./header.js";
import * as keys from "./keys.js";
import * as pack from "./pack/index.js";
import * as packs from "./packs.js";
import * as save from "./save.js";
import * as symbols from "./symbols.js";
import * as trial from "./trial.js";
import * as workers from "./workers.js";

const cover = element("cover");
try {
  const response = await fetch(new URL("../pkg/studio_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`pkg/studio_bg.wasm gives status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  workers.start(module);
  await init(module);
  document.body.insertAdjacentHTML("beforeend", artwork());
  symbols.fillIn();
  await packs.resume();
  for (const part of [header, editor, pack, packs, save, trial, keys]) part.start();
  cover.remove();
} catch (error) {
  cover.classList.add("failed");
  cover.querySelector("h2")?.replaceChildren("The studio could not start");
  cover.querySelector("p")?.replaceChildren(reason(error));
}
