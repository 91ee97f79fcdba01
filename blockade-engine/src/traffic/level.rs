//! The stored form of a level, and its validation.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Axis, Car};
use crate::compact_sort::CompactSort;
use crate::grid::{Board, Cell, Dir, Symmetry};

/// A traffic level as it is stored, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TrafficPuzzle"))]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// Floor and walls.
    pub board: Board,
    /// The cars; the first is the player's.
    pub cars: Vec<Car>,
    /// The edge that the player's car has to reach.
    pub exit: Dir,
}

/// A valid traffic level. It dereferences to its [`Draft`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TrafficLevel"))]
#[serde(try_from = "Draft", into = "Draft")]
pub struct Level(Draft);

/// Why a [`Draft`] is not a level. Cars are counted from 0, as moves count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum LevelError {
    #[error("the board is {width}x{height}, past traffic's limit of {0}x{0}", Level::MAX_SIDE)]
    TooLarge { width: u8, height: u8 },
    #[error("there are no cars; the first car is the player's")]
    NoCars,
    #[error("car {car} has length 0")]
    NoLength { car: usize },
    #[error("car {car} runs off the board at {at}")]
    OffBoard { car: usize, at: Cell },
    #[error("car {car} lies on the wall at {at}")]
    OnWall { car: usize, at: Cell },
    #[error("cars {first} and {second} overlap at {at}")]
    Overlap { first: usize, second: usize, at: Cell },
    #[error("the exit is {exit}, but car 0, the player's, is {axis}")]
    ExitOffLane { exit: Dir, axis: Axis },
}

impl Level {
    /// The most columns or rows that a traffic board can have.
    pub const MAX_SIDE: u8 = 16;

    /// Checks `draft` against the rules.
    pub fn new(draft: Draft) -> Result<Self, LevelError> {
        let Draft { board, cars, exit } = &draft;
        let (width, height) = (board.width(), board.height());
        if width.max(height) > Self::MAX_SIDE {
            return Err(LevelError::TooLarge { width, height });
        }
        let axis = cars.first().ok_or(LevelError::NoCars)?.axis;
        if axis != Axis::of(*exit) {
            return Err(LevelError::ExitOffLane { exit: *exit, axis });
        }
        let mut free = *board;
        for (car, placed) in cars.iter().enumerate() {
            if placed.length == 0 {
                return Err(LevelError::NoLength { car });
            }
            for at in placed.cells() {
                if !free.is_floor(at) {
                    return Err(match occupant(&cars[..car], at) {
                        Some(first) => LevelError::Overlap { first, second: car, at },
                        None if board.contains(at) => LevelError::OnWall { car, at },
                        None => LevelError::OffBoard { car, at },
                    });
                }
                free.set_wall(at, true);
            }
        }
        Ok(Self(draft))
    }

    /// The level turned or mirrored, with its cars numbered as before.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self(Draft {
            board: symmetry.board(&self.board),
            cars: self.cars.iter().map(|car| car.transformed(&self.board, symmetry)).collect(),
            exit: symmetry.dir(self.exit),
        })
    }

    /// The two symmetries that bring the exit to the right.
    pub fn uprights(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let exit = self.exit;
        Symmetry::ALL.into_iter().filter(move |symmetry| symmetry.dir(exit) == Dir::Right)
    }

    /// The level with every car but the player's ordered by lane, and along it. Play never changes
    /// that order. Also gives each car's former number.
    pub fn sorted(&self) -> (Self, Vec<usize>) {
        let mut order: Vec<_> = (0..self.cars.len()).collect();
        order[1..].short_sort_by_key(|&index| {
            let car = self.cars[index];
            (car.axis, car.lane(), car.offset())
        });
        (self.with_cars(order.iter().map(|&index| self.cars[index]).collect()), order)
    }

    /// The same board and exit with other cars, which the caller knows to be validly placed.
    pub(super) fn with_cars(&self, cars: Vec<Car>) -> Self {
        Self(Draft { board: self.board, cars, exit: self.exit })
    }
}

/// The number of the car that covers `cell`.
pub(super) fn occupant(cars: &[Car], cell: Cell) -> Option<usize> {
    cars.iter().position(|car| car.cells().any(|covered| covered == cell))
}

impl Deref for Level {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl TryFrom<Draft> for Level {
    type Error = LevelError;

    fn try_from(draft: Draft) -> Result<Self, LevelError> {
        Self::new(draft)
    }
}

impl From<Level> for Draft {
    fn from(level: Level) -> Self {
        level.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(rows: &[&str], cars: &[Car], exit: Dir) -> String {
        let board = Board::from_rows(rows).unwrap();
        Level::new(Draft { board, cars: cars.to_vec(), exit }).unwrap_err().to_string()
    }

    #[test]
    fn errors_say_what_and_where() {
        let across = |offset, length| Car::in_lane(Axis::Horizontal, 0, offset, length);
        let refused = |cars: &[Car]| error(&["...#", "...."], cars, Dir::Left);
        assert_eq!(refused(&[]), "there are no cars; the first car is the player's");
        assert_eq!(refused(&[across(0, 0)]), "car 0 has length 0");
        assert_eq!(refused(&[across(2, 2)]), "car 0 lies on the wall at [3, 0]");
        assert_eq!(refused(&[across(0, 2), across(1, 2)]), "cars 0 and 1 overlap at [1, 0]");
        let long = Car::in_lane(Axis::Vertical, 2, 0, 255);
        assert_eq!(refused(&[across(0, 2), long]), "car 1 runs off the board at [2, 2]");
        assert!(error(&["..."], &[across(0, 2)], Dir::Up).starts_with("the exit is up, but"));
        assert!(error(&[&".".repeat(17)], &[across(0, 2)], Dir::Left).contains("limit of 16x16"));
    }
}
