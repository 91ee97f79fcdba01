//! Knock-outs: the test that every car matters.

use std::fmt;

use super::{Level, Move};
use crate::search::{Budget, GaveUp, Outcome, Puzzle, solve_from};
use crate::with_rules;

/// A car whose removal leaves the optimum as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IdleCar {
    /// Its index in `cars`.
    pub piece: usize,
    /// The optimum, with it or without.
    pub moves: usize,
}

impl fmt::Display for IdleCar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.moves == 1 { "" } else { "s" };
        write!(f, "car {} removed: still {} move{plural}", self.piece, self.moves)
    }
}

impl Level {
    /// The cars that keep the level from being tight, each searched for only as it is asked for.
    /// `solution` must be a shortest one.
    pub fn idle_cars(
        &self,
        solution: &[Move],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Result<IdleCar, GaveUp>> {
        // Without a car that the solution moves, the rest of that solution is a shorter one.
        let parked = |&piece: &usize| solution.iter().all(|step| step.piece != piece);
        let moves = solution.len();
        (1..self.cars.len()).filter(parked).filter_map(move |piece| {
            match self.without(piece).core().level.beats(moves, budget) {
                Ok(true) => None,
                outcome => Some(outcome.map(|_| IdleCar { piece, moves })),
            }
        })
    }

    fn without(&self, piece: usize) -> Self {
        let mut cars = self.cars.clone();
        cars.remove(piece);
        self.with_cars(cars)
    }

    /// Whether some win takes fewer than `moves`. Removing a car never makes a level longer, so
    /// this is all that a knock-out asks.
    #[doc(hidden)]
    pub fn beats(&self, moves: usize, budget: &mut Budget) -> Result<bool, GaveUp> {
        let Some(fewer) = (moves as u32).checked_sub(1) else { return Ok(false) };
        let shorter: Outcome<_> =
            with_rules!(self, |rules| solve_from(&rules, rules.start(), fewer, budget));
        Ok(shorter.settled()?.is_some())
    }
}
