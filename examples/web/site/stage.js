// Shows the pictures that the engine draws: fitted to the screen, and animated from one to the next.

import { element, make, morph } from "./dom.js";
import { animate } from "./pkg/motion.js";
import { tickMilliseconds } from "./pkg/screen.js";

/** @import { View } from "./pkg/screen.js" */

const stage = element("stage");
const board = element("board");
const panel = element("panel");
const legend = element("legend");

/** @type {Map<Element, string | null>} the markup that each holder shows */
const shown = new Map();

const GAP = 10;
const LARGEST_BOARD = 2;
const LARGEST_PANEL = 1.35;
/** A smaller circuit could not be read, so it scrolls instead. */
const SMALLEST_PANEL = 0.6;
const SLIDE_MILLISECONDS_PER_UNIT = 1.1;

/** @param {Element} holder */
function sizeOf(holder) {
  const { width = 0, height = 0 } = holder.querySelector("svg")?.viewBox.baseVal ?? {};
  return { width, height };
}

/** Puts the panel beside the board or under it, whichever lets both be larger. */
function fit() {
  const room = { width: stage.clientWidth, height: stage.clientHeight };
  const [main, side] = [sizeOf(board), sizeOf(panel)];
  const isStock = panel.querySelector("[data-slot]") !== null;
  // A large board needs the room more than its circuit does. A stock must stay wide enough to tap.
  const alone = Math.min(room.width / main.width, room.height / main.height);
  const largest = Math.min(LARGEST_PANEL, Math.max(isStock ? 1 : SMALLEST_PANEL, alone * LARGEST_PANEL));
  /**
   * @param {"width" | "height"} along
   * @param {"width" | "height"} across
   */
  const arrange = (along, across) => {
    const share = room[along] * (along === "width" ? 0.55 : 0.42);
    const fitting = Math.min(largest, room[across] / side[across], share / side[along]);
    const panelScale = Math.max(SMALLEST_PANEL, fitting);
    const left = room[along] - Math.min(share, side[along] * panelScale) - (side[along] && GAP);
    const boardScale = Math.min(LARGEST_BOARD, room[across] / main[across], left / main[along]);
    return { boardScale, panelScale, merit: boardScale ** 2 * fitting };
  };
  const [row, column] = [arrange("width", "height"), arrange("height", "width")];
  const best = row.merit > column.merit * (isStock ? 1.5 : 1) ? row : column;
  stage.style.flexDirection = best === row ? "row" : "column";
  board.style.setProperty("--width", String(Math.floor(main.width * best.boardScale)));
  panel.style.setProperty("--width", String(Math.floor(side.width * best.panelScale)));
}

/** Each piece, with where the picture has it. */
function pieces() {
  return [...board.querySelectorAll("g.piece")].map((piece) => {
    const [x = 0, y = 0] = piece.getAttribute("transform")?.match(/-?\d+/g)?.map(Number) ?? [];
    return { piece, x, y };
  });
}

/**
 * Slides pieces from where they were. All stop together, so a pushed piece starts when it is hit.
 * @param {ReturnType<typeof pieces>} before
 */
function slide(before) {
  const moves = pieces().map(({ piece, x, y }, index) => {
    const from = before[index] ?? { x, y };
    const time = Math.hypot(x - from.x, y - from.y) * SLIDE_MILLISECONDS_PER_UNIT;
    const transform = [from, { x, y }].map((at) => `translate(${at.x}px, ${at.y}px)`);
    return { piece, time, transform };
  });
  const longest = Math.max(0, ...moves.map(({ time }) => time));
  if (longest > 0) document.body.style.setProperty("--settle", `${Math.round(longest)}ms`);
  for (const { piece, time, transform } of moves.filter(({ time }) => time > 0)) {
    piece.animate({ transform }, { duration: time, delay: longest - time, fill: "backwards" });
  }
}

/**
 * @param {View} view
 * @param {boolean} isNew whether it is of another level than the last view was
 */
export function show(view, isNew) {
  const before = pieces();
  const pictures = /** @type {const} */ ([[board, view.board], [panel, view.panel], [legend, view.legend]]);
  // Most views are the same as the last, as every move of the pointer asks for one.
  for (const [holder, markup] of pictures.filter(([holder, markup]) => isNew || shown.get(holder) !== markup)) {
    shown.set(holder, markup);
    const wanted = make("div");
    wanted.innerHTML = markup ?? "";
    if (isNew) holder.replaceChildren();
    morph(holder, wanted);
  }
  if (isNew) fit();
  else if (view.animation) {
    document.body.style.setProperty("--settle", `${animate(board, view.animation)}ms`);
  } else if (matchMedia("(prefers-reduced-motion: no-preference)").matches) slide(before);
}

/** Sends each spark on from the cell that it is leaving. */
export function flySparks() {
  for (const spark of board.querySelectorAll(".spark")) {
    const start = `translateX(-${spark.getAttribute("cx")}px)`;
    spark.animate({ transform: [start, "none"] }, tickMilliseconds());
  }
}

new ResizeObserver(fit).observe(stage);
