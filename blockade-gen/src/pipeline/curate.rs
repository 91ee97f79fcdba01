//! The generator's selection, applied to levels that already exist.

use std::collections::{BTreeMap, HashSet};

use blockade_engine::search::Budget;

use super::course::Course;
use super::failure::{Cause, Error};
use super::plan::check_numbers;
use super::revise::insert_at_positions;
use super::sample::Sample;
use super::select::{Found, Selector};
use super::slot::{Measure, Target};
use crate::builtin::{Level, Pack};
use crate::model::{Curve, FamilyKind, Fingerprint, PackLevel, RecipeError, Section, Span};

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
    /// `with`, `only`, `colors` and `car_lengths`. Its other fields are ignored.
    pub section: Section,
    /// The identities of levels that must not be repeated.
    pub excluded: Vec<Fingerprint>,
}

/// How many levels curation left out, and why. Those that it never sampled are in none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dropped {
    /// Duplicates of other levels or of excluded ones.
    pub duplicates: u64,
    /// Outside the target or the other options.
    pub unfit: u64,
    /// Unsolvable, won from the start, or too large to prove.
    pub unproven: u64,
}

/// Merges levels, drops duplicates, then selects and orders them as the generator would.
///
/// It streams: with a count, it filters on what is stored, keeps a sample and rates only that.
pub struct Curator {
    curation: Curation,
    sample: Sample,
    pinned: Vec<(usize, Level)>,
    offered: u64,
    dropped: Dropped,
}

impl Curator {
    /// Checks the options.
    pub fn new(curation: Curation) -> Result<Self, RecipeError> {
        let Curation { count, section, seed, .. } = &curation;
        check_numbers(&Section { count: count.unwrap_or(1), ..section.clone() })?;
        let wanted = count.map_or(usize::MAX, |count| (count * section.effort) as usize);
        let sample = Sample::new(seed, wanted);
        Ok(Self { curation, sample, pinned: Vec::new(), offered: 0, dropped: Dropped::default() })
    }

    /// Offers a level. `position` is its index in its own pack, where it stays if it is pinned.
    pub fn add(&mut self, position: usize, level: Level) {
        let Curation { family, section, .. } = &self.curation;
        let (info, target) = (level.info(), Target::of_section(section));
        let in_target = info.rating.is_none_or(|rating| {
            // An estimated score may be a band out.
            let spare = if rating.estimated { 20 } else { 0 };
            target.moves.contains(rating.moves) && target.scores.gap(rating.score.into()) <= spare
        });
        self.offered += 1;
        if info.pinned {
            // The same pack given twice must not double its pinned levels.
            if !self.pinned.iter().any(|(at, pinned)| (*at, pinned) == (position, &level)) {
                self.pinned.push((position, level));
            }
        } else if in_target && family.is_none_or(|it| it == level.kind()) && level.fits(section) {
            self.dropped.duplicates += u64::from(self.sample.offer(self.offered, level));
        } else {
            self.dropped.unfit += 1;
        }
    }

    /// Rates the sample on `threads` threads, if that feature is on, and makes the pack.
    pub fn finish(mut self, threads: usize) -> Result<(Pack, Dropped), Error> {
        let wanted =
            self.curation.count.map(|count| (count as usize).saturating_sub(self.pinned.len()));
        let pool = self.rate(wanted, threads);
        let mut levels = select(pool, wanted, &self.curation.section);
        self.pinned.sort_by_key(|&(position, _)| position);
        insert_at_positions(&mut levels, self.pinned);

        let (found, wanted) = (levels.len(), self.curation.count.unwrap_or(1) as usize);
        let (pack, dropped) = (Pack::new(levels), self.dropped);
        if found < wanted {
            return Err(Error {
                cause: Cause::TooFew { found, wanted, dropped },
                partial: pack.into(),
            });
        }
        Ok((pack, dropped))
    }

    /// Rates ever more of the sample until there is enough to choose from. In the stream's order.
    fn rate(&mut self, wanted: Option<usize>, threads: usize) -> Vec<Found<Level>> {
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
            let prove = |(number, level): &(u64, Level)| (*number, prove(level, target));
            for (number, found) in crate::model::parallel::map(&drawn, threads, prove) {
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

/// A level proven afresh. It keeps a designer's own stars for as long as its optimum holds.
fn prove(level: &Level, target: Target) -> Option<Found<Level>> {
    let mut found = Found::prove(level.clone(), target, &mut Budget::default())?;
    let stored = level.info().rating.filter(|it| !it.estimated && it.moves == found.rating.moves);
    found.rating.stars = stored.and_then(|it| it.stars).or(found.rating.stars);
    let info = found.level.info_mut();
    (info.rating, info.slot) = (Some(found.rating), None);
    (found.rating.moves > 0).then_some(found)
}

/// Fills a curve's slots from `pool`, each with the most welcome of the levels nearest to its aim.
fn select(pool: Vec<Found<Level>>, wanted: Option<usize>, section: &Section) -> Vec<Level> {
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
    let course = Course { count: count as u32, ..Course::new(section, span) };

    let (mut selector, mut chosen) = (Selector::default(), Vec::new());
    for place in 0..course.count {
        let aim = course.aim(place);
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
        let best = candidates.max_by_key(|&(.., found)| selector.welcome(found));
        let Some((figure, index, _)) = best else { break };
        let found = by_figure.entry(figure).or_default().remove(index);
        by_figure.retain(|_, levels| !levels.is_empty());
        selector.take(&found);
        chosen.push(found);
    }
    for run in course.runs() {
        chosen[run.start as usize..run.end as usize]
            .sort_by_key(|found| measure.rank(found.rating));
    }
    chosen.into_iter().map(|found| found.level).collect()
}
