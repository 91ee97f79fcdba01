//! The ways to turn or mirror a level that change none of its moves and none of its wins.

use crate::grid::{Cell, Dir, Symmetry};
use crate::ice::rules::{Body, Rules};

/// The symmetries of a level. Where its pieces start does not matter.
#[derive(Clone, Debug, Default)]
pub struct Symmetries {
    /// All but the identity.
    pub(super) list: Vec<Symmetry>,
    /// For each cell's index, the least index of its images. Empty if there are no symmetries.
    ranks: Vec<u16>,
}

impl Symmetries {
    /// Those of a level of single blocks that is scanned and has no circuit.
    pub fn new(rules: &Rules) -> Self {
        let board = &rules.board;
        let holds = |&symmetry: &Symmetry| {
            let is_alike = |cell: Cell| {
                let image = symmetry.cell(board, cell);
                let powers = |body: &Body, at| rules.powered_by(body, rules.index(at));
                let is_fenced_alike =
                    |dir| rules.is_fenced(cell, dir) == rules.is_fenced(image, symmetry.dir(dir));
                board.contains(image)
                    && rules.square(cell).tile == rules.square(image).tile
                    && rules.bodies.iter().all(|body| powers(body, cell) == powers(body, image))
                    && Dir::ALL.into_iter().all(is_fenced_alike)
            };
            // The plates rule out most at once.
            rules.plates.iter().copied().chain(board.cells()).all(is_alike)
        };
        let list: Vec<_> = Symmetry::ALL[1..].iter().copied().filter(holds).collect();
        let mut ranks = vec![0; if list.is_empty() { 0 } else { rules.index_count() }];
        for cell in board.cells().take(ranks.len()) {
            let images = list.iter().map(|it| rules.index(it.cell(board, cell)));
            ranks[rules.index(cell)] = images.fold(rules.index(cell), usize::min) as u16;
        }
        Self { list, ranks }
    }

    /// Reading order, except that a cell ranks with the first of its images. So no symmetry changes it.
    #[inline(always)]
    pub fn is_earlier(&self, rules: &Rules, cell: Cell, other: Cell) -> bool {
        if self.ranks.is_empty() {
            // With no branch: the row is the high byte.
            return u16::from_le_bytes([cell.x, cell.y]) < u16::from_le_bytes([other.x, other.y]);
        }
        self.ranks[rules.index(cell)] < self.ranks[rules.index(other)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    #[test]
    fn everything_but_the_start_has_to_match() {
        let count = |rows: &[&str]| Symmetries::new(&Rules::new(&draft(rows))).list.len();
        assert_eq!(count(&["R H .", ". r .", ". . ."]), 7);
        assert_eq!(count(&["R . r . .", ". . . . ."]), 1);
        for row in ["R . r . #", "R : r . .", "R # r o .", "R .| r . .", "R r . b B"] {
            assert_eq!(count(&[row, ". . . . ."]), 0, "{row}");
        }
    }
}
