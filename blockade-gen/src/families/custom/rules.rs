//! All that an outside family has to write.

use std::fmt::Display;

use blockade_engine::grid::{Board, Cell, Symmetry};
use blockade_engine::search::Puzzle;
use serde::de::DeserializeOwned;

use crate::model::family::{Goal, Identity, Lesson, Stored};
use crate::model::{Fingerprint, Mechanics, Random, Size};

/// What a section asks of an outside family.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup<O> {
    /// The section's `options`.
    pub options: O,
    /// The section's `size`, or that of its `board`.
    pub size: Option<Size>,
    /// Walls that a designer drew, to be kept as they are.
    pub board: Option<Board>,
}

/// Your own puzzle on a grid. Implement this and [`Puzzle`] for the type of its levels, and
/// [`Custom`](crate::family::Custom) makes a [`Family`](crate::family::Family) of it.
///
/// Take all randomness from the [`Random`] that you are given, and a seed gives the same levels
/// on every platform.
pub trait Rules: Puzzle<Move: Stored + Display, Position: Send> + Stored + 'static {
    /// The family's name in packs and messages.
    const NAME: &'static str;
    /// The chapters of a campaign: the plain game, then one for each of the family's mechanics.
    const LESSONS: &'static [Lesson] = &[];

    /// The family's own options, read from a section's `options`. [`NoOptions`] serves for none.
    type Options: DeserializeOwned + Send + Sync;

    /// A random level with the mechanics of `goal.with`, or `None` if this try came to nothing. It
    /// need not be solvable.
    fn propose(setup: &Setup<Self::Options>, goal: &Goal, random: &mut Random) -> Option<Self>;

    /// A level a small change away. Without this every try is a fresh one, which is slower to
    /// find long levels.
    fn mutate(
        &self,
        setup: &Setup<Self::Options>,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Self> {
        Self::propose(setup, goal, random)
    }

    /// The same level, but beginning at `position`. The reverse search picks each level's start.
    fn starting_at(&self, position: &Self::Position) -> Self;

    /// Each element that has to matter, in words, with the level that is left without it. No level
    /// is handed out in which one of these leaves the optimum as it is.
    fn knock_outs(&self) -> Vec<(String, Self)> {
        Vec::new()
    }

    /// The mechanics that the level has.
    fn mechanics(&self) -> Mechanics {
        Mechanics::NONE
    }

    /// Its walls.
    fn board(&self) -> &Board;

    /// The character for what is on a floor cell in `position`, or `None` for bare floor.
    fn symbol(&self, position: &Self::Position, cell: Cell) -> Option<char>;

    /// `position` as rows of text, such as a session's state.
    fn draw(&self, position: &Self::Position) -> String {
        let board = self.board();
        let symbol = |cell| {
            if board.is_floor(cell) { self.symbol(position, cell).unwrap_or('.') } else { '#' }
        };
        let row = |y| (0..board.width()).map(move |x| symbol(Cell::new(x, y))).chain(['\n']);
        (0..board.height()).flat_map(row).collect()
    }

    /// What tells the level from others. By default that is its picture, however turned or
    /// mirrored; write your own if the picture leaves something out, or if direction matters.
    fn identity(&self) -> Identity {
        let (board, start) = (self.board(), self.start());
        let image = |symmetry: Symmetry| {
            let symbols = board
                .floor()
                .filter_map(|cell| Some((symmetry.cell(board, cell), self.symbol(&start, cell)?)));
            let mut symbols: Vec<_> =
                symbols.map(|(cell, symbol)| format!("{},{}{symbol}", cell.x, cell.y)).collect();
            symbols.sort_unstable();
            (symmetry.board(board).rows().join("/"), symbols.join(" "))
        };
        let (walls, symbols) = Symmetry::ALL.map(image).into_iter().min().unwrap_or_default();
        Identity {
            puzzle: Fingerprint::of(format!("{walls} {symbols}")),
            looks: vec![Fingerprint::of(walls)],
        }
    }
}

/// The [`Rules::Options`] of a family that has none.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}
