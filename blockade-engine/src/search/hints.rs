//! Shortest wins from wherever a player has got to.

use super::budget::{Budget, Outcome};
use super::forward::solve_from;
use super::puzzle::Puzzle;
use super::table::Table;

/// The most work spent on a table, about a second's, before settling for forward searches.
const TABLE_WORK: u64 = 10_000_000;

/// A puzzle with what its first hint worked out: a [`Table`] if one fits, and otherwise the last
/// win that a forward search found, which serves for as long as the player follows it.
#[derive(Debug)]
pub struct Hints<Z: Puzzle> {
    puzzle: Z,
    /// Empty once it has proved too large.
    table: Option<Table<Z::Position>>,
    /// Each move of the last win, with the position before it.
    line: Vec<(Z::Position, Z::Move)>,
}

impl<Z: Puzzle<Move: PartialEq>> Hints<Z> {
    /// Searches nothing yet.
    pub fn new(puzzle: Z) -> Self {
        Self { puzzle, table: None, line: Vec::new() }
    }

    /// The puzzle that the hints are for.
    pub fn puzzle(&self) -> &Z {
        &self.puzzle
    }

    /// The moves of a shortest win from `from`.
    pub fn way_to_win(&mut self, from: Z::Position, budget: &mut Budget) -> Outcome<Vec<Z::Move>> {
        let Self { puzzle, table, line } = self;
        let table = table.get_or_insert_with(|| {
            let work = TABLE_WORK.min(budget.left() / 2);
            budget.portion(work, |budget| Table::explore(puzzle, budget)).unwrap_or_default()
        });
        if let Some(node) = table.node(&from) {
            return Ok(table.solution(puzzle, node)).into();
        }
        if let Some(played) = line.iter().position(|(position, _)| *position == from) {
            return Outcome::Solved(line[played..].iter().map(|&(_, step)| step).collect());
        }
        solve_from(puzzle, from.clone(), u32::MAX, budget).map(|way| {
            line.clear();
            let mut position = from;
            for &step in &way {
                let before = position.clone();
                puzzle.moves(&before, |legal, next| {
                    if legal == step {
                        position = next;
                    }
                });
                line.push((before, step));
            }
            way
        })
    }
}
