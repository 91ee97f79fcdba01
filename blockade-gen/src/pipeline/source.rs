//! A family with its type hidden, so that one pack can mix several.

use std::sync::Arc;

use super::climb::{Attempt, Climb};
use super::slot::Slot;
use super::variants::Variants;
use crate::model::Scale;
use crate::model::family::{Family, Lesson};
use crate::model::{Entry, Mechanics, PackLevel, Random, RecipeError, Section};

type Complete = dyn Fn(Mechanics, Mechanics) -> Result<Mechanics, RecipeError> + Send + Sync;
type Begin<L> = dyn Fn(Slot, Random) -> Box<dyn Attempt<L>> + Send + Sync;

/// What a plan needs to know of a family.
#[derive(Clone)]
pub struct Traits {
    pub name: &'static str,
    pub moves: Scale,
    pub lessons: &'static [Lesson],
    pub on_request: Mechanics,
    pub complete: Arc<Complete>,
}

/// What makes one section's levels.
pub struct Source<L> {
    pub(super) traits: Traits,
    pub(super) begin: Box<Begin<L>>,
}

impl Traits {
    fn of<F: Family>(family: Arc<F>) -> Self {
        Self {
            name: F::NAME,
            moves: F::MOVES,
            lessons: F::LESSONS,
            on_request: F::ON_REQUEST,
            complete: Arc::new(move |with, available| family.complete(with, available)),
        }
    }

    /// Every mechanic of the family.
    pub fn mechanics(&self) -> Mechanics {
        self.lessons.iter().filter_map(|lesson| lesson.mechanic).collect()
    }

    /// About the shortest that a tight level with all these mechanics can readily be.
    pub fn least_moves(&self, mechanics: Mechanics) -> u32 {
        let is_used = |lesson: &&Lesson| lesson.mechanic.is_some_and(|it| mechanics.has(it));
        let lengths = self.lessons.iter().filter(is_used).map(|lesson| lesson.moves.min);
        let (longest, total) = lengths.fold((0, 0), |(most, sum), it| (it.max(most), sum + it));
        longest + (total - longest) / 3
    }
}

impl<L: PackLevel> Source<L> {
    /// New levels of the family `F`.
    pub fn new<F: Family>(section: &Section) -> Result<Self, RecipeError>
    where
        L: From<Entry<F>>,
    {
        let family = Arc::new(F::new(section)?);
        let traits = Traits::of(Arc::clone(&family));
        let begin =
            move |slot, random| Box::new(Climb::new(Arc::clone(&family), slot, random)) as _;
        Ok(Self { traits, begin: Box::new(begin) })
    }

    /// Variants of one level.
    pub fn variants<F: Family>(section: &Section, original: &Entry<F>) -> Result<Self, RecipeError>
    where
        L: From<Entry<F>>,
    {
        let variants = Arc::new(Variants::new(section, original)?);
        let traits = Traits::of(variants.family());
        let begin = move |slot, random| Box::new(Arc::clone(&variants).walk(slot, random)) as _;
        Ok(Self { traits, begin: Box::new(begin) })
    }
}
