// Passes on what a mouse or a finger does on the board and the stock.

import { element } from "./dom.js";

/** @import { Input } from "./pkg/screen.js" */

const board = element("board");

/** @param {MouseEvent} event */
function spot({ clientX, clientY }) {
  const cells = board.querySelector("g.cells");
  const toBoard = cells instanceof SVGGElement ? cells.getScreenCTM()?.inverse() : undefined;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return { x, y };
}

/** @param {(input: Input) => void} send */
export function listen(send) {
  /** @type {number | undefined} the pointer that is down and playing */
  let playing;
  const cancel = () => {
    playing = undefined;
    send("cancel");
  };
  // A second finger, on the board or off it, makes a pinch of whatever the first has done.
  addEventListener("pointerdown", (event) => {
    if (playing !== undefined && event.pointerId !== playing) {
      cancel();
    } else if (event.isPrimary && event.button === 0 && event.target instanceof Node && board.contains(event.target)) {
      playing = event.pointerId;
      board.setPointerCapture(playing);
      send({ press: spot(event) });
    }
  });
  board.addEventListener("pointermove", (event) => {
    const isHovering = playing === undefined && event.pointerType === "mouse";
    if (isHovering || event.pointerId === playing) send({ point: spot(event) });
  });
  board.addEventListener("pointerup", (event) => {
    if (event.pointerId !== playing) return;
    playing = undefined;
    send("release");
  });
  board.addEventListener("pointercancel", cancel);
  // Otherwise Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
  board.addEventListener("touchmove", (event) => event.touches.length > 1 || event.preventDefault(), { passive: false });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger that rests on the board asks for this menu too.
    if (playing !== undefined) return;
    send({ press: spot(event) });
    send("erase");
  });
  element("panel").addEventListener("pointerdown", ({ target }) => {
    const slot = target instanceof Element && target.closest("[data-slot]");
    if (slot) send({ pick: Number(slot.getAttribute("data-slot")) });
  });
}
