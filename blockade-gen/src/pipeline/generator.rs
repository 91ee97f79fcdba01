//! The public face of the loop: a whole pack, a step at a time, or an endless supply.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::{Cause, Error};
use super::filler::{Filled, Filler};
use super::maker::{Maker, Place};
use super::revise::Revision;
use super::source::Source;
use crate::builtin::{Level, Pack};
use crate::model::family::Family;
use crate::model::{Entry, GENERATOR, PackLevel, Recipe, RecipeError, Section};

/// How far generation has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The levels made.
    pub done: usize,
    /// The levels to make in all.
    pub total: usize,
}

impl Progress {
    /// Whether every level is made.
    pub const fn is_done(self) -> bool {
        self.done == self.total
    }
}

/// A pack in the making, for when [`Recipe::generate`] gives too little control.
///
/// A game without threads calls [`Generator::step`] as often as each frame allows:
///
/// ```
/// use blockade_gen::{Generator, Recipe};
///
/// let mut generator = Generator::new(&Recipe::new("stepped").count(2).moves(4..=6))?;
/// while !generator.step()?.is_done() {
///     // Draw a frame, or drop the generator to cancel.
/// }
/// assert_eq!(generator.finish()?.levels.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator<L = Level> {
    pub(super) filler: Filler<L>,
    pub(super) shelf: Shelf<L>,
    #[cfg(feature = "threads")]
    threads: usize,
    cancel: Arc<AtomicBool>,
}

/// The levels made so far.
pub(super) struct Shelf<L> {
    maker: Arc<Maker<L>>,
    pub levels: Vec<L>,
    pub revision: Revision<L>,
    progress: Progress,
}

impl Generator {
    /// Checks a recipe and gets ready to make its pack.
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        Ok(Self::of_whole(Maker::new(recipe, Level::source)?))
    }
}

impl<F: Family> Generator<Entry<F>> {
    /// The same for a family of your own. The sections' `family` is ignored.
    pub fn for_family(recipe: &Recipe) -> Result<Self, RecipeError> {
        Ok(Self::of_whole(Maker::new(recipe, Source::new::<F>)?))
    }
}

impl<L: PackLevel> Generator<L> {
    fn of_whole(maker: Maker<L>) -> Self {
        let places = maker.places(0);
        Self::of_places(maker, places)
    }

    pub(super) fn of_places(maker: Maker<L>, places: VecDeque<Place>) -> Self {
        let progress = Progress { done: 0, total: places.len() };
        let filler = Filler::new(maker, places);
        let (maker, revision) = (Arc::clone(&filler.maker), Revision::default());
        Self {
            filler,
            shelf: Shelf { maker, levels: Vec::new(), revision, progress },
            #[cfg(feature = "threads")]
            threads: 1,
            cancel: Arc::default(),
        }
    }

    /// Has [`Generator::run`] use this many threads. The pack is the same for any number.
    #[cfg(feature = "threads")]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Stops, with [`Cause::Cancelled`], within one candidate of `flag` being set.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: flag, ..self }
    }

    /// How far it has got.
    pub const fn progress(&self) -> Progress {
        self.shelf.progress
    }

    /// Evaluates one candidate.
    pub fn step(&mut self) -> Result<Progress, Cause> {
        if self.cancel.load(Ordering::Relaxed) {
            return Err(Cause::Cancelled);
        }
        if let Some(filled) = self.filler.step()? {
            self.shelf.add(filled);
        }
        Ok(self.progress())
    }

    /// Makes the rest of the pack.
    pub fn finish(self) -> Result<Pack<L>, Error<L>> {
        self.run(|_| {})
    }

    /// Makes the rest of the pack, and calls `report` on this thread after each level.
    pub fn run(mut self, report: impl FnMut(Progress)) -> Result<Pack<L>, Error<L>> {
        let filled = self.fill(report);
        let Shelf { maker, levels, revision, .. } = self.shelf;
        let (levels, recipe) = revision.apply(levels, &maker.recipe);
        match filled {
            Ok(()) => {
                Ok(Pack { generator: Some(GENERATOR), recipe: Some(recipe), ..Pack::new(levels) })
            }
            Err(cause) => Err(Error { cause, partial: Box::new(Pack::new(levels)) }),
        }
    }

    fn fill(&mut self, mut report: impl FnMut(Progress)) -> Result<(), Cause> {
        #[cfg(feature = "threads")]
        if self.threads > 1 {
            return super::ahead::fill(&mut self.filler, self.threads, &self.cancel, |filled| {
                self.shelf.add(filled);
                report(self.shelf.progress);
            });
        }
        while !self.progress().is_done() {
            let before = self.progress();
            if self.step()? != before {
                report(self.progress());
            }
        }
        Ok(())
    }

    /// The pack's levels one by one, and then ever more: the recipe begins again with new levels.
    pub fn levels(self) -> Levels<L> {
        Levels { generator: self, next: 0, lap: 0, failed: false }
    }
}

