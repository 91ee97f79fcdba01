/// <reference lib="esnext.disposable" preserve="true" />

import { Handle, json } from "../bridge.js";
import type { Progress, Recipe } from "../types.js";
import { type Level, type Pack, module } from "./module.js";
import * as wasm from "./wasm.js";

/** How long `run` works before it lets the page draw and take input. */
const SLICE_MILLISECONDS = 6;

export interface RunOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears of each new level. */
  onProgress?: (progress: Progress) => void;
}

/** Lets other tasks run. A timer would wait 4 ms, and a whole second in a hidden tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** A pack in the making. Finishing, iterating or failing uses it up. */
export class Generator implements Disposable {
  /** @internal */
  protected readonly handle: Handle<wasm.Generator>;

  /** Checks a recipe, and gets ready to make its pack. */
  constructor(recipe: Recipe);
  /** @internal */
  constructor(recipe: undefined, make: () => wasm.Generator);
  constructor(recipe?: Recipe, make = () => new wasm.Generator(json(recipe))) {
    this.handle = new Handle(module, "generator", make);
  }

  /** The levels made so far. */
  get done(): number {
    return this.handle.call((raw) => raw.done());
  }

  /** The levels to make in all. */
  get total(): number {
    return this.handle.call((raw) => raw.total());
  }

  /** Evaluates one candidate, and says whether there is more to do. */
  step(): boolean {
    return this.handle.call((raw) => raw.step());
  }

  /** Makes the rest of the pack, without a pause. */
  finish(): Pack {
    return this.handle.data((raw) => raw.finish());
  }

  /** Makes the rest of the pack a few milliseconds at a time, so that a page stays alive. */
  async run({ signal, onProgress }: RunOptions = {}): Promise<Pack> {
    let [reported, since] = [this.done, performance.now()];
    for (let hasMore = true; hasMore; ) {
      signal?.throwIfAborted();
      hasMore = this.step();
      if (onProgress && this.done > reported) onProgress({ done: (reported = this.done), total: this.total });
      if (performance.now() - since > SLICE_MILLISECONDS) {
        await pause();
        since = performance.now();
      }
    }
    return this.finish();
  }

  /** Has what is under way fail with a `GenerationError`, which holds the finished levels. */
  cancel(): void {
    this.handle.call((raw) => raw.cancel());
  }

  /** The level that the pack has at `index`, from 0. It makes only what that level depends on. */
  level(index: number): Level {
    return this.handle.data((raw) => raw.level(json(index)));
  }

  /** The pack's levels one by one, and then ever more, none repeated. */
  *levels(): globalThis.Generator<Level, void> {
    const supply = new Handle(module, "supply of levels", () => this.handle.call((raw) => raw.levels()));
    try {
      for (;;) yield supply.data((raw) => raw.take());
    } finally {
      supply.free();
    }
  }

  /** Gives back its memory now, rather than when it is collected. */
  free(): void {
    this.handle.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

function once<T>(recipe: Recipe, use: (generator: Generator) => T): T {
  const generator = new Generator(recipe);
  try {
    return use(generator);
  } finally {
    generator.free();
  }
}

/** Makes a recipe's pack: the same as the command does. It blocks until the pack is made. */
export function generate(recipe: Recipe): Pack {
  return once(recipe, (generator) => generator.finish());
}

/** The same a few milliseconds at a time, with progress and cancelling. */
export async function generateAsync(recipe: Recipe, options?: RunOptions): Promise<Pack> {
  const generator = new Generator(recipe);
  return generator.run(options).finally(() => generator.free());
}

/** The level that the recipe's pack has at `index`, from 0. */
export function generateLevel(recipe: Recipe, index = 0): Level {
  return once(recipe, (generator) => generator.level(index));
}

/** The recipe's levels one by one, and then ever more. With a flat curve each comes as soon as it is made. */
export function levels(recipe: Recipe): globalThis.Generator<Level, void> {
  return new Generator(recipe).levels();
}
