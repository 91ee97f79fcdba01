// Starts the screen on which a level is drawn.

import * as answer from "./answer.js";
import * as canvas from "./canvas.js";
import * as circuit from "./circuit.js";
import * as gallery from "./gallery.js";
import * as generator from "./generator.js";
import * as hand from "./hand.js";
import * as layers from "./layers.js";
import * as locks from "./locks.js";
import * as options from "./options.js";
import * as palette from "./palette.js";
import * as pointer from "./pointer.js";
import * as settings from "./settings.js";
import * as stock from "./stock.js";
import * as verdict from "./verdict.js";

export function start() {
  for (const part of [hand, answer, layers, palette, options, canvas, pointer, circuit, stock, verdict, locks, generator, settings, gallery]) {
    part.start();
  }
}
