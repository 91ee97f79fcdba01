//! Hints that cost one search for a whole session.

use super::rules::Rules;
use super::{Car, Level, Move};
use crate::search::{Budget, Hints, Outcome};

/// What the first hint of a session works out, and later ones reuse.
#[derive(Debug, Default)]
pub struct Guide(Option<Width>);

#[derive(Debug)]
enum Width {
    Narrow(Hints<Rules<2>>),
    Wide(Hints<Rules<16>>),
}

impl Guide {
    /// The length of a shortest win, and its first `count` moves.
    pub(super) fn opening(
        &mut self,
        level: &Level,
        cars: &[Car],
        count: usize,
        budget: &mut Budget,
    ) -> Outcome<(usize, Vec<Move>)> {
        let cars = cars.iter().copied();
        match self.0.get_or_insert_with(|| match Rules::new(level) {
            Some(rules) => Width::Narrow(Hints::new(rules)),
            None => Width::Wide(Hints::new(Rules::widest(level))),
        }) {
            Width::Narrow(hints) => hints.opening(hints.puzzle().position(cars), count, budget),
            Width::Wide(hints) => hints.opening(hints.puzzle().position(cars), count, budget),
        }
    }
}
