//! The levels that a search offers, one at a time.

use std::collections::HashSet;
use std::task::Poll;

use blockade_engine::search::Budget;
use serde::Serialize;

use super::brief::Brief;
use super::climb::Climb;
use super::fresh::Fresh;
use super::judge::Judged;
use crate::api::Move;
use crate::model::{Band, Random, Section};
use crate::studio::drafting::{Change, Draft, Layout, Note};
use crate::studio::judging::ANSWER_WORK;

/// The most levels that one search offers.
const MOST_OFFERS: u32 = 50;
/// The work after which a search that has found nothing gives up: some seconds. Each further level
/// has a third of it.
const PATIENCE: u64 = 60_000_000;
/// The share of that, in percent, for which finishing keeps all that a designer drew, if elsewhere.
const KEEPING_PERCENT: u64 = 40;
/// The work after which progress is reported.
const REPORT_WORK: u64 = 200_000;

/// A level that a search has found, with its proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Variant {
    /// Its puzzle.
    pub draft: Draft,
    /// Its optimum.
    pub moves: u32,
    /// Its difficulty, from 0 to 100.
    pub score: u8,
    /// The band of the score.
    pub band: Band,
    /// A shortest solution.
    pub solution: Vec<Move>,
    /// How it differs from the draft that was given.
    pub changes: Vec<Note>,
}

/// News of a search: a level, only its progress, or its end.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    /// Whether the search is over.
    pub done: bool,
    /// How much of it is, from 0 to 1.
    pub progress: f64,
    /// A level that it has just found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// If it is over and found none, why, with the closest result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// That result, if any could be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closest: Option<Variant>,
}

/// A search under way.
pub struct Offering {
    climb: Climb,
    /// The generator itself, where it serves and for as long as it finds levels that keep the locks.
    fresh: Option<Fresh>,
    seed: u32,
    wanted: u32,
    found: u32,
    /// The ids of the levels found, and of a variant's original.
    seen: HashSet<String>,
    is_over: bool,
}

impl Offering {
    pub fn new(brief: Brief, count: u32, seed: u32) -> Self {
        let seen = HashSet::from_iter(brief.kind.map(|_| brief.base.draft().id()));
        let climb = Climb::new(brief, Random::new(&["studio"], &[seed.into()]));
        let wanted = count.clamp(1, MOST_OFFERS);
        let mut offering =
            Self { climb, fresh: None, seed, wanted, found: 0, seen, is_over: false };
        offering.fresh = offering.fresh_level();
        offering
    }

    fn fresh_level(&self) -> Option<Fresh> {
        let seed = format!("{} {}", self.seed, self.found);
        let section = Fresh::finishing(&self.climb.brief)?;
        // A climb may find no board to paint at all, so the closest result comes from here too.
        let any = Section { moves: None, difficulty: None, ..section.clone() };
        let spare = (section.sketch.is_some() && self.found == 0).then_some(any);
        Some(Fresh::new(seed, [section].into_iter().chain(spare).collect()))
    }

    const fn patience(&self) -> u64 {
        if self.found == 0 { PATIENCE } else { PATIENCE / 3 }
    }

    /// Searches for a short while.
    fn search(&mut self) -> Option<Judged> {
        if let Some(fresh) = &mut self.fresh {
            let Poll::Ready(level) = fresh.step(&[]) else { return None };
            self.fresh = None;
            let draft = Some(Draft::from(&level?))
                .filter(|it| self.climb.brief.is_kept_by(&Layout::of(it)));
            let judged = self.judged(draft?, i32::MAX)?;
            self.climb.note(&judged.draft, judged.loss);
            return Some(judged).filter(|it| it.loss == 0);
        }
        let until = self.climb.work + REPORT_WORK;
        while self.climb.work < until {
            let is_late = self.climb.work * 100 > self.patience() * KEEPING_PERCENT;
            if let Some(found) = self.climb.step(is_late || !self.climb.brief.is_finishing()) {
                return Some(found);
            }
        }
        let is_out_of_time = self.climb.work >= self.patience();
        is_out_of_time.then(|| self.climb.take_untrimmed())?
    }

    fn judged(&self, draft: Draft, most_loss: i32) -> Option<Judged> {
        let (brief, budget) = (&self.climb.brief, &mut Budget::new(4 * ANSWER_WORK));
        let mut judged = Judged::of(draft, None, (brief, most_loss), budget)?;
        judged.rate(brief, budget).map(|()| judged)
    }

    fn variant(&self, Judged { draft, rating, solution, .. }: Judged) -> Option<Variant> {
        let rating = rating?;
        let changes = Change::between(&self.climb.brief.base, &Layout::of(&draft));
        let changes = changes.iter().map(Change::note).collect();
        Some(Variant {
            draft,
            moves: rating.moves,
            score: rating.score,
            band: rating.band(),
            solution,
            changes,
        })
    }

    fn failure(&mut self) -> Offer {
        let closest = self.climb.closest.take().and_then(|(draft, _)| self.judged(draft, i32::MAX));
        let Brief { kind, target, locks, pointless, most_changes, .. } = &self.climb.brief;
        let wanted = match kind {
            None => format!("level of {target}"),
            Some(kind) => format!("{kind} variant within {most_changes} changes"),
        };
        let nearest = match &closest {
            Some(closest) => format!("the closest had {}", closest.verdict()),
            None if kind.is_some() => "none came close".into(),
            None => "not even a solvable board was found".into(),
        };
        let advice = match (locks.is_empty(), kind) {
            (false, None) => "; unlock something, or change the target",
            (false, Some(_)) => "; unlock something",
            (true, None) => "; change the target or the size",
            (true, Some(_)) => "",
        };
        let failure =
            pointless.map_or_else(|| format!("found no {wanted}; {nearest}{advice}"), String::from);
        Offer {
            failure: Some(failure),
            closest: closest.and_then(|it| self.variant(it)),
            ..Offer::default()
        }
    }
}

impl Iterator for Offering {
    /// `None` is a pause with no news.
    type Item = Option<Offer>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_over {
            return None;
        }
        let (was_fresh, mut offer) = (self.fresh.is_some(), Offer::default());
        if self.climb.brief.pointless.is_some() || self.climb.work >= self.patience() {
            self.is_over = true;
            offer = if self.found == 0 { self.failure() } else { offer };
        } else if let Some(found) = self.search().filter(|it| self.seen.insert(it.draft.id())) {
            (self.found, self.climb.work) = (self.found + 1, 0);
            self.is_over = self.found == self.wanted;
            self.fresh = self.fresh_level().filter(|_| was_fresh);
            offer.variant = self.variant(found);
        } else if was_fresh {
            return Some(None);
        }
        let waited = (self.climb.work as f64 / self.patience() as f64).min(1.0);
        let progress = (f64::from(self.found) + waited) / f64::from(self.wanted);
        Some(Some(Offer {
            done: self.is_over,
            progress: if self.is_over { 1.0 } else { progress },
            ..offer
        }))
    }
}
