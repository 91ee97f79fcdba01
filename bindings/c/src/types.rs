// Generated from schema/api.json by bindings/types/generate.py. Do not edit.

use bytemuck::CheckedBitPattern;
use serde::{Deserialize, Serialize};

use crate::plain::{Cell, Text, as_json, list_of, or_empty};

/// The kinds of failure.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum Status {
    #[default]
    /// No failure.
    #[serde(rename = "ok")] Ok,
    /// Data of the wrong shape, an invalid level, or text that cannot be read or written.
    #[serde(rename = "bad_input")] BadInput,
    /// A recipe that cannot be made, as found before any search.
    #[serde(rename = "bad_recipe")] BadRecipe,
    /// The rules forbid the move. Nothing has changed.
    #[serde(rename = "illegal_move")] IllegalMove,
    /// Generation found no level that the recipe allows.
    #[serde(rename = "target_not_met")] TargetNotMet,
    /// Generation was cancelled.
    #[serde(rename = "cancelled")] Cancelled,
    /// The level cannot be won.
    #[serde(rename = "unsolvable")] Unsolvable,
    /// A search used up its budget.
    #[serde(rename = "gave_up")] GaveUp,
    /// The object has finished its work, or was freed.
    #[serde(rename = "used_up")] UsedUp,
    /// Another call is using the object.
    #[serde(rename = "busy")] Busy,
    /// A fault in the library itself, or a lack of memory.
    #[serde(rename = "internal")] Internal,
}

/// One of the four directions, which also name the sides of a cell.
#[repr(u32)]
#[derive(Default, Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
pub enum Dir {
    #[default]
    /// Toward row 0.
    #[serde(rename = "up")] Up,
    /// Away from column 0.
    #[serde(rename = "right")] Right,
    /// Away from row 0.
    #[serde(rename = "down")] Down,
    /// Toward column 0.
    #[serde(rename = "left")] Left,
}

/// The chosen piece or car slid `steps` cells.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct SlidEvent {
    pub piece: usize,
    pub dir: Dir,
    pub steps: u8,
}

/// A light piece was pushed `steps` cells, once the chosen piece was `after` cells into its leg.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct PushedEvent {
    pub piece: usize,
    pub dir: Dir,
    pub steps: u8,
    pub after: u8,
}

/// The chosen piece took a gem or painted a cell, `after` cells into its leg.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct GemEvent {
    pub piece: usize,
    pub at: Cell,
    pub after: u8,
}

/// An arrow turned the chosen piece toward `dir`.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct TurnedEvent {
    pub piece: usize,
    pub at: Cell,
    pub dir: Dir,
}

/// The chosen piece went through a portal.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct JumpedEvent {
    pub piece: usize,
    pub from: Cell,
    pub to: Cell,
}

/// A piece is over a pit, or off the board. Only the error of an illegal move has this.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct FellEvent {
    pub piece: usize,
}

/// Cracked floor became a pit.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct BrokeEvent {
    pub at: Cell,
}

/// A plate gained or lost power.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct PlateEvent {
    pub plate: usize,
    pub on: bool,
}

/// A circuit part's output changed, or a door or victory block gained or lost power.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct PartEvent {
    pub part: usize,
    pub on: bool,
}

/// The output that a wire of an ice circuit starts from changed.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct WireEvent {
    pub wire: usize,
    pub on: bool,
}

/// A door opened or shut.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct DoorEvent {
    pub part: usize,
    pub open: bool,
}

/// Moves were taken back, and a piece's first block or a car's top left cell is at `to` again.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct ReturnedEvent {
    pub piece: usize,
    pub from: Cell,
    pub to: Cell,
}

/// Moves were taken back, and a gem is there again or a cell is unpainted.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct RestoredEvent {
    pub at: Cell,
}

/// Moves were taken back, and a pit is cracked floor again.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct MendedEvent {
    pub at: Cell,
}

/// A kind of part. Its openings depend on the way that it faces.
#[repr(u32)]
#[derive(Default, Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
pub enum Part {
    #[default]
    /// Joins the side that it faces to the one behind.
    #[serde(rename = "straight")] Straight,
    /// Joins the side that it faces to the next one clockwise.
    #[serde(rename = "curve")] Curve,
    /// Joins the side that it faces to both flanks.
    #[serde(rename = "tee")] Tee,
    /// Passes a signal from behind to the front, and absorbs a spark that comes the other way.
    #[serde(rename = "diode")] Diode,
    /// Inverts the signal that passes from behind to the front.
    #[serde(rename = "not")] Not,
    /// Sends on the digits that are 1 on both flanks.
    #[serde(rename = "and")] And,
    /// Sends on the digits that are 1 on either flank.
    #[serde(rename = "or")] Or,
}

