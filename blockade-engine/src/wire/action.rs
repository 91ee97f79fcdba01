//! What the player can do, what comes of it, and when it is allowed.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Inventory, Level, Part, Placement, Run};
use crate::grid::Cell;

/// What the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Puts a part from the stock on empty floor.
    Place(Placement),
    /// Returns the part that the player put on this cell to the stock.
    Take(Cell),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => write!(f, "place {placement}"),
            Self::Take(at) => write!(f, "take away the part at {at}"),
        }
    }
}

/// Something that an [`Action`] caused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A part went from the stock to the board.
    Placed(Placement),
    /// A part went back to the stock.
    Removed(Placement),
    /// Where the sparks go now. It is the last event of every action.
    Ran(Run),
}

/// Why an [`Action`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum Illegal {
    #[error("{0} is not floor")]
    NotFloor(Cell),
    #[error("{0} is already taken")]
    Occupied(Cell),
    #[error("no {0} is left in stock")]
    OutOfStock(Part),
    #[error("there is no part of yours at {0}")]
    NothingToTake(Cell),
}

impl Level {
    /// What is left in stock once `placed` is on the board.
    pub fn stock_left(&self, placed: &[Placement]) -> Inventory {
        let mut left = self.inventory;
        placed.iter().for_each(|it| left[it.part] = left[it.part].saturating_sub(1));
        left
    }

    /// Adds `placement` to `placed`, if the rules allow it.
    pub fn place(&self, placed: &mut Vec<Placement>, placement: Placement) -> Result<(), Illegal> {
        self.check_empty(placed, placement.at)?;
        if self.stock_left(placed)[placement.part] == 0 {
            return Err(Illegal::OutOfStock(placement.part));
        }
        placed.push(placement);
        Ok(())
    }

    pub(super) fn check_empty(&self, placed: &[Placement], at: Cell) -> Result<(), Illegal> {
        if !self.board.is_floor(at) {
            Err(Illegal::NotFloor(at))
        } else if self.fixture_at(at).is_some() || placed.iter().any(|it| it.at == at) {
            Err(Illegal::Occupied(at))
        } else {
            Ok(())
        }
    }
}
