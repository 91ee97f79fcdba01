//! Playing a level, move by move.

use serde::Serialize;

use super::hints::Guide;
use super::level::occupant;
use super::rules::Rules;
use super::{Axis, Car, Level, Move};
use crate::grid::{Cell, Dir};
use crate::search::{self, Budget, Outcome, Puzzle};
use crate::session::Game;
use crate::with_rules;

/// Something that a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A car slid along its lane.
    Slid {
        /// The car's index in `cars`.
        piece: usize,
        /// Its top or left cell before.
        from: Cell,
        /// Its top or left cell after.
        to: Cell,
    },
    /// The player's car reached the exit.
    Won,
    /// Moves were taken back, and a car is where it was before them.
    Returned {
        /// The car's index in `cars`.
        piece: usize,
        /// Its top or left cell until now.
        from: Cell,
        /// Its top or left cell from now on.
        to: Cell,
    },
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("there is no car {piece}")]
    NoSuchCar { piece: usize },
    #[error("car {piece} is {axis}, so it cannot go {dir}")]
    OffLane { piece: usize, axis: Axis, dir: Dir },
    #[error("car {piece} must go at least one cell")]
    NoSteps { piece: usize },
    #[error("car {piece} would run into a wall")]
    Wall { piece: usize },
    #[error("car {piece} would run into car {other} at {at}")]
    Blocked { piece: usize, other: usize, at: Cell },
}

impl Level {
    /// A shortest solution.
    pub fn solve(&self, budget: &mut Budget) -> Outcome<Vec<Move>> {
        let part = self.core();
        let win = with_rules!(&part.level, |rules| search::solve(&rules, budget));
        win.map(|win| win.into_iter().map(|step| part.restore(step)).collect())
    }
}

impl Game for Level {
    /// The cars, where they stand now.
    type State = Vec<Car>;
    type Action = Move;
    type Event = Event;
    type Illegal = IllegalMove;
    type Guide = Guide;

    fn start(&self) -> Vec<Car> {
        self.cars.clone()
    }

    fn actions(&self, cars: &Vec<Car>) -> Vec<Move> {
        let (rules, mut moves) = (Rules::widest(self), Vec::new());
        rules.moves(&rules.position(cars.iter().copied()), |step, _| moves.push(step));
        moves
    }

    fn play(&self, cars: &mut Vec<Car>, step: Move) -> Result<Vec<Event>, IllegalMove> {
        let Move { piece, dir, steps } = step;
        let car = *cars.get(piece).ok_or(IllegalMove::NoSuchCar { piece })?;
        if car.axis != Axis::of(dir) {
            return Err(IllegalMove::OffLane { piece, axis: car.axis, dir });
        }
        if steps == 0 {
            return Err(IllegalMove::NoSteps { piece });
        }
        for at in (1..=steps).map(|steps| car.end(dir).stepped(dir, steps)) {
            if !self.board.is_floor(at) {
                return Err(IllegalMove::Wall { piece });
            }
            if let Some(other) = occupant(cars, at) {
                return Err(IllegalMove::Blocked { piece, other, at });
            }
        }
        cars[piece].at = car.at.stepped(dir, steps);
        let mut events = vec![Event::Slid { piece, from: car.at, to: cars[piece].at }];
        events.extend(self.is_won(cars).then_some(Event::Won));
        Ok(events)
    }

    fn going_back(&self, now: &Vec<Car>, earlier: &Vec<Car>) -> Vec<Event> {
        let moved =
            now.iter().zip(earlier).enumerate().filter(|(_, (now, earlier))| now != earlier);
        moved
            .map(|(piece, (from, to))| Event::Returned { piece, from: from.at, to: to.at })
            .collect()
    }

    fn is_won(&self, cars: &Vec<Car>) -> bool {
        cars.first().is_some_and(|car| !self.board.contains(car.end(self.exit).step(self.exit)))
    }

    fn way_to_win(
        &self,
        cars: &Vec<Car>,
        guide: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<Vec<Move>> {
        guide.opening(self, cars, usize::MAX, budget).map(|(_, way)| way)
    }

    fn first_step(
        &self,
        cars: &Vec<Car>,
        guide: &mut Guide,
        budget: &mut Budget,
    ) -> Outcome<(usize, Option<Move>)> {
        guide.opening(self, cars, 1, budget).map(|(distance, mut way)| (distance, way.pop()))
    }
}
