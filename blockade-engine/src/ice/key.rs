//! A position packed into a few words.

use std::hash::{Hash, Hasher};

use super::rules::{Anchors, MAX_BODIES, Rules};
use crate::grid::Cell;

/// A position in `WORDS` words: a field for each slot, which holds the index of that body's anchor,
/// and above them the state of all else. With 6 bits an index, three bodies are
///
/// ```text
/// state (46 bits) | slot 2 | slot 1 | slot 0
/// ```
///
/// In a longer key the state has the last word to itself. The fields of twins are kept sorted, so that
/// swapping two of them makes no new position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Hash for Key<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

impl<const WORDS: usize> Key<WORDS> {
    /// The key with bodies at `anchors`, and state 0.
    pub(super) fn pack(rules: &Rules, anchors: &Anchors) -> Self {
        let mut key = Self([0; WORDS]);
        for (slot, body) in rules.bodies.iter().enumerate() {
            key.sort_in(rules, slot, (body.twins.0, slot), rules.index(anchors[slot]));
        }
        key
    }

    #[inline]
    pub(super) fn unpack(&self, rules: &Rules) -> Anchors {
        let mut anchors = [Cell::default(); MAX_BODIES];
        for (slot, anchor) in anchors.iter_mut().enumerate().take(rules.bodies.len()) {
            *anchor = rules.cell(self.field(rules, slot));
        }
        anchors
    }

    /// The word and shift of a slot's field. No field spans two words.
    #[inline]
    fn place(rules: &Rules, slot: usize) -> (usize, u32) {
        let per_word = if WORDS == 1 { usize::MAX } else { 64 / rules.index_bits as usize };
        (slot / per_word, (slot % per_word) as u32 * rules.index_bits)
    }

    /// The index of the anchor in `slot`.
    #[inline]
    pub(super) fn field(&self, rules: &Rules, slot: usize) -> usize {
        let (word, shift) = Self::place(rules, slot);
        (self.0[word] >> shift & ((1 << rules.index_bits) - 1)) as usize
    }

    #[inline]
    fn set_field(&mut self, rules: &Rules, slot: usize, index: usize) {
        let (word, shift) = Self::place(rules, slot);
        self.0[word] ^= ((self.field(rules, slot) ^ index) as u64) << shift;
    }

    /// The bit of the last word at which the state begins.
    #[inline]
    pub(super) fn state_shift(rules: &Rules) -> u32 {
        if WORDS == 1 { rules.anchor_bits } else { 0 }
    }

    /// The state, if the level's keys have one.
    #[inline]
    pub(super) fn state(&self, rules: &Rules) -> u64 {
        self.0[WORDS - 1].wrapping_shr(Self::state_shift(rules))
    }

    #[inline]
    pub(super) fn with_state(mut self, rules: &Rules, state: u64) -> Self {
        self.0[WORDS - 1] ^= (self.state(rules) ^ state) << Self::state_shift(rules);
        self
    }

    /// The same with the state of `other`. A key whose fields fill its word has none to take.
    #[inline]
    pub(super) fn with_state_of(mut self, rules: &Rules, other: &Self) -> Self {
        let state_bits = u64::MAX.unbounded_shl(Self::state_shift(rules));
        self.0[WORDS - 1] ^= (self.0[WORDS - 1] ^ other.0[WORDS - 1]) & state_bits;
        self
    }

    /// Puts `index` in place of the field `slot`, keeping the fields `first..=last` sorted.
    #[inline]
    pub(super) fn sort_in(
        &mut self,
        rules: &Rules,
        mut slot: usize,
        (first, last): (usize, usize),
        index: usize,
    ) {
        if WORDS == 1 {
            // Cutting the field out and splicing it back in needs no unpredictable branch. To make
            // the 2 of [2, 5, 9] a 7: shift down to [5, 9], count one field below 7, and shift the
            // rest up again for [5, 7, 9].
            let (bits, word) = (rules.index_bits, self.0[0]);
            let below = |slot: usize| (1u64 << (slot as u32 * bits)) - 1;
            self.0[0] = word & below(slot) | word >> bits & !below(slot);
            let rank = first + (first..last).filter(|&it| self.field(rules, it) < index).count();
            let (low, high) = (self.0[0] & below(rank), self.0[0] & !below(rank));
            self.0[0] = low | (index as u64) << (rank as u32 * bits) | high << bits;
            return;
        }
        while slot > first && self.field(rules, slot - 1) > index {
            self.set_field(rules, slot, self.field(rules, slot - 1));
            slot -= 1;
        }
        while slot < last && self.field(rules, slot + 1) < index {
            self.set_field(rules, slot, self.field(rules, slot + 1));
            slot += 1;
        }
        self.set_field(rules, slot, index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    fn moved_twin<const WORDS: usize>() -> (Vec<u8>, u64) {
        let rules = Rules::new(&draft(&["R . H . . H . . . H r"]));
        let mut key = Key::<WORDS>::pack(&rules, &rules.start).with_state(&rules, 77);
        key.sort_in(&rules, 1, rules.bodies[1].twins, 7);
        (key.unpack(&rules)[..4].iter().map(|cell| cell.x).collect(), key.state(&rules))
    }

    #[test]
    fn twins_stay_sorted_and_the_state_stays_put_at_any_width() {
        assert_eq!(moved_twin::<1>(), (vec![0, 5, 7, 9], 77));
        assert_eq!(moved_twin::<3>(), moved_twin::<1>());
    }
}
