// Does one task at a time, off the page's thread, and listens for a cancel between its steps.

import { reason } from "../dom.js";

/** @import { Task } from "../pkg/studio.js" */
/** @typedef {{ module: WebAssembly.Module } | { task: Task } | "cancel"} Order */
/** @typedef {{ report: unknown } | { idle: true, error?: string } | { broken: string }} Reply */

const SLICE_MILLISECONDS = 8;

// Firefox does not always tell the page when a worker's static import fails.
const engine = import("../pkg/studio.js");
const { port1, port2 } = new MessageChannel();
let isCancelled = false;

/** @param {Reply} message */
const reply = (message) => postMessage(message);

/** Lets messages in. A timer would do so too, but waits 4 ms. */
const pause = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** @param {Task} task */
async function perform(task) {
  isCancelled = false;
  let paused = performance.now();
  for (const report of (await engine).work(task)) {
    if (report) reply({ report });
    if (performance.now() - paused < SLICE_MILLISECONDS) continue;
    await pause();
    if (isCancelled) return;
    paused = performance.now();
  }
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order === "cancel") return void (isCancelled = true);
  try {
    if ("module" in order) await (await engine).default(order.module);
    else await perform(order.task);
    reply({ idle: true });
  } catch (error) {
    reply("module" in order ? { broken: reason(error) } : { idle: true, error: reason(error) });
  }
});
