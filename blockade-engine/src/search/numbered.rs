//! A set of positions that keeps a bit for each number of a [`Numbering`].

use std::hint::black_box;

use super::budget::Budget;
use super::puzzle::Numbering;

/// The most numbers for which bits are kept: 256 MB for the two ends of a search.
const MOST_NUMBERS: u64 = 1 << 30;
/// Storing a position in a list takes at least 8 bytes fewer than its work allows. Those hold the bits
/// of this many numbers at both ends.
const NUMBERS_PER_WORK: u64 = 32;

/// Positions in the order in which a search met them, one for each number. A lookup reads one word,
/// and similar positions have near numbers, so it is several times faster than hashing.
pub(super) struct NumberedSet<'a, P> {
    numbering: &'a dyn Numbering<P>,
    list: Vec<P>,
    bits: Vec<u64>,
}

impl<'a, P: Clone> NumberedSet<'a, P> {
    /// Whether `budget` has the memory for two of these.
    pub fn fits(numbering: &dyn Numbering<P>, budget: &Budget) -> bool {
        let most = budget.left().saturating_mul(NUMBERS_PER_WORK).min(MOST_NUMBERS);
        u64::from(numbering.count()) <= most
    }

    pub fn new(numbering: &'a dyn Numbering<P>) -> Self {
        Self { numbering, list: Vec::new(), bits: vec![0; numbering.count().div_ceil(64) as usize] }
    }

    pub fn list(&self) -> &[P] {
        &self.list
    }

    /// Inserts each of `batch` in turn, and gives the places in it of those that were new.
    pub fn insert_all(&mut self, batch: &[P]) -> Vec<u32> {
        // The numbers that have been dealt with make room for the places.
        let (mut numbers, mut count) = (self.numbering.numbers(batch), 0);
        // Reading every word first, in a short loop, has them all fetched together.
        black_box(numbers.iter().fold(0, |all, &number| all ^ self.bits[number as usize / 64]));
        for place in 0..numbers.len() {
            let (word, bit) = (&mut self.bits[numbers[place] as usize / 64], numbers[place] % 64);
            numbers[count] = place as u32;
            count += usize::from(*word >> bit & 1 == 0);
            *word |= 1 << bit;
        }
        numbers.truncate(count);
        self.list.extend(numbers.iter().map(|&place| batch[place as usize].clone()));
        numbers
    }

    /// The place of the first of `batch` whose number is in the set.
    pub fn find_any(&self, batch: &[P]) -> Option<usize> {
        let is_set = |&number: &u32| self.bits[number as usize / 64] >> (number % 64) & 1 == 1;
        self.numbering.numbers(batch).iter().position(is_set)
    }
}