/// A wire part went from the stock to the board.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct PlacedEvent {
    pub at: Cell,
    pub part: Part,
    pub facing: Dir,
}

/// A wire part went back to the stock.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct RemovedEvent {
    pub at: Cell,
    pub part: Part,
    pub facing: Dir,
}

/// What can go wrong in a wire circuit.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum WireCause {
    #[default]
    /// A spark runs off the board.
    #[serde(rename = "off_board")] OffBoard,
    /// A spark hits a wall.
    #[serde(rename = "wall")] Wall,
    /// A spark runs out of wire.
    #[serde(rename = "empty_cell")] EmptyCell,
    /// A spark hits a side with no opening.
    #[serde(rename = "shut_side")] ShutSide,
    /// A spark runs back into a source.
    #[serde(rename = "into_source")] IntoSource,
    /// A spark runs into the output of a gate.
    #[serde(rename = "into_output")] IntoOutput,
    /// A spark goes round in a ring.
    #[serde(rename = "ring")] Ring,
    /// Two different currents meet.
    #[serde(rename = "mixed_currents")] MixedCurrents,
    /// A gate or diode is fed by its own output.
    #[serde(rename = "feedback")] Feedback,
    /// Nothing feeds an input of a gate.
    #[serde(rename = "unfed_input")] UnfedInput,
    /// A spark that leads to no receiver ends.
    #[serde(rename = "no_receiver")] NoReceiver,
    /// A receiver gets nothing.
    #[serde(rename = "no_current")] NoCurrent,
    /// A receiver gets another type of current.
    #[serde(rename = "wrong_current")] WrongCurrent,
    /// A receiver gets another signal.
    #[serde(rename = "wrong_signal")] WrongSignal,
}

/// Why a wire circuit does not work.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct WireFault {
    /// The cell to point the player at.
    pub at: Cell,
    /// What went wrong there.
    pub cause: WireCause,
    /// The same in English.
    pub message: Text,
}

/// Current was run through the changed wiring, which works unless there is a `fault`. The state has
/// the sparks.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct RanEvent {
    #[serde(default)] pub fault: Option<Box<WireFault>>,
}

/// Something that happened, in the order in which a game would show it. Numbers of pieces, plates,
/// parts and wires are indices into the puzzle's lists.
#[repr(C, u32)]
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The chosen piece or car slid `steps` cells.
    Slid(SlidEvent),
    /// A light piece was pushed `steps` cells, once the chosen piece was `after` cells into its
    /// leg.
    Pushed(PushedEvent),
    /// The chosen piece took a gem or painted a cell, `after` cells into its leg.
    Gem(GemEvent),
    /// An arrow turned the chosen piece toward `dir`.
    Turned(TurnedEvent),
    /// The chosen piece went through a portal.
    Jumped(JumpedEvent),
    /// A piece is over a pit, or off the board. Only the error of an illegal move has this.
    Fell(FellEvent),
    /// Cracked floor became a pit.
    Broke(BrokeEvent),
    /// A plate gained or lost power.
    Plate(PlateEvent),
    /// A circuit part's output changed, or a door or victory block gained or lost power.
    Part(PartEvent),
    /// The output that a wire of an ice circuit starts from changed.
    Wire(WireEvent),
    /// A door opened or shut.
    Door(DoorEvent),
    /// Moves were taken back, and a piece's first block or a car's top left cell is at `to` again.
    Returned(ReturnedEvent),
    /// Moves were taken back, and a gem is there again or a cell is unpainted.
    Restored(RestoredEvent),
    /// Moves were taken back, and a pit is cracked floor again.
    Mended(MendedEvent),
    /// A wire part went from the stock to the board.
    Placed(PlacedEvent),
    /// A wire part went back to the stock.
    Removed(RemovedEvent),
    /// Current was run through the changed wiring, which works unless there is a `fault`. The state
    /// has the sparks.
    Ran(RanEvent),
    /// The level is won.
    Won,
}

#[repr(C)]
pub struct EventList { pub items: *const Event, pub count: usize }
list_of!(EventList, Event);

#[repr(C)]
pub struct TextList { pub items: *const Text, pub count: usize }
list_of!(TextList, Text);

