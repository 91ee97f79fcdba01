//! All that play can change. With the puzzle, it is what a game draws.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::traffic::Car;
use blockade_engine::wire::{Inventory, Placement, Signal};
use serde::Serialize;

/// All that play can change. Lists of pieces, plates, parts, wires and cars are in the puzzle's order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "family", rename_all = "snake_case")]
pub enum State {
    /// Of an ice level.
    #[non_exhaustive]
    Ice {
        /// For each piece, the cells of its blocks.
        pieces: Vec<Vec<Cell>>,
        /// Whether each plate is powered.
        plates: Vec<bool>,
        /// The parts of the circuit.
        parts: Vec<PartState>,
        /// Whether each wire of the circuit is lit.
        wires: Vec<bool>,
        /// The gems that are left. With paint, these are the unpainted cells.
        gems: Vec<Cell>,
        /// With paint, the cells that are painted.
        painted: Vec<Cell>,
        /// The cracked cells that have become pits.
        broken: Vec<Cell>,
    },
    /// Of a traffic level.
    #[non_exhaustive]
    Traffic {
        /// The cars, where they stand now. The first is the player's.
        cars: Vec<Car>,
    },
    /// Of a wire level.
    #[non_exhaustive]
    Wire {
        /// The player's parts, in the order in which they were placed.
        placed: Vec<Placement>,
        /// The parts that are left. One that has run out is not listed.
        stock: Inventory,
        /// The run of the current: for each beat, the sparks that move in it.
        sparks: Vec<Vec<Spark>>,
        /// Why the circuit does not work, unless it does.
        #[serde(skip_serializing_if = "Option::is_none")]
        fault: Option<WireFault>,
    },
}

/// One part of an ice circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PartState {
    /// Whether its output is on; for a door or victory block, whether it is powered.
    pub on: bool,
    /// Whether it is a door that is open: powered, or stood on.
    pub open: bool,
    /// The moves left on a countdown, or until an oscillator flips.
    pub count: u8,
}

/// A spark crossing one cell border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spark {
    /// The cell that it leaves.
    pub from: Cell,
    /// The side that it leaves by.
    pub dir: Dir,
    /// Its type of current, 1 to 3.
    pub current: u8,
    /// What it carries.
    pub signal: Signal,
}

/// Why a wire circuit does not work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WireFault {
    /// The cell to point the player at.
    pub at: Cell,
    /// What went wrong there.
    pub cause: WireCause,
    /// The same in English.
    pub message: String,
}

/// What can go wrong in a wire circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WireCause {
    /// A spark runs off the board.
    OffBoard,
    /// A spark hits a wall.
    Wall,
    /// A spark runs out of wire.
    EmptyCell,
    /// A spark hits a side with no opening.
    ShutSide,
    /// A spark runs back into a source.
    IntoSource,
    /// A spark runs into the output of a gate.
    IntoOutput,
    /// A spark goes round in a ring.
    Ring,
    /// Two different currents meet.
    MixedCurrents,
    /// A gate or diode is fed by its own output.
    Feedback,
    /// Nothing feeds an input of a gate.
    UnfedInput,
    /// A spark that leads to no receiver ends.
    NoReceiver,
    /// A receiver gets nothing.
    NoCurrent,
    /// A receiver gets another type of current.
    WrongCurrent,
    /// A receiver gets another signal.
    WrongSignal,
}
