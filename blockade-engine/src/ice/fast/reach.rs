//! How far a lone block slides over fences, rough floor and pits, with nothing else on the board.

use crate::grid::{Cell, Dir};
use crate::ice::rules::Rules;
use crate::ice::terrain::Tile;

/// The slides from one cell. Sets of directions have a bit for each of [`Dir::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// The cells of floor that each slide covers.
    pub steps: [u8; 4],
    /// The slides that then fall, unless a piece or a door stops them first.
    pub falls: u8,
    /// Whether the cell stops whatever slides onto it.
    pub is_rough: bool,
}

impl Reach {
    /// The ways that a block may be going when it comes to rest here.
    #[inline(always)]
    pub fn stops(self) -> u32 {
        let stopped = (0..4).map(|way| u8::from((self.steps[way] == 0) | self.is_rough) << way);
        let falls = if self.is_rough { 0 } else { self.falls };
        (stopped.fold(0, |all, one| all | one) & !falls).into()
    }

    /// The reach from every cell, by index.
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
}

#[inline]
fn extend(rules: &Rules, table: &mut [Reach], at: Cell, dir: Dir) {
    let (ahead, bit) = (at.step(dir), 1 << dir as u8);
    let (steps, falls) = match rules.square(ahead).tile {
        _ if rules.square(at).is_fenced(dir) => (0, 0),
        Tile::Wall => (0, 0),
        Tile::Pit => (0, bit),
        Tile::Rough => (1, 0),
        // Levels with any other tile are not scanned.
        _ => {
            let onward = table[rules.index(ahead)];
            (1 + onward.steps[dir as usize], onward.falls & bit)
        }
    };
    let reach = &mut table[rules.index(at)];
    reach.steps[dir as usize] = steps;
    reach.falls |= falls;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    #[test]
    fn a_slide_ends_at_a_fence_on_rough_floor_or_in_a_pit() {
        let table = Reach::table(&Rules::new(&draft(&["o . R : . .| r"])));
        let sideways = |x: usize| (table[x].steps[3], table[x].steps[1], table[x].falls);
        assert_eq!([2, 3, 5, 6].map(sideways), [(1, 1, 8), (2, 2, 8), (2, 0, 0), (0, 0, 0)]);
    }
}
