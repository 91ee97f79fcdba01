//! Wins that may not be shortest, for when the exact search gives up.

use std::hash::Hasher;

use super::budget::{Budget, GaveUp};
use super::forward::{moves_along, shortest_line};
use super::positions::{self, PositionSet, WordHasher};
use super::puzzle::Puzzle;

/// The width of the first beam, and how much wider each next one is.
const FIRST_WIDTH: usize = 64;
const WIDENING: usize = 8;
/// The work of estimating and ranking a position.
const OFFER_WORK: u64 = 3;

/// What is known once a search has given up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unproven<M> {
    /// No win has fewer moves.
    pub at_least: usize,
    /// The shortest win that was found.
    pub best: Option<Vec<M>>,
}

/// A shortest win, `None` if there is proven to be no win, or else what is known.
pub type Attempt<M> = Result<Option<Vec<M>>, Unproven<M>>;

/// `attempt` with any win in it rewritten.
pub fn map_win<M, N>(attempt: Attempt<M>, change: impl FnOnce(Vec<M>) -> Vec<N>) -> Attempt<N> {
    match attempt {
        Ok(win) => Ok(win.map(change)),
        Err(Unproven { at_least, best }) => Err(Unproven { at_least, best: best.map(change) }),
    }
}

/// The exact search from `from`, with the bound that it has proven if it gives up.
pub(crate) fn exact<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    mut budget: Budget,
) -> Attempt<P::Move> {
    let mut at_least = 1;
    match shortest_line(puzzle, from, u32::MAX, &mut at_least, &mut budget) {
        Ok(line) => Ok(line.and_then(|line| moves_along(puzzle, &line))),
        Err(GaveUp) => Err(Unproven { at_least, best: None }),
    }
}

/// The exact search and, if that gives up, ever wider beams on a second `budget`.
pub(crate) fn attempt<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    mut budget: Budget,
) -> Attempt<P::Move> {
    exact(puzzle, from.clone(), budget).map_err(|mut known| {
        let (mut width, mut estimate) = (FIRST_WIDTH, |at: &_| puzzle.lower_bound(at));
        while budget.left() > 0 && width < usize::MAX / WIDENING {
            let max_moves = known.best.as_ref().map_or(usize::MAX, |best| best.len() - 1);
            if max_moves < known.at_least {
                break;
            }
            // A narrow beam can wander for ever, so each leaves work for the next.
            let found = budget.portion(budget.left().div_ceil(2), |budget| {
                Beam { width, max_moves, salt: 0 }.run(puzzle, &from, &mut estimate, budget)
            });
            known.best = found.or(known.best);
            width *= WIDENING;
        }
        known
    })
}

/// Breadth first, but keeping only the most promising positions of each layer.
pub(crate) struct Beam {
    pub width: usize,
    pub max_moves: usize,
    /// Decides between positions that are as promising as each other.
    pub salt: u64,
}

impl Beam {
    /// A win from `from`, which is not one itself. `estimate` is `None` for a hopeless position.
    pub fn run<P: Puzzle>(
        &self,
        puzzle: &P,
        from: &P::Position,
        estimate: &mut dyn FnMut(&P::Position) -> Option<u32>,
        budget: &mut Budget,
    ) -> Option<Vec<P::Move>> {
        let (cost, mut room) = (positions::cost(puzzle), 0);
        let (mut kept, mut parents, mut layer) = (PositionSet::default(), vec![0], 0);
        let (mut offered, mut offers) = (PositionSet::default(), Vec::new());
        kept.insert(from);
        for _ in 0..self.max_moves {
            for parent in std::mem::replace(&mut layer, parents.len())..parents.len() {
                let known = offered.list().len();
                puzzle.moves(&kept.list()[parent], |_, next| _ = offered.insert(&next));
                let count = offered.list().len();
                // Each layer's offers reuse the room of the last.
                let grown = count.saturating_sub(room);
                room += grown;
                budget
                    .spend((1 + grown as u64) * cost + (count - known) as u64 * OFFER_WORK)
                    .ok()?;
                for (number, next) in offered.list().iter().enumerate().skip(known) {
                    if puzzle.is_won(next) {
                        let back = |&it: &usize| (it != 0).then(|| parents[it] as usize);
                        let before = std::iter::successors(Some(parent), back);
                        let mut line = vec![next.clone()];
                        line.extend(before.map(|it| kept.list()[it].clone()));
                        line.reverse();
                        return moves_along(puzzle, &line);
                    }
                    if kept.find(next).is_none()
                        && let Some(estimate) = estimate(next)
                    {
                        let lot = scramble(self.salt ^ ((parent as u64) << 32 | number as u64));
                        offers.push([estimate, lot as u32, number as u32, parent as u32]);
                    }
                }
            }
            if offers.is_empty() {
                break;
            }
            offers.sort_unstable();
            for [_, _, number, parent] in offers.drain(..).take(self.width) {
                kept.insert(&offered.list()[number as usize]);
                parents.push(parent);
            }
            offered.clear();
        }
        None
    }
}

/// A number that bears no plain relation to `number`, and is the same on every platform.
pub(crate) fn scramble(number: u64) -> u64 {
    let mut hasher = WordHasher::default();
    [number, 1, 2].into_iter().for_each(|word| hasher.write_u64(word));
    hasher.finish().rotate_left(32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::Graph;

    #[test]
    fn a_narrow_beam_follows_the_estimate_and_a_wide_one_finds_the_short_way() {
        let graph = Graph { exits: &[&[1, 2], &[4], &[3], &[4], &[]], win: 4, bounds: &[] };
        let run = |width, max_moves| {
            let mut estimate = |&at: &usize| Some(u32::from(at == 1));
            Beam { width, max_moves, salt: 0 }.run(
                &graph,
                &0,
                &mut estimate,
                &mut Budget::default(),
            )
        };
        assert_eq!(
            [run(1, 9), run(2, 9), run(1, 2)],
            [Some(vec![2, 3, 4]), Some(vec![1, 4]), None]
        );
    }
}