#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum BlockKind {
    #[default]
    #[serde(rename = "standard")] Standard,
    #[serde(rename = "wildcard")] Wildcard,
    #[serde(rename = "hollow")] Hollow,
    #[serde(rename = "lightweight")] Lightweight,
}

/// The colour of a standard block, a plate or a switch.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum Color {
    #[default]
    /// There is none.
    #[serde(rename = "none")] None,
    #[serde(rename = "red")] Red,
    #[serde(rename = "blue")] Blue,
    #[serde(rename = "green")] Green,
    #[serde(rename = "yellow")] Yellow,
    #[serde(rename = "purple")] Purple,
    #[serde(rename = "orange")] Orange,
    #[serde(rename = "cyan")] Cyan,
    #[serde(rename = "pink")] Pink,
}

/// One cell of a piece.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Block {
    pub at: Cell,
    pub kind: BlockKind,
    #[serde(default, deserialize_with = "or_empty")] pub color: Color,
}

#[repr(C)]
pub struct BlockList { pub items: *const Block, pub count: usize }
list_of!(BlockList, Block);

/// One block, or a cluster of edge-connected blocks that moves as one.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Piece {
    /// Its blocks, where they start.
    pub blocks: BlockList,
    /// Whether it is a box: a light piece that can be pushed, but that the player cannot pick.
    #[serde(default)] pub passive: bool,
}

#[repr(C)]
pub struct PieceList { pub items: *const Piece, pub count: usize }
list_of!(PieceList, Piece);

#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum CircuitPartKind {
    #[default]
    #[serde(rename = "switch")] Switch,
    #[serde(rename = "oscillator")] Oscillator,
    #[serde(rename = "not")] Not,
    #[serde(rename = "and")] And,
    #[serde(rename = "or")] Or,
    #[serde(rename = "xor")] Xor,
    #[serde(rename = "flip_flop")] FlipFlop,
    #[serde(rename = "latch")] Latch,
    #[serde(rename = "countdown")] Countdown,
    #[serde(rename = "door")] Door,
    #[serde(rename = "victory")] Victory,
}

/// One part of a circuit.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct CircuitPart {
    pub id: Text,
    pub kind: CircuitPartKind,
    #[serde(default)] pub at: Option<Box<Cell>>,
    #[serde(default, deserialize_with = "or_empty")] pub color: Color,
    #[serde(default)] pub moves: Option<Box<i64>>,
    #[serde(default)] pub off: Option<Box<i64>>,
    #[serde(default)] pub on: Option<Box<i64>>,
    #[serde(default)] pub powered: Option<Box<bool>>,
}

#[repr(C)]
pub struct CircuitPartList { pub items: *const CircuitPart, pub count: usize }
list_of!(CircuitPartList, CircuitPart);

/// One input of a part that has two.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum Port {
    #[default]
    /// There is none.
    #[serde(rename = "none")] None,
    /// A gate's first input.
    #[serde(rename = "a")] A,
    /// A gate's second input.
    #[serde(rename = "b")] B,
    /// Sets a latch.
    #[serde(rename = "s")] S,
    /// Resets a latch.
    #[serde(rename = "r")] R,
}

/// A wire from one part's output to another's input.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct CircuitWire {
    /// The id of the part whose output it carries.
    pub from: Text,
    /// The id of the part that it feeds.
    pub to: Text,
    /// Which input it feeds, where the part has two.
    #[serde(default, deserialize_with = "or_empty")] pub port: Port,
}

#[repr(C)]
pub struct CircuitWireList { pub items: *const CircuitWire, pub count: usize }
list_of!(CircuitWireList, CircuitWire);

/// Parts, and the wires between them.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Circuit {
    /// The parts, each with an id of its own.
    #[serde(default)] pub parts: CircuitPartList,
    /// The wires. Any number may share an output or an input.
    #[serde(default)] pub wires: CircuitWireList,
}

/// A thin wall on one side of a cell. It blocks both ways.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Fence {
    /// The cell.
    pub at: Cell,
    /// Which of its sides.
    pub side: Dir,
}

#[repr(C)]
pub struct FenceList { pub items: *const Fence, pub count: usize }
list_of!(FenceList, Fence);

#[repr(C)]
pub struct CellList { pub items: *const Cell, pub count: usize }
list_of!(CellList, Cell);

