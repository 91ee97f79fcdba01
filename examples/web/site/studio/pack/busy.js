// Work on the whole pack, behind a dialog that can cancel it.

import { element } from "../../dom.js";
import { write } from "../live.js";
import * as project from "../project.js";
import { Lane } from "../workers.js";

/** @import { Reports, Task } from "../../pkg/studio.js" */

const [dialog, bar] = [element("busy", HTMLDialogElement), element("busy-progress", HTMLProgressElement)];
const lane = new Lane();

dialog.onclose = () => dialog.open || lane.cancel();

/**
 * @template {Task} T
 * @param {string} title
 * @param {T} task
 * @param {(report: Reports[T["task"]]) => number} [share] how much of the work is done
 * @returns the last report, unless the work is cancelled or another pack has been opened meanwhile
 */
export async function waitFor(title, task, share) {
  const pack = project.id;
  write(element("busy-title"), title);
  bar.removeAttribute("value");
  dialog.showModal();
  try {
    const last = await lane.run(task, share && ((report) => (bar.value = share(report))));
    return pack === project.id ? last : undefined;
  } finally {
    dialog.close();
  }
}
