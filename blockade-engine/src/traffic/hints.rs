//! Hints that cost one search for a whole session.

use super::parts::Part;
use super::rules::Rules;
use super::{Car, Level, Move};
use crate::search::{Budget, Hints, Outcome};

/// What the first hint of a session works out, and later ones reuse.
#[derive(Debug, Default)]
pub struct Guide(Option<(Part, Width)>);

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
        let (part, width) = self.0.get_or_insert_with(|| {
            let part = level.core();
            let width = match Rules::new(&part.level) {
                Some(rules) => Width::Narrow(Hints::new(rules)),
                None => Width::Wide(Hints::new(Rules::widest(&part.level))),
            };
            (part, width)
        });
        let cars = part.share(cars);
        let opening = match width {
            Width::Narrow(hints) => hints.opening(hints.puzzle().position(cars), count, budget),
            Width::Wide(hints) => hints.opening(hints.puzzle().position(cars), count, budget),
        };
        opening.map(|(length, way)| (length, way.into_iter().map(|it| part.restore(it)).collect()))
    }
}
