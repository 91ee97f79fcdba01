//! A position, packed for searches.

use std::hash::{Hash, Hasher};

pub(super) const CARS_A_WORD: usize = 16;

/// How far along its lane each car stands, in four bits a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Position<WORDS> {
    /// How far along its lane car number `car` stands.
    #[inline]
    pub const fn offset(&self, car: usize) -> u8 {
        (self.0[car / CARS_A_WORD % WORDS] >> (car % CARS_A_WORD * 4)) as u8 & 15
    }

    /// The same with one car elsewhere.
    #[inline]
    pub(super) const fn with(mut self, car: usize, offset: u8) -> Self {
        let change = (self.offset(car) ^ offset) as u64;
        self.0[car / CARS_A_WORD % WORDS] ^= change << (car % CARS_A_WORD * 4);
        self
    }

    /// The first car that stands elsewhere in `other`.
    #[inline]
    pub(super) fn first_moved(&self, other: &Self) -> usize {
        let word = (0..WORDS - 1).take_while(|&word| self.0[word] == other.0[word]).count();
        word * CARS_A_WORD + (self.0[word] ^ other.0[word]).trailing_zeros() as usize / 4
    }
}

// An array would hash its length too, which doubles the cost for one word.
impl<const WORDS: usize> Hash for Position<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}
