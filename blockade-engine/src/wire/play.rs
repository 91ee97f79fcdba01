//! Playing a level: placing parts and taking them away.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Guide, Inventory, Level, Part, Placement, Run};
use crate::grid::Cell;
use crate::search::{Budget, Outcome};
use crate::session::Game;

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

    fn check_empty(&self, placed: &[Placement], at: Cell) -> Result<(), Illegal> {
        if !self.board.is_floor(at) {
            Err(Illegal::NotFloor(at))
        } else if self.fixture_at(at).is_some() || placed.iter().any(|it| it.at == at) {
            Err(Illegal::Occupied(at))
        } else {
            Ok(())
        }
    }
}

impl Game for Level {
    /// The player's parts, in the order that they were placed.
    type State = Vec<Placement>;
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;
    type Guide = Guide;

    fn start(&self) -> Vec<Placement> {
        Vec::new()
    }

    /// A straight is listed facing up and right only, as the other two facings are the same.
    fn actions(&self, placed: &Vec<Placement>) -> Vec<Action> {
        let mut actions = Vec::new();
        let stock = self.stock_left(placed);
        for at in self.board.floor().filter(|&at| self.check_empty(placed, at).is_ok()) {
            for (part, _) in stock.iter() {
                let placements = part.facings().iter().map(|&dir| Placement::new(at, part, dir));
                actions.extend(placements.map(Action::Place));
            }
        }
        actions.extend(placed.iter().map(|it| Action::Take(it.at)));
        actions
    }

    fn play(&self, placed: &mut Vec<Placement>, action: Action) -> Result<Vec<Event>, Illegal> {
        let change = match action {
            Action::Place(placement) => {
                self.place(placed, placement)?;
                Event::Placed(placement)
            }
            Action::Take(at) => {
                let index = placed.iter().position(|it| it.at == at);
                Event::Removed(placed.remove(index.ok_or(Illegal::NothingToTake(at))?))
            }
        };
        Ok(vec![change, Event::Ran(self.run(placed))])
    }

    fn is_won(&self, placed: &Vec<Placement>) -> bool {
        self.run(placed).is_won()
    }

    fn way_to_win(
        &self,
        placed: &Vec<Placement>,
        guide: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Action>> {
        guide.way_to_win(self, placed, budget).into()
    }

    /// The parts on the board, since one that was taken away again costs nothing.
    fn moves_made(&self, placed: &Vec<Placement>, _played: usize) -> usize {
        placed.len()
    }
}
