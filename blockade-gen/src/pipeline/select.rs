//! Choosing each slot's level from its candidates.

use std::collections::HashSet;

use blockade_engine::search::Budget;

use super::failure::Closest;
use super::slot::Target;
use super::variety::{Profile, Variety};
use crate::model::family::{Figures, Identity};
use crate::model::{Fingerprint, PackLevel, Rating};

/// The attempts beyond the effort that a slot spends on finding a look that is new.
const ATTEMPTS_FOR_A_NEW_LOOK: u32 = 16;
/// What those fall to, by one for each look repeated, as a section uses up the looks that there are.
const ATTEMPTS_WHEN_LOOKS_RUN_OUT: u32 = 2;
/// The attempts after which a slot that has met only duplicates stays empty.
const ATTEMPTS_FOR_A_NEW_LEVEL: u32 = 200;
/// The failed attempts that a slot survives, once its section has shown that the target can be met.
const FAILURES_ALLOWED: u32 = 3;

/// A proven level, with what selection needs to know of it.
pub struct Found<L> {
    pub level: L,
    pub rating: Rating,
    pub figures: Figures,
    pub identity: Identity,
    pub profile: Profile,
    /// How far it is from its slot's aim.
    pub miss: u32,
}

impl<L: PackLevel> Found<L> {
    pub fn prove(mut level: L, aim: Target, budget: &mut Budget) -> Option<Self> {
        let analysis = level.prove(budget).solved()?;
        let (rating, profile) = (analysis.rating(), Profile::new(&level, &analysis));
        let (identity, miss) = (level.identity(), aim.miss(rating));
        Some(Self { level, rating, figures: analysis.figures, identity, profile, miss })
    }

    pub fn convert<M: From<L>>(self) -> Found<M> {
        let Self { level, rating, figures, identity, profile, miss } = self;
        Found { level: level.into(), rating, figures, identity, profile, miss }
    }
}

/// What the levels already taken rule out or make less welcome.
///
/// Only duplicates are remembered from one section to the next, so that editing a section leaves
/// the others alone.
#[derive(Default)]
pub struct Selector {
    puzzles: HashSet<Fingerprint>,
    looks: HashSet<Fingerprint>,
    /// The levels of this section that had to repeat a look.
    repeats: u32,
    variety: Variety,
}

impl Selector {
    pub fn exclude(&mut self, puzzles: impl IntoIterator<Item = Fingerprint>) {
        self.puzzles.extend(puzzles);
    }

    pub fn begin_section(&mut self) {
        self.looks.clear();
        self.repeats = 0;
        self.variety = Variety::default();
    }

    pub fn is_duplicate(&self, identity: &Identity) -> bool {
        self.puzzles.contains(&identity.puzzle)
    }

    fn looks_new(&self, identity: &Identity) -> bool {
        !identity.looks.iter().any(|look| self.looks.contains(look))
    }

    /// The attempts beyond the effort that a new look is still worth.
    pub fn spare_attempts(&self) -> u32 {
        ATTEMPTS_FOR_A_NEW_LOOK.saturating_sub(self.repeats).max(ATTEMPTS_WHEN_LOOKS_RUN_OUT)
    }

    /// Rules out a level's duplicates, and makes its look-alikes unwelcome.
    pub fn remember(&mut self, identity: &Identity) {
        self.puzzles.insert(identity.puzzle);
        self.looks.extend(&identity.looks);
    }

    /// How welcome a level is as the next one: a new look first, then merit.
    pub fn welcome<L>(&self, found: &Found<L>) -> (bool, i64) {
        let merit = i64::from(self.variety.merit(&found.profile)) - 12 * i64::from(found.miss);
        (self.looks_new(&found.identity), merit)
    }

    pub fn take<L>(&mut self, found: &Found<L>) {
        self.repeats += u32::from(!self.looks_new(&found.identity));
        self.remember(&found.identity);
        self.variety.add(found.profile.clone());
    }
}

/// The choice for one slot, as its attempts come in.
pub struct Choice<L> {
    effort: u32,
    spare_attempts: u32,
    failures_left: u32,
    /// The number of the next attempt.
    pub attempts: u32,
    good: u32,
    /// The best so far, with its attempt's number.
    best: Option<(u32, Found<L>)>,
}

/// Why a slot stays empty.
pub enum Empty {
    OutOfReach(Closest),
    OnlyDuplicates,
}

impl<L> Choice<L> {
    /// `spare_attempts` may go on finding a new look; `proven` says that the target has been met.
    pub fn new(effort: u32, spare_attempts: u32, proven: bool) -> Self {
        Self {
            effort,
            spare_attempts,
            failures_left: if proven { FAILURES_ALLOWED } else { 0 },
            attempts: 0,
            good: 0,
            best: None,
        }
    }

    /// Takes the result of the next attempt, and gives the verdict once there is one.
    pub fn offer(
        &mut self,
        result: Result<Found<L>, Closest>,
        selector: &Selector,
    ) -> Option<Result<(u32, Found<L>), Empty>> {
        let attempt = self.attempts;
        self.attempts += 1;
        match result {
            Ok(found) if selector.is_duplicate(&found.identity) => {}
            Ok(found) => {
                let welcome = selector.welcome(&found);
                self.good += u32::from(welcome.0);
                if self.best.as_ref().is_none_or(|(_, best)| welcome > selector.welcome(best)) {
                    self.best = Some((attempt, found));
                }
            }
            Err(_) if self.best.is_none() && self.failures_left > 0 => {
                self.failures_left -= 1;
            }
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
