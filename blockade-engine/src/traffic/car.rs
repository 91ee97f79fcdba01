//! Cars and their moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Board, Cell, Dir, Symmetry};

/// The way that a car lies, and so the way that it slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Axis {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
}

impl Axis {
    /// The axis that `dir` runs along.
    pub const fn of(dir: Dir) -> Self {
        if dir.is_horizontal() { Self::Horizontal } else { Self::Vertical }
    }

    /// Right or down.
    #[inline]
    pub const fn forward(self) -> Dir {
        match self {
            Self::Horizontal => Dir::Right,
            Self::Vertical => Dir::Down,
        }
    }

    /// The number of cells in one of `board`'s lanes along this axis.
    pub const fn extent(self, board: &Board) -> u8 {
        match self {
            Self::Horizontal => board.width(),
            Self::Vertical => board.height(),
        }
    }
}

/// A car, where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Car {
    /// Its top or left cell.
    pub at: Cell,
    /// How many cells it covers.
    pub length: u8,
    /// The way that it lies.
    pub axis: Axis,
}

impl Car {
    /// A car `offset` cells along row or column number `lane`.
    #[inline]
    pub const fn in_lane(axis: Axis, lane: u8, offset: u8, length: u8) -> Self {
        let at = match axis {
            Axis::Horizontal => Cell::new(offset, lane),
            Axis::Vertical => Cell::new(lane, offset),
        };
        Self { at, length, axis }
    }

    /// The number of the row or column that it slides in.
    #[inline]
    pub const fn lane(self) -> u8 {
        match self.axis {
            Axis::Horizontal => self.at.y,
            Axis::Vertical => self.at.x,
        }
    }

    /// How far along its lane it stands.
    #[inline]
    pub const fn offset(self) -> u8 {
        match self.axis {
            Axis::Horizontal => self.at.x,
            Axis::Vertical => self.at.y,
        }
    }

    /// The same car elsewhere in its lane.
    #[inline]
    pub const fn at_offset(self, offset: u8) -> Self {
        Self::in_lane(self.axis, self.lane(), offset, self.length)
    }

    /// The cells that it covers, from the top or left.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length).map(move |steps| self.at.stepped(self.axis.forward(), steps))
    }

    /// Its foremost cell toward `dir`.
    #[inline]
    pub const fn end(self, dir: Dir) -> Cell {
        match dir {
            Dir::Up | Dir::Left => self.at,
            Dir::Right | Dir::Down => {
                self.at.stepped(self.axis.forward(), self.length.saturating_sub(1))
            }
        }
    }

    /// The same car once `board` is turned or mirrored.
    pub fn transformed(self, board: &Board, symmetry: Symmetry) -> Self {
        let forward = self.axis.forward();
        let at = symmetry.cell(board, self.at).min(symmetry.cell(board, self.end(forward)));
        Self { at, length: self.length, axis: Axis::of(symmetry.dir(forward)) }
    }
}

/// One car slid any distance along its lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// The car's index in `cars`.
    pub piece: usize,
    /// The way that it goes.
    pub dir: Dir,
    /// How many cells it goes, 1 or more.
    pub steps: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.piece, self.dir, self.steps)
    }
}
