//! Fills slots in order, from the endings of their attempts in order.

#[cfg(feature = "threads")]
mod ahead;
mod history;
mod shortlist;

use std::sync::Arc;

pub use history::History;

use blockade_engine::internal::CompactSort;

use self::shortlist::{Empty, Shortlist};
use super::attempt::{Attempt, Attempts, Ending};
use super::failure::Cause;
use super::found::Found;
use super::plan::{Plan, Slot};
use crate::model::{Field, PackLevel};

pub struct Selector<L> {
    attempts: Arc<Attempts<L>>,
    pub history: History,
    pub slots: Vec<Slot>,
    /// The level of each slot that is filled.
    pub levels: Vec<L>,
    /// How many of those are in runs that have been sorted, and so will not change again.
    pub settled: usize,
    /// The choice for the next slot, once it has had an attempt.
    shortlist: Option<Shortlist<L>>,
    /// The section of the last slot filled.
    section: Option<usize>,
    /// The attempt that [`Selector::step`] is in the middle of.
    attempt: Option<Box<dyn Attempt<L>>>,
}

impl<L: PackLevel> Selector<L> {
    pub fn new(attempts: Attempts<L>, slots: Vec<Slot>) -> Self {
        let (mut history, recipe) = (History::default(), &attempts.plan.recipe);
        history.exclude(recipe.excluded.iter().copied());
        history.exclude(recipe.replaced.iter().map(|it| it.rejected));
        Self {
            attempts: Arc::new(attempts),
            history,
            slots,
            levels: Vec::new(),
            settled: 0,
            shortlist: None,
            section: None,
            attempt: None,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.attempts.plan
    }

    /// The attempt whose ending is needed next: the place of its slot in `slots`, and its number.
    fn wanted(&self) -> Option<(usize, u32)> {
        let number = self.shortlist.as_ref().map_or(0, Shortlist::next_number);
        (self.levels.len() < self.slots.len()).then_some((self.levels.len(), number))
    }

    /// Evaluates one candidate on this thread.
    pub fn step(&mut self) -> Result<(), Cause> {
        let Some((place, number)) = self.wanted() else { return Ok(()) };
        let begin = || self.attempts.begin(self.slots[place], number);
        self.attempt.get_or_insert_with(begin).step().map_or(Ok(()), |ending| self.accept(ending))
    }

    /// Takes the ending of the wanted attempt.
    fn accept(&mut self, ending: Ending<L>) -> Result<(), Cause> {
        self.attempt = None;
        let (plan, slot) = (&self.attempts.plan, self.slots[self.levels.len()]);
        let section = plan.section(slot);
        let shortlist = self.shortlist.get_or_insert_with(|| {
            let follows_others = self.section == Some(slot.section) || slot.round > 0;
            if !follows_others {
                self.history.begin_section();
            }
            let same_walls = section.board.is_some()
                || section.original.is_some()
                || section.sketch.as_ref().is_some_and(|it| it.open.is_empty());
            let spare = if same_walls { 0 } else { self.history.spare_attempts() };
            Shortlist::new(section.effort, spare, follows_others)
        });
        let allows_dead_ends = plan.sections[slot.section].family.allows_dead_ends;
        let size = self.attempts.size(slot, shortlist.next_number());
        let last_check = |found: &Found<L>| found.keeps_guarantees(allows_dead_ends);
        let verdict = shortlist.offer(ending, size, &self.history, last_check);
        let Some(verdict) = verdict else { return Ok(()) };
        let extra_attempts = shortlist.extra_attempts();
        self.shortlist = None;

        let level = slot.serial as usize;
        let found = verdict.map_err(|empty| match empty {
            Empty::OnlyDuplicates => Cause::OnlyDuplicates {
                level,
                room: if section.edits > 0 { Field::Edits } else { Field::Size },
            },
            Empty::UsedUp(exist) => {
                Cause::UsedUp { level, exist, target: plan.requirements(slot).target.to_string() }
            }
            Empty::OutOfReach(closest) => {
                Cause::target_not_met(level, section, plan.requirements(slot).target, closest)
            }
        })?;
        self.history.take(&found, extra_attempts);
        self.section = Some(slot.section);
        self.levels.push(found.level);
        if slot.ends_run {
            self.settle();
        }
        Ok(())
    }

    /// Sorts the levels of the last run, easiest first, and then labels each by its slot.
    pub fn settle(&mut self) {
        let (plan, slots) = (&self.attempts.plan, &self.slots[self.settled..]);
        let run = &mut self.levels[self.settled..];
        if let Some(slot) = slots.first() {
            let measure = plan.sections[slot.section].curve.measure;
            run.long_sort_by_key(|level| level.info().rating.map(|rating| measure.rank(rating)));
        }
        run.iter_mut().zip(slots).for_each(|(level, &slot)| plan.label(slot, level.info_mut()));
        self.settled = self.levels.len();
    }
}
