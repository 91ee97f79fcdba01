//! The set of positions that a search has met, numbered in the order in which it met them.

use std::hash::{Hash, Hasher};

use super::Puzzle;

/// A slot holds one more than a number, so that fresh memory is empty.
const EMPTY: u32 = 0;
const FIRST_SLOTS: usize = 1024;
/// Up to this many slots a set is kept sparse, as collisions cost it more than memory does.
const SPARSE_SLOTS: usize = 1 << 17;

/// How many successors a search gathers before it looks them up together.
pub(super) const BATCH: usize = 128;

/// Open addressing over numbers into a list. Only the list's order is ever seen, so the hash
/// cannot affect a result.
#[derive(Clone, Debug)]
pub(super) struct Positions<P> {
    list: Vec<P>,
    slots: Vec<u32>,
    /// The places in a batch that the first probe did not settle.
    unsettled: Vec<u32>,
}

impl<P> Default for Positions<P> {
    fn default() -> Self {
        Self {
            list: Vec::with_capacity(FIRST_SLOTS),
            slots: vec![EMPTY; FIRST_SLOTS],
            unsettled: Vec::new(),
        }
    }
}

impl<P: Clone + Eq + Hash> Positions<P> {
    /// Empties the set, keeping room for about as many positions as it held.
    pub fn clear(&mut self) {
        let slots = (self.list.len() * 8).next_power_of_two().clamp(FIRST_SLOTS, SPARSE_SLOTS);
        self.list.clear();
        self.slots.clear();
        self.slots.resize(slots, EMPTY);
    }

    pub fn list(&self) -> &[P] {
        &self.list
    }

    pub fn into_list(self) -> Vec<P> {
        self.list
    }

    pub fn find(&self, position: &P) -> Option<u32> {
        self.probe(position).ok()
    }

    /// The number of `position`, and whether it is new.
    #[inline]
    pub fn insert(&mut self, position: P) -> (u32, bool) {
        match self.probe(&position) {
            Ok(number) => (number, false),
            Err(slot) => {
                self.list.push(position);
                self.slots[slot] = self.list.len() as u32;
                let slots_each = if self.slots.len() < SPARSE_SLOTS { 4 } else { 2 };
                if self.list.len() * slots_each > self.slots.len() {
                    self.grow();
                }
                (self.list.len() as u32 - 1, true)
            }
        }
    }

    /// Inserts each of `batch` in turn, and appends its number to `numbers`. The set is not empty.
    ///
    /// Most are known and in their first slot. One pass settles those without a branch, so that
    /// the processor waits for all their memory at once.
    #[inline]
    pub fn insert_all(&mut self, batch: &[P], numbers: &mut Vec<u32>) {
        let first = numbers.len();
        numbers.extend(batch.iter().map(|position| self.guess(position)));
        let numbers = &mut numbers[first..];
        self.unsettled.resize(self.unsettled.len().max(batch.len()), 0);
        let mut count = 0;
        for (index, (position, &number)) in batch.iter().zip(&*numbers).enumerate() {
            self.unsettled[count] = index as u32;
            count += usize::from(self.list[number as usize] != *position);
        }
        for place in 0..count {
            let index = self.unsettled[place] as usize;
            numbers[index] = self.insert(batch[index].clone()).0;
        }
    }

    /// The first of `batch` that is in the set.
    pub fn find_any<'a>(&self, batch: &'a [P]) -> Option<&'a P> {
        // Reading every slot first has them all fetched together.
        std::hint::black_box(batch.iter().fold(0, |all, position| all ^ self.guess(position)));
        batch.iter().find(|position| self.probe(position).is_ok())
    }

    /// The number in the position's first slot, or 0 if that is empty.
    #[inline]
    fn guess(&self, position: &P) -> u32 {
        self.slots[self.home(position)].saturating_sub(1)
    }

    #[inline]
    fn home(&self, position: &P) -> usize {
        let mut hasher = WordHasher(0);
        position.hash(&mut hasher);
        (hasher.finish() >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    /// The position's number, or the empty slot where it belongs.
    #[inline]
    fn probe(&self, position: &P) -> Result<u32, usize> {
        let mut slot = self.home(position);
        loop {
            match self.slots[slot] {
                EMPTY => return Err(slot),
                entry if self.list[entry as usize - 1] == *position => return Ok(entry - 1),
                _ => slot = (slot + 1) & (self.slots.len() - 1),
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        // Small sets leap ahead, as rehashing would otherwise rival the search itself.
        let slots = self.slots.len() * if self.slots.len() < SPARSE_SLOTS / 4 { 8 } else { 2 };
        // The old slots go first, so that both are never held.
        self.slots = Vec::new();
        self.slots = vec![EMPTY; slots];
        for (entry, position) in (1..).zip(&self.list) {
            let mut slot = self.home(position);
            while self.slots[slot] != EMPTY {
                slot = (slot + 1) & (slots - 1);
            }
            self.slots[slot] = entry;
        }
    }
}

/// The work charged for storing one of `puzzle`'s positions.
pub(super) fn cost(puzzle: &impl Puzzle) -> u64 {
    1 + puzzle.position_bytes() as u64 / 16
}

/// One multiplication a word; its high bits are the good ones.
#[derive(Default)]
pub(crate) struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
