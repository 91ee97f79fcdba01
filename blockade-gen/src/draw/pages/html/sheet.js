import { animate } from "./motion.js";

/**
 * @typedef {object} Pose
 * @property {[number, number][]} at
 * @property {string[]} on
 * @property {number[]} counts
 * @property {[slides: string, jumps: string]} route
 * @property {import("./motion.js").Motion | null} animation
 */

/** The pause after a move, and the least time from one to the next. */
const [REST_MILLISECONDS, STEP_MILLISECONDS] = [400, 700];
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
  const { at, on, counts, route, animation } = JSON.parse(step.dataset.pose);
  for (const running of card.getAnimations({ subtree: true })) running.finish();
  const time = animation ? animate(card, animation) : 0;
  card.style.setProperty("--settle", `${time}ms`);
  for (const line of card.querySelectorAll(".slides, .jumps")) {
    line.setAttribute("d", route[line.matches(".slides") ? 0 : 1]);
  }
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
  if (playing) timer = setTimeout(show, Math.max(STEP_MILLISECONDS, time + REST_MILLISECONDS), step.nextElementSibling, true);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement) target.select();
  if (target instanceof HTMLButtonElement) show(target, false);
});

for (const details of document.querySelectorAll("details")) {
  details.addEventListener("toggle", () => show(details.querySelector("button"), details.open));
}
