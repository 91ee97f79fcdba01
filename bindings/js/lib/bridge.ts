// Between JavaScript and one WebAssembly module: loading it, and passing data and errors across.

import * as errors from "./errors.js";
import type { ErrorInfo, ErrorKind } from "./types.js";

/** A module's address, a response with it, its bytes, or the module compiled. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

/** What `wasm-bindgen` writes for each module. */
interface Glue {
  default(options: { module_or_path: Source | Promise<Source> }): Promise<unknown>;
  initSync(options: { module: BufferSource | WebAssembly.Module }): unknown;
}

const CLASSES: Record<ErrorKind, new (info: ErrorInfo) => errors.BlockadeError> = {
  bad_input: errors.InputError,
  bad_recipe: errors.RecipeError,
  illegal_move: errors.IllegalMoveError,
  target_not_met: errors.GenerationError,
  cancelled: errors.GenerationError,
  unsolvable: errors.SearchError,
  gave_up: errors.SearchError,
  used_up: errors.UsedUpError,
  busy: errors.BlockadeError,
  internal: errors.BlockadeError,
};

export function failure(kind: ErrorKind, message: string): errors.BlockadeError {
  return new CLASSES[kind]({ kind, message });
}

/** An argument as the JSON text that the module reads. */
export function json(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (error) {
    throw failure("bad_input", `expected plain data: ${String(error)}`);
  }
}

/** An argument that has to be text already. */
export function text(value: string): string {
  if (typeof value !== "string") throw failure("bad_input", `expected a string, not ${typeof value}`);
  return value;
}

/** The bytes at `url`, if it is a file that node can read. */
function fileAt(url: Source): BufferSource | undefined {
  if (!(url instanceof URL) || url.protocol !== "file:") return undefined;
  return globalThis.process?.getBuiltinModule("node:fs").readFileSync(url);
}

export class Module {
  /** How often the module was started afresh. Objects from before are gone. */
  restarts = 0;
  #isLoaded = false;

  constructor(
    private readonly glue: Glue & { __wbg_reset_state?: () => void },
    private readonly url: URL,
  ) {}

  async load(from: Source | Promise<Source> | { module_or_path: Source | Promise<Source> } = this.url): Promise<void> {
    const source = await (typeof from === "object" && "module_or_path" in from ? from.module_or_path : from);
    if (!this.#isLoaded) await this.glue.default({ module_or_path: fileAt(source) ?? source });
    this.#isLoaded = true;
  }

  loadSync(module: BufferSource | WebAssembly.Module | undefined = fileAt(this.url)): void {
    if (!module) throw failure("internal", "Blockade is not loaded yet: first `await init()`");
    this.glue.initSync({ module });
    this.#isLoaded = true;
  }

  /** Runs `work`, which calls the module, and turns what that throws into a `BlockadeError`. */
  call<T>(work: () => T): T {
    if (!this.#isLoaded) this.loadSync();
    try {
      return work();
    } catch (thrown) {
      if (typeof thrown === "string") {
        const info: ErrorInfo = JSON.parse(thrown);
        throw new CLASSES[info.kind](info);
      }
      if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
      // A trap frees nothing and leaves its objects locked, so only a new instance is sound.
      this.glue.__wbg_reset_state?.();
      this.restarts += 1;
      const message = "Blockade ran out of memory or hit a fault of its own; a lower `budget` may help";
      throw new errors.BlockadeError({ kind: "internal", message }, { cause: thrown });
    }
  }

  /** The same for a call that answers in JSON. */
  data<T>(work: () => string): T {
    return JSON.parse(this.call(work));
  }
}

/** An object that lives in a module's memory. */
export class Handle<Raw extends { free(): void }> {
  #raw: Raw | undefined;
  readonly #restarts: number;

  constructor(
    private readonly module: Module,
    private readonly name: string,
    make: () => Raw,
  ) {
    this.#raw = module.call(make);
    this.#restarts = module.restarts;
  }

  call<T>(work: (raw: Raw) => T): T {
    const raw = this.#raw;
    if (!raw) throw failure("used_up", `the ${this.name} was freed`);
    if (this.#restarts !== this.module.restarts) throw failure("used_up", `the ${this.name} was lost in a fault`);
    return this.module.call(() => work(raw));
  }

  data<T>(work: (raw: Raw) => string): T {
    return JSON.parse(this.call(work));
  }

  free(): void {
    if (this.#restarts === this.module.restarts) this.#raw?.free();
    this.#raw = undefined;
  }
}
