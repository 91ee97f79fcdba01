// Starts the website.

import { start } from "./controls.js";
import * as packs from "./packs.js";
import init from "./pkg/screen.js";

await init();
start({ logsEveryPack: true });
packs.start();
