//! What a move, an undo or a reset did, in any family.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::wire::Part;
use serde::Serialize;

use super::state::WireFault;

/// Something that happened, in the order in which a game would show it. Numbers of pieces, plates,
/// parts and wires are indices into the puzzle's lists.
///
/// The path of an ice move comes first. Each straight leg of it is one `Slid`, followed by what was
/// pushed or taken on that leg, and then by the turn or jump that leads to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
#[non_exhaustive]
pub enum Event {
    /// The chosen piece or car slid `steps` cells.
    Slid { piece: usize, dir: Dir, steps: u8 },
    /// A light piece was pushed `steps` cells, once the chosen piece was `after` cells into its leg.
    Pushed { piece: usize, dir: Dir, steps: u8, after: u8 },
    /// The chosen piece took a gem or painted a cell, `after` cells into its leg.
    Gem { piece: usize, at: Cell, after: u8 },
    /// An arrow turned the chosen piece toward `dir`.
    Turned { piece: usize, at: Cell, dir: Dir },
    /// The chosen piece went through a portal.
    Jumped { piece: usize, from: Cell, to: Cell },
    /// A piece is over a pit, or off the board. Only the error of an illegal move has this.
    Fell { piece: usize },
    /// Cracked floor became a pit.
    Broke { at: Cell },
    /// A plate gained or lost power.
    Plate { plate: usize, on: bool },
    /// A circuit part's output changed, or a door or victory block gained or lost power.
    Part { part: usize, on: bool },
    /// The output that a wire of an ice circuit starts from changed.
    Wire { wire: usize, on: bool },
    /// A door opened or shut.
    Door { part: usize, open: bool },
    /// Moves were taken back, and a piece's first block or a car's top left cell is at `to` again.
    Returned { piece: usize, from: Cell, to: Cell },
    /// Moves were taken back, and a gem is there again or a cell is unpainted.
    Restored { at: Cell },
    /// Moves were taken back, and a pit is cracked floor again.
    Mended { at: Cell },
    /// A wire part went from the stock to the board.
    Placed { at: Cell, part: Part, facing: Dir },
    /// A wire part went back to the stock.
    Removed { at: Cell, part: Part, facing: Dir },
    /// Current was run through the changed wiring, which works unless there is a `fault`. The state
    /// has the sparks.
    Ran {
        #[serde(skip_serializing_if = "Option::is_none")]
        fault: Option<WireFault>,
    },
    /// The level is won.
    Won,
}
