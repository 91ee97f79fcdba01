//! A move, and what comes of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Dir;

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

/// Something that a move did. Slides come first, then what they changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "fields are indices into the level's lists, or explain themselves")]
#[non_exhaustive]
pub enum Event {
    /// The chosen piece slid `steps` cells.
    Slid { piece: usize, dir: Dir, steps: u8 },
    /// A light piece was pushed `steps` cells, once the chosen piece had slid `after` cells.
    Pushed { piece: usize, dir: Dir, steps: u8, after: u8 },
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
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum Illegal {
    #[error("there is no piece {0}")]
    NoSuchPiece(usize),
    #[error("piece {} cannot move {}", .0.piece, .0.dir)]
    Blocked(Move),
}
