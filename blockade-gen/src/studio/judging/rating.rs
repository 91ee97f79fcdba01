//! The score and the dead ends of a level whose optimum is known.

use blockade_engine::search::Budget;

use super::moves;
use crate::api::Move;
use crate::builtin::Level;
use crate::families::ice::rating::score_and_dead_end;
use crate::model::{PackLevel, Rating};
use crate::studio::drafting::Draft;

/// What a table of all its positions shows of a level.
pub struct Rated {
    pub rating: Rating,
    /// Whether play can reach a dead end, if the table fitted the budget.
    pub dead_ends: Option<bool>,
    /// The shortest way to one.
    pub dead_end: Option<Vec<Move>>,
}

impl Rated {
    /// A level whose positions do not fit the budget is scored by its `optimum`, as the command does.
    pub fn of(level: &Level, optimum: u32, budget: &mut Budget) -> Self {
        let (score, dead_ends, dead_end) = match level {
            Level::Ice(entry) => match score_and_dead_end(&entry.puzzle, budget) {
                Some((score, way)) => {
                    (Some(score), Some(way.is_some()), way.map(moves::plain_of_ice))
                }
                None => (None, None, None),
            },
            _ => {
                let analysis = level.analyze(budget).solved().filter(|it| !it.estimated);
                (analysis.map(|it| it.score), Some(false), None)
            }
        };
        let typical = || Draft::from(level).family().scale().score(optimum.into());
        let rating = Rating::new(optimum, score.unwrap_or_else(typical), score.is_none());
        Self { rating, dead_ends, dead_end }
    }
}
