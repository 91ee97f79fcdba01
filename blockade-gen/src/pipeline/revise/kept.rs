//! The stored levels that a revision keeps, and how new ones go among them.

use blockade_engine::internal::CompactSort;

use crate::model::{Fingerprint, GENERATOR, Pack, PackLevel, Recipe};
use crate::pipeline::select::Selector;

/// A stored level that a revision drops. It is never one of the designer's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// Its number in the stored pack, from 1.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// Its id.
    pub id: Fingerprint,
    /// Why it leaves.
    pub reason: Reason,
}

/// Why a stored level leaves its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Reason {
    #[strum(to_string = "replaced")]
    Replaced,
    #[strum(to_string = "made anew")]
    Fresh,
    #[strum(to_string = "its section is gone")]
    SectionRemoved,
    #[strum(to_string = "its section has shrunk")]
    SectionShrunk,
    #[strum(to_string = "it no longer fits its section")]
    Unfit,
}

/// A kept level on a ramp: its rank, and its index among the kept levels.
pub type Step = ((u32, u32), usize);

pub struct Kept<L> {
    /// The revised pack, but for the levels still to be made.
    pub pack: Pack<L>,
    pub departures: Vec<Departure>,
    pub spared: Vec<usize>,
    /// For each slot, the index of the kept level that its level goes before, unless its rank decides.
    pub places: Vec<Option<usize>>,
    /// For each section, the steps of its ramp.
    pub ramps: Vec<Vec<Step>>,
}

impl<L: PackLevel> Kept<L> {
    pub fn nothing(recipe: Recipe) -> Self {
        let pack =
            Pack { generator: Some(GENERATOR), recipe: Some(recipe), ..Pack::new(Vec::new()) };
        Self {
            pack,
            departures: Vec::new(),
            spared: Vec::new(),
            places: Vec::new(),
            ramps: Vec::new(),
        }
    }

    /// The whole pack, with the levels that were `made` for the selector's first slots.
    pub fn merge(self, made: Vec<L>, selector: &Selector<L>) -> Pack<L> {
        let Self { pack, places, ramps, .. } = self;
        if pack.levels.is_empty() {
            return Pack { levels: made, ..pack };
        }
        let by_rank = |section: usize, level: &L| {
            let rank = selector.plan().sections[section].curve.measure.rank(level.info().rating?);
            let ramp = &ramps[section];
            match ramp.partition_point(|&(step, _)| step <= rank) {
                0 => Some(ramp.first()?.1),
                easier => Some(ramp[easier - 1].1 + 1),
            }
        };
        let new =
            made.into_iter().zip(places).zip(&selector.slots).map(|((level, place), slot)| {
                (place.or_else(|| by_rank(slot.section, &level)).unwrap_or(usize::MAX), level)
            });
        let mut levels: Vec<_> = new.chain(pack.levels.into_iter().enumerate()).collect();
        // The sort is stable, so a new level comes before the kept one whose index it shares.
        levels.long_sort_by_key(|&(place, _)| place);
        Pack { levels: levels.into_iter().map(|(_, level)| level).collect(), ..pack }
    }
}
