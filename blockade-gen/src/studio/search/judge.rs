//! How well a draft meets a brief, the cheapest tests first.

use blockade_engine::search::Budget;

use super::brief::Brief;
use crate::api::Move;
use crate::builtin::Level;
use crate::draw::words::counted;
use crate::model::Rating;
use crate::studio::drafting::Draft;
use crate::studio::judging::{Idle, Rated, idle_things, moves};

// What each fault costs. A move short of the target costs 100.
const DEAD_END: i32 = 200;
const IDLE: i32 = 120;
const POINT_OFF: i32 = 25;
/// For having other faults, and so no score yet: as much as a score that is a little off.
const UNRATED: i32 = 100;
/// What rating a level costs besides its search.
const RATING_WORK: u64 = 8_000;

/// A draft that can be won, with all that a brief asks about.
pub struct Judged {
    pub draft: Draft,
    pub solution: Vec<Move>,
    /// A rating takes a table of every position, so a draft with plainer faults has none.
    pub rating: Option<Rating>,
    /// Whether it may have a dead end that the brief does not allow.
    is_risky: bool,
    pub idle: Vec<Idle>,
    /// How many idle things it may have beyond those that the brief allows.
    excess_idle: usize,
    /// What all that costs, and 0 if it meets the brief.
    pub loss: i32,
}

impl Judged {
    /// `None` if it is not found to be won, or once its loss is sure to pass `most_loss`. A shortest
    /// solution is searched for unless one is `known`.
    pub fn of(
        draft: Draft,
        known: Option<Vec<Move>>,
        (brief, most_loss): (&Brief, i32),
        budget: &mut Budget,
    ) -> Option<Self> {
        let level = draft.level().ok()?;
        let is_risky = match &level {
            Level::Ice(entry) if !brief.allows_dead_ends => {
                entry.puzzle.has_dead_end_at_a_glance(budget) == Some(true)
            }
            _ => false,
        };
        let loss = DEAD_END * i32::from(is_risky);
        let spare = usize::try_from(most_loss.checked_sub(loss)?).ok()? / IDLE as usize;
        let solution = known.or_else(|| moves::shortest(&level, u32::MAX, budget).solved())?;
        let (idle, is_complete) = idle_things(&level, &solution, brief.most_idle + spare, budget);
        let excess_idle = idle.len().saturating_sub(brief.most_idle).max(usize::from(!is_complete));
        let loss = loss + IDLE * excess_idle as i32;
        let mut judged = Self { draft, solution, rating: None, is_risky, idle, excess_idle, loss };
        match loss {
            0 => judged.rate(brief, budget)?,
            _ => judged.loss += UNRATED,
        }
        (judged.loss <= most_loss).then_some(judged)
    }

    /// Gives it a rating if it has none, and counts what that shows against it.
    pub fn rate(&mut self, brief: &Brief, budget: &mut Budget) -> Option<()> {
        if self.rating.is_none() {
            budget.spend(RATING_WORK).ok()?;
            let optimum = self.solution.len() as u32;
            let Rated { rating, dead_ends, .. } =
                Rated::of(&self.draft.level().ok()?, optimum, budget);
            self.is_risky = !brief.allows_dead_ends && dead_ends != Some(false);
            self.loss += DEAD_END * i32::from(self.is_risky);
            self.loss += POINT_OFF * brief.target.miss(rating).min(1000) as i32;
            self.rating = Some(rating);
        }
        Some(())
    }

    /// Its figures, and what else keeps it from meeting the brief.
    pub fn verdict(&self) -> String {
        let idle = self.idle.first().filter(|_| self.excess_idle > 0);
        let is_proven = self.rating.is_some_and(|it| !it.estimated);
        let faults = [
            self.is_risky
                .then(|| format!("it {} a dead end", if is_proven { "has" } else { "may have" })),
            idle.map(|it| format!("it is not tight ({})", it.note.text)),
            (self.excess_idle > 0 && idle.is_none())
                .then(|| "it is too large to prove tight".into()),
        ];
        let faults = faults.into_iter().flatten().reduce(|all, one| format!("{all} and {one}"));
        let faults = faults.map(|it| format!(", but {it}")).unwrap_or_default();
        let score =
            self.rating.map(|it| format!(" and a score of {}", it.score)).unwrap_or_default();
        format!("{}{score}{faults}", counted(self.solution.len(), "move"))
    }
}
