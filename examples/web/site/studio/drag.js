// Following one pointer from its press to its release.

import { redraw } from "./live.js";

/** A press that wanders less far, in pixels, is still a tap. */
const SLACK = 6;
/** A drag this near an edge, in pixels, scrolls. */
const EDGE = 36;

export let isDragging = false;

/**
 * A second finger makes a pinch of the drag, and so cancels it, as Escape does.
 * @param {Element} surface
 * @param {PointerEvent} press
 * @param {{ move: (event: PointerEvent) => void, drop: (event: PointerEvent, isTap: boolean) => void, cancel: () => void }} handlers
 */
export function follow(surface, press, { move, drop, cancel }) {
  const control = new AbortController();
  let isTap = true;
  /** @type {<K extends keyof WindowEventMap>(name: K, handle: (event: WindowEventMap[K]) => unknown) => void} */
  const on = (name, handle) => addEventListener(name, handle, { signal: control.signal, capture: true });
  /** @param {() => void} last */
  const end = (last) => {
    control.abort();
    isDragging = false;
    last();
    redraw();
  };
  isDragging = true;
  surface.setPointerCapture(press.pointerId);
  on("pointermove", (event) => {
    if (event.pointerId !== press.pointerId) return;
    isTap &&= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK;
    if (isTap) return;
    move(event);
    redraw();
  });
  on("pointerup", (event) => event.pointerId === press.pointerId && end(() => drop(event, isTap)));
  on("pointercancel", () => end(cancel));
  on("pointerdown", () => end(cancel));
  // Other keys wait, as they could change the level under the drag.
  on("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") end(cancel);
  });
}

/** @type {(event: Event, selector: string) => boolean} */
export const isOn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/**
 * Keeps one finger on these parts of a surface from scrolling. Chromium would also take a quick drag
 * for a fling, and spend the next tap on stopping it.
 * @type {(surface: HTMLElement, selector: string) => void}
 */
export function holdStill(surface, selector) {
  /** @param {TouchEvent} event */
  const hold = (event) => event.touches.length === 1 && isOn(event, selector) && event.preventDefault();
  surface.addEventListener("touchmove", hold, { passive: false });
}

/** Scrolls toward a pointer that is near an edge, or past it. @type {(scroller: Element, event: PointerEvent) => void} */
export function scrollToward(scroller, { clientX, clientY }) {
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  /** @type {(at: number, start: number, end: number) => number} */
  const pull = (at, start, end) => (Math.max(0, at - end + EDGE) - Math.max(0, start + EDGE - at)) / 3;
  scroller.scrollBy(pull(clientX, left, right), pull(clientY, top, bottom));
}
