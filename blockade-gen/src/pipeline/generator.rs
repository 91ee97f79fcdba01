//! The public face of the loop: a whole pack, a step at a time, or an endless supply.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::attempt::{Attempts, Generated};
use super::failure::{Cause, Error};
use super::revise::{Departure, Kept, Revision};
use super::select::Selector;
use crate::model::{Pack, PackLevel, Recipe, RecipeError, Section};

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
pub struct Generator<L> {
    selector: Selector<L>,
    /// The stored levels among which the new ones go. A fresh pack has none.
    kept: Kept<L>,
    #[cfg(feature = "threads")]
    threads: usize,
    cancel: Arc<AtomicBool>,
}

impl<L: Generated> Generator<L> {
    pub(crate) fn fresh(recipe: Recipe) -> Result<Self, RecipeError> {
        let attempts = Attempts::new(recipe.clone())?;
        let slots = attempts.plan.slots(0);
        Ok(Self::of(Selector::new(attempts, slots), Kept::nothing(recipe)))
    }

    /// Gets ready to bring `pack` up to date with its recipe, whichever generator made it.
    ///
    /// The stored levels stay, but for the [`departures`](Self::departures), and only what is
    /// missing is made. A [designer's level](Pack::designers_levels) always stays.
    ///
    /// ```
    /// use blockade_gen::{Generator, Recipe, Revision};
    ///
    /// let recipe = Recipe::new("revised").count(3).moves(4..=6);
    /// let pack = recipe.generate()?;
    /// let revision = Revision { recipe: Some(recipe.count(4)), ..Revision::default() };
    /// let grown = Generator::revising(&pack, revision)?.finish()?;
    /// assert!(pack.levels.iter().all(|level| grown.levels.contains(level)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn revising(pack: &Pack<L>, revision: Revision) -> Result<Self, RecipeError> {
        let (selector, kept) = revision.prepare(pack)?;
        Ok(Self::of(selector, kept))
    }
}

impl<L: PackLevel> Generator<L> {
    fn of(selector: Selector<L>, kept: Kept<L>) -> Self {
        Self {
            selector,
            kept,
            #[cfg(feature = "threads")]
            threads: 1,
            cancel: Arc::default(),
        }
    }

    /// The stored levels that a revision drops, in their pack's order.
    pub fn departures(&self) -> &[Departure] {
        &self.kept.departures
    }

    /// The numbers of the levels that were to be replaced, but stay because they are the designer's.
    pub fn spared(&self) -> &[usize] {
        &self.kept.spared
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
        Progress { done: self.selector.levels.len(), total: self.selector.slots.len() }
    }

    /// Evaluates one candidate.
    pub fn step(&mut self) -> Result<Progress, Cause> {
        if self.cancel.load(Ordering::Relaxed) {
            return Err(Cause::Cancelled);
        }
        self.selector.step()?;
        Ok(self.progress())
    }

    /// Makes the rest of the pack.
    pub fn finish(self) -> Result<Pack<L>, Error<L>> {
        self.run(|_| {})
    }

    /// Makes the rest of the pack, and calls `report` on this thread after each level.
    pub fn run(mut self, report: impl FnMut(Progress)) -> Result<Pack<L>, Error<L>> {
        let filled = self.fill(report);
        self.selector.settle();
        let made = std::mem::take(&mut self.selector.levels);
        let is_empty = made.is_empty();
        let pack = self.kept.merge(made, &self.selector);
        let Err(cause) = filled else { return Ok(pack) };
        let levels = if is_empty { Vec::new() } else { pack.levels };
        Err(Error { cause, partial: Box::new(Pack { meta: pack.meta, ..Pack::new(levels) }) })
    }

    fn fill(&mut self, mut report: impl FnMut(Progress)) -> Result<(), Cause> {
        #[cfg(feature = "threads")]
        if self.threads > 1 {
            let total = self.progress().total;
            return self
                .selector
                .fill(self.threads, &self.cancel, |done| report(Progress { done, total }));
        }
        while !self.progress().is_done() {
            let before = self.progress();
            if self.step()? != before {
                report(self.progress());
            }
        }
        Ok(())
    }

    /// The levels that it makes one by one, and then ever more: the recipe begins again.
    pub fn levels(self) -> Levels<L> {
        Levels { generator: self, next: 0, lap: 0, failed: false }
    }
}

/// An endless supply of levels, none repeated. It ends only after an error.
///
/// A ramp is sorted, so its first level comes only when the whole ramp is made. With
/// [`Curve::Flat`](crate::Curve::Flat) each level comes as soon as it is.
pub struct Levels<L> {
    generator: Generator<L>,
    next: usize,
    lap: u32,
    failed: bool,
}

impl<L: PackLevel> Iterator for Levels<L> {
    type Item = Result<L, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        let selector = &mut self.generator.selector;
        if self.next == selector.slots.len() {
            (self.next, self.lap) = (0, self.lap + 1);
            selector.slots = selector.plan().slots(self.lap);
            (selector.levels, selector.settled) = (Vec::new(), 0);
        }
        while self.next >= self.generator.selector.settled {
            if self.failed {
                return None;
            }
            if let Err(cause) = self.generator.step() {
                self.failed = true;
                return Some(Err(cause));
            }
        }
        self.next += 1;
        self.generator.selector.levels.get(self.next - 1).cloned().map(Ok)
    }
}

impl Section {
    /// A count that gives each chapter of this section's campaign room to teach, practise and combine.
    pub(crate) fn roomy_count<L: Generated>(&self) -> Result<u32, RecipeError> {
        const LEVELS_A_CHAPTER: u32 = 4;
        let roomy = Self { campaign: true, count: 1000, ..self.clone() };
        let plan = Attempts::<L>::new(Recipe::of_sections("", vec![roomy]))?.plan;
        let chapters = plan.sections[0].topics.len();
        Ok((LEVELS_A_CHAPTER * chapters as u32).max(Self::default().count))
    }
}
