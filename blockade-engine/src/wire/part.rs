//! The parts that a circuit is made of, and where one lies.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Board, Cell, Dir, Symmetry};

/// A kind of part. Its openings depend on the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[derive(strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// Joins the side that it faces to the one behind.
    Straight,
    /// Joins the side that it faces to the next one clockwise.
    Curve,
    /// Joins the side that it faces to both flanks.
    Tee,
    /// Passes a signal from behind to the front, and absorbs a spark that comes the other way.
    Diode,
    /// Inverts the signal that passes from behind to the front.
    Not,
    /// Sends on the digits that are 1 on both flanks.
    And,
    /// Sends on the digits that are 1 on either flank.
    Or,
}

/// What an open side of a part does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    /// Of a straight, curve or tee: sparks cross it either way.
    Plain,
    /// A spark that enters here feeds the diode or gate.
    Input,
    /// The diode or gate sends its own spark from here.
    Output,
}

impl Part {
    /// Every part. `part as usize` indexes this.
    pub const ALL: [Self; 7] =
        [Self::Straight, Self::Curve, Self::Tee, Self::Diode, Self::Not, Self::And, Self::Or];

    /// The name that files use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether this is a straight, curve or tee, which a spark passes through unchanged.
    pub const fn is_plain(self) -> bool {
        matches!(self, Self::Straight | Self::Curve | Self::Tee)
    }

    /// What is on `side` of the part when it faces `facing`; `None` if that side is shut.
    pub const fn opening(self, facing: Dir, side: Dir) -> Option<Opening> {
        let quarter_turns = (side as usize + 4 - facing as usize) % 4;
        match (self, quarter_turns) {
            (Self::Straight, 0 | 2) | (Self::Curve, 0 | 1) | (Self::Tee, 0 | 1 | 3) => {
                Some(Opening::Plain)
            }
            (Self::Diode | Self::Not | Self::And | Self::Or, 0) => Some(Opening::Output),
            (Self::Diode | Self::Not, 2) | (Self::And | Self::Or, 1 | 3) => Some(Opening::Input),
            _ => None,
        }
    }

    /// The ways to face that differ: two for a straight, four for the rest.
    pub const fn facings(self) -> &'static [Dir] {
        if matches!(self, Self::Straight) { &[Dir::Up, Dir::Right] } else { &Dir::ALL }
    }
}

/// One part on one cell: a move, or a fixed part of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// The cell.
    pub at: Cell,
    /// The kind of part.
    pub part: Part,
    /// The way that it faces.
    pub facing: Dir,
}

impl Placement {
    /// `part` on `at`, facing `facing`.
    pub const fn new(at: Cell, part: Part, facing: Dir) -> Self {
        Self { at, part, facing }
    }

    /// What is on `side`; `None` if that side is shut.
    pub const fn opening(self, side: Dir) -> Option<Opening> {
        self.part.opening(self.facing, side)
    }

    /// The open sides, clockwise from up.
    pub fn open_sides(self) -> impl Iterator<Item = Dir> + Clone {
        Dir::ALL.into_iter().filter(move |&side| self.opening(side).is_some())
    }

    /// The same openings, with a straight facing up or right, so that equal parts compare equal.
    pub const fn normalized(self) -> Self {
        match (self.part, self.facing) {
            (Part::Straight, Dir::Down | Dir::Left) => {
                Self { facing: self.facing.opposite(), ..self }
            }
            _ => self,
        }
    }

    /// Where the part goes when `board` is turned or mirrored.
    pub fn transformed(self, symmetry: Symmetry, board: &Board) -> Self {
        let (front, next) = (symmetry.dir(self.facing), symmetry.dir(self.facing.clockwise()));
        // A mirror swaps which of a curve's two openings comes first, going clockwise.
        let swapped = self.part == Part::Curve && next != front.clockwise();
        Self::new(symmetry.cell(board, self.at), self.part, if swapped { next } else { front })
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {} facing {}", self.part, self.at, self.facing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_follow_every_symmetry() {
        let board = Board::open(3, 2).unwrap();
        for (part, facing) in Part::ALL.into_iter().flat_map(|part| Dir::ALL.map(|d| (part, d))) {
            let placed = Placement::new(Cell::new(2, 0), part, facing);
            for (symmetry, side) in Symmetry::ALL.into_iter().flat_map(|s| Dir::ALL.map(|d| (s, d)))
            {
                let image = placed.transformed(symmetry, &board).normalized();
                assert_eq!(image.opening(symmetry.dir(side)), placed.opening(side), "{placed}");
            }
        }
    }
}
