/** A point of the board's picture, in the coordinates of its `.cells` group. */
export interface Spot { x: number; y: number }

/** One thing that a player does. `pick` selects a piece, or the `data-slot` of a wire stock. */
export type Input =
  | "place" | "turn" | "erase" | "run" | "tick" | "release" | "cancel"
  | "undo" | "redo" | "reset" | "hint" | "next" | "previous"
  | { arrow: "up" | "right" | "down" | "left" }
  | { cycle: boolean }
  | { pick: number }
  | { open: number }
  | { press: Spot }
  | { point: Spot };

/** What to show around the board. */
export interface Status {
  index: number;
  total: number;
  title: string;
  about: string;
  text: string;
  unit: "Moves" | "Parts";
  moves: number;
  par: number | null;
  best: number | null;
  /** 1 to 3, once the level is won and any run has ended. */
  stars: number | null;
  /** Whether a hint has been shown since the last reset. A win then earns one star, and no best. */
  helped: boolean;
  /** Whether a run is under way, and needs the input `"tick"`. */
  running: boolean;
  can_undo: boolean;
  can_redo: boolean;
  message: string;
  keys: [key: string, job: string][];
  gestures: string;
}

/** How well a level has been won. */
export interface Standing {
  /** Of its best win, and 0 where there is none. */
  stars: number;
  /** Whether every win of it had hints. */
  helped: boolean;
  /** Whether it was left part of the way through. */
  begun: boolean;
}

/** The board, its circuit or stock, and the legend to its terrain are `<svg>` markup. */
export interface View {
  status: Status;
  board: string;
  panel: string | null;
  legend: string | null;
  /** The ice move that the last input made, or that fell. Pass it to `animate` of `motion.js`. */
  animation: {
    tracks: [piece: number, places: [x: number, y: number][]][];
    jumps: number[];
    taken: [key: string, beat: number][];
    fallen: number[];
  } | null;
}
