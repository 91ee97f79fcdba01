// Choosing a card, and dragging it to another place. A finger drags by the grip, so that it can still scroll.

import { element } from "../../dom.js";
import { follow, holdStill, isOn, scrollToward } from "../drag.js";
import { redraw } from "../live.js";
import * as project from "../project.js";
import * as screen from "../screen.js";
import { lifted, placeAt } from "./cards.js";

const scroller = element("cards");

/** @param {number} to the chosen level's new place */
export const moveTo = (to) =>
  project.edit({ edit: "reorder", key: project.level.key, to: Math.max(0, Math.min(to, project.view.levels.length - 1)) });

/** @param {PointerEvent} press */
function lift(press) {
  project.select(placeAt(press));
  let [last, frame] = [press, 0];
  const track = () => {
    scrollToward(scroller, last);
    lifted.to = placeAt(last);
    redraw();
    frame = requestAnimationFrame(track);
  };
  const cancel = () => {
    cancelAnimationFrame(frame);
    lifted.key = -1;
  };
  follow(scroller, press, {
    move(event) {
      [last, lifted.key] = [event, project.level.key];
      if (!frame) track();
    },
    drop(event, isTap) {
      cancel();
      if (!isTap) moveTo(placeAt(event));
    },
    cancel,
  });
}

export function start() {
  scroller.onpointerdown = (event) => {
    if (event.isPrimary && event.button === 0 && isOn(event, event.pointerType === "mouse" ? ".level-card" : ".grip")) lift(event);
  };
  scroller.onclick = (event) => isOn(event, ".level-card") && project.select(placeAt(event));
  scroller.ondblclick = (event) => placeAt(event) === project.view.selected && screen.show("editor");
  holdStill(scroller, ".grip");
}
