//! How well a draft meets a brief.

use blockade_engine::search::Budget;

use super::brief::Brief;
use crate::api::Move;
use crate::draw::words::counted;
use crate::model::{PackLevel, Rating};
use crate::studio::drafting::Draft;
use crate::studio::judging::{Idle, idle_things};

// What each fault costs. A move short of the target costs 100.
const DEAD_END: i32 = 200;
const IDLE: i32 = 120;
const POINT_OFF: i32 = 25;
/// What rating a level costs besides its search.
const RATING_WORK: u64 = 8_000;

/// A draft that can be won, with all that a brief asks about.
pub struct Judged {
    pub draft: Draft,
    pub rating: Rating,
    pub solution: Vec<Move>,
    /// Whether it may have a dead end that the brief does not allow.
    is_risky: bool,
    pub idle: Vec<Idle>,
    /// How many idle things it may have beyond those that the brief allows.
    excess_idle: usize,
    /// What all that costs, and 0 if it meets the brief.
    pub loss: i32,
}

impl Judged {
    /// `None` if it is not found to be won, or once its loss is sure to pass `most_loss`.
    pub fn of(draft: Draft, brief: &Brief, most_loss: i32, budget: &mut Budget) -> Option<Self> {
        let level = draft.level().ok()?;
        budget.spend(RATING_WORK).ok()?;
        let analysis = level.analyze(budget).solved()?;
        let rating = analysis.rating();
        let is_risky = !brief.allows_dead_ends && analysis.figures.dead_ends() != Some(false);
        let loss =
            DEAD_END * i32::from(is_risky) + POINT_OFF * brief.target.miss(rating).min(1000) as i32;
        let spare = usize::try_from(most_loss.checked_sub(loss)?).ok()? / IDLE as usize;
        let solution: Vec<_> = analysis.solution.into_iter().map(Move::from).collect();
        let (idle, is_complete) = idle_things(&level, &solution, brief.most_idle + spare, budget);
        let excess_idle = idle.len().saturating_sub(brief.most_idle).max(usize::from(!is_complete));
        let loss = loss + IDLE * excess_idle as i32;
        (loss <= most_loss).then_some(Self {
            draft,
            rating,
            solution,
            is_risky,
            idle,
            excess_idle,
            loss,
        })
    }

    /// Its figures, and what else keeps it from meeting the brief.
    pub fn verdict(&self) -> String {
        let Rating { moves, score, .. } = self.rating;
        let idle = self.idle.first().filter(|_| self.excess_idle > 0);
        let faults = [
            self.is_risky.then(|| "it may have a dead end".to_owned()),
            idle.map(|it| format!("it is not tight ({})", it.note.text)),
            (self.excess_idle > 0 && idle.is_none())
                .then(|| "it is too large to prove tight".into()),
        ];
        let faults = faults.into_iter().flatten().reduce(|all, one| format!("{all} and {one}"));
        let faults = faults.map(|it| format!(", but {it}")).unwrap_or_default();
        format!("{} and a score of {score}{faults}", counted(moves as usize, "move"))
    }
}
