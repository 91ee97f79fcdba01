//! Breadth first from the start and from every win, until the two meet.

use std::hash::Hash;

use super::positions::{self, BATCH, Positions};
use super::{Budget, GaveUp, Puzzle};

/// The positions of a shortest win from `from`, which is not one itself, both ends included.
pub(super) fn meet<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    wins: Vec<P::Position>,
    max_moves: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<P::Position>>, GaveUp> {
    let cost = positions::cost(puzzle);
    let after = |at: &P::Position, out: &mut Vec<_>| puzzle.moves(at, |_, next| out.push(next));
    let before = |at: &P::Position, out: &mut Vec<_>| puzzle.undo(at, |last| out.push(last));
    let (mut ahead, mut behind) = (End::new([from]), End::new(wins));
    for _ in 0..max_moves {
        let met = match (ahead.frontier(), behind.frontier()) {
            (0, _) | (_, 0) => break,
            (forward, backward) if forward <= backward => {
                ahead.grow(&behind, after, cost, budget)?
            }
            _ => behind.grow(&ahead, before, cost, budget)?,
        };
        if let Some(middle) = met {
            let mut line = ahead.line_from(&middle, before);
            line.reverse();
            line.extend(behind.line_from(&middle, after).into_iter().skip(1));
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// The positions within some moves of one end. A position's number tells its layer, so no more
/// is stored.
struct End<T> {
    seen: Positions<T>,
    /// The first number of each layer.
    layers: Vec<u32>,
}

impl<T: Clone + Eq + Hash> End<T> {
    fn new(positions: impl IntoIterator<Item = T>) -> Self {
        let mut seen = Positions::default();
        positions.into_iter().for_each(|position| _ = seen.insert(position));
        Self { seen, layers: vec![0] }
    }

    /// The size of the last layer.
    fn frontier(&self) -> usize {
        self.seen.list().len() - self.layers.last().map_or(0, |&first| first as usize)
    }

    /// Adds a layer, and stops at the first position that `other` has too. The ends shared none
    /// before, so any that they share now lies on a shortest win.
    fn grow(
        &mut self,
        other: &Self,
        neighbors: impl Fn(&T, &mut Vec<T>),
        cost: u64,
        budget: &mut Budget,
    ) -> Result<Option<T>, GaveUp> {
        let end = self.seen.list().len();
        let mut next = end - self.frontier();
        self.layers.push(end as u32);
        let (mut batch, mut numbers) = (Vec::new(), Vec::new());
        while next < end {
            while next < end && batch.len() < 4 * BATCH {
                neighbors(&self.seen.list()[next], &mut batch);
                next += 1;
            }
            let known = self.seen.list().len();
            self.seen.insert_all(&batch, &mut numbers);
            let new = &self.seen.list()[known..];
            if let Some(shared) = other.seen.find_any(new) {
                return Ok(Some(shared.clone()));
            }
            budget.spend(new.len() as u64 * cost)?;
            batch.clear();
            numbers.clear();
        }
        Ok(None)
    }

    /// The positions from `position` to this end, a layer at a time.
    fn line_from(&self, position: &T, neighbors: impl Fn(&T, &mut Vec<T>)) -> Vec<T> {
        let layer = |position: &T| {
            let number = self.seen.find(position)?;
            Some(self.layers.partition_point(|&first| first <= number) - 1)
        };
        let nearer = |position: &T| {
            let (wanted, mut all) = (layer(position)?.checked_sub(1)?, Vec::new());
            neighbors(position, &mut all);
            all.into_iter().find(|neighbor| layer(neighbor) == Some(wanted))
        };
        std::iter::successors(Some(position.clone()), nearer).collect()
    }
}
