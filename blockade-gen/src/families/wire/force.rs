//! Making a laid circuit the only one that wins, with as few obstacles as will do.

use std::cmp::Reverse;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::internal::CompactSort;
use blockade_engine::search::Budget;
use blockade_engine::wire::{Draft, Level, Part, Placement, Solver};

use crate::model::Random;

/// How many other wins are collected before choosing what to do about them.
const RIVALS: usize = 12;

/// A level in the making, with the win that it is meant to have.
pub struct Forcing<'a> {
    draft: Draft,
    solution: Vec<Placement>,
    /// The obstacles added.
    walls: Vec<Cell>,
    /// The cells outside the solution that each other win found so far needs.
    detours: Vec<Vec<Cell>>,
    random: &'a mut Random,
    budget: &'a mut Budget,
}

impl<'a> Forcing<'a> {
    pub fn new(
        (draft, solution): (Draft, Vec<Placement>),
        random: &'a mut Random,
        budget: &'a mut Budget,
    ) -> Self {
        Self { draft, solution, walls: Vec::new(), detours: Vec::new(), random, budget }
    }

    /// The level, with its lists in reading order, and its win. `None` if it has over `most_walls`
    /// obstacles added.
    pub fn level(mut self, most_walls: usize) -> Option<(Level, Vec<Placement>)> {
        self.draft.sources.short_sort();
        self.draft.receivers.short_sort();
        self.draft.fixed.short_sort();
        (self.walls.len() <= most_walls).then_some((Level::new(self.draft).ok()?, self.solution))
    }

    fn rivals(&mut self, most: usize) -> Option<Vec<Vec<Placement>>> {
        let level = Level::new(self.draft.clone()).ok()?;
        Solver::new(&level, self.budget).ok()?.rivals(&self.solution, most, self.budget).ok()
    }

    /// How many parts the solution has beyond the solver's lower bound.
    pub fn excess_parts(&mut self) -> Option<usize> {
        let level = Level::new(self.draft.clone()).ok()?;
        Some(
            self.solution
                .len()
                .saturating_sub(Solver::new(&level, self.budget).ok()?.least_parts()),
        )
    }

    /// Fixes the straight or curve of the solution that the fewest other wins have too.
    pub fn fix_part(&mut self) -> Option<()> {
        let rivals = self.rivals(RIVALS)?;
        self.random.shuffle(&mut self.solution);
        let shared =
            |part: Placement| rivals.iter().filter(|it| it.contains(&part.normalized())).count();
        let parts = self.solution.iter().enumerate();
        let wires = parts.filter(|(_, it)| matches!(it.part, Part::Straight | Part::Curve));
        // Right beside a terminal or another fixed part, it would only move that along.
        let crowded = |at: Cell| self.draft.fixtures().any(|(_, other)| other.distance(at) == 1);
        let (index, _) = wires.min_by_key(|(_, it)| (shared(**it), crowded(it.at)))?;
        let part = self.solution.swap_remove(index).normalized();
        self.draft.inventory[part.part] -= 1;
        self.draft.fixed.push(part);
        Some(())
    }

    /// Adds obstacles until no other win is left, favouring the walls of `laid_round`. `None` if
    /// that takes more than `most`, or some other win stays within the solution's cells.
    pub fn block_rivals(&mut self, laid_round: &Board, most: usize) -> Option<()> {
        while self.walls.len() <= most {
            let rivals = self.rivals(RIVALS)?;
            if rivals.is_empty() {
                return Some(());
            }
            let outside = |at: &Cell| self.solution.iter().all(|own| own.at != *at);
            let detour =
                |win: &Vec<Placement>| win.iter().map(|it| it.at).filter(outside).collect();
            let mut open: Vec<Vec<_>> = rivals.iter().map(detour).collect();
            self.detours.extend(open.iter().cloned());
            while let Some(mut cells) = open.iter().min_by_key(|it| it.len()).cloned() {
                self.random.shuffle(&mut cells);
                let blocks = |at: &Cell| open.iter().filter(|it| it.contains(at)).count();
                let wall = cells
                    .into_iter()
                    .min_by_key(|at| (laid_round.is_floor(*at), Reverse(blocks(at))))?;
                open.retain(|detour| !detour.contains(&wall));
                self.draft.board.set_wall(wall, true);
                self.walls.push(wall);
            }
        }
        None
    }

    /// Removes each added obstacle without which there is still no other win.
    pub fn clear_idle_walls(&mut self) -> Option<()> {
        for wall in self.walls.clone() {
            self.draft.board.set_wall(wall, false);
            let is_open =
                |detour: &Vec<Cell>| detour.iter().all(|&at| self.draft.board.is_floor(at));
            if self.detours.iter().any(is_open) || !self.rivals(1)?.is_empty() {
                self.draft.board.set_wall(wall, true);
            } else {
                self.walls.retain(|&kept| kept != wall);
            }
        }
        Some(())
    }
}
