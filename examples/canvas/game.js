// An endless Rush Hour. Blockade makes each level as it is reached, and has the rules and the hints.

import init, { BlockadeError, Session, generateAsync } from "blockade-gen/traffic";

import { STEPS, draw, outline, pointAt } from "./picture.js";

/** @import { Dir, Event as GameEvent, Level, TrafficMove } from "blockade-gen/traffic" */

const STORE = "car-park";
/** The share of its way that a car glides in one frame. */
const GLIDE = 0.3;
/** @type {Record<string, Dir | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const seed = new URLSearchParams(location.search).get("seed") ?? String(Math.random());

/** @type {Session} */
let session;
/** @type {import("./picture.js").Scene} */
let scene;
/** @type {{ from: [number, number], reach: [number, number], by: number } | null} */
let drag = null;
let [number, isMaking, frame] = [0, false, 0];

/** @param {Session} game */
function begin(game) {
  session?.free();
  session = game;
  scene = { puzzle: game.level().traffic.puzzle, cars: game.state().cars, chosen: 0, hint: null };
  show([]);
}

async function next() {
  [number, isMaking, drag] = [number + 1, true, null];
  find("p").textContent = "Making a level…";
  const score = Math.min(8 + 4 * number, 60);
  const section = { count: 1, size: "6x6", difficulty: `${score}..${score + 12}` };
  const pack = await generateAsync({ seed: `${seed} ${number}`, sections: [{ family: "traffic", ...section }] });
  isMaking = false;
  begin(new Session(/** @type {Level} */ (pack.levels[0])));
}

/** @param {GameEvent[]} events */
function show(events) {
  for (const event of events) if (event.event === "slid" || event.event === "returned") scene.chosen = event.piece;
  const stars = session.stars();
  scene.hint = null;
  find("h1").textContent = `Level ${number}`;
  find("#moves").textContent = `Moves ${session.moves()}, par ${session.par()}`;
  find("p").textContent = stars ? `${"★".repeat(stars).padEnd(3, "☆")} You are out!` : "Drag the cars to get the red one out.";
  find("#next").textContent = stars ? "Next" : "Skip";
  find("#next").classList.toggle("won", session.isWon());
  find("#hint").toggleAttribute("disabled", session.isWon());
  for (const id of ["#undo", "#reset"]) find(id).toggleAttribute("disabled", !session.canUndo());
  localStorage.setItem(STORE, JSON.stringify({ number, game: session.save() }));
  paint();
}

/** Draws a frame, and more until each car has glided to its place. */
function paint() {
  cancelAnimationFrame(frame);
  session.state().cars.forEach((car, piece) => {
    const shown = scene.cars[piece] ?? car;
    const axis = car.axis === "horizontal" ? 0 : 1;
    const held = piece === scene.chosen ? drag : null;
    const gap = car.at[axis] + (held?.by ?? 0) - shown.at[axis];
    shown.at[axis] += held || Math.abs(gap) < 0.01 ? gap : gap * GLIDE;
    if (!held && Math.abs(gap) >= 0.01) {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(paint);
    }
  });
  draw(canvas, scene);
}

/** A move as cells along its car's lane, where right and down count up. */
const along = (/** @type {TrafficMove} */ { dir, steps }) => steps * (STEPS[dir][0] + STEPS[dir][1]);
const movesOfChosen = () => session.legalMoves().filter(({ piece }) => piece === scene.chosen);

/** Driving the same car again adds to its last move, so that a cell at a time costs no more. */
function drive(/** @type {TrafficMove | undefined} */ move) {
  if (!move) return paint();
  const last = session.history().at(-1);
  if (last?.piece !== move.piece) return show(session.play(move));
  const events = session.undo();
  const whole = movesOfChosen().find((it) => along(it) === along(last) + along(move));
  show(whole ? session.play(whole) : events);
}

function hint() {
  scene.hint = session.hint();
  if (!scene.hint) return;
  scene.chosen = scene.hint.piece;
  find("p").textContent = `Follow the yellow arrows. Moves to go: ${session.distance()}`;
  paint();
}

const ACTIONS = { undo: () => show(session.undo()), reset: () => show(session.reset()), hint, next };
/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = { z: ACTIONS.undo, r: ACTIONS.reset, h: hint, n: next };

function listen() {
  canvas.addEventListener("pointerdown", (event) => {
    const [x, y] = pointAt(canvas, scene.puzzle, event);
    const piece = scene.cars.map(outline).findIndex(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);
    if (piece < 0 || isMaking) return;
    scene.chosen = piece;
    const reach = movesOfChosen().map(along);
    drag = { from: [x, y], reach: [Math.min(0, ...reach), Math.max(0, ...reach)], by: 0 };
    canvas.setPointerCapture(event.pointerId);
    paint();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const axis = scene.cars[scene.chosen]?.axis === "horizontal" ? 0 : 1;
    const by = pointAt(canvas, scene.puzzle, event)[axis] - drag.from[axis];
    drag.by = Math.min(Math.max(by, drag.reach[0]), drag.reach[1]);
    paint();
  });
  canvas.addEventListener("lostpointercapture", () => {
    const cells = Math.round(drag?.by ?? 0);
    drag = null;
    drive(movesOfChosen().find((move) => along(move) === cells));
  });
  // Left alone, a flick becomes an unseen fling, which swallows the next tap.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("keydown", (event) => {
    if (isMaking || drag || event.ctrlKey || event.metaKey || event.altKey) return;
    const [dir, action] = [ARROWS[event.key], KEYS[event.key.toLowerCase()]];
    if (dir) {
      drive(movesOfChosen().find((move) => move.dir === dir && move.steps === 1));
    } else if (event.key === " ") {
      scene.chosen = (scene.chosen + 1) % scene.cars.length;
      paint();
    } else if (action) {
      action();
    } else {
      return;
    }
    event.preventDefault();
  });
  for (const [id, action] of Object.entries(ACTIONS)) find(`#${id}`).addEventListener("click", () => isMaking || action());
  addEventListener("resize", paint);
}

async function start() {
  await init();
  try {
    const saved = JSON.parse(localStorage.getItem(STORE) ?? "{}");
    const game = Session.resume(saved.game);
    number = saved.number;
    begin(game);
  } catch (error) {
    if (!(error instanceof BlockadeError || error instanceof SyntaxError)) throw error;
    await next();
  }
  listen();
}

start().catch((error) => (find("p").textContent = `The game could not start: ${error}`));
