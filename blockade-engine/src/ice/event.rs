//! A move, and what comes of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Dir};

/// One slide of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IceMove"))]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// The index of the piece in `pieces`.
    pub piece: usize,
    /// Which way it goes.
    pub dir: Dir,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.piece, self.dir)
    }
}

/// Something that a move did, in the order in which a game would show it.
///
/// The path comes first. Each straight leg of it is one `Slid`, followed by what was pushed or taken
/// on that leg, and then by the turn or jump that leads to the next. Without arrows and portals there
/// is one leg. After the path comes what the move changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "fields are indices into the level's lists, or explain themselves")]
#[non_exhaustive]
pub enum Event {
    /// The chosen piece slid `steps` cells.
    Slid { piece: usize, dir: Dir, steps: u8 },
    /// A light piece was pushed `steps` cells, once the chosen piece was `after` cells into its leg.
    Pushed { piece: usize, dir: Dir, steps: u8, after: u8 },
    /// The chosen piece took a gem, `after` cells into its leg; 0 if it has just jumped there.
    Gem { piece: usize, at: Cell, after: u8 },
    /// An arrow turned the chosen piece toward `dir`.
    Turned { piece: usize, at: Cell, dir: Dir },
    /// The chosen piece went through a portal.
    Jumped { piece: usize, from: Cell, to: Cell },
    /// A piece is over a pit, or off the board. It ends the path of [`Illegal::Falls`].
    Fell { piece: usize },
    /// Cracked floor became a pit.
    Broke { at: Cell },
    /// A plate gained or lost power.
    Plate { plate: usize, on: bool },
    /// A part's output changed, or a door or victory block gained or lost power.
    Part { part: usize, on: bool },
    /// The output that a wire starts from changed.
    Wire { wire: usize, on: bool },
    /// A door opened or shut.
    Door { part: usize, open: bool },
    /// The level is won.
    Won,
    /// Moves were taken back, and a piece's first block is at `to` again.
    Returned { piece: usize, from: Cell, to: Cell },
    /// Moves were taken back, and a gem is there again.
    Restored { at: Cell },
    /// Moves were taken back, and a pit is cracked floor again.
    Mended { at: Cell },
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum Illegal {
    #[error("there is no piece {0}")]
    NoSuchPiece(usize),
    #[error("piece {} cannot move {}", .0.piece, .0.dir)]
    Blocked(Move),
    #[error("piece {0} is a box, which can only be pushed")]
    Passive(usize),
    /// Nothing has changed, but a game can show the `path`, whose last step is into the pit.
    #[error("moving piece {} {} ends in a fall", step.piece, step.dir)]
    Falls { step: Move, path: Vec<Event> },
    #[error("piece {} would never stop if it moved {}", .0.piece, .0.dir)]
    Endless(Move),
}
