//! A position, packed for searches.

use std::hash::{Hash, Hasher};

/// Enough for any offset in a lane of 16 cells.
pub(super) const OFFSET_BITS: usize = 4;
pub(super) const OFFSET_MASK: u64 = (1 << OFFSET_BITS) - 1;
pub(super) const CARS_A_WORD: usize = 64 / OFFSET_BITS;

/// How far along its lane each car stands, in one hexadecimal digit a car: `0x302` has car 0 at
/// offset 2, car 1 at 0 and car 2 at 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Position<WORDS> {
    /// How far along its lane car number `car` stands.
    #[inline]
    pub const fn offset(&self, car: usize) -> u8 {
        // `% WORDS` changes no valid index, but spares the bounds check.
        (self.0[car / CARS_A_WORD % WORDS] >> (car % CARS_A_WORD * OFFSET_BITS) & OFFSET_MASK) as u8
    }

    /// The same with one car elsewhere. To move car 2 of `0x302` to offset 1, flip the bits in which
    /// 3 and 1 differ: `0x302 ^ 0x200` is `0x102`.
    #[inline]
    pub(super) const fn with(mut self, car: usize, offset: u8) -> Self {
        let change = (self.offset(car) ^ offset) as u64;
        self.0[car / CARS_A_WORD % WORDS] ^= change << (car % CARS_A_WORD * OFFSET_BITS);
        self
    }

    /// The first car that stands elsewhere in `other`: the lowest digit that differs. `0x302 ^ 0x102`
    /// is `0x200`, which ends in 9 zero bits, and 9 / 4 is car 2.
    #[inline]
    pub(super) fn first_moved(&self, other: &Self) -> usize {
        let word = (0..WORDS - 1).take_while(|&word| self.0[word] == other.0[word]).count();
        word * CARS_A_WORD + (self.0[word] ^ other.0[word]).trailing_zeros() as usize / OFFSET_BITS
    }
}

// An array would hash its length too, which doubles the cost for one word.
impl<const WORDS: usize> Hash for Position<WORDS> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}
