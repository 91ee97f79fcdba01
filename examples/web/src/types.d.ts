export type Family = "ice" | "traffic" | "wire";
export type Dir = "up" | "right" | "down" | "left";
export type Color = "red" | "blue" | "green" | "yellow" | "purple" | "orange" | "cyan" | "pink";
export type Mechanic =
  | "colors" | "wildcard" | "hollow" | "lightweight" | "cluster" | "wildcard-plate" | "door"
  | "victory" | "not" | "and" | "or" | "xor" | "flip-flop" | "latch" | "countdown" | "oscillator"
  | "feedback" | "walls" | "tee" | "diode" | "currents" | "fixed";
/** Column, then row, from the top left. */
export type Cell = [x: number, y: number];
/** Rows of `.` for floor and `#` for wall. */
export type Board = string[];
/** A number, or a range such as `"12..20"` or `"30.."`. */
export type Span = number | string;

export interface Recipe {
  seed?: string | number;
  sections: Section[];
  excluded?: string[];
  replaced?: { slot: number; rejected: string; between?: Span; attempt: number }[];
}

/** One run of levels. The fields are the options of `blockade generate`. */
export interface Section {
  name?: string;
  family?: Family;
  count?: number;
  /** A band (`"hard"`), bands (`"easy..hard"`) or scores (`"35..60"`). */
  difficulty?: string;
  moves?: Span;
  curve?: "ramp" | "flat" | "waves";
  effort?: number;
  /** Such as `"7x7"`. */
  size?: string;
  pieces?: Span;
  with?: Mechanic[];
  only?: Mechanic[];
  colors?: Color[];
  car_lengths?: number[];
  allow_dead_ends?: boolean;
  campaign?: boolean;
  board?: Board;
  original?: Level;
  edits?: number;
}

export interface Pack { format: 1; generator?: number; recipe?: Recipe; levels: Level[] }

/** A level has one key, which is its family. */
export type Level =
  | { ice: Entry<IcePuzzle, IceMove> }
  | { traffic: Entry<TrafficPuzzle, TrafficMove> }
  | { wire: Entry<WirePuzzle, Placement> };

export interface Entry<Puzzle, Move> {
  name?: string;
  /** A stable hash of the puzzle, on which to key saved progress. */
  id?: string;
  slot?: number;
  pinned?: boolean;
  chapter?: string;
  teaches?: Mechanic;
  text?: string;
  mechanics?: Mechanic[];
  changes?: string[];
  puzzle: Puzzle;
  solution?: Move[];
  /** `stars` holds the most moves that earn three stars, and two. */
  rating?: { moves: number; score: number; stars?: [number, number]; estimated?: boolean };
}

export interface IcePuzzle {
  board: Board;
  pieces: { blocks: Block[] }[];
  plates?: { at: Cell; color?: Color }[];
  circuit?: {
    parts?: CircuitPart[];
    wires?: { from: string; to: string; port?: "a" | "b" | "s" | "r" }[];
  };
}
export type Block =
  | { at: Cell; kind: "standard"; color: Color }
  | { at: Cell; kind: "wildcard" | "hollow" | "lightweight" };
export type CircuitPart = { id: string } & (
  | { kind: "switch"; at: Cell; color?: Color }
  | { kind: "door"; at: Cell }
  | { kind: "oscillator"; on: number; off: number; powered?: boolean }
  | { kind: "flip_flop" | "latch"; powered?: boolean }
  | { kind: "countdown"; moves: number }
  | { kind: "not" | "and" | "or" | "xor" | "victory" }
);
export interface IceMove { piece: number; dir: Dir }

export interface TrafficPuzzle {
  board: Board;
  /** The first is the player's. */
  cars: { at: Cell; length: number; axis: "horizontal" | "vertical" }[];
  exit: Dir;
}
export interface TrafficMove { piece: number; dir: Dir; steps: number }

export interface WirePuzzle {
  board: Board;
  sources: Terminal[];
  receivers: Terminal[];
  fixed?: Placement[];
  inventory: Partial<Record<WirePart, number>>;
}
export type WirePart = "straight" | "curve" | "tee" | "diode" | "not" | "and" | "or";
export interface Terminal { at: Cell; facing: Dir; current: 1 | 2 | 3; signal: string }
export interface Placement { at: Cell; part: WirePart; facing: Dir }
