//! A*, with one stack of positions for each promised length.

use super::budget::{Budget, GaveUp};
use super::positions::{self, BATCH, PositionSet};
use super::puzzle::{Puzzle, cold_moves};

/// The shortest way to a position that is known so far.
#[derive(Clone, Copy)]
struct Way {
    parent: u32,
    /// Twice the moves, plus one until the position has been expanded. One comparison then tells
    /// whether an offer is shorter: 3 moves, offered as 7, beats 8 and 9 but neither 6 nor 7.
    rank: u32,
}

const NO_WAY: Way = Way { parent: 0, rank: u32::MAX };

/// A stack this long grows by an eighth, as doubling would take more memory than a budget allows.
const LONG_STACK: usize = 1 << 20;

/// A search that can be carried on after its budget runs out. With no lower bound it is breadth first.
pub(super) struct BestFirst<'a, P: Puzzle> {
    puzzle: &'a P,
    max_moves: u32,
    seen: PositionSet<P::Position>,
    ways: Vec<Way>,
    /// The positions to expand, by the least length of a win through them. Taking the newest first
    /// reaches a win early in the last stack.
    open: Vec<Vec<u32>>,
    /// No win is shorter.
    length: usize,
}

impl<'a, P: Puzzle> BestFirst<'a, P> {
    /// A search from a position that is not a win.
    pub fn new(puzzle: &'a P, from: P::Position, max_moves: u32) -> Self {
        let mut seen = PositionSet::default();
        seen.insert(&from);
        let ways = vec![Way { parent: 0, rank: 1 }];
        let mut search = Self { puzzle, max_moves, seen, ways, open: Vec::new(), length: 0 };
        search.queue(0, 0);
        search
    }

    /// The positions of a shortest win, both ends included.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<P::Position>>, GaveUp> {
        let (puzzle, cost) = (self.puzzle, positions::cost(self.puzzle));
        let mut batch = Vec::with_capacity(2 * BATCH);
        let mut offers: Vec<Way> = Vec::with_capacity(2 * BATCH);
        let (mut numbers, mut better) = (Vec::with_capacity(2 * BATCH), Vec::new());
        while self.length < self.open.len() {
            while batch.len() < BATCH
                && let Some(parent) = self.open[self.length].pop()
            {
                let way = self.ways[parent as usize];
                if way.rank % 2 == 1 {
                    self.ways[parent as usize].rank -= 1;
                    let list = self.seen.list();
                    let position = &list[parent as usize];
                    match parent {
                        0 => cold_moves(puzzle, position, &mut |_, next| batch.push(next)),
                        _ => puzzle.moves_after(&list[way.parent as usize], position, |next| {
                            batch.push(next)
                        }),
                    }
                    offers.resize(batch.len(), Way { parent, rank: way.rank + 2 });
                }
            }
            if batch.is_empty() {
                self.open[self.length] = Vec::new();
                self.length += 1;
                continue;
            }
            let known = self.ways.len();
            self.seen.insert_all(&batch, &mut numbers);
            self.ways.resize(self.seen.list().len(), NO_WAY);

            // Few offers are improvements, and which cannot be predicted: sift without a branch.
            better.resize(better.len().max(numbers.len()), 0);
            let mut count = 0;
            for (&number, &offer) in numbers.iter().zip(&offers) {
                let way = &mut self.ways[number as usize];
                let improves = offer.rank < way.rank;
                *way = std::hint::select_unpredictable(improves, offer, *way);
                better[count] = number;
                count += usize::from(improves);
            }
            for &number in &better[..count] {
                // The parent promised a move at least, so this win keeps its promise.
                if puzzle.is_won(&self.seen.list()[number as usize]) {
                    budget.spend((self.ways.len() - known) as u64 * cost).ok();
                    return Ok(Some(self.line_to(number)));
                }
                self.queue(number, self.ways[number as usize].rank / 2);
            }
            batch.clear();
            offers.clear();
            numbers.clear();
            budget.spend((self.ways.len() - known) as u64 * cost)?;
        }
        Ok(None)
    }

    /// No win is shorter than this.
    pub fn at_least(&self) -> usize {
        self.length
    }

    /// Every position met.
    pub fn into_positions(self) -> Vec<P::Position> {
        self.seen.into_list()
    }

    #[inline]
    fn queue(&mut self, number: u32, moves: u32) {
        let bound = self.puzzle.lower_bound(&self.seen.list()[number as usize]);
        let length = bound.map(|bound| moves.saturating_add(bound.max(1)));
        if let Some(length) = length.filter(|&length| length <= self.max_moves) {
            let length = self.length.max(length as usize);
            if length >= self.open.len() {
                self.open.resize_with(length + 1, Vec::new);
            }
            let stack = &mut self.open[length];
            if stack.len() >= LONG_STACK && stack.len() == stack.capacity() {
                stack.reserve_exact(stack.len() / 8);
            }
            stack.push(number);
        }
    }

    fn line_to(&self, end: u32) -> Vec<P::Position> {
        let parent = |&number: &u32| (number != 0).then(|| self.ways[number as usize].parent);
        let numbers = std::iter::successors(Some(end), parent);
        let mut line: Vec<_> = numbers.map(|it| self.seen.list()[it as usize].clone()).collect();
        line.reverse();
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::Graph;

    #[test]
    fn a_position_is_expanded_again_when_a_shorter_way_to_it_turns_up() {
        // The bound holds back 1, so 4 is first met the long way round, through 2 and 3.
        let exits: &[&[usize]] = &[&[1, 2], &[4], &[3], &[4], &[5], &[6], &[7], &[]];
        let graph = Graph { exits, win: 7, bounds: &[0, 4] };
        let line = BestFirst::new(&graph, 0, u32::MAX).run(&mut Budget::default());
        assert_eq!(line, Ok(Some(vec![0, 1, 4, 5, 6, 7])));
        assert_eq!(BestFirst::new(&graph, 0, 4).run(&mut Budget::default()), Ok(None));
    }

    #[test]
    fn a_search_carries_on_after_its_budget_has_run_out() {
        let graph = Graph { exits: &[&[1], &[2], &[3], &[]], win: 3, bounds: &[] };
        let mut search = BestFirst::new(&graph, 0, u32::MAX);
        assert_eq!(search.run(&mut Budget::new(1)), Err(GaveUp));
        assert_eq!(search.run(&mut Budget::default()), Ok(Some(vec![0, 1, 2, 3])));
    }
}
