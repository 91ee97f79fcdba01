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
        self.opening(from, usize::MAX, budget).map(|(_, way)| way)
    }

    /// The length of that win, and its first `count` moves.
    pub fn opening(
        &mut self,
        from: Z::Position,
        count: usize,
        budget: &mut Budget,
    ) -> Outcome<(usize, Vec<Z::Move>)> {
        let Self { puzzle, table, line } = self;
        let table = table.get_or_insert_with(|| {
            let work = TABLE_WORK.min(budget.left() / 2);
            budget.portion(work, |budget| Table::explore(puzzle, budget)).unwrap_or_default()
        });
        if let Some(node) = table.node(&from) {
            let Some(distance) = table.distance(node) else { return Outcome::Unsolvable };
            let nodes: Vec<_> = table.line(node).take(count.saturating_add(1)).collect();
            return Ok(table.moves_along(puzzle, &nodes).map(|way| (distance as usize, way)))
                .into();
        }
        if let Some(played) = line.iter().position(|(position, _)| *position == from) {
            let way = line[played..].iter().take(count).map(|&(_, step)| step);
            return Outcome::Solved((line.len() - played, way.collect()));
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
            (way.len(), way.into_iter().take(count).collect())
        })
    }
}
