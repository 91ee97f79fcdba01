import type { ErrorInfo, ErrorKind, Event, Pack } from "./types.js";

/** Any failure of Blockade's. Each `kind` that a game may want to catch has a subclass. */
export class BlockadeError extends Error {
  override name = "BlockadeError";
  readonly kind: ErrorKind;
  /** The field to change, if the fault lies in one, such as a recipe's `size`. */
  readonly field: string | undefined;

  constructor(info: ErrorInfo, options?: ErrorOptions) {
    super(info.message, options);
    this.kind = info.kind;
    this.field = info.field ?? undefined;
  }
}

/** Data of the wrong shape, an invalid level, or text that cannot be read or written. */
export class InputError extends BlockadeError {
  override name = "InputError";
}

/** A recipe that cannot be made, as found before any search. */
export class RecipeError extends BlockadeError {
  override name = "RecipeError";
}

/** The rules forbid a move. Nothing has changed. */
export class IllegalMoveError extends BlockadeError {
  override name = "IllegalMoveError";
  /** The path of an ice move that ends in a fall, for a game to show. */
  readonly events: Event[];

  constructor(info: ErrorInfo) {
    super(info);
    this.events = info.events ?? [];
  }
}

/** Generation stopped short: it met no target, or was cancelled. */
export class GenerationError extends BlockadeError {
  override name = "GenerationError";
  /** The levels that were finished. */
  readonly partial: Pack | undefined;

  constructor(info: ErrorInfo) {
    super(info);
    this.partial = info.partial ?? undefined;
  }
}

/** A search found no win: there is none, or it used up its budget. */
export class SearchError extends BlockadeError {
  override name = "SearchError";
}

/** An object has finished its work, or was freed. */
export class UsedUpError extends BlockadeError {
  override name = "UsedUpError";
}
