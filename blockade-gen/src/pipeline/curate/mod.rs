//! The generator's selection, applied to levels that already exist.

mod sample;
mod stated;

use std::collections::{BTreeMap, HashSet};

use blockade_engine::search::{Budget, Outcome};

use self::sample::Sample;
use self::stated::StatedOptima;
use super::failure::{Cause, Dropped, Error};
use super::found::Found;
use super::plan::{DifficultyCurve, Measure, Target};
use super::select::History;
use crate::model::{
    Curve, FamilyKind, Fault, Fingerprint, Pack, PackLevel, Recipe, RecipeError, Section, Span,
    parallel,
};

/// How far out an estimated score may be: a band.
const ESTIMATE_ERROR: u32 = 20;

/// What to keep of some levels.
#[derive(Clone, Debug, Default)]
pub struct Curation {
    /// Decides the sample, where there are more levels than are worth rating.
    pub seed: String,
    /// How many levels to keep, pinned ones included; by default all that fit.
    pub count: Option<u32>,
    /// The only family to keep; by default any.
    pub family: Option<FamilyKind>,
    /// The target, curve and effort, and the options that a level must fit: `size`, `pieces`,
    /// `plates`, `parts`, `shape`, `with`, `only`, `colors` and `car_lengths`. Its other fields are
    /// ignored.
    pub section: Section,
    /// The identities of levels that must not be repeated.
    pub excluded: Vec<Fingerprint>,
}

/// Merges levels, drops duplicates, then selects and orders them as the generator would.
///
/// It streams: with a count, it filters on what is stored, keeps a sample and rates only that.
pub struct Curator<L> {
    curation: Curation,
    sample: Sample<L>,
    pinned: Vec<(usize, L)>,
    stated: StatedOptima,
    offered: u64,
    dropped: Dropped,
}

impl<L: PackLevel + PartialEq> Curator<L> {
    /// Checks the options.
    pub fn new(curation: Curation) -> Result<Self, RecipeError> {
        let Curation { count, section, seed, .. } = &curation;
        Section { count: count.unwrap_or(1), ..section.clone() }.check_numbers()?;
        let wanted = count.map_or(usize::MAX, |count| (count * section.effort) as usize);
        let sample = Sample::new(seed, wanted);
        let (pinned, stated, dropped) = Default::default();
        Ok(Self { curation, sample, pinned, stated, offered: 0, dropped })
    }

    /// Also leaves out the levels that `recipe` has rejected. Call it for the packs being merged.
    pub fn reject(&mut self, recipe: &Recipe) {
        self.curation.excluded.extend(recipe.replaced.iter().map(|it| it.rejected));
    }

    /// Offers a level. `position` is its index in its own pack, where it stays if it is pinned.
    pub fn add(&mut self, position: usize, level: L) {
        let Curation { family, section, .. } = &self.curation;
        let (info, target) = (level.info(), Target::of_section(section));
        let stated = self.stated.rating(position, &level);
        let optimum = stated.map(|rating| rating.moves);
        let in_target = stated.is_none_or(|rating| {
            let spare = if rating.estimated { ESTIMATE_ERROR } else { 0 };
            target.moves.contains(rating.moves) && target.scores.gap(rating.score.into()) <= spare
        });
        self.offered += 1;
        if info.pinned {
            // The same pack given twice must not double its pinned levels.
            if !self.pinned.iter().any(|(_, pinned)| *pinned == level) {
                self.pinned.push((position, level));
            }
        } else if in_target
            && family.is_none_or(|it| it.name() == level.family())
            && level.fits(section)
        {
            self.dropped.duplicates += u64::from(self.sample.offer(self.offered, optimum, level));
        } else {
            self.dropped.unfit += 1;
        }
    }

    /// The levels that it has kept so far. With no count, that is every one that may fit.
    pub fn held(&self) -> impl Iterator<Item = &L> {
        self.pinned.iter().map(|(_, level)| level).chain(self.sample.levels())
    }

    /// How many those are.
    pub const fn held_count(&self) -> usize {
        self.pinned.len() + self.sample.count
    }

    /// Rates the sample on `threads` threads, if that feature is on, and makes the pack.
    pub fn finish(mut self, threads: usize) -> Result<(Pack<L>, Dropped), Error<L>> {
        let bad_pin = self.prove_pinned();
        let wanted =
            self.curation.count.map(|count| (count as usize).saturating_sub(self.pinned.len()));
        let pool = self.rate(wanted, threads);
        let mut levels = select(pool, wanted, &self.curation.section);
        self.pinned.sort_by_key(|&(position, _)| position);
        let mut least = 0;
        for (position, level) in self.pinned {
            // At its position, or as near as the length and the pins before it allow.
            least = position.max(least).min(levels.len());
            levels.insert(least, level);
            least += 1;
        }

        let (found, wanted) = (levels.len(), self.curation.count.unwrap_or(1) as usize);
        let (pack, dropped) = (Pack::new(levels), self.dropped);
        match bad_pin.or((found < wanted).then_some(Cause::TooFew { found, wanted, dropped })) {
            Some(cause) => Err(Error { cause, partial: pack.into() }),
            None => Ok((pack, dropped)),
        }
    }

