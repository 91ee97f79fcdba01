//! Breadth first from the start and from every win, until the two meet.

use std::hash::Hash;
use std::slice;

use super::budget::{Budget, GaveUp};
use super::numbered::NumberedSet;
use super::positions::{self, BATCH, PositionSet};
use super::puzzle::{Numbering, Puzzle, cold_moves};

/// Layers here are huge, and each batch is looked up in both ends, so larger ones pay.
const LARGE_BATCH: usize = 8 * BATCH;

/// Appends the positions next to the second argument, which the search came to from the first.
type Neighbors<'a, T> = &'a dyn Fn(Option<&T>, &T, &mut Vec<T>);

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
    let after: Neighbors<'_, _> = &|last, at, out| match last {
        Some(last) => puzzle.moves_after(last, at, |next| out.push(next)),
        None => cold_moves(puzzle, at, &mut |_, next| out.push(next)),
    };
    let before: Neighbors<'_, _> = &|next, at, out| puzzle.undo(at, next, |last| out.push(last));
    let numbering = puzzle.numbering();
    let numbering = numbering.as_deref().filter(|it| NumberedSet::fits(*it, budget));
    let (mut ahead, mut behind) = (End::new(&[from], numbering), End::new(&wins, numbering));
    for ruled_out in 0..max_moves {
        *at_least = (*at_least).max(ruled_out as usize + 1);
        let met = match (ahead.frontier(), behind.frontier()) {
            (0, _) | (_, 0) => break,
            (forward, backward) if forward <= backward => {
                ahead.grow(&behind, after, cost, budget)?
            }
            _ => behind.grow(&ahead, before, cost, budget)?,
        };
        let Some(middle) = met else { continue };
        let mut line = ahead.line_from(&middle, numbering);
        line.reverse();
        // The ends may have met in mirror images, so the second half is played out from the first.
        for image in behind.line_from(&middle, numbering).iter().skip(1) {
            let mut nexts = Vec::new();
            after(None, &line[line.len() - 1], &mut nexts);
            line.extend(last_like(image, &nexts, numbering).map(|it| nexts.swap_remove(it)));
        }
        return Ok(Some(line));
    }
    Ok(None)
}

/// The place of the last of `list` that is `position`, or shares its number.
fn last_like<T: Eq>(
    position: &T,
    list: &[T],
    numbering: Option<&dyn Numbering<T>>,
) -> Option<usize> {
    let Some(numbering) = numbering else { return list.iter().rposition(|it| it == position) };
    let number = numbering.numbers(slice::from_ref(position))[0];
    list.chunks(LARGE_BATCH).enumerate().rev().find_map(|(nth, chunk)| {
        Some(nth * LARGE_BATCH + numbering.numbers(chunk).iter().position(|&it| it == number)?)
    })
}

enum Seen<'a, T> {
    Hashed(PositionSet<T>),
    Numbered(NumberedSet<'a, T>),
}

const NO_PARENT: u32 = u32::MAX;

/// The positions within some moves of one end.
struct End<'a, T> {
    seen: Seen<'a, T>,
    /// For each position, the place of one in the layer before.
    parents: Vec<u32>,
    /// The first place of the last layer.
    layer: usize,
}

impl<'a, T: Clone + Eq + Hash> End<'a, T> {
    fn new(positions: &[T], numbering: Option<&'a dyn Numbering<T>>) -> Self {
        let seen = match numbering {
            Some(numbering) => Seen::Numbered(NumberedSet::new(numbering)),
            None => Seen::Hashed(PositionSet::default()),
        };
        let mut end = Self { seen, parents: Vec::new(), layer: 0 };
        end.parents = vec![NO_PARENT; end.insert_all(positions).len()];
        end
    }

    fn list(&self) -> &[T] {
        match &self.seen {
            Seen::Hashed(set) => set.list(),
            Seen::Numbered(set) => set.list(),
        }
    }

    /// Inserts each of `batch` in turn, and gives the places in it of those that were new.
    fn insert_all(&mut self, batch: &[T]) -> Vec<u32> {
        match &mut self.seen {
            Seen::Hashed(set) => set.insert_new(batch),
            Seen::Numbered(set) => set.insert_all(batch),
        }
    }

    /// The place of the first of `batch` that this end has met.
    fn find_any(&self, batch: &[T]) -> Option<usize> {
        match &self.seen {
            Seen::Hashed(set) => set.find_any(batch),
            Seen::Numbered(set) => set.find_any(batch),
        }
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
        neighbors: Neighbors<'_, T>,
        cost: u64,
        budget: &mut Budget,
    ) -> Result<Option<T>, GaveUp> {
        let end = self.parents.len();
        let mut next = std::mem::replace(&mut self.layer, end);
        let (mut batch, mut sources) = (Vec::new(), Vec::new());
        while next < end {
            let list = self.list();
            while next < end && batch.len() < LARGE_BATCH {
                neighbors(list.get(self.parents[next] as usize), &list[next], &mut batch);
                sources.resize(batch.len(), next as u32);
                next += 1;
            }
            let known = self.parents.len();
            let places = self.insert_all(&batch);
            self.parents.extend(places.iter().map(|&place| sources[place as usize]));

            let new = &self.list()[known..];
            if let Some(shared) = other.find_any(new) {
                return Ok(Some(new[shared].clone()));
            }
            budget.spend(new.len() as u64 * cost)?;
            batch.clear();
            sources.clear();
        }
        Ok(None)
    }

    /// The positions from `position`, or the image of it that was met, to this end.
    fn line_from(&self, position: &T, numbering: Option<&dyn Numbering<T>>) -> Vec<T> {
        let parent = |&place: &usize| {
            Some(self.parents[place]).filter(|&it| it != NO_PARENT).map(|it| it as usize)
        };
        let places = std::iter::successors(last_like(position, self.list(), numbering), parent);
        places.map(|place| self.list()[place].clone()).collect()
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
