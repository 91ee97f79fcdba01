//! How far a block slides each way, four directions to a word.

use crate::grid::{Cell, Dir};
use crate::ice::rules::Rules;
use crate::ice::terrain::Tile;

/// The top bit of each byte. No slide is long enough to need it.
const TOPS: u32 = 0x8080_8080;

/// The slides from one cell. Words have a byte for each of [`Dir::ALL`], up in the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// The cells of floor that each slide covers.
    steps: u32,
    /// `0xff` for each slide that then falls.
    falls: u32,
    /// Whether the cell stops whatever slides onto it.
    is_rough: bool,
}

impl Reach {
    /// Slides of these lengths on plain ice.
    #[inline(always)]
    pub const fn plain(gaps: [u8; 4]) -> Self {
        Self { steps: u32::from_le_bytes(gaps), falls: 0, is_rough: false }
    }

    /// The reach of a lone block from every cell of an empty board, by index.
    pub fn table(rules: &Rules) -> Vec<Self> {
        let mut table = vec![Self::default(); rules.index_count()];
        let floor: Vec<_> = rules.board.floor().collect();
        // A slide goes on as one from the next cell does, so that cell is worked out first.
        for &at in &floor {
            table[rules.index(at)].is_rough = rules.square(at).tile == Tile::Rough;
            [Dir::Up, Dir::Left].into_iter().for_each(|dir| extend(rules, &mut table, at, dir));
        }
        for &at in floor.iter().rev() {
            [Dir::Down, Dir::Right].into_iter().for_each(|dir| extend(rules, &mut table, at, dir));
        }
        table
    }

    /// The same slides, cut short where a piece or a door is nearer. One that is cut does not fall.
    #[inline(always)]
    pub const fn within(self, gaps: [u8; 4]) -> Self {
        // Subtracting from a byte whose top bit is set clears that bit if the byte was the smaller:
        // `0x83 - 5` is `0x7e`, but `0x85 - 3` is `0x82`.
        let gaps = u32::from_le_bytes(gaps);
        let whole = ((((gaps | TOPS) - self.steps) & TOPS) >> 7) * 0xff;
        Self { steps: self.steps & whole | gaps & !whole, falls: self.falls & whole, ..self }
    }

    /// The cells of floor that the slide toward `dir` covers, whether or not it then falls.
    #[inline(always)]
    pub const fn steps(self, dir: Dir) -> u8 {
        self.steps.to_le_bytes()[dir as usize]
    }

    /// The length of each slide, and 0 for one that falls.
    #[inline(always)]
    pub const fn safe_steps(self) -> u32 {
        self.steps & !self.falls
    }

    /// The cells from which a block can slide toward `dir` onto this one, which is `at`.
    #[inline]
    pub fn run_up(self, at: Cell, dir: Dir) -> impl Iterator<Item = Cell> {
        (0..self.steps(dir.opposite())).map(move |steps| at.stepped(dir.opposite(), steps + 1))
    }

    /// Whether a block can slide toward `dir` onto this cell, and rest here only against another.
    #[inline]
    pub const fn needs_stopper(self, dir: Dir) -> bool {
        !self.is_rough && self.steps(dir) > 0 && self.steps(dir.opposite()) > 0
    }

    /// The directions, a bit each, in which a block that slides onto this cell comes to rest here.
    #[inline(always)]
    pub const fn stops(self) -> u32 {
        if self.is_rough { 0b1111 } else { 0b1111 ^ nonzero_bytes(self.steps | self.falls & !TOPS) }
    }
}

/// A bit for each byte that is not 0, where none is past 127: `0x0003_0007` gives `0b0101`.
#[inline(always)]
pub const fn nonzero_bytes(word: u32) -> u32 {
    // Adding 127 carries into the top bit of any byte but 0. The product adds copies of those four
    // bits shifted by 0, 7, 14 and 21, which lines them up at the top of the word.
    ((word + !TOPS) & TOPS).wrapping_mul(0x0020_4081) >> 28
}

/// Fills in the slide from `at` toward `dir`.
#[inline]
fn extend(rules: &Rules, table: &mut [Reach], at: Cell, dir: Dir) {
    let (ahead, shift) = (at.step(dir), 8 * dir as u32);
    let (one, byte) = (1 << shift, 0xff << shift);
    let (steps, falls) = match rules.square(ahead).tile {
        _ if rules.is_fenced(at, dir) => (0, 0),
        Tile::Wall => (0, 0),
        Tile::Pit => (0, byte),
        Tile::Rough => (one, 0),
        // Ice: levels with any other tile are not scanned.
        _ => {
            let onward = table[rules.index(ahead)];
            (one + (onward.steps & byte), onward.falls & byte)
        }
    };
    let reach = &mut table[rules.index(at)];
    reach.steps |= steps;
    reach.falls |= falls;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    #[test]
    fn a_slide_ends_at_a_fence_on_rough_floor_in_a_pit_or_at_a_piece() {
        let table = Reach::table(&Rules::new(&draft(&["o . R : . .| r"])));
        let legal = |reach: Reach| reach.safe_steps().to_le_bytes();
        assert_eq!([2, 3, 5].map(|x| legal(table[x])), [[0, 1, 0, 0], [0, 2, 0, 0], [0, 0, 0, 2]]);
        assert_eq!(legal(table[3].within([0, 9, 0, 1])), [0, 2, 0, 1]);
        assert_eq!([1, 3, 5].map(|x| table[x].stops()), [0b0101, 0b1111, 0b0111]);
    }
}