/// A cell that is powered while a block of the right kind rests on it.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Plate {
    /// Where it is.
    pub at: Cell,
    /// The colour that powers it; without one, any does.
    #[serde(default, deserialize_with = "or_empty")] pub color: Color,
}

#[repr(C)]
pub struct PlateList { pub items: *const Plate, pub count: usize }
list_of!(PlateList, Plate);

#[repr(C)]
pub struct CellListList { pub items: *const CellList, pub count: usize }
list_of!(CellListList, CellList);

/// The level itself.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct IcePuzzle {
    /// Rows of `.` ice, `#` wall, `:` rough floor, `o` pit, `x` cracked floor and arrows `^>v<`.
    pub board: TextList,
    /// What the player moves.
    pub pieces: PieceList,
    /// Switches, doors and the logic between them.
    #[serde(default)] pub circuit: Circuit,
    /// Thin walls between cells.
    #[serde(default)] pub fences: FenceList,
    /// What must be collected in passing.
    #[serde(default)] pub gems: CellList,
    /// Whether everything outside the board is pit, not wall.
    #[serde(default)] pub open_edges: bool,
    /// Whether every floor cell holds a gem.
    #[serde(default)] pub paint: bool,
    /// What must be powered to win, along with any victory blocks.
    #[serde(default)] pub plates: PlateList,
    /// Pairs of cells, each of which sends a lone block to the other.
    #[serde(default)] pub portals: CellListList,
}

/// How a level's measured difficulty compares with its score.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum PlaytestVerdict {
    #[default]
    /// People found it clearly harder.
    #[serde(rename = "harder")] Harder,
    /// People found it clearly easier.
    #[serde(rename = "easier")] Easier,
    /// The score holds, as far as the plays show.
    #[serde(rename = "as_rated")] AsRated,
    /// There are too few plays to judge.
    #[serde(rename = "too_few")] TooFew,
}

/// What a playtest showed of a level. It stands beside the rating, which it never changes.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Measured {
    /// The difficulty on the score's scale. It may lie beyond 0 or 100.
    pub score: f64,
    /// The lower end of its 90% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// How many plays it rests on.
    pub plays: usize,
    /// How it compares with the rating's score.
    pub verdict: PlaytestVerdict,
}

#[repr(C)]
pub struct CountList { pub items: *const usize, pub count: usize }
list_of!(CountList, usize);

/// How hard a level is.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Rating {
    /// The proven optimum.
    pub moves: usize,
    /// The difficulty, from 0 to 100.
    pub score: u8,
    /// Whether the score rests on the optimum alone.
    #[serde(default)] pub estimated: bool,
    /// The most moves that earn three stars, and two.
    #[serde(default, deserialize_with = "or_empty")] pub stars: CountList,
}

/// One slide of one piece.
#[repr(C)]
#[derive(Default, Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
#[serde(deny_unknown_fields)]
pub struct IceMove {
    /// The index of the piece in `pieces`.
    pub piece: usize,
    /// Which way it goes.
    pub dir: Dir,
}

#[repr(C)]
pub struct IceMoveList { pub items: *const IceMove, pub count: usize }
list_of!(IceMoveList, IceMove);

/// A level with what is known about it. Only `puzzle` is required.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct IceLevel {
    pub puzzle: IcePuzzle,
    /// How a variant differs from its original.
    #[serde(default)] pub changes: TextList,
    /// The section or campaign chapter that it belongs to.
    #[serde(default)] pub chapter: Text,
    /// Whether a person changed its puzzle, which has been proven afresh since.
    #[serde(default)] pub edited: bool,
    /// A stable hash of the puzzle, on which to key saved progress.
    #[serde(default, deserialize_with = "or_empty")] pub id: Text,
    /// How hard it was for people in a playtest.
    #[serde(default)] pub measured: Option<Box<Measured>>,
    /// The mechanics that it has.
    #[serde(default)] pub mechanics: TextList,
    /// The game's own data. In JSON.
    #[serde(default, deserialize_with = "as_json")] pub meta: Text,
    /// What players call it.
    #[serde(default)] pub name: Text,
    /// Whether every command must leave it as and where it is.
    #[serde(default)] pub pinned: bool,
    /// How hard it is.
    #[serde(default)] pub rating: Option<Box<Rating>>,
    /// The serial number that the generator gave it, from 1.
    #[serde(default)] pub slot: Option<Box<usize>>,
    /// A shortest solution.
    #[serde(default, deserialize_with = "or_empty")] pub solution: IceMoveList,
    /// The mechanic that it brings in.
    #[serde(default, deserialize_with = "or_empty")] pub teaches: Text,
    /// What to tell the player before it.
    #[serde(default)] pub text: Text,
}