    /// Proves the pinned levels afresh, and names the first that cannot be proven.
    fn prove_pinned(&mut self) -> Option<Cause> {
        let mut first = None;
        for (position, level) in &mut self.pinned {
            let fault = match level.prove(&mut Budget::default()) {
                Outcome::Solved(_) => continue,
                Outcome::Unsolvable => Fault::Unsolvable,
                Outcome::GaveUp => Fault::GaveUp,
            };
            let name = level.info().name.clone();
            first.get_or_insert(Cause::BadPin { level: *position + 1, name, fault });
        }
        first
    }

    /// Rates ever more of the sample until there is enough to choose from. In the stream's order.
    fn rate(&mut self, wanted: Option<usize>, threads: usize) -> Vec<Found<L>> {
        let Self { curation: Curation { section, excluded, .. }, dropped, .. } = self;
        let enough = wanted.map_or(usize::MAX, |wanted| wanted * section.effort as usize);
        let pinned = self.pinned.iter().map(|(_, level)| level.identity().puzzle);
        let mut seen: HashSet<_> = pinned.chain(excluded.iter().copied()).collect();
        let (target, mut pool) = (Target::of_section(section), BTreeMap::new());
        while pool.len() < enough {
            let mut drawn = self.sample.draw((enough - pool.len()).max(enough / 4));
            if drawn.is_empty() {
                break;
            }
            drawn.sort_by_key(|&(number, _)| number);
            let prove = |(number, level): &(u64, Box<L>)| (*number, prove(&**level, target));
            for (number, found) in parallel::map(&drawn, threads, prove) {
                match found {
                    None => dropped.unproven += 1,
                    Some(found) if found.miss > 0 => dropped.unfit += 1,
                    Some(found) if !seen.insert(found.identity.puzzle) => dropped.duplicates += 1,
                    Some(found) => pool.extend([(number, found)]),
                }
            }
        }
        pool.into_values().collect()
    }
}

/// A level proven afresh, and no longer any recipe's.
fn prove<L: PackLevel>(level: &L, target: Target) -> Option<Found<L>> {
    let mut found = Found::prove(level.clone(), target, &mut Budget::default())?;
    found.level.info_mut().slot = None;
    (found.rating.moves > 0).then_some(found)
}

/// Fills a curve's slots from `pool`, each with the best of the levels nearest to its aim.
fn select<L>(pool: Vec<Found<L>>, wanted: Option<usize>, section: &Section) -> Vec<L> {
    let count = wanted.unwrap_or(usize::MAX).min(pool.len());
    if section.curve == Curve::Flat && count == pool.len() {
        return pool.into_iter().map(|found| found.level).collect();
    }
    let measure = Measure::of_section(section);
    let mut by_figure = BTreeMap::<u32, Vec<_>>::new();
    for found in pool.into_iter().rev() {
        by_figure.entry(measure.rank(found.rating).0).or_default().push(found);
    }
    let (least, most) = (by_figure.keys().next().copied(), by_figure.keys().next_back().copied());
    let span = Span::new(least.unwrap_or(0), most.unwrap_or(0));
    let curve = DifficultyCurve { count: count as u32, ..DifficultyCurve::new(section, span) };

    let (mut history, mut chosen) = (History::default(), Vec::new());
    for place in 0..curve.count {
        let aim = curve.aim(place);
        let miss = |figure: u32| match measure {
            Measure::Moves => aim.moves.gap(figure),
            Measure::Score => aim.scores.gap(figure),
        };
        let nearest = by_figure.keys().map(|&figure| miss(figure)).min();
        let near = by_figure.iter().filter(|&(&figure, _)| Some(miss(figure)) == nearest);
        let candidates = near.flat_map(|(&figure, levels)| {
            let last = levels.iter().enumerate().rev().take(section.effort as usize);
            last.map(move |(index, found)| (figure, index, found))
        });
        let best = candidates.max_by_key(|&(.., found)| history.rank(found));
        let Some((figure, index, _)) = best else { break };
        let found = by_figure.entry(figure).or_default().remove(index);
        by_figure.retain(|_, levels| !levels.is_empty());
        history.take(&found, 0);
        chosen.push(found);
    }
    for run in curve.runs() {
        chosen[run.start as usize..run.end as usize]
            .sort_by_key(|found| measure.rank(found.rating));
    }
    chosen.into_iter().map(|found| found.level).collect()
}
