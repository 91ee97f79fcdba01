/// <reference lib="esnext.disposable" preserve="true" />

import { Handle, json } from "../bridge.js";
import type * as data from "../types.js";
import { type Level, module } from "./module.js";
import * as wasm from "./wasm.js";

/** The moves of a level's family. */
export type MoveOf<L> = L extends data.TaggedIceLevel ? data.IceMove
  : L extends data.TaggedTrafficLevel ? data.TrafficMove
  : data.Placement | data.Take;

/** The states of a level's family. */
export type StateOf<L> = L extends data.TaggedIceLevel ? data.IceState
  : L extends data.TaggedTrafficLevel ? data.TrafficState
  : data.WireState;

/** One player's game of one level. The first hint searches the level, and later ones look the answer up. */
export class Session<L extends Level = Level> implements Disposable {
  readonly #handle: Handle<wasm.Session>;

  constructor(level: L, options?: data.SessionOptions);
  /** @internal */
  constructor(level: undefined, options: undefined, make: () => wasm.Session);
  constructor(level?: L, options: data.SessionOptions = {}, make = () => new wasm.Session(json(level), json(options))) {
    this.#handle = new Handle(module, "session", make);
  }

  /** Takes up a game that `save` gave, with its undo and redo. */
  static resume(saved: data.SavedGame): Session {
    return new Session(undefined, undefined, () => wasm.Session.resume(json(saved)));
  }

  /** The whole game as plain data, level included. */
  save(): data.SavedGame {
    return this.#handle.data((raw) => raw.save());
  }

  /** The level being played. */
  level(): L {
    return this.#handle.data((raw) => raw.level());
  }

  /** The stable hash of its puzzle, on which to key saved progress. */
  levelId(): string {
    return this.#handle.call((raw) => raw.level_id());
  }

  /** All that play can change, as it is now. */
  state(): StateOf<L> {
    return this.#handle.data((raw) => raw.state());
  }

  /** What can be played now: nothing, once the level is won. */
  legalMoves(): MoveOf<L>[] {
    return this.#handle.data((raw) => raw.legal_moves());
  }

  /** Plays a move and says what happened, or throws an `IllegalMoveError`. */
  play(move: MoveOf<L>): data.Event[] {
    return this.#handle.data((raw) => raw.play(json(move)));
  }

  /** Takes back the last move, if there is one, and says what changed. */
  undo(): data.Event[] {
    return this.#handle.data((raw) => raw.undo());
  }

  /** Plays the last undone move again, if there is one, and says what happened. */
  redo(): data.Event[] {
    return this.#handle.data((raw) => raw.redo());
  }

  /** Takes back every move, and says what changed. They can still be redone. */
  reset(): data.Event[] {
    return this.#handle.data((raw) => raw.reset());
  }

  canUndo(): boolean {
    return this.#handle.call((raw) => raw.can_undo());
  }

  canRedo(): boolean {
    return this.#handle.call((raw) => raw.can_redo());
  }

  /** The moves that led to the present state. */
  history(): MoveOf<L>[] {
    return this.#handle.data((raw) => raw.history());
  }

  isWon(): boolean {
    return this.#handle.call((raw) => raw.is_won());
  }

  /** The moves made, to set against par. In wire, the parts on the board. */
  moves(): number {
    return this.#handle.call((raw) => raw.moves());
  }

  /** The next move of a shortest win; `null` if the level is won, or can no longer be. */
  hint(): MoveOf<L> | null {
    return this.#handle.data((raw) => raw.hint());
  }

  /** The fewest further moves that win; `null` if the level can no longer be won. */
  distance(): number | null {
    return this.#handle.data((raw) => raw.distance());
  }

  /** Whether only undoing or resetting can still lead to a win. */
  isStuck(): boolean {
    return this.#handle.data((raw) => raw.is_stuck());
  }

  /** Every move of a shortest win from here; `null` if there is none. */
  wayToWin(): MoveOf<L>[] | null {
    return this.#handle.data((raw) => raw.way_to_win());
  }

  /** The level's rating, worked out once if none is stored; `null` if it cannot be won. */
  rating(): data.Rating | null {
    return this.#handle.data((raw) => raw.rating());
  }

  /** The level's optimum; `null` if it cannot be won. */
  par(): number | null {
    return this.#handle.data((raw) => raw.par());
  }

  /** The stars, 1 to 3, that the win earns; `null` until the level is won. */
  stars(): number | null {
    return this.#handle.data((raw) => raw.stars());
  }

  /** Gives back its memory now, rather than when it is collected. */
  free(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