/// The way that a car lies, and so the way that it slides.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum Axis {
    #[default]
    /// Along a row.
    #[serde(rename = "horizontal")] Horizontal,
    /// Along a column.
    #[serde(rename = "vertical")] Vertical,
}

/// A car, where it stands.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Car {
    /// Its top or left cell.
    pub at: Cell,
    /// How many cells it covers.
    pub length: u8,
    /// The way that it lies.
    pub axis: Axis,
}

#[repr(C)]
pub struct CarList { pub items: *const Car, pub count: usize }
list_of!(CarList, Car);

/// A valid traffic level.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct TrafficPuzzle {
    /// Floor and walls.
    pub board: TextList,
    /// The cars; the first is the player's.
    pub cars: CarList,
    /// The edge that the player's car has to reach.
    pub exit: Dir,
}

/// One car slid any distance along its lane.
#[repr(C)]
#[derive(Default, Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
#[serde(deny_unknown_fields)]
pub struct TrafficMove {
    /// The car's index in `cars`.
    pub piece: usize,
    /// The way that it goes.
    pub dir: Dir,
    /// How many cells it goes, 1 or more.
    pub steps: u8,
}

#[repr(C)]
pub struct TrafficMoveList { pub items: *const TrafficMove, pub count: usize }
list_of!(TrafficMoveList, TrafficMove);

/// A level with what is known about it. Only `puzzle` is required.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct TrafficLevel {
    /// The level itself.
    pub puzzle: TrafficPuzzle,
    /// How a variant differs from its original.
    #[serde(default)] pub changes: TextList,
    /// The section or campaign chapter that it belongs to.
    #[serde(default)] pub chapter: Text,
    /// Whether a person changed its puzzle, which has been proven afresh since.
    #[serde(default)] pub edited: bool,
    /// A stable hash of the puzzle, on which to key saved progress.
    #[serde(default, deserialize_with = "or_empty")] pub id: Text,
    /// How hard it was for people in a playtest.
    #[serde(default)] pub measured: Option<Box<Measured>>,
    /// The mechanics that it has.
    #[serde(default)] pub mechanics: TextList,
    /// The game's own data. In JSON.
    #[serde(default, deserialize_with = "as_json")] pub meta: Text,
    /// What players call it.
    #[serde(default)] pub name: Text,
    /// Whether every command must leave it as and where it is.
    #[serde(default)] pub pinned: bool,
    /// How hard it is.
    #[serde(default)] pub rating: Option<Box<Rating>>,
    /// The serial number that the generator gave it, from 1.
    #[serde(default)] pub slot: Option<Box<usize>>,
    /// A shortest solution.
    #[serde(default, deserialize_with = "or_empty")] pub solution: TrafficMoveList,
    /// The mechanic that it brings in.
    #[serde(default, deserialize_with = "or_empty")] pub teaches: Text,
    /// What to tell the player before it.
    #[serde(default)] pub text: Text,
}

/// A source or a receiver.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Terminal {
    /// The cell.
    pub at: Cell,
    /// The side of its one opening.
    pub facing: Dir,
    /// The type of current that it sends or wants, 1 to 3.
    pub current: u8,
    /// The signal that it sends or wants.
    pub signal: Text,
}

#[repr(C)]
pub struct TerminalList { pub items: *const Terminal, pub count: usize }
list_of!(TerminalList, Terminal);

/// How many of each part there are.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Inventory {
    #[serde(default, rename = "and")] pub and_: usize,
    #[serde(default)] pub curve: usize,
    #[serde(default)] pub diode: usize,
    #[serde(default, rename = "not")] pub not_: usize,
    #[serde(default, rename = "or")] pub or_: usize,
    #[serde(default)] pub straight: usize,
    #[serde(default)] pub tee: usize,
}

/// One part on one cell: a move, or a fixed part of a level.
#[repr(C)]
#[derive(Default, Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// The cell.
    pub at: Cell,
    /// The kind of part.
    pub part: Part,
    /// The way that it faces.
    pub facing: Dir,
}

#[repr(C)]
pub struct PlacementList { pub items: *const Placement, pub count: usize }
list_of!(PlacementList, Placement);

