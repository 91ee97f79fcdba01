//! Slots and names for the levels that a revision makes, by which the next one will know them.

use std::collections::HashSet;

use super::stored::Stored;
use crate::model::{PackLevel, Replacement};
use crate::pipeline::plan::Names;

/// The slots and names that are taken.
pub struct Serials {
    slots: HashSet<u32>,
    names: HashSet<String>,
    /// The slot after which to look for the next one.
    last: u32,
}

impl Serials {
    /// New slots come after all that the pack has. If it is being made anew they begin again, and
    /// pass over those of the levels that keep their places.
    pub fn new<L: PackLevel>(
        stored: &[Stored<'_, L>],
        replaced: &[Replacement],
        is_fresh: bool,
    ) -> Self {
        let numbered = stored.iter().filter(|it| !is_fresh || it.is_placed());
        let slots: HashSet<_> = numbered.filter_map(|it| it.level.info().slot).collect();
        let named = stored.iter().filter(|it| !is_fresh || it.leaves.is_none());
        let mut names: HashSet<_> = named.map(|it| it.level.info().name.clone()).collect();
        names.extend(replaced.iter().map(|it| it.name.clone()));
        // A slot that was typed to be huge must not use up the rest.
        let plausible = slots.iter().copied().filter(|&slot| slot < u32::MAX / 2);
        let last = if is_fresh { 0 } else { plausible.max().unwrap_or(0) };
        Self { slots, names, last }
    }

    /// Begins a section whose slots are counted from `offset`, or from here if it has none yet,
    /// and gives that offset.
    pub fn begin(&mut self, offset: Option<u32>) -> u32 {
        self.last = self.last.max(offset.unwrap_or(0));
        offset.unwrap_or(self.last)
    }

    /// The next free slot, and the number of the name that goes with it.
    pub fn next(&mut self, names: &Names, offset: u32) -> (u32, u32) {
        loop {
            self.last += 1;
            let number = self.last - 1 - offset;
            if !self.slots.contains(&self.last)
                && !self.names.contains(&names.name(number).to_string())
            {
                return (self.last, number);
            }
        }
    }

    /// The number of a name for a replacement. These count down from the top, well clear of the rest.
    pub fn spare_name(&mut self, names: &Names, count: u32) -> u32 {
        let mut numbers = (count..Names::PLAIN).rev().chain(count.max(Names::PLAIN)..);
        numbers.find(|&number| self.names.insert(names.name(number).to_string())).unwrap_or(0)
    }
}