impl<L: PackLevel> Shelf<L> {
    fn add(&mut self, Filled { job, mut level }: Filled<L>) {
        let place = job.place;
        self.progress.done += 1;
        self.maker.label(place, level.info_mut());
        if place.round > 0 {
            let rejected = std::mem::replace(&mut self.levels[place.position], level);
            return self.revision.note(job, &rejected);
        }
        self.levels.push(level);
        if place.ends_run > 1 {
            let measure = self.maker.plans[place.section].course.measure;
            let run = &mut self.levels[place.position + 1 - place.ends_run as usize..];
            run.sort_by_key(|level| level.info().rating.map(|rating| measure.rank(rating)));
            for (back, level) in (0..).zip(run.iter_mut().rev()) {
                self.maker.label(
                    Place { index: place.index.wrapping_sub(back), ..place },
                    level.info_mut(),
                );
            }
        }
    }
}

/// An endless supply of levels, none repeated. It ends only after an error.
///
/// A ramp is sorted, so its first level comes only when the whole ramp is made. With
/// [`Curve::Flat`](crate::Curve::Flat) each level comes as soon as it is.
pub struct Levels<L = Level> {
    generator: Generator<L>,
    next: usize,
    lap: u32,
    failed: bool,
}

impl<L: PackLevel> Levels<L> {
    /// Whether nothing still to be made can change the next level.
    fn is_settled(&self) -> bool {
        let Generator { filler, shelf, .. } = &self.generator;
        let mut places = filler.places.iter();
        let replaced =
            places.clone().take_while(|it| it.round > 0).any(|it| it.position == self.next);
        let open_run = places.find(|place| place.ends_run > 0);
        let sorted = open_run.is_none_or(|it| self.next + it.ends_run as usize <= it.position);
        self.next < shelf.levels.len() && sorted && !replaced
    }
}

impl<L: PackLevel> Iterator for Levels<L> {
    type Item = Result<L, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        let Generator { filler, shelf, .. } = &mut self.generator;
        if filler.places.is_empty() && self.next == shelf.levels.len() {
            (self.next, self.lap) = (0, self.lap + 1);
            filler.places = filler.maker.places(self.lap);
            shelf.levels.clear();
        }
        while !self.failed && !self.is_settled() {
            let done = self.generator.progress().done;
            while self.generator.progress().done == done {
                if let Err(cause) = self.generator.step() {
                    self.failed = true;
                    return Some(Err(cause));
                }
            }
        }
        self.next += 1;
        self.generator.shelf.levels.get(self.next - 1).filter(|_| !self.failed).cloned().map(Ok)
    }
}

impl Recipe {
    /// Makes the pack, on this thread.
    pub fn generate(&self) -> Result<Pack, Error> {
        Generator::new(self)?.finish()
    }

    /// The pack's levels one by one, and then ever more.
    pub fn levels(&self) -> Result<Levels, RecipeError> {
        Ok(Generator::new(self)?.levels())
    }

    /// The level that the pack has at `index`, from 0. It makes only what that level depends on: the
    /// levels before it, and the rest of its ramp.
    pub fn level(&self, index: usize) -> Result<Level, Cause> {
        self.levels()?
            .take(index.saturating_add(1))
            .reduce(|_, level| level)
            .unwrap_or(Err(Cause::Cancelled))
    }
}

impl Section {
    /// A count that gives each chapter of this section's campaign room to teach, practise and combine.
    pub fn campaign_count(&self) -> Result<u32, RecipeError> {
        let roomy = Self { campaign: true, count: 1000, ..self.clone() };
        let maker = Maker::new(&Recipe::of_sections("", vec![roomy]), Level::source)?;
        Ok((4 * maker.plans[0].chapters() as u32).max(Self::default().count))
    }
}