/// The level itself.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct WirePuzzle {
    /// The floor and the obstacles.
    pub board: TextList,
    /// Where current comes from.
    pub sources: TerminalList,
    /// Where it must go.
    pub receivers: TerminalList,
    /// Parts that the player may place.
    pub inventory: Inventory,
    /// Parts that the player cannot move.
    #[serde(default)] pub fixed: PlacementList,
}

/// A level with what is known about it. Only `puzzle` is required.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct WireLevel {
    pub puzzle: WirePuzzle,
    /// How a variant differs from its original.
    #[serde(default)] pub changes: TextList,
    /// The section or campaign chapter that it belongs to.
    #[serde(default)] pub chapter: Text,
    /// Whether a person changed its puzzle, which has been proven afresh since.
    #[serde(default)] pub edited: bool,
    /// A stable hash of the puzzle, on which to key saved progress.
    #[serde(default, deserialize_with = "or_empty")] pub id: Text,
    /// How hard it was for people in a playtest.
    #[serde(default)] pub measured: Option<Box<Measured>>,
    /// The mechanics that it has.
    #[serde(default)] pub mechanics: TextList,
    /// The game's own data. In JSON.
    #[serde(default, deserialize_with = "as_json")] pub meta: Text,
    /// What players call it.
    #[serde(default)] pub name: Text,
    /// Whether every command must leave it as and where it is.
    #[serde(default)] pub pinned: bool,
    /// How hard it is.
    #[serde(default)] pub rating: Option<Box<Rating>>,
    /// The serial number that the generator gave it, from 1.
    #[serde(default)] pub slot: Option<Box<usize>>,
    /// A shortest solution.
    #[serde(default, deserialize_with = "or_empty")] pub solution: PlacementList,
    /// The mechanic that it brings in.
    #[serde(default, deserialize_with = "or_empty")] pub teaches: Text,
    /// What to tell the player before it.
    #[serde(default)] pub text: Text,
}

/// A level of any built-in family. It has just one family.
#[repr(C)]
#[derive(Default, Deserialize)]
#[serde(remote = "Self")]
pub struct Level {
    /// Sliding blocks, plates, doors and circuits.
    #[serde(default)] pub ice: Option<Box<IceLevel>>,
    /// Rush Hour and Unblock Me.
    #[serde(default)] pub traffic: Option<Box<TrafficLevel>>,
    /// Lay a circuit from limited parts.
    #[serde(default)] pub wire: Option<Box<WireLevel>>,
    /// The whole, as calls take it.
    #[serde(skip)] pub json: Text,
}

#[repr(C)]
pub struct LevelList { pub items: *const Level, pub count: usize }
list_of!(LevelList, Level);

/// Some levels in the order of play.
#[repr(C)]
#[derive(Default, Deserialize)]
#[serde(remote = "Self")]
pub struct Pack {
    /// The version of the stored form.
    pub format: usize,
    /// The levels.
    pub levels: LevelList,
    /// The version of the generator that made it.
    #[serde(default)] pub generator: Option<Box<usize>>,
    /// The game's own data. In JSON.
    #[serde(default, deserialize_with = "as_json")] pub meta: Text,
    /// How to fill what is missing from it. In JSON.
    #[serde(default, deserialize_with = "as_json")] pub recipe: Text,
    /// The whole, as calls take it.
    #[serde(skip)] pub json: Text,
}

/// Why a call failed.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct ErrorInfo {
    /// What a program can tell it by.
    pub kind: Status,
    /// What went wrong and where, for people.
    pub message: Text,
    /// The path of an ice move that is illegal because it ends in a fall, for a game to show.
    #[serde(default)] pub events: EventList,
    /// The field to change, if the fault lies in one, such as a recipe's `size`.
    #[serde(default, deserialize_with = "or_empty")] pub field: Text,
    /// The levels that were finished when generation stopped short.
    #[serde(default)] pub partial: Option<Box<Pack>>,
}

/// What a file held.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Loaded {
    /// Its levels, all valid.
    pub pack: Pack,
    /// The text that was passed over, and where.
    pub warnings: TextList,
}

