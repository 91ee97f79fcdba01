/** @typedef {{ at: [number, number][], on: string[], counts: number[] }} Pose */

const STEP_MILLISECONDS = 700;
let timer = 0;

/**
 * Puts a card's picture in the state after one step, and goes on from there if `playing`.
 * @param {Element | null} step
 * @param {boolean} playing
 */
function show(step, playing) {
  const card = step?.closest("article");
  if (!card || !(step instanceof HTMLElement) || !step.dataset.pose) return;
  clearTimeout(timer);
  /** @type {Pose} */
  const { at, on, counts } = JSON.parse(step.dataset.pose);
  card.querySelectorAll(".piece").forEach((piece, index) => {
    piece.setAttribute("style", `transform: translate(${at[index]?.join("px, ")}px)`);
  });
  card.querySelectorAll(".count").forEach((count, index) => {
    count.textContent = String(counts[index]);
  });
  for (const lamp of card.querySelectorAll("[data-on]")) {
    const keys = lamp.getAttribute("data-on")?.split(" ") ?? [];
    lamp.classList.toggle("on", keys.some((key) => on.includes(key)));
  }
  for (const other of card.querySelectorAll("[data-pose]")) other.ariaCurrent = String(other === step);
  if (playing) timer = setTimeout(show, STEP_MILLISECONDS, step.nextElementSibling, true);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement) target.select();
  if (target instanceof HTMLButtonElement) show(target, false);
});

for (const details of document.querySelectorAll("details")) {
  details.addEventListener("toggle", () => show(details.querySelector("button"), details.open));
}
