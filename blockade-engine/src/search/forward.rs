//! The forward solver: best first, and from both ends where that is slow and the puzzle allows.

use super::best_first::BestFirst;
use super::both_ends::meet;
use super::{Budget, GaveUp, Outcome, Puzzle};

/// The work after which a search asks for the puzzle's wins.
const HEAD_START: u64 = 500_000;
/// With more wins than this, searching back from them all gains little.
const MOST_WINS: usize = 100_000;

/// Finds a shortest win from the start: the same one on every platform.
pub fn solve<P: Puzzle>(puzzle: &P, budget: &mut Budget) -> Outcome<Vec<P::Move>> {
    solve_from(puzzle, puzzle.start(), u32::MAX, budget)
}

/// Finds a shortest win from `from`, looking no further than `max_moves`: `Unsolvable` means that
/// there is no win that short.
pub fn solve_from<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    max_moves: u32,
    budget: &mut Budget,
) -> Outcome<Vec<P::Move>> {
    let line = shortest_line(puzzle, from, max_moves, budget);
    line.map(|line| moves_along(puzzle, &line?)).into()
}

/// The positions of a shortest win, both ends included.
fn shortest_line<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    max_moves: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<P::Position>>, GaveUp> {
    if puzzle.is_won(&from) {
        return Ok(Some(vec![from]));
    }
    let mut search = BestFirst::new(puzzle, from.clone(), max_moves);
    let early = budget.portion(HEAD_START, |budget| search.run(budget));
    if early.is_ok() || budget.left() == 0 {
        return early;
    }
    let Some(wins) = puzzle.wins(MOST_WINS) else { return search.run(budget) };
    drop(search);
    meet(puzzle, from, wins, max_moves, budget)
}

/// Every position that play can reach, for when distances are not wanted.
pub fn reachable<P: Puzzle>(puzzle: &P, budget: &mut Budget) -> Result<Vec<P::Position>, GaveUp> {
    let aimless = Aimless(puzzle);
    let mut search = BestFirst::new(&aimless, puzzle.start(), u32::MAX);
    search.run(budget)?;
    Ok(search.into_positions())
}

/// A puzzle with its wins hidden, so that a search goes everywhere.
struct Aimless<'a, P>(&'a P);

impl<P: Puzzle> Puzzle for Aimless<'_, P> {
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
pub(super) fn moves_along<'a, P: Puzzle<Position: 'a>>(
    puzzle: &P,
    line: impl IntoIterator<Item = &'a P::Position, IntoIter: Clone>,
) -> Option<Vec<P::Move>> {
    let line = line.into_iter();
    let between = |(from, to): (&P::Position, &P::Position)| {
        let mut found = None;
        puzzle.moves(from, |step, next| {
            if found.is_none() && next == *to {
                found = Some(step);
            }
        });
        found
    };
    line.clone().zip(line.skip(1)).map(between).collect()
}
