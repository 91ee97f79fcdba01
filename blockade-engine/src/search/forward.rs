//! The forward solver.

use super::positions::{self, Positions};
use super::{Budget, GaveUp, Outcome, Puzzle};

/// Finds a shortest win from the start.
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
    breadth_first(puzzle, from, max_moves, budget).into()
}

/// Every position that play can reach, for when distances are not wanted.
pub fn reachable<P: Puzzle>(puzzle: &P, budget: &mut Budget) -> Result<Vec<P::Position>, GaveUp> {
    let mut seen = Positions::default();
    seen.insert(puzzle.start());
    let mut next = 0;
    while let Some(position) = seen.list().get(next).cloned() {
        budget.spend(positions::cost(puzzle))?;
        if !(P::WIN_ENDS_PLAY && puzzle.is_won(&position)) {
            puzzle.moves(&position, |_, next| _ = seen.insert(next));
        }
        next += 1;
    }
    Ok(seen.list().to_vec())
}

fn breadth_first<P: Puzzle>(
    puzzle: &P,
    from: P::Position,
    max_moves: u32,
    budget: &mut Budget,
) -> Result<Option<Vec<P::Move>>, GaveUp> {
    if puzzle.is_won(&from) {
        return Ok(Some(Vec::new()));
    }
    let cost = positions::cost(puzzle);
    let mut seen = Positions::default();
    seen.insert(from);
    let mut parents = vec![0];
    let mut layer = 0..1;
    for depth in 1..=max_moves {
        for parent in layer.clone() {
            let (position, known) = (seen.list()[parent].clone(), parents.len());
            let mut win = None;
            puzzle.moves(&position, |_, next| {
                let hopeful = puzzle.lower_bound(&next).is_some_and(|n| n <= max_moves - depth);
                if hopeful && let (number, true) = seen.insert(next) {
                    parents.push(parent as u32);
                    if win.is_none() && puzzle.is_won(&seen.list()[number as usize]) {
                        win = Some(number);
                    }
                }
            });
            if let Some(win) = win {
                return Ok(Some(path_to(puzzle, seen.list(), &parents, win)));
            }
            budget.spend((parents.len() - known) as u64 * cost)?;
        }
        layer = layer.end..parents.len();
        if layer.is_empty() {
            break;
        }
    }
    Ok(None)
}

fn path_to<P: Puzzle>(puzzle: &P, seen: &[P::Position], parents: &[u32], end: u32) -> Vec<P::Move> {
    let mut path = Vec::new();
    let mut child = end as usize;
    while child != 0 {
        let parent = parents[child] as usize;
        path.extend(move_between(puzzle, &seen[parent], &seen[child]));
        child = parent;
    }
    path.reverse();
    path
}

/// The first move that leads from one position to the other. Searches store no moves, and find
/// the few that they report again.
pub(super) fn move_between<P: Puzzle>(
    puzzle: &P,
    from: &P::Position,
    to: &P::Position,
) -> Option<P::Move> {
    let mut found = None;
    puzzle.moves(from, |step, next| {
        if found.is_none() && next == *to {
            found = Some(step);
        }
    });
    found
}
