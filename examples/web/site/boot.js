// Loads the page's script, and says why if it cannot. It imports nothing else, so that it always runs.

const cover = document.querySelector("#cover");
import("./main.js").then(
  () => cover?.remove(),
  (error) => {
    cover?.classList.add("failed");
    cover?.querySelector("h2")?.replaceChildren("The game could not start");
    cover?.querySelector("p")?.replaceChildren(error instanceof Error ? error.message : String(error));
  },
);
