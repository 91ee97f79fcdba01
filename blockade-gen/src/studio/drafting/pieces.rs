//! Ice pieces, as they are broken up.

use blockade_engine::grid::Cell;
use blockade_engine::ice::{Block, Piece};

use super::thing::Thing;

/// The pieces that are left of `piece` when only the blocks on cells that `stay` do.
pub fn rest(piece: &Piece, stay: impl Fn(Cell) -> bool) -> Vec<Thing> {
    let mut loose: Vec<Block> = piece.blocks.iter().copied().filter(|it| stay(it.at)).collect();
    let mut pieces = Vec::new();
    while let Some(first) = loose.first() {
        let mut cells = vec![first.at];
        while let Some(next) = loose
            .iter()
            .map(|it| it.at)
            .find(|at| !cells.contains(at) && cells.iter().any(|joined| joined.distance(*at) == 1))
        {
            cells.push(next);
        }
        let mut part = piece.clone();
        (part.blocks, loose) = loose.into_iter().partition(|it| cells.contains(&it.at));
        pieces.push(Thing::Piece(part));
    }
    pieces
}
