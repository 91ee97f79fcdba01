// Plays each card's solution on its picture.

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

/**
 * Puts a card's picture in the state after one step.
 * @param {HTMLElement} card
 * @param {Pose} pose
 * @returns the milliseconds that the move takes
 */
function strike(card, { at, on, counts, route, animation }) {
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
  return time;
}

/** @param {HTMLElement} card */
function wire(card) {
  const [details, play] = [card.querySelector("details"), card.querySelector(".play")];
  if (!details || !play) return;
  const steps = [...card.querySelectorAll("[data-pose]")];
  let [current, timer] = [0, 0];

  /** @param {boolean} isPlaying */
  const setPlaying = (isPlaying, wait = 0) => {
    clearTimeout(timer);
    timer = isPlaying ? setTimeout(show, wait, current + 1, true) : 0;
    play.textContent = isPlaying ? "Pause" : "Play";
  };
  /** @param {number} index */
  const show = (index, playsOn = false) => {
    const pose = steps[index]?.getAttribute("data-pose");
    if (!pose) return setPlaying(false);
    current = index;
    const time = strike(card, JSON.parse(pose));
    steps.forEach((step, other) => step.setAttribute("aria-current", String(other === index)));
    setPlaying(playsOn && index + 1 < steps.length, Math.max(STEP_MILLISECONDS, time + REST_MILLISECONDS));
  };

  details.addEventListener("toggle", () => show(0, details.open));
  steps.forEach((step, index) => step.addEventListener("click", () => show(index)));
  card.querySelector(".back")?.addEventListener("click", () => show(current - 1));
  card.querySelector(".forward")?.addEventListener("click", () => show(current + 1));
  play.addEventListener("click", () => (timer ? setPlaying(false) : show((current + 1) % steps.length, true)));
}

for (const card of document.querySelectorAll("article")) {
  wire(card);
  const code = card.querySelector("input");
  code?.addEventListener("click", () => code.select());
}
