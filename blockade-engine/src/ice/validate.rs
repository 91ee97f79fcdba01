//! What makes a draft a level, its wiring apart.

use std::collections::BTreeMap;

use super::circuit::{CircuitError, MAX_PARTS, PartKind};
use super::draft::Draft;
use super::piece::Piece;
use super::terrain::Tile;
use crate::grid::{Board, Cell};

/// The most pieces that a level can have.
pub const MAX_PIECES: usize = 32;

/// Why a draft is not a valid ice level. Pieces, plates and the like are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum LevelError {
    #[error("the level has no pieces")]
    NoPieces,
    #[error("the level has no plate and no victory block, gem or `paint`: there is nothing to win")]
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
    #[error("{what} at {at} is in a pit")]
    InPit { what: String, at: Cell },
    #[error("{what} at {at} shares its cell with {other}")]
    Shared { what: String, at: Cell, other: &'static str },
    #[error("piece {0} is `passive`, so all its blocks must be lightweight")]
    HeavyBox(usize),
    #[error("every piece is `passive`, so the player has none to move")]
    OnlyBoxes,
    #[error("the level has both `gems` and `paint`, which already puts a gem on every cell")]
    GemsAndPaint,
    #[error("portal {portal} at {at} is on `{}`; portals lie on plain ice", tile.symbol())]
    PortalOffIce { portal: usize, at: Cell, tile: Tile },
    #[error("fence {fence} at {at} runs between two blocks of piece {piece}")]
    FenceInPiece { fence: usize, at: Cell, piece: usize },
    #[error(transparent)]
    Circuit(#[from] CircuitError),
}

/// Unless it `must_be_whole`, the draft may lack a goal, and a piece to pick.
pub(super) fn check(draft: &Draft, must_be_whole: bool) -> Result<(), LevelError> {
    let Draft { pieces, plates, circuit, gems, paint, .. } = draft;
    if must_be_whole && pieces.is_empty() {
        return Err(LevelError::NoPieces);
    }
    if pieces.len() > MAX_PIECES {
        return Err(LevelError::TooManyPieces(pieces.len()));
    }
    if circuit.parts.len() > MAX_PARTS {
        return Err(LevelError::TooManyParts(circuit.parts.len()));
    }
    let has_victory = circuit.parts.iter().any(|part| part.kind == PartKind::Victory);
    if must_be_whole && plates.is_empty() && !has_victory && gems.is_empty() && !paint {
        return Err(LevelError::NoGoal);
    }
    if *paint && !gems.is_empty() {
        return Err(LevelError::GemsAndPaint);
    }
    check_pieces(draft)?;
    if must_be_whole && pieces.iter().all(|piece| piece.passive) {
        return Err(LevelError::OnlyBoxes);
    }
    check_fixtures(draft)?;
    check_fences(draft)
}

fn check_pieces(draft: &Draft) -> Result<(), LevelError> {
    let Draft { board, pieces, .. } = draft;
    let mut blocks = Layer { draft, free: *board, holds: "another block" };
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
        if piece.passive && !piece.is_light() {
            return Err(LevelError::HeavyBox(index));
        }
    }
    Ok(())
}

fn check_fixtures(draft: &Draft) -> Result<(), LevelError> {
    let Draft { board, plates, circuit, portals, gems, .. } = draft;
    let holds = "another plate, switch, door, gem or portal";
    let mut fixtures = Layer { draft, free: *board, holds };
    for (index, plate) in plates.iter().enumerate() {
        fixtures.claim(plate.at, || format!("plate {index}"))?;
    }
    for part in &circuit.parts {
        if let Some(at) = part.kind.cell() {
            fixtures.claim(at, || part.to_string())?;
        }
    }
    for (index, &at) in gems.iter().enumerate() {
        fixtures.claim(at, || format!("gem {index}"))?;
    }
    for (portal, ends) in portals.iter().enumerate() {
        for &at in ends {
            fixtures.claim(at, || format!("portal {portal}"))?;
            if draft.tile(at) != Tile::Ice {
                return Err(LevelError::PortalOffIce { portal, at, tile: draft.tile(at) });
            }
        }
    }
    Ok(())
}

fn check_fences(draft: &Draft) -> Result<(), LevelError> {
    let clusters = draft.pieces.iter().enumerate().filter(|(_, piece)| piece.is_cluster());
    let clusters = clusters.filter(|_| !draft.fences.is_empty());
    let mut owners = BTreeMap::new();
    owners.extend(clusters.flat_map(|(index, piece)| piece.cells().map(move |at| (at, index))));
    for (fence, listed) in draft.fences.iter().enumerate() {
        let at = listed.at;
        if !draft.board.contains(at) {
            return Err(LevelError::Outside { what: format!("fence {fence}"), at });
        }
        if let Some(&piece) = owners.get(&at)
            && owners.get(&listed.from_behind().at) == Some(&piece)
        {
            return Err(LevelError::FenceInPiece { fence, at, piece });
        }
    }
    Ok(())
}

/// Things of which a floor cell holds at most one.
struct Layer<'a> {
    draft: &'a Draft,
    free: Board,
    holds: &'static str,
}

impl Layer<'_> {
    fn claim(&mut self, at: Cell, what: impl Fn() -> String) -> Result<(), LevelError> {
        if self.free.is_floor(at) {
            self.free.set_wall(at, true);
            Ok(())
        } else if self.draft.board.is_floor(at) {
            Err(LevelError::Shared { what: what(), at, other: self.holds })
        } else if !self.draft.board.contains(at) {
            Err(LevelError::Outside { what: what(), at })
        } else if self.draft.tile(at) == Tile::Pit {
            Err(LevelError::InPit { what: what(), at })
        } else {
            Err(LevelError::InWall { what: what(), at })
        }
    }
}

fn is_joined(piece: &Piece, board: &Board) -> bool {
    let mut shape = *board;
    board.cells().for_each(|cell| shape.set_wall(cell, true));
    piece.cells().for_each(|cell| shape.set_wall(cell, false));
    shape.is_connected()
}
