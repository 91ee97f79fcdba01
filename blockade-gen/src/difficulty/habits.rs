//! What a family tells the simulated player about its moves.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::search::Puzzle;

use super::Scale;

/// How people see the moves of a puzzle before they think ahead. [`Plain`] suits any puzzle.
pub trait PlayerModel<Z: Puzzle> {
    /// The [effort](super::Simulation::effort) at which each band begins. Set it to the median
    /// effort of the family's levels at the optima of [`Scale::SLIDING_MOVES`]. The default is
    /// that of a [`Plain`] player on Rush Hour boards.
    const EFFORT: Scale = Scale([1.0, 8.0, 25.0, 63.0, 121.0, 195.0]);

    /// Takes in the position `at`, and gives a function that describes each move from there,
    /// given the position that the move leads to.
    fn features(
        &self,
        puzzle: &Z,
        at: &Z::Position,
    ) -> impl Fn(Z::Move, &Z::Position) -> MoveFeatures;
}

/// The habits of a player who knows nothing of the puzzle, and only senses when a win is near.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl<Z: Puzzle> PlayerModel<Z> for Plain {
    fn features(&self, _: &Z, _: &Z::Position) -> impl Fn(Z::Move, &Z::Position) -> MoveFeatures {
        |_, _| MoveFeatures::default()
    }
}

/// One move as a player sees it. Leave at its default whatever does not apply.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveFeatures {
    /// How tempting it looks, as a logarithm: 1 more makes it `e` times as likely.
    pub appeal: f32,
    /// Where the piece that moves stands before.
    pub from: Cell,
    /// Where it stands after. The next move is by the same piece if it starts here.
    pub to: Cell,
    /// The cells that it relies on, such as those that it enters.
    pub needs: Area,
    /// The cells where it makes something possible, such as those that it frees.
    pub opens: Area,
    /// Whether it seems to lead away from the goal.
    pub away: bool,
}

impl MoveFeatures {
    /// Whether this moves the piece that `last` moved.
    #[inline]
    pub(super) fn continues(&self, last: &Self) -> bool {
        (self.from == last.to) & (last.from != last.to)
    }

    /// Whether this is another piece taking up what `last` made possible.
    #[inline]
    pub(super) fn follows(&self, last: &Self) -> bool {
        self.needs.meets(last.opens) & !self.continues(last)
    }

    /// The way that the piece goes, if one does.
    pub(super) fn dir(&self) -> Option<Dir> {
        let nearer =
            |&dir: &Dir| self.from.step(dir).distance(self.to) < self.from.distance(self.to);
        Dir::ALL.into_iter().find(nearer)
    }
}

/// Every cell that shares a row with one of some cells and a column with one: exact for a straight
/// run or a rectangle, and a little more otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    rows: u64,
    columns: u64,
}

impl Area {
    /// The rectangle with these opposite corners, less any part that is on no board.
    #[inline]
    pub fn between(a: Cell, b: Cell) -> Self {
        let below = |end: u8| !u64::MAX.unbounded_shl(end.into());
        let run = |a: u8, b: u8| below(a.max(b).saturating_add(1)) ^ below(a.min(b));
        Self { rows: run(a.y, b.y), columns: run(a.x, b.x) }
    }

    /// The least area that holds both.
    #[inline]
    pub const fn join(self, other: Self) -> Self {
        Self { rows: self.rows | other.rows, columns: self.columns | other.columns }
    }

    /// Whether the two share a cell.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        (self.rows & other.rows != 0) & (self.columns & other.columns != 0)
    }
}
