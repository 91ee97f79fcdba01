// Makes one pack, off the page's thread.

import { reason } from "./dom.js";

/** @import { Pack, Recipe } from "./pkg/generator.js" */
/** @typedef {{ progress: number } | { pack: Pack } | { error: string }} Report */

/** @param {Report} message */
const report = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<Recipe>} */ { data: recipe }) => {
  try {
    // Firefox does not always tell the page when a worker's static import fails.
    const { default: init, Generator, campaignCount } = await import("./pkg/generator.js").catch(() => {
      throw new Error("the generator's script did not load");
    });
    await init();
    for (const section of recipe.sections.filter(({ campaign }) => campaign)) {
      section.count ??= campaignCount(section);
    }
    const generator = new Generator(recipe);
    for (let reported = 0; generator.step(); reported = generator.done) {
      if (generator.done > reported) report({ progress: generator.done / generator.total });
    }
    report({ pack: generator.finish() });
  } catch (error) {
    report({ error: reason(error) });
  }
});
