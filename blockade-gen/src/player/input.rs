//! What a player can do, and the keys for it.

use blockade_engine::grid::{Board, Cell, Dir};
use serde::Deserialize;

use crate::draw::svg::CELL;

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Moves the selected piece, or the cursor.
    Arrow(Dir),
    /// Selects the next piece or kind of part, or with `false` the one before.
    Cycle(bool),
    /// Selects a piece, or a place in the stock, counted from 0.
    Pick(usize),
    /// Wire: places the part in hand under the cursor.
    Place,
    /// Wire: turns the part under the cursor, or else the one in hand.
    Turn,
    /// Wire: takes back the part under the cursor.
    Erase,
    /// Wire: starts a run.
    Run,
    /// Moves a run on by one cell. Send one every [`TICK_MILLIS`] while [`Status::running`](super::Status::running).
    Tick,
    /// The pointer goes down.
    Press(Spot),
    /// The pointer moves, whether it is down or not.
    Point(Spot),
    /// The pointer comes up.
    Release,
    /// The press turns out to be something else, such as a pinch. What it did is taken back.
    Cancel,
    /// Takes back a move, a stroke or a reset.
    Undo,
    /// Plays it again.
    Redo,
    /// Starts the level again.
    Reset,
    /// Shows the best move; a second hint plays it.
    Hint,
    /// Opens the next level.
    Next,
    /// Opens the level before.
    Previous,
    /// Opens a level, counted from 0.
    Open(usize),
}

/// How long a spark takes to cross a cell.
pub const TICK_MILLIS: u32 = 110;

/// A point of a [board's picture](crate::draw::Scene::board), in the coordinates of its `.cells`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Spot {
    /// To the right.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

/// How far the pointer must travel, in fingers, to make a swipe of a tap.
const SWIPE: f32 = 0.4;

/// The width of a finger, in cells. It is one, until a board is so large that its cells are drawn small.
pub(super) fn finger(board: &Board) -> f32 {
    (f32::from(board.width().max(board.height())) / 10.0).max(1.0)
}

impl Spot {
    /// Above or left of the board, this is a cell that is on no board.
    pub(super) fn cell(self) -> Cell {
        let index = |at: f32| if at < 0.0 { u8::MAX } else { (at / CELL as f32) as u8 };
        Cell::new(index(self.x), index(self.y))
    }

    /// The way that the pointer has gone from `origin` to here, if that is too far for a tap.
    pub(super) fn swipe_from(self, origin: Self, board: &Board) -> Option<Dir> {
        let reaches = Dir::ALL.map(|dir| (self.beyond(origin, dir), dir));
        let (reach, dir) = reaches.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        (reach > SWIPE * finger(board)).then_some(dir)
    }

    /// How far this is from `origin` toward `dir`, in cells.
    pub(super) fn beyond(self, origin: Self, dir: Dir) -> f32 {
        let (right, down) = (self.x - origin.x, self.y - origin.y);
        [-down, right, down, -right][dir as usize] / CELL as f32
    }
}

/// Of some things and their cells, the one nearest to `spot`, if it is within `reach` cells of it.
pub(super) fn nearest<T>(
    spot: Spot,
    reach: f32,
    things: impl Iterator<Item = (T, Cell)>,
) -> Option<T> {
    let gap = |at: f32, cell: u8| ((at / CELL as f32 - f32::from(cell) - 0.5).abs() - 0.5).max(0.0);
    let squared = |cell: Cell| gap(spot.x, cell.x).powi(2) + gap(spot.y, cell.y).powi(2);
    let near = things.filter(|&(_, cell)| squared(cell) <= reach * reach);
    near.min_by(|a, b| squared(a.1).total_cmp(&squared(b.1))).map(|(thing, _)| thing)
}

/// The way from one cell toward another, along the axis on which they are further apart.
pub(super) fn heading(from: Cell, to: Cell) -> Dir {
    match (from.x.abs_diff(to.x) >= from.y.abs_diff(to.y), from.x < to.x, from.y < to.y) {
        (true, true, _) => Dir::Right,
        (true, false, _) => Dir::Left,
        (false, _, true) => Dir::Down,
        (false, _, false) => Dir::Up,
    }
}

/// The neighbour of `index` among `count`, round the ends.
pub(super) const fn cycled(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}

impl Input {
    /// Whether it can come without the player meaning anything by it, and so leaves a hint or a
    /// message standing.
    pub(super) const fn is_passive(self) -> bool {
        matches!(self, Self::Tick | Self::Point(_) | Self::Release)
    }

    /// What a key does in every family. Keys are named as in a browser's `KeyboardEvent`.
    pub(super) fn of_key(key: &str) -> Option<Self> {
        Some(match key.to_ascii_lowercase().as_str() {
            "arrowup" | "w" => Self::Arrow(Dir::Up),
            "arrowright" | "d" => Self::Arrow(Dir::Right),
            "arrowdown" | "s" => Self::Arrow(Dir::Down),
            "arrowleft" | "a" => Self::Arrow(Dir::Left),
            "+" | "=" | " " => Self::Cycle(true),
            "-" => Self::Cycle(false),
            "u" | "z" => Self::Undo,
            "y" => Self::Redo,
            "r" => Self::Reset,
            "h" => Self::Hint,
            "n" => Self::Next,
            "p" => Self::Previous,
            _ => return None,
        })
    }
}
