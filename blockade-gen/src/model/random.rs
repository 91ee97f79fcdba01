//! The seed's random streams.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

/// A stream of random choices that is the same on every platform.
///
/// Every draw is made in 32 bits, so the width of `usize` cannot change a level.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream that some words and numbers name, such as a seed, a section and a slot.
    pub fn new(words: &[&str], numbers: &[u64]) -> Self {
        let mut key = Sha256::new();
        for word in words {
            key.update((word.len() as u64).to_le_bytes());
            key.update(word);
        }
        for number in numbers {
            key.update(number.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key.finalize().into()))
    }

    /// Any 32-bit number.
    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0.random()
    }

    /// A number from 0 to `count - 1`; 0 if `count` is.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..(count as u32).max(1)) as usize
    }

    /// A number in `range`; its start if it is empty.
    #[inline]
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.random_range(0..100) < percent
    }

    /// The loss that a step of simulated annealing may take, which is `temperature` on average.
    pub(crate) fn tolerated_loss(&mut self, temperature: u32) -> i32 {
        let chance = (f64::from(self.word()) + 1.0) / 4_294_967_296.0;
        (-libm::log(chance) * f64::from(temperature)) as i32
    }

    /// One of `items`, unless there are none.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// One of the items of an iterator, unless there are none.
    pub fn choose<I: Iterator + Clone>(&mut self, mut items: I) -> Option<I::Item> {
        items.nth(self.below(items.clone().count()))
    }

    /// One of `items`, each as likely as its weight, unless the weights are all 0.
    pub fn weighted<T: Copy>(&mut self, items: &[(u32, T)]) -> Option<T> {
        let mut draw = self.below(items.iter().map(|item| item.0 as usize).sum()) as u32;
        for &(weight, item) in items {
            if draw < weight {
                return Some(item);
            }
            draw -= weight;
        }
        None
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
