//! Breadth first from the start and from every win, until the two meet.

use std::hash::Hash;
use std::hint::select_unpredictable;

use super::budget::{Budget, GaveUp};
use super::positions::{self, BATCH, PositionSet};
use super::puzzle::Puzzle;

/// Layers here are huge, and each batch is looked up in both ends, so larger ones pay.
const LARGE_BATCH: usize = 8 * BATCH;

/// The positions of a shortest win from `from`, which is not one itself, both ends included.
/// It raises `at_least` as it rules out each length.
pub(super) fn meet<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    wins: Vec<P::Position>,
    max_moves: u32,
    at_least: &mut usize,
    budget: &mut Budget,
) -> Result<Option<Vec<P::Position>>, GaveUp> {
    let cost = positions::cost(puzzle);
    let after = |last: Option<&P::Position>, at: &P::Position, out: &mut Vec<_>| match last {
        Some(last) => puzzle.moves_after(last, at, |next| out.push(next)),
        None => puzzle.moves(at, |_, next| out.push(next)),
    };
    let before =
        |next: Option<&_>, at: &_, out: &mut Vec<_>| puzzle.undo(at, next, |last| out.push(last));
    let (mut ahead, mut behind) = (End::new(&[from]), End::new(&wins));
    for ruled_out in 0..max_moves {
        *at_least = (*at_least).max(ruled_out as usize + 1);
        let met = match (ahead.frontier(), behind.frontier()) {
            (0, _) | (_, 0) => break,
            (forward, backward) if forward <= backward => {
                ahead.grow(&behind, after, cost, budget)?
            }
            _ => behind.grow(&ahead, before, cost, budget)?,
        };
        if let Some(middle) = met {
            let mut line = ahead.line_from(&middle);
            line.reverse();
            line.extend(behind.line_from(&middle).into_iter().skip(1));
            return Ok(Some(line));
        }
    }
    Ok(None)
}

const NO_PARENT: u32 = u32::MAX;

/// The positions within some moves of one end.
struct End<T> {
    seen: PositionSet<T>,
    /// For each position, one in the layer before.
    parents: Vec<u32>,
    /// The first number of the last layer.
    layer: usize,
}

impl<T: Clone + Eq + Hash> End<T> {
    fn new(positions: &[T]) -> Self {
        let mut seen = PositionSet::default();
        positions.iter().for_each(|position| _ = seen.insert(position));
        Self { parents: vec![NO_PARENT; seen.list().len()], seen, layer: 0 }
    }

    /// The size of the last layer.
    fn frontier(&self) -> usize {
        self.parents.len() - self.layer
    }

    /// Adds a layer, and stops at the first position that `other` has too. The ends shared none
    /// before, so any that they share now lies on a shortest win.
    fn grow(
        &mut self,
        other: &Self,
        neighbors: impl Fn(Option<&T>, &T, &mut Vec<T>),
        cost: u64,
        budget: &mut Budget,
    ) -> Result<Option<T>, GaveUp> {
        let end = self.parents.len();
        let mut next = std::mem::replace(&mut self.layer, end);
        let (mut batch, mut sources, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        while next < end {
            while next < end && batch.len() < LARGE_BATCH {
                let list = self.seen.list();
                neighbors(list.get(self.parents[next] as usize), &list[next], &mut batch);
                sources.resize(batch.len(), next as u32);
                next += 1;
            }
            let known = self.parents.len();
            self.seen.insert_all(&batch, &mut numbers);
            // Known positions all write to a spare place past the end, which saves a branch.
            let spare = self.seen.list().len();
            self.parents.resize(spare + 1, NO_PARENT);
            for (&number, source) in numbers.iter().zip(sources.drain(..)) {
                let number = number as usize;
                self.parents[select_unpredictable(number < known, spare, number)] = source;
            }
            self.parents.pop();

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

    /// The positions from `position` to this end.
    fn line_from(&self, position: &T) -> Vec<T> {
        let parent =
            |&number: &u32| Some(self.parents[number as usize]).filter(|&it| it != NO_PARENT);
        let numbers = std::iter::successors(self.seen.find(position), parent);
        numbers.map(|number| self.seen.list()[number as usize].clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::Graph;

    #[test]
    fn the_ends_meet_on_a_shortest_win_within_the_limit() {
        let exits: &[&[usize]] = &[&[1, 2], &[3], &[4], &[4], &[5], &[], &[5]];
        let graph = Graph { exits, win: 5, bounds: &[] };
        let line = |win, moves| meet(&graph, 0, vec![win], moves, &mut 0, &mut Budget::default());
        assert_eq!(line(5, 3), Ok(Some(vec![0, 2, 4, 5])));
        assert_eq!(line(5, 2), Ok(None));
        assert_eq!(line(6, u32::MAX), Ok(None));
    }
}
