// One use of a tool, by mouse, finger or keys. It is one step to undo.

import { applied } from "../../pkg/studio.js";
import { newGesture } from "../controls.js";
import * as project from "../project.js";
import { hand, letGo, turn } from "./hand.js";
import { rewind } from "./layers.js";
import { hasBlock, isSame, toward } from "./things.js";

/** @import { Cell, Stroke } from "../../pkg/studio.js" */
/** @import { Tool, Touch } from "./tools.js" */

/** The draft after a stroke, unless that is refused. @param {Stroke | undefined} stroke */
export function tried(stroke) {
  try {
    return stroke && applied(project.view.draft, stroke);
  } catch {
    return undefined;
  }
}

export class Gesture {
  #id = newGesture();
  #tool;
  #paint;
  #from;
  #at;
  #isTap = true;
  #hasChanged = false;
  /** @type {Set<string>} */
  #painted = new Set();

  /**
   * @param {Tool} tool
   * @param {Cell} cell
   */
  constructor(tool, cell) {
    this.#tool = tool;
    this.#paint = tool.paint;
    this.#from = this.#at = hand.cursor = cell;
    rewind();
    if (!tool.pairs) letGo();
    if (tool.grows && hasBlock(cell)) {
      this.#painted.add(cell.join());
    } else if (this.#daub(cell) === "same" && tool.unpaint) {
      this.#paint = tool.unpaint;
      this.#daub(cell);
    }
  }

  /** @param {Cell} cell where the drag now is. It gets there a side at a time, so a quick one leaves no gaps. */
  extend(cell) {
    if (isSame(cell, this.#at)) return;
    this.#isTap = false;
    while (!isSame(cell, this.#at)) {
      const [before, [x, y]] = [this.#at, this.#at];
      this.#at = /** @type {Cell} */ ({ up: [x, y - 1], right: [x + 1, y], down: [x, y + 1], left: [x - 1, y] }[toward(before, cell)]);
      if (!this.#painted.has(this.#at.join())) this.#daub(before);
    }
    hand.cursor = cell;
    hand.preview = tried(this.#tool.span?.(this.#touch(this.#from)));
  }

  end() {
    const { span, pairs, selects, option, grows } = this.#tool;
    if (grows && this.#isTap && !this.#hasChanged) this.#daub(this.#at);
    const from = (this.#isTap && hand.anchor) || this.#from;
    const isHalfDone = pairs && isSame(from, this.#at);
    hand.anchor = isHalfDone && !hand.anchor ? from : undefined;
    hand.preview = undefined;
    if (!span || isHalfDone) return;
    const draw = () => {
      const stroke = span(this.#touch(from));
      return stroke && project.stroke(stroke, this.#id);
    };
    if (option === "facing") hand.facing = this.#touch(from).facing;
    const outcome = draw();
    // A tap on what the tool has just drawn turns it.
    if (outcome === "same" && option === "facing" && this.#isTap) {
      turn();
      draw();
    }
    if (selects) hand.selection = { cell: option === "facing" || outcome === "refused" ? from : this.#at };
  }

  /** Takes back what it has done so far. */
  cancel() {
    hand.preview = undefined;
    if (this.#hasChanged) project.undo();
  }

  /** @type {(from: Cell) => Touch} */
  #touch(from) {
    const facing = this.#paint || isSame(from, this.#at) ? hand.facing : toward(from, this.#at);
    return { at: this.#at, from, isTap: this.#isTap, facing, color: hand.color };
  }

  /** @param {Cell} before */
  #daub(before) {
    this.#painted.add(this.#at.join());
    const outcome = this.#paint && project.stroke(this.#paint(this.#touch(before)), this.#id);
    this.#hasChanged ||= outcome === "changed";
    return outcome;
  }
}
