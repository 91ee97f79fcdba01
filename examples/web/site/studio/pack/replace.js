// Having levels made anew.

import { attempt, tell } from "../notices.js";
import * as project from "../project.js";
import { counted } from "../words.js";
import { waitFor } from "./busy.js";

/** @param {{ keys?: number[], missed?: boolean }} which */
export const replace = (which) =>
  attempt("replace", async () => {
    const task = { task: /** @type {const} */ ("replace"), state: project.studio.state(), ...which };
    const last = await waitFor("Making levels…", task, ({ made, total }) => made / (total || 1));
    if (!last?.edit) return;
    const before = new Set(project.view.levels.map(({ id }) => id));
    if (project.edit(last.edit) === "refused") return;
    const made = project.view.levels.filter(({ id }) => !before.has(id)).length;
    tell(made > 0 ? `Made ${counted(made, "new level")}. Undo takes that back` : "No level was replaced");
  });
