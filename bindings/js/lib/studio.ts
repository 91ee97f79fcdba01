// An editor of levels and packs, apart from its screen.

/// <reference lib="esnext.disposable" preserve="true" />
import { Handle, Module, type Source, json, text } from "./bridge.js";
import type * as data from "./studio/types.js";
import type { Answer, Cell, Draft, Edit, Family, Picture, Show, Stroke, Task, TextFile, View } from "./studio/types.js";
import * as wasm from "./studio/wasm.js";

export * from "./errors.js";
export type * from "./studio/types.js";

const module = new Module(wasm, new URL("studio_bg.wasm", import.meta.url));

/** Loads the WebAssembly, by default from beside this file. In node that happens by itself. */
export default function init(from?: Source | Promise<Source>): Promise<void> {
  return module.load(from);
}

/** The same at once, from bytes or a compiled module. */
export function initSync(from: { module: BufferSource | WebAssembly.Module }): void {
  module.loadSync(from.module);
}

/** Markup that a page must hold once for its pictures to show: their style and their shapes. */
export function artwork(): string {
  return module.call(() => wasm.studioArtwork());
}

/** An empty board, by default of the family's usual size. In traffic it has the player's car. */
export function blank(family: Family, width?: number, height?: number): Draft {
  return module.data(() => wasm.blank(json(family), json(width), json(height)));
}

/** The draft after a stroke, as for a preview. It throws if the stroke is refused. */
export function applied(draft: Draft, stroke: Stroke): Draft {
  return module.data(() => wasm.applied(json(draft), json(stroke)));
}

/** What is on a cell in words, topmost first. */
export function describe(draft: Draft, at: Cell): string {
  return module.call(() => wasm.describe(json(draft), json(at)));
}

/** A picture of a draft, valid or not, with where its cells and its circuit's parts are. */
export function picture(draft: Draft, show: Show = {}): Picture {
  return module.data(() => wasm.picture(json(draft), json(show)));
}

/** A pack whose levels may be invalid drafts, with its history. Its calls do not search. */
export class Studio implements Disposable {
  readonly #handle: Handle<wasm.Studio>;

  /** A new pack of one level. */
  constructor(draft?: Draft);
  /** @internal */
  constructor(draft: undefined, make: () => wasm.Studio);
  constructor(draft?: Draft, make = () => new wasm.Studio(json(draft ?? blank("ice")))) {
    this.#handle = new Handle(module, "studio", make);
  }

  /** The levels of some files, in any format. Tiled maps may come with their tilesets. */
  static open(files: TextFile[]): Studio {
    return new Studio(undefined, () => wasm.Studio.open(json(files)));
  }

  /** The document of a `state`. */
  static restore(state: string): Studio {
    return new Studio(undefined, () => wasm.Studio.restore(text(state)));
  }

  /** The whole document as text, with its history, its locks and its files. */
  state(): string {
    return this.#handle.call((raw) => raw.state());
  }

  /** What the readers passed over in the files that were opened or imported. */
  warnings(): string[] {
    return this.#handle.data((raw) => raw.warnings());
  }

  /** What to show now. */
  view(): View {
    return this.#handle.data((raw) => raw.view());
  }

  /** The draft of the level that has this key. */
  draft(key: number): Draft {
    return this.#handle.data((raw) => raw.draft(json(key)));
  }

  /** Puts a level on the board. That is no step to undo. */
  select(key: number): void {
    this.#handle.call((raw) => raw.select(json(key)));
  }

  /** Makes a change, and says whether anything is different. Changes in a row with one `gesture` are one step to undo. */
  edit(edit: Edit, gesture?: number): boolean {
    return this.#handle.call((raw) => raw.edit(json(edit), gesture));
  }

  /** Takes the last step back and selects the level that it changed, if there is one. */
  undo(): boolean {
    return this.#handle.call((raw) => raw.undo());
  }

  /** The same for the last step that was taken back. */
  redo(): boolean {
    return this.#handle.call((raw) => raw.redo());
  }

  /** Takes note of an answer, for the summaries and the level to play. */
  learn(answer: Answer): void {
    this.#handle.call((raw) => raw.learn(json(answer)));
  }

  /** Takes note that the pack as it is now has been saved. */
  markSaved(): void {
    this.#handle.call((raw) => raw.markSaved());
  }

  /** Gives back its memory now, rather than when it is collected. */
  free(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** What each task reports. */
export interface Reports {
  answer: Answer;
  walls: data.Walls;
  finish: data.Offer;
  variants: data.Offer;
  replace: data.Replacing;
  playtest: data.Measuring;
  save: data.Saved;
}

/** Does a task a bounded piece at a time, each of which gives a report or `undefined`. To cancel it, leave the loop. */
export function* work<T extends Task>(task: T): Generator<Reports[T["task"]] | undefined, void> {
  const job = new Handle(module, "job", () => new wasm.Job(json(task)));
  try {
    for (let report; (report = job.call((raw) => raw.step())); ) yield JSON.parse(report) ?? undefined;
  } finally {
    job.free();
  }
}
