//! The set of positions that a search has met, numbered in the order in which it met them.

use std::hash::{Hash, Hasher};

use super::Puzzle;

const EMPTY: u32 = u32::MAX;
const FIRST_SLOTS: usize = 256;

/// Open addressing over numbers into a list. Only the list's order is ever seen, so the hash
/// cannot affect a result.
#[derive(Clone, Debug)]
pub(super) struct Positions<P> {
    list: Vec<P>,
    slots: Vec<u32>,
}

impl<P> Default for Positions<P> {
    fn default() -> Self {
        Self { list: Vec::with_capacity(FIRST_SLOTS), slots: vec![EMPTY; FIRST_SLOTS] }
    }
}

impl<P: Eq + Hash> Positions<P> {
    /// Empties the set, keeping room for as many positions as it held.
    pub fn clear(&mut self) {
        let slots = (self.list.len() * 4).next_power_of_two().max(FIRST_SLOTS);
        self.list.clear();
        self.slots.clear();
        self.slots.resize(slots, EMPTY);
    }

    pub fn list(&self) -> &[P] {
        &self.list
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
                let number = self.list.len() as u32;
                self.slots[slot] = number;
                self.list.push(position);
                if self.list.len() * 2 > self.slots.len() {
                    self.grow();
                }
                (number, true)
            }
        }
    }

    /// The position's number, or the empty slot where it belongs.
    #[inline]
    fn probe(&self, position: &P) -> Result<u32, usize> {
        let mut hasher = WordHasher(0);
        position.hash(&mut hasher);
        let mut slot = (hasher.finish() >> (64 - self.slots.len().trailing_zeros())) as usize;
        loop {
            match self.slots[slot] {
                EMPTY => return Err(slot),
                number if self.list[number as usize] == *position => return Ok(number),
                _ => slot = (slot + 1) & (self.slots.len() - 1),
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        // Small sets leap ahead, as rehashing would otherwise rival the search itself.
        let slots = self.slots.len() * if self.slots.len() < 1 << 16 { 4 } else { 2 };
        self.slots = vec![EMPTY; slots];
        for number in 0..self.list.len() {
            if let Err(slot) = self.probe(&self.list[number]) {
                self.slots[slot] = number as u32;
            }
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
