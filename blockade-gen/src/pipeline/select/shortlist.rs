//! The choice for one slot, as its attempts come in.

use super::history::History;
use crate::pipeline::attempt::Ending;
use crate::pipeline::failure::Closest;
use crate::pipeline::found::Found;

/// The attempts after which a slot that has met only duplicates stays empty.
const ATTEMPTS_FOR_A_NEW_LEVEL: u32 = 200;
/// The failed attempts that a slot survives, once its section has shown that the target can be met.
const FAILURES_ALLOWED: u32 = 3;
/// The chosen levels that may fail their last check before the slot stays empty.
const FLAWS_ALLOWED: u32 = 50;

pub struct Shortlist<L> {
    effort: u32,
    spare_attempts: u32,
    failures_left: u32,
    flaws: u32,
    /// The number of the next attempt.
    pub attempts: u32,
    /// How many levels had a new look.
    good: u32,
    best: Option<Found<L>>,
}

/// Why a slot stays empty.
pub enum Empty {
    OutOfReach(Closest),
    OnlyDuplicates,
}

impl<L> Shortlist<L> {
    /// `spare_attempts` may go on finding a new look; `is_reachable` says that the target has been met.
    pub fn new(effort: u32, spare_attempts: u32, is_reachable: bool) -> Self {
        let failures_left = if is_reachable { FAILURES_ALLOWED } else { 0 };
        Self { effort, spare_attempts, failures_left, flaws: 0, attempts: 0, good: 0, best: None }
    }

    /// Takes the ending of the next attempt, and gives the verdict once there is one. A level is
    /// chosen only if it passes `last_check`.
    pub fn offer(
        &mut self,
        ending: Ending<L>,
        history: &History,
        last_check: impl FnOnce(&Found<L>) -> bool,
    ) -> Option<Result<Found<L>, Empty>> {
        match self.choose(ending, history)? {
            Ok(found) if !last_check(&found) => {
                self.flaws += 1;
                let closest = Closest { moves: Some(found.rating.moves), ..Closest::default() };
                (self.flaws > FLAWS_ALLOWED).then_some(Err(Empty::OutOfReach(closest)))
            }
            verdict => Some(verdict),
        }
    }

    fn choose(&mut self, ending: Ending<L>, history: &History) -> Option<Result<Found<L>, Empty>> {
        self.attempts += 1;
        match ending {
            Ok(found) if history.is_duplicate(&found.identity) => {}
            Ok(found) => {
                let rank @ (looks_new, _) = history.rank(&found);
                self.good += u32::from(looks_new);
                if self.best.as_ref().is_none_or(|best| rank > history.rank(best)) {
                    self.best = Some(found);
                }
            }
            Err(_) if self.best.is_none() && self.failures_left > 0 => self.failures_left -= 1,
            Err(closest) => return Some(self.best.take().ok_or(Empty::OutOfReach(closest))),
        }
        let enough = self.good >= self.effort || self.attempts >= self.effort + self.spare_attempts;
        match self.best.take_if(|_| enough) {
            Some(best) => Some(Ok(best)),
            None => (self.attempts >= self.effort + ATTEMPTS_FOR_A_NEW_LEVEL)
                .then_some(Err(Empty::OnlyDuplicates)),
        }
    }
}
