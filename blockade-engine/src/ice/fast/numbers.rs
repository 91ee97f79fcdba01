//! A number for each way to place a level's pieces, which its mirror images share.
//!
//! Twins on the floor cells `a < b < c` are the `C(a, 1) + C(b, 2) + C(c, 3)`th way to choose three.
//! Each set of twins is one digit of the whole number.

use super::symmetries::Symmetries;
use crate::grid::{Cell, Symmetry};
use crate::ice::key::Key;
use crate::ice::rules::Rules;
use crate::search::Numbering;

/// The numbering of a level whose positions are only where its pieces are.
pub struct Numbers<'a> {
    rules: &'a Rules,
    count: u32,
    /// For each symmetry, the index of the image of `[0, 0]`, and what each column and row add to it.
    images: Vec<[i16; 3]>,
    /// For each slot and each cell's index, what a body there adds to the number.
    weights: Vec<u32>,
}

impl<'a> Numbers<'a> {
    /// `None` if the numbers would not fit.
    pub fn new(rules: &'a Rules, symmetries: &Symmetries) -> Option<Self> {
        let (board, floor) = (&rules.board, rules.board.floor_count());
        // Pascal's triangle, a column for each slot, times the count of the digits before.
        let (mut weights, mut column) = (Vec::new(), vec![1u32; floor + 1]);
        for (slot, body) in rules.bodies.iter().enumerate() {
            if slot == body.twins.0 {
                column = vec![column[floor]; floor + 1];
            }
            let mut sum = 0u32;
            for entry in &mut column {
                (*entry, sum) = (sum, sum.saturating_add(*entry));
            }
            let first = weights.len();
            weights.resize(first + rules.index_count(), 0);
            board.floor().zip(&column).for_each(|(at, &it)| weights[first + rules.index(at)] = it);
        }
        let image = |symmetry: &Symmetry| {
            let index = |x, y| rules.index(symmetry.cell(board, Cell::new(x, y))) as i16;
            [index(0, 0), index(1, 0) - index(0, 0), index(0, 1) - index(0, 0)]
        };
        let images = [Symmetry::IDENTITY].iter().chain(&symmetries.list).map(image).collect();
        (column[floor] < u32::MAX).then_some(Self { rules, count: column[floor], images, weights })
    }

    /// The least number of the images of each of `count` positions. `fields` has a row for each
    /// slot, so that every loop is over a row and has no branch.
    fn least(&self, fields: &[i16], count: usize) -> Vec<u32> {
        let rules = self.rules;
        let (mut least, mut cells) = (vec![u32::MAX; count], vec![0; fields.len()]);
        for &[corner, across, down] in &self.images {
            let bits = rules.column_bits;
            for (cell, &index) in cells.iter_mut().zip(fields) {
                *cell = corner + across * (index & ((1 << bits) - 1)) + down * (index >> bits);
            }
            for (slot, body) in rules.bodies.iter().enumerate() {
                let (sorted, row) = cells.split_at_mut(slot * count);
                for twin in body.twins.0..slot {
                    for (low, high) in sorted[twin * count..][..count].iter_mut().zip(&mut *row) {
                        (*low, *high) = (i16::min(*low, *high), i16::max(*low, *high));
                    }
                }
            }
            let mut sums = vec![0; count];
            for (slot, weights) in self.weights.chunks(rules.index_count()).enumerate() {
                for (sum, &cell) in sums.iter_mut().zip(&cells[slot * count..]) {
                    *sum += weights[usize::from(cell as u16)];
                }
            }
            least.iter_mut().zip(sums).for_each(|(least, sum)| *least = sum.min(*least));
        }
        least
    }
}

impl<const WORDS: usize> Numbering<Key<WORDS>> for Numbers<'_> {
    fn count(&self) -> u32 {
        self.count
    }

    fn numbers(&self, keys: &[Key<WORDS>]) -> Vec<u32> {
        let mut fields = Vec::with_capacity(keys.len() * self.rules.bodies.len());
        for slot in 0..self.rules.bodies.len() {
            fields.extend(keys.iter().map(|key| key.field(self.rules, slot) as i16));
        }
        self.least(&fields, keys.len())
    }
}
