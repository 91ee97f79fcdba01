// Draws the car park. It knows nothing of the rules.

/** @import { Car, TrafficMove, TrafficPuzzle } from "blockade-gen/traffic" */
/**
 * @typedef {object} Scene
 * @property {TrafficPuzzle} puzzle
 * @property {Car[]} cars Where they are shown, which may be between cells.
 * @property {number} chosen
 * @property {TrafficMove | null} hint
 */

/** The kerb around the board, in cells. */
const KERB = 0.3;
const RED = "#ef5350";
const COLORS = ["#5b9bd5", "#58b58a", "#9a86d8", "#4fb3bf", "#8fa3b8", "#b9a05a"];
export const STEPS = /** @type {const} */ ({ up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] });

/** @param {TrafficPuzzle} puzzle */
const across = (puzzle) => puzzle.board.length + 2 * KERB;

/**
 * Where a pointer is, in cells.
 * @param {HTMLCanvasElement} canvas
 * @param {TrafficPuzzle} puzzle
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
export function pointAt(canvas, puzzle, event) {
  const cell = canvas.clientWidth / across(puzzle);
  return [event.offsetX / cell - KERB, event.offsetY / cell - KERB];
}

/**
 * @param {Car} car
 * @returns {[x: number, y: number, width: number, height: number]}
 */
export function outline({ at, length, axis }) {
  return axis === "horizontal" ? [...at, length, 1] : [...at, 1, length];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 */
export function draw(canvas, { puzzle, cars, chosen, hint }) {
  canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const side = puzzle.board.length;
  pen.scale(canvas.width / across(puzzle), canvas.width / across(puzzle));
  pen.translate(KERB, KERB);

  /** @type {(color: string, box: [number, number, number, number], inset: number) => void} */
  const fill = (color, [x, y, width, height], inset) => {
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 0.14);
    pen.fillStyle = color;
    pen.fill();
  };
  /** @type {(color: string, x: number, y: number, step: readonly [number, number]) => void} */
  const arrow = (color, x, y, [dx, dy]) => {
    pen.beginPath();
    pen.moveTo(x + dx * 0.12, y + dy * 0.12);
    pen.lineTo(x - dx * 0.12 + dy * 0.24, y - dy * 0.12 + dx * 0.24);
    pen.lineTo(x - dx * 0.12 - dy * 0.24, y - dy * 0.12 - dx * 0.24);
    pen.fillStyle = color;
    pen.fill();
  };

  fill("#566373", [0, 0, side, side], -KERB);
  fill("#28303a", [0, 0, side, side], -0.02);
  puzzle.board.forEach((row, y) => [...row].forEach((it, x) => fill(it === "#" ? "#566373" : "#303a46", [x, y, 1, 1], 0.03)));
  // Generated levels have their exit on the right.
  const lane = puzzle.cars[0]?.at[1] ?? 0;
  pen.clearRect(side, lane, KERB + 0.1, 1);
  arrow(RED, side + KERB / 2, lane + 0.5, STEPS.right);

  cars.forEach((car, piece) => {
    if (piece === chosen) fill("#ffffff", outline(car), 0.02);
    fill(piece === 0 ? RED : (COLORS[piece % COLORS.length] ?? ""), outline(car), 0.07);
    fill("#00000026", outline(car), 0.27);
  });

  const hinted = hint && cars[hint.piece];
  if (hinted) {
    const [[x, y, width, height], [dx, dy]] = [outline(hinted), STEPS[hint.dir]];
    for (let step = 1; step <= hint.steps; step++) {
      arrow("#ffd45e", x + width / 2 + dx * (width / 2 - 0.5 + step), y + height / 2 + dy * (height / 2 - 0.5 + step), [dx, dy]);
    }
  }
}
