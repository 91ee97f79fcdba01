//! Fills places in order, from the results of their attempts in order.

use std::collections::VecDeque;
use std::sync::Arc;

use super::climb::Attempt;
use super::failure::{Cause, Closest};
use super::maker::{Job, Maker, Place};
use super::select::{Choice, Empty, Found, Selector};

/// A place with the level that was chosen for it.
pub struct Filled<L> {
    pub job: Job,
    pub level: L,
}

pub struct Filler<L> {
    pub maker: Arc<Maker<L>>,
    /// The places still to fill.
    pub places: VecDeque<Place>,
    pub selector: Selector,
    /// The choice for the first of the places, once it has had an attempt.
    choice: Option<Choice<L>>,
    /// The section of the last place filled.
    section: Option<usize>,
    /// The attempt that [`Filler::step`] is in the middle of.
    attempt: Option<Box<dyn Attempt<L>>>,
}

impl<L> Filler<L> {
    pub fn new(maker: Maker<L>, places: VecDeque<Place>) -> Self {
        let mut selector = Selector::default();
        selector.exclude(maker.recipe.excluded.iter().copied());
        Self {
            maker: Arc::new(maker),
            places,
            selector,
            choice: None,
            section: None,
            attempt: None,
        }
    }

    /// The job whose result is needed next; `None` when all places are filled.
    pub fn wanted(&self) -> Option<Job> {
        let place = *self.places.front()?;
        let next = self.choice.as_ref().map_or(0, |choice| choice.attempts);
        Some(Job { place, attempt: place.chosen.unwrap_or(next) })
    }

    /// Evaluates one candidate on this thread.
    pub fn step(&mut self) -> Result<Option<Filled<L>>, Cause> {
        let Some(job) = self.wanted() else { return Ok(None) };
        match self.attempt.get_or_insert_with(|| self.maker.begin(job)).step() {
            Some(result) => self.accept(job, result),
            None => Ok(None),
        }
    }

    /// Takes the result of the wanted job.
    pub fn accept(
        &mut self,
        job @ Job { place, .. }: Job,
        result: Result<Found<L>, Closest>,
    ) -> Result<Option<Filled<L>>, Cause> {
        self.attempt = None;
        let (section, same_section) =
            (self.maker.section(place), self.section == Some(place.section));
        let verdict = if place.chosen.is_some() {
            // A recorded replacement must leave no trace on the choices after it.
            result.map(|found| (job.attempt, found)).map_err(Empty::OutOfReach)
        } else {
            if self.choice.is_none() && !same_section && place.round == 0 {
                self.selector.begin_section();
            }
            let same_walls = section.board.is_some() || section.original.is_some();
            let spare = if same_walls { 0 } else { self.selector.spare_attempts() };
            let proven = same_section || place.round > 0;
            let choice =
                self.choice.get_or_insert_with(|| Choice::new(section.effort, spare, proven));
            let Some(verdict) = choice.offer(result, &self.selector) else { return Ok(None) };
            verdict.inspect(|(_, found)| self.selector.take(found))
        };
        self.choice = None;

        let level = place.position + 1;
        let (attempt, found) = verdict.map_err(|empty| match empty {
            Empty::OnlyDuplicates => Cause::OnlyDuplicates {
                level,
                room: if section.edits > 0 { "edits" } else { "size" },
            },
            Empty::OutOfReach(closest) => {
                Cause::target_not_met(level, section, self.maker.slot(place).target, closest)
            }
        })?;
        self.section = Some(place.section);
        self.places.pop_front();
        Ok(Some(Filled { job: Job { place, attempt }, level: found.level }))
    }
}
