//! The forward solver: best first, and from both ends where that is slow and the puzzle allows.

use super::best_first::BestFirst;
use super::both_ends::meet;
use super::budget::{Budget, GaveUp, Outcome};
use super::puzzle::{Puzzle, cold_moves};

/// The work after which a search asks for the puzzle's wins. Most searches end sooner, and listing
/// the wins would cost them more than it saves.
const HEAD_START: u64 = 500_000;
/// With more wins than this, searching back from them all gains little.
const MOST_WINS: usize = 100_000;

/// Finds a shortest win from the start: the same one on every platform.
pub fn solve<P: Puzzle>(puzzle: &P, budget: &mut Budget) -> Outcome<Vec<P::Move>> {
    solve_from(puzzle, puzzle.start(), u32::MAX, budget)
}

/// Finds a shortest win from `from`, looking no further than `max_moves`: `Unsolvable` means that
/// there is no win that short.
#[inline(never)]
pub fn solve_from<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    max_moves: u32,
    budget: &mut Budget,
) -> Outcome<Vec<P::Move>> {
    let line = shortest_line(puzzle, from, max_moves, &mut 0, budget);
    line.map(|line| moves_along(puzzle, &line?)).into()
}

/// The positions of a shortest win, both ends included. On giving up, it has raised `at_least` to
/// a length that no win beats.
pub(super) fn shortest_line<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    max_moves: u32,
    at_least: &mut usize,
    budget: &mut Budget,
) -> Result<Option<Vec<P::Position>>, GaveUp> {
    if puzzle.is_won(&from) {
        return Ok(Some(vec![from]));
    }
    let mut search = BestFirst::new(puzzle, from.clone(), max_moves);
    let early = budget.portion(HEAD_START, |budget| search.run(budget));
    *at_least = search.at_least();
    if early.is_ok() || budget.left() == 0 {
        return early;
    }
    let Some(wins) = puzzle.wins(MOST_WINS) else {
        let late = search.run(budget);
        *at_least = search.at_least();
        return late;
    };
    drop(search);
    meet(puzzle, from, wins, max_moves, at_least, budget)
}

/// Every position that play can reach, for when distances are not wanted.
pub fn reachable<P: Puzzle>(puzzle: &P, budget: &mut Budget) -> Result<Vec<P::Position>, GaveUp> {
    let everywhere = WithoutWins(puzzle);
    let mut search = BestFirst::new(&everywhere, puzzle.start(), u32::MAX);
    search.run(budget)?;
    Ok(search.into_positions())
}

/// A puzzle with its wins hidden, so that a search goes everywhere.
struct WithoutWins<'a, P>(&'a P);

impl<P: Puzzle> Puzzle for WithoutWins<'_, P> {
    type Position = P::Position;
    type Move = P::Move;

    fn start(&self) -> P::Position {
        self.0.start()
    }

    fn is_won(&self, _: &P::Position) -> bool {
        false
    }

    fn moves(&self, position: &P::Position, visit: impl FnMut(P::Move, P::Position)) {
        if !(P::WIN_ENDS_PLAY && self.0.is_won(position)) {
            self.0.moves(position, visit);
        }
    }

    fn moves_after(
        &self,
        last: &P::Position,
        at: &P::Position,
        mut visit: impl FnMut(P::Position),
    ) {
        // Swapping two moves is not safe if play could end between them.
        if P::WIN_ENDS_PLAY {
            self.moves(at, |_, next| visit(next))
        } else {
            self.0.moves_after(last, at, visit)
        }
    }

    fn position_bytes(&self) -> usize {
        self.0.position_bytes()
    }
}

/// The first move from each position of `line` to the next. Searches store no moves, and find the
/// few that they report again.
#[inline(never)]
pub(super) fn moves_along<'a, P: Puzzle<Position: 'a>>(
    puzzle: &P,
    line: impl IntoIterator<Item = &'a P::Position, IntoIter: Clone>,
) -> Option<Vec<P::Move>> {
    let line = line.into_iter();
    let between = |(from, to): (&P::Position, &P::Position)| {
        let mut found = None;
        cold_moves(puzzle, from, &mut |step, next| {
            if found.is_none() && next == *to {
                found = Some(step);
            }
        });
        found
    };
    line.clone().zip(line.skip(1)).map(between).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::Graph;

    const CHAIN: Graph = Graph { exits: &[&[1], &[2], &[3], &[]], win: 2, bounds: &[] };

    #[test]
    fn a_search_tells_a_win_from_none_and_from_giving_up() {
        let from = |node, work| solve_from(&CHAIN, node, u32::MAX, &mut Budget::new(work));
        assert_eq!(from(0, 9), Outcome::Solved(vec![1, 2]));
        assert_eq!(from(2, 0), Outcome::Solved(vec![]));
        assert_eq!(from(3, 9), Outcome::Unsolvable);
        assert_eq!(from(0, 0), Outcome::GaveUp);
    }

    #[test]
    fn nothing_beyond_a_win_is_reachable() {
        assert_eq!(reachable(&CHAIN, &mut Budget::default()), Ok(vec![0, 1, 2]));
    }
}
