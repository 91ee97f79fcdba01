//! What makes a draft a level, its wiring apart.

use super::circuit::{CircuitError, MAX_PARTS, PartKind};
use super::draft::Draft;
use super::piece::Piece;
use crate::grid::{Board, Cell};

/// The most pieces that a level can have.
pub const MAX_PIECES: usize = 32;

/// Why a draft is not a valid ice level. Pieces and plates are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum LevelError {
    #[error("the level has no pieces")]
    NoPieces,
    #[error("the level has no plate and no victory block, so there is nothing to win")]
    NoGoal,
    #[error("the level has {0} pieces, past the limit of {MAX_PIECES}")]
    TooManyPieces(usize),
    #[error("the circuit has {0} parts, past the limit of {MAX_PARTS}")]
    TooManyParts(usize),
    #[error("piece {0} has no blocks")]
    EmptyPiece(usize),
    #[error("the blocks of piece {0} are not all joined edge to edge")]
    ScatteredPiece(usize),
    #[error("{what} at {at} is outside the board")]
    Outside { what: String, at: Cell },
    #[error("{what} at {at} is in a wall")]
    InWall { what: String, at: Cell },
    #[error("{what} at {at} shares its cell with {other}")]
    Shared { what: String, at: Cell, other: &'static str },
    #[error(transparent)]
    Circuit(#[from] CircuitError),
}

pub(super) fn check(draft: &Draft) -> Result<(), LevelError> {
    let Draft { board, pieces, plates, circuit } = draft;
    if pieces.is_empty() {
        return Err(LevelError::NoPieces);
    }
    if pieces.len() > MAX_PIECES {
        return Err(LevelError::TooManyPieces(pieces.len()));
    }
    if circuit.parts.len() > MAX_PARTS {
        return Err(LevelError::TooManyParts(circuit.parts.len()));
    }
    if plates.is_empty() && !circuit.parts.iter().any(|part| part.kind == PartKind::Victory) {
        return Err(LevelError::NoGoal);
    }

    let mut blocks = Layer { board, free: *board, holds: "another block" };
    for (index, piece) in pieces.iter().enumerate() {
        for at in piece.cells() {
            blocks.claim(at, || format!("the block of piece {index}"))?;
        }
        if piece.blocks.is_empty() {
            return Err(LevelError::EmptyPiece(index));
        }
        if piece.is_cluster() && !is_joined(piece, board) {
            return Err(LevelError::ScatteredPiece(index));
        }
    }

    let mut fixtures = Layer { board, free: *board, holds: "another plate, switch or door" };
    for (index, plate) in plates.iter().enumerate() {
        fixtures.claim(plate.at, || format!("plate {index}"))?;
    }
    for part in &circuit.parts {
        if let Some(at) = part.kind.cell() {
            fixtures.claim(at, || part.to_string())?;
        }
    }
    Ok(())
}

/// Things of which a floor cell holds at most one.
struct Layer<'a> {
    board: &'a Board,
    free: Board,
    holds: &'static str,
}

impl Layer<'_> {
    fn claim(&mut self, at: Cell, what: impl Fn() -> String) -> Result<(), LevelError> {
        if self.free.is_floor(at) {
            self.free.set_wall(at, true);
            Ok(())
        } else if self.board.is_floor(at) {
            Err(LevelError::Shared { what: what(), at, other: self.holds })
        } else if self.board.contains(at) {
            Err(LevelError::InWall { what: what(), at })
        } else {
            Err(LevelError::Outside { what: what(), at })
        }
    }
}

fn is_joined(piece: &Piece, board: &Board) -> bool {
    let mut shape = *board;
    board.cells().for_each(|cell| shape.set_wall(cell, true));
    piece.cells().for_each(|cell| shape.set_wall(cell, false));
    shape.is_connected()
}