/// What people's plays say of one level.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct LevelResult {
    /// Its name.
    pub name: Text,
    /// Its id.
    pub id: Text,
    /// Its plays, with give-ups and retries.
    pub plays: usize,
    /// How the measured difficulty compares with the score.
    pub verdict: PlaytestVerdict,
    /// How many people played it.
    pub players: usize,
    /// How many of them won it by themselves.
    pub wins: usize,
    /// How many of them took a hint.
    pub hinted: usize,
    /// How many of them played no later level, leaving out those who won the last.
    pub quits: usize,
    /// The upper end.
    #[serde(default)] pub high: Option<Box<f64>>,
    /// The lower end of a 90% interval around that.
    #[serde(default)] pub low: Option<Box<f64>>,
    /// Its difficulty on the score's scale, unless it has no plays or no score.
    #[serde(default)] pub measured: Option<Box<f64>>,
    /// Its rated score, unless no win can be found.
    #[serde(default)] pub score: Option<Box<u8>>,
    /// The time that the typical player of the whole test would take to win it.
    #[serde(default)] pub seconds: Option<Box<f64>>,
}

#[repr(C)]
pub struct LevelResultList { pub items: *const LevelResult, pub count: usize }
list_of!(LevelResultList, LevelResult);

/// What people's plays say of a pack.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Playtest {
    /// The result of each level, in the pack's order.
    pub levels: LevelResultList,
    /// How many people played any of them.
    pub players: usize,
    /// How many plays there were of them.
    pub plays: usize,
    /// How many plays were of levels that the pack does not have.
    pub strays: usize,
}

/// What a playtest showed.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Playtested {
    /// The figures of each level, as the command's `--json` gives them.
    pub report: Playtest,
    /// The pack with those measurements stored in it, to reorder or revise.
    pub pack: Pack,
    /// The rows that were passed over, and where.
    pub warnings: TextList,
}

/// How far generation has got.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Progress {
    /// The levels made.
    pub done: usize,
    /// The levels to make in all.
    pub total: usize,
}

/// How a search for a win ended.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum SearchStatus {
    #[default]
    /// There is a win.
    #[serde(rename = "solved")] Solved,
    /// There is proven to be none.
    #[serde(rename = "unsolvable")] Unsolvable,
    /// The budget ran out first.
    #[serde(rename = "gave_up")] GaveUp,
}

/// A fifth of the range of scores.
#[repr(u32)]
#[derive(Default, Deserialize)]
pub enum Band {
    #[default]
    /// There is none.
    #[serde(rename = "none")] None,
    /// Scores 0 to 19.
    #[serde(rename = "tutorial")] Tutorial,
    /// Scores 20 to 39.
    #[serde(rename = "easy")] Easy,
    /// Scores 40 to 59.
    #[serde(rename = "medium")] Medium,
    /// Scores 60 to 79.
    #[serde(rename = "hard")] Hard,
    /// Scores 80 to 100.
    #[serde(rename = "expert")] Expert,
}

/// What rating a level found. Only a solved level has figures, and only those of its family. One
/// that the budget did not reach is null.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Rated {
    /// The level's name.
    pub name: Text,
    /// The hash of its puzzle.
    pub id: Text,
    /// How the search ended.
    pub status: SearchStatus,
    /// The band of the score.
    #[serde(default, deserialize_with = "or_empty")] pub band: Band,
    /// Ice: whether the player can reach a position that cannot be won.
    #[serde(default)] pub dead_ends: Option<Box<bool>>,
    /// Whether the score rests on the optimum alone.
    #[serde(default)] pub estimated: bool,
    /// Traffic: the greatest optimum among them.
    #[serde(default)] pub hardest: Option<Box<usize>>,
    /// The proven optimum.
    #[serde(default)] pub moves: Option<Box<usize>>,
    /// Traffic: how many positions can be reached.
    #[serde(default)] pub positions: Option<Box<usize>>,
    /// Wire: how many routes win, exact up to 1,000.
    #[serde(default)] pub routes: Option<Box<usize>>,
    /// The difficulty, from 0 to 100.
    #[serde(default)] pub score: Option<Box<u8>>,
    /// The most moves that earn three stars, and two.
    #[serde(default, deserialize_with = "or_empty")] pub stars: CountList,
    /// Whether every element matters.
    #[serde(default)] pub tight: Option<Box<bool>>,
}

/// Returns a wire part that the player placed to the stock.
#[repr(C)]
#[derive(Default, Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Take {
    /// The cell of the part.
    pub take: Cell,
}

/// A move as a solution has it, or the taking back of a wire part.
#[repr(C, u32)]
#[derive(Deserialize, Clone, Copy, CheckedBitPattern, Serialize)]
#[serde(untagged)]
pub enum Move {
    /// One slide of one piece.
    Ice(IceMove),
    /// One car slid any distance along its lane.
    Traffic(TrafficMove),
    /// One part on one cell: a move, or a fixed part of a level.
    Placement(Placement),
    /// Returns a wire part that the player placed to the stock.
    Take(Take),
}

