//! Breadth-first search that keeps no edges, for puzzles whose moves can all be undone.

use std::hash::Hash;

use super::budget::{Budget, GaveUp};
use super::forward::moves_along;
use super::positions::{self, BATCH, PositionSet};
use super::puzzle::Puzzle;

/// The positions that play can reach, in order of their distance from a win.
///
/// It has a [`Table`](super::Table)'s distances for about four fifths of the time, as it can skip the
/// moves that only reorder others. Its gain is that a board of no use is found out halfway, or sooner.
#[derive(Clone, Debug)]
pub struct Layers<P> {
    positions: PositionSet<P>,
    /// The number of the position from which each was reached. A source is its own.
    parents: Vec<u32>,
    /// Where each layer ends among the positions.
    ends: Vec<usize>,
    /// Successors that have yet to be looked up, each with its parent.
    batch: Vec<(P, u32)>,
}

impl<P> Default for Layers<P> {
    fn default() -> Self {
        let (positions, parents, ends, batch) = Default::default();
        Self { positions, parents, ends, batch }
    }
}

impl<P: Clone + Eq + Hash> Layers<P> {
    /// Searches out from the start for every win, and then back from those. It says `false` at once if
    /// the start is under `least` moves from a win, and halfway if there is none. It gives up on more
    /// than `most` positions.
    pub fn refill<Z: Puzzle<Position = P>>(
        &mut self,
        puzzle: &Z,
        least: u32,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        const { assert!(Z::REVERSIBLE && !Z::WIN_ENDS_PLAY) };
        let is_won = |position: &&P| puzzle.is_won(position);
        self.begin(&[puzzle.start()]);
        loop {
            let layer = self.layer(self.hardest());
            if self.hardest() < least && layer.iter().any(|it| is_won(&it)) {
                return Ok(false);
            }
            if !self.add_layer(puzzle, most, budget)? {
                break;
            }
        }
        let wins: Vec<_> = self.positions().iter().filter(is_won).cloned().collect();
        self.begin(&wins);
        while self.add_layer(puzzle, most, budget)? {}
        Ok(!wins.is_empty())
    }

    fn begin(&mut self, sources: &[P]) {
        self.positions.clear();
        self.parents.clear();
        self.parents.extend(sources.iter().map(|source| self.positions.insert(source).0));
        self.ends.clear();
        self.ends.push(sources.len());
    }

    /// Adds the positions that are one move past the last layer, and says whether there are any.
    #[inline(never)]
    fn add_layer<Z: Puzzle<Position = P>>(
        &mut self,
        puzzle: &Z,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let end = self.parents.len();
        let mut number = end - self.layer(self.hardest()).len();
        let Self { positions, parents, batch, .. } = self;
        while number < end && parents.len() <= most {
            batch.clear();
            while number < end && batch.len() < BATCH {
                let (list, parent) = (positions.list(), parents[number] as usize);
                let mut visit = |next| batch.push((next, number as u32));
                match parent == number {
                    true => puzzle.moves(&list[number], |_, next| visit(next)),
                    false => puzzle.moves_after(&list[parent], &list[number], visit),
                }
                number += 1;
            }
            // Which are new cannot be predicted, so each writes its parent where the next new one goes.
            parents.resize(parents.len() + batch.len(), 0);
            for (next, parent) in &*batch {
                parents[positions.list().len()] = *parent;
                positions.insert(next);
            }
            parents.truncate(positions.list().len());
        }
        let count = self.parents.len();
        budget.spend((count - end) as u64 * positions::cost(puzzle))?;
        self.ends.extend((count > end).then_some(count));
        if count > most { Err(GaveUp) } else { Ok(count > end) }
    }

    /// Every position, nearest to a win first.
    pub fn positions(&self) -> &[P] {
        self.positions.list()
    }

    /// The greatest distance.
    pub fn hardest(&self) -> u32 {
        self.ends.len().saturating_sub(1) as u32
    }

    /// The positions that are `distance` moves from a win.
    pub fn layer(&self, distance: u32) -> &[P] {
        let end = |layer: usize| self.ends.get(layer).copied().unwrap_or(self.parents.len());
        let first = (distance as usize).checked_sub(1).map_or(0, end);
        &self.positions()[first..end(distance as usize)]
    }

    /// The moves of a shortest win from `position`, if it was reached.
    pub fn solution<Z: Puzzle<Position = P>>(
        &self,
        puzzle: &Z,
        position: &P,
    ) -> Option<Vec<Z::Move>> {
        let parent = |&number: &u32| Some(self.parents[number as usize]).filter(|&it| it != number);
        let line = std::iter::successors(Some(self.positions.find(position)?), parent);
        moves_along(puzzle, line.map(|number| &self.positions()[number as usize]))
    }
}
