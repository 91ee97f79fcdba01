//! Work on all the levels of a pack.

use std::collections::BTreeMap;

use super::{Pack, PackLevel};
use crate::model::{Fingerprint, Recipe, parallel};

impl<L: PackLevel> Pack<L> {
    /// Runs `work` on every level and its index, on `threads` threads if that feature is on. `take`
    /// gets the results on this thread, in the pack's order, and its error ends the work.
    pub fn for_each_level<R: Send, E>(
        &self,
        threads: usize,
        work: impl Fn(usize, &L) -> R + Sync,
        take: impl FnMut(R) -> Result<(), E>,
    ) -> Result<(), E> {
        let work = |index| work(index, &self.levels[index]);
        parallel::in_order(self.levels.len(), threads, work, take)
    }

    /// For each level that repeats an earlier one, the number of that one, counted from 1.
    pub fn repeats(&self, threads: usize) -> Vec<Option<usize>> {
        Repeats::default().among(&self.levels, threads)
    }
}

/// Does what [`Pack::repeats`] does, to levels that come a few at a time.
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    /// The puzzles so far, each with the number of its first level. A tree never doubles, as a table does.
    firsts: BTreeMap<Fingerprint, u32>,
    count: u32,
}

impl Repeats {
    /// For each of the next `levels` that repeats an earlier one, the number of that one.
    pub fn among(&mut self, levels: &[impl PackLevel], threads: usize) -> Vec<Option<usize>> {
        let earlier = |identity| {
            self.count += 1;
            let first = *self.firsts.entry(identity).or_insert(self.count);
            (first < self.count).then_some(first as usize)
        };
        parallel::map(levels, threads, |it| it.identity().puzzle).into_iter().map(earlier).collect()
    }
}

impl Recipe {
    /// Repeats none of `levels`, by the same test that keeps duplicates out of a pack.
    pub fn exclude<'a, L: PackLevel>(self, levels: impl IntoIterator<Item = &'a L>) -> Self {
        self.exclude_identities(levels.into_iter().map(|level| level.identity().puzzle))
    }

    /// The same for levels of which only the `puzzle` of each [identity](PackLevel::identity) was kept.
    pub fn exclude_identities(mut self, identities: impl IntoIterator<Item = Fingerprint>) -> Self {
        let before = self.excluded.len();
        self.excluded.extend(identities);
        if self.excluded.len() > before {
            self.excluded.sort_unstable();
            self.excluded.dedup();
        }
        self
    }
}