#[repr(C)]
pub struct MoveList { pub items: *const Move, pub count: usize }
list_of!(MoveList, Move);

/// What solving a level found.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Solved {
    /// The level's name.
    pub name: Text,
    /// The hash of its puzzle.
    pub id: Text,
    /// How the search ended.
    pub status: SearchStatus,
    /// When the search gave up, a number of moves that no win beats.
    #[serde(default)] pub at_least: Option<Box<usize>>,
    /// When solved, the fewest moves that win.
    #[serde(default)] pub moves: Option<Box<usize>>,
    /// When solved, a shortest win. When the search gave up, the shortest that it found, if any.
    #[serde(default, deserialize_with = "or_empty")] pub solution: MoveList,
}

#[repr(C)]
pub struct BoolList { pub items: *const bool, pub count: usize }
list_of!(BoolList, bool);

/// One part of an ice circuit.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct PartState {
    /// Whether its output is on; for a door or victory block, whether it is powered.
    pub on: bool,
    /// Whether it is a door that is open: powered, or stood on.
    pub open: bool,
    /// The moves left on a countdown, or until an oscillator flips.
    pub count: u8,
}

#[repr(C)]
pub struct PartStateList { pub items: *const PartState, pub count: usize }
list_of!(PartStateList, PartState);

/// Of an ice level.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct IceState {
    /// For each piece, the cells of its blocks.
    pub pieces: CellListList,
    /// Whether each plate is powered.
    pub plates: BoolList,
    /// The parts of the circuit.
    pub parts: PartStateList,
    /// Whether each wire of the circuit is lit.
    pub wires: BoolList,
    /// The gems that are left. With paint, these are the unpainted cells.
    pub gems: CellList,
    /// With paint, the cells that are painted.
    pub painted: CellList,
    /// The cracked cells that have become pits.
    pub broken: CellList,
}

/// Of a traffic level.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct TrafficState {
    /// The cars, where they stand now. The first is the player's.
    pub cars: CarList,
}

/// A spark crossing one cell border.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Spark {
    /// The cell that it leaves.
    pub from: Cell,
    /// The side that it leaves by.
    pub dir: Dir,
    /// Its type of current, 1 to 3.
    pub current: u8,
    /// What it carries.
    pub signal: Text,
}

#[repr(C)]
pub struct SparkList { pub items: *const Spark, pub count: usize }
list_of!(SparkList, Spark);

#[repr(C)]
pub struct SparkListList { pub items: *const SparkList, pub count: usize }
list_of!(SparkListList, SparkList);

/// Of a wire level.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct WireState {
    /// The player's parts, in the order in which they were placed.
    pub placed: PlacementList,
    /// The parts that are left. One that has run out is not listed.
    pub stock: Inventory,
    /// The run of the current: for each beat, the sparks that move in it.
    pub sparks: SparkListList,
    /// Why the circuit does not work, unless it does.
    #[serde(default)] pub fault: Option<Box<WireFault>>,
}

/// All that play can change. Lists of pieces, plates, parts, wires and cars are in the puzzle's
/// order.
#[repr(C, u32)]
#[derive(Deserialize)]
#[serde(tag = "family", rename_all = "snake_case")]
pub enum State {
    /// Of an ice level.
    Ice(IceState),
    /// Of a traffic level.
    Traffic(TrafficState),
    /// Of a wire level.
    Wire(WireState),
}

/// A stored level that a revision drops. It is never one of the designer's.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Departure {
    /// Its number in the stored pack, from 1.
    pub number: usize,
    /// Its name.
    pub name: Text,
    /// Its id.
    pub id: Text,
    /// Why it leaves, in words.
    pub reason: Text,
}

#[repr(C)]
pub struct DepartureList { pub items: *const Departure, pub count: usize }
list_of!(DepartureList, Departure);

/// What verifying a level found.
#[repr(C)]
#[derive(Default, Deserialize)]
pub struct Verdict {
    /// The level's name.
    pub name: Text,
    /// The hash of its puzzle.
    pub id: Text,
    /// Whether it has no fault.
    pub ok: bool,
    /// Everything that is wrong with it, in words.
    pub faults: TextList,
}

#[repr(C)]
pub struct VerdictList { pub items: *const Verdict, pub count: usize }
list_of!(VerdictList, Verdict);
