//! A puzzle written out as a graph, for unit tests.

use super::puzzle::Puzzle;

/// Play starts at position 0, and a move is named by where it leads.
pub struct Graph {
    /// Where each position leads.
    pub exits: &'static [&'static [usize]],
    pub win: usize,
    /// The lower bounds of the first positions; the others' are 0.
    pub bounds: &'static [u32],
}

impl Puzzle for Graph {
    type Position = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_won(&self, &at: &usize) -> bool {
        at == self.win
    }

    fn moves(&self, &at: &usize, mut visit: impl FnMut(usize, usize)) {
        self.exits[at].iter().for_each(|&next| visit(next, next));
    }

    fn lower_bound(&self, &at: &usize) -> Option<u32> {
        Some(self.bounds.get(at).copied().unwrap_or(0))
    }

    fn undo(&self, at: &usize, _: Option<&usize>, visit: impl FnMut(usize)) {
        (0..self.exits.len()).filter(|&last| self.exits[last].contains(at)).for_each(visit);
    }
}
