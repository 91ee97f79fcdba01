//! The choice for one slot, as its attempts come in.

use std::collections::HashSet;

use super::history::History;
use crate::pipeline::attempt::{AIMLESS, Ending};
use crate::pipeline::failure::Closest;
use crate::pipeline::found::Found;

/// The attempts after which a slot that has met only duplicates stays empty.
const ATTEMPTS_FOR_A_NEW_LEVEL: u32 = 200;
/// The failed attempts that a slot survives, once its section has shown that the target can be met.
const FAILURES_ALLOWED: u32 = 3;
/// The chosen levels that may fail their last check before the slot stays empty.
const FLAWS_ALLOWED: u32 = 50;
/// The work, for each unit of effort, after which a slot stops being choosy. It makes no more attempts
/// just for a new look, and if it has met only duplicates it gives up its aim.
const CHOOSY_WORK: u64 = 4_000_000;

pub struct Shortlist<L> {
    effort: u32,
    spare_attempts: u32,
    failures_left: u32,
    flaws: u32,
    work: u64,
    /// The candidates that its attempts have stood for.
    attempts: u32,
    /// Whether any level has had a new look.
    has_new_look: bool,
    best: Option<Found<L>>,
}

/// Why a slot stays empty.
pub enum Empty {
    OutOfReach(Closest),
    OnlyDuplicates,
    /// The target holds only so many levels, and all are taken or excluded.
    UsedUp(usize),
}

impl<L> Shortlist<L> {
    /// `spare_attempts` may go on finding a new look; `is_reachable` says that the target has been met.
    pub fn new(effort: u32, spare_attempts: u32, is_reachable: bool) -> Self {
        let failures_left = if is_reachable { FAILURES_ALLOWED } else { 0 };
        Self {
            effort,
            spare_attempts,
            failures_left,
            flaws: 0,
            work: 0,
            attempts: 0,
            has_new_look: false,
            best: None,
        }
    }

    /// The attempts that it has made beyond its effort.
    pub const fn extra_attempts(&self) -> u32 {
        self.attempts.saturating_sub(self.effort)
    }

    /// The number of the next attempt.
    pub fn next_number(&self) -> u32 {
        let is_aimless = self.attempts >= self.effort && self.has_worked_long();
        self.attempts + if is_aimless { AIMLESS } else { 0 }
    }

    fn has_worked_long(&self) -> bool {
        self.work >= CHOOSY_WORK * u64::from(self.effort)
    }

    /// Takes the ending of the next attempt, which stands for `size` candidates, and gives the verdict
    /// once there is one. A level is chosen only if it passes `last_check`.
    pub fn offer(
        &mut self,
        ending: Ending<L>,
        size: u32,
        history: &History,
        last_check: impl FnOnce(&Found<L>) -> bool,
    ) -> Option<Result<Found<L>, Empty>> {
        match self.choose(ending, size, history)? {
            Ok(found) if !last_check(&found) => {
                self.flaws += 1;
                let closest = Closest { moves: Some(found.rating.moves), ..Closest::default() };
                (self.flaws > FLAWS_ALLOWED).then_some(Err(Empty::OutOfReach(closest)))
            }
            verdict => Some(verdict),
        }
    }

    fn choose(
        &mut self,
        ending: Ending<L>,
        size: u32,
        history: &History,
    ) -> Option<Result<Found<L>, Empty>> {
        self.attempts += size;
        self.work += ending.work;
        match ending.levels {
            Ok(levels) if ending.is_all => {
                let puzzles: HashSet<_> = levels.iter().map(|it| it.identity.puzzle).collect();
                levels.into_iter().for_each(|found| self.compare(found, history));
                return Some(self.best.take().ok_or(Empty::UsedUp(puzzles.len())));
            }
            Ok(levels) => levels.into_iter().for_each(|found| self.compare(found, history)),
            Err(_) if self.best.is_none() && self.failures_left > 0 => self.failures_left -= 1,
            Err(closest) => return Some(self.best.take().ok_or(Empty::OutOfReach(closest))),
        }
        let enough = self.attempts >= self.effort
            && (self.has_new_look
                || self.attempts >= self.effort + self.spare_attempts
                || self.has_worked_long());
        match self.best.take_if(|_| enough) {
            Some(best) => Some(Ok(best)),
            None => (self.attempts >= self.effort + ATTEMPTS_FOR_A_NEW_LEVEL)
                .then_some(Err(Empty::OnlyDuplicates)),
        }
    }

    fn compare(&mut self, found: Found<L>, history: &History) {
        if !history.is_duplicate(&found.identity) {
            let rank @ (looks_new, _) = history.rank(&found);
            self.has_new_look |= looks_new;
            if self.best.as_ref().is_none_or(|best| rank > history.rank(best)) {
                self.best = Some(found);
            }
        }
    }
}
