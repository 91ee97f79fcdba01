//! Searching a candidate, and cutting a tight level out of it.

use blockade_engine::search::{Budget, GaveUp, Node, Puzzle, Table, solve_from};
use blockade_engine::traffic::{Draft, Level, Move, Position, Rules};
use blockade_engine::with_rules;

use super::layout::Layout;
use super::options::Options;
use crate::Mechanic;
use crate::family::{Evaluation, Goal, Trial};

/// The tables that evaluations reuse, one for each width of position.
#[derive(Default)]
pub struct Tables(Table<Position<1>>, Table<Position<2>>);

impl Options {
    pub fn evaluate(
        &self,
        layout: &mut Layout,
        trial: Trial<'_, Tables>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, bar, random, budget, scratch } = trial;
        let level = Level::new(layout.draft.clone()).ok()?;
        let mut trial = Trial { goal, bar, random, budget, scratch: &mut () };
        let fitness = match Rules::new(&level) {
            Some(rules) => self.place_start(&rules, &mut scratch.0, layout, &mut trial)?,
            None => self.place_start(&Rules::new(&level)?, &mut scratch.1, layout, &mut trial)?,
        };
        let moves = layout.line.len() as u32;
        if !goal.moves.contains(moves) {
            return Some(Evaluation { fitness, moves, puzzle: None });
        }
        let work = 1_000_000;
        let level = trial.budget.portion(work, |budget| self.tighten(layout, budget)).ok()??;
        let walls = !goal.with.has(Mechanic::Walls) || level.board.walls().next().is_some();
        let misses = self.cars.gap(level.cars.len() as u32) + u32::from(!walls);
        if misses == 0 {
            with_rules!(&level, |rules| trial.budget.portion(work, |budget| Table::explore(
                &rules, budget
            )
            .ok()
            .map(|_| ())))?;
        }
        let puzzle = (misses == 0).then(|| level.transformed(self.turn_back));
        Some(Evaluation { fitness: fitness - 30 * misses as i32, moves, puzzle })
    }

    /// Moves the layout to the position nearest to the goal, and gives its fitness.
    fn place_start<const WORDS: usize>(
        &self,
        rules: &Rules<WORDS>,
        table: &mut Table<Position<WORDS>>,
        layout: &mut Layout,
        trial: &mut Trial<'_, ()>,
    ) -> Option<i32> {
        let refill = |budget: &mut Budget| table.refill(rules, [rules.start()], budget);
        trial.budget.portion(self.table_work(trial.goal), refill).ok()?;
        let hardest = table.hardest()?;
        let moves = hardest.min(trial.goal.moves.max);
        let fitness = -100 * trial.goal.moves.gap(moves).min(1000) as i32;
        if fitness < trial.bar {
            return None;
        }
        let starts = table.winnable();
        let from = |moves| starts.partition_point(|&node| table.distance(node) < Some(moves));
        let start: Node = *trial.random.pick(&starts[from(moves)..from(moves + 1)])?;
        layout.draft.cars = rules.cars(table.positions()[start as usize]).collect();
        layout.line = table.solution(rules, start)?;
        Some(fitness)
    }

    fn table_work(&self, _goal: &Goal) -> u64 {
        30_000
    }

    /// Takes out idle cars and walls until none is left. The optimum stays as it was.
    fn tighten(&self, layout: &Layout, budget: &mut Budget) -> Result<Option<Level>, GaveUp> {
        let (mut draft, mut line) = (layout.draft.clone(), layout.line.clone());
        for car in (1..draft.cars.len()).rev() {
            if line.iter().all(|step| step.piece != car) {
                let mut without = draft.clone();
                without.cars.remove(car);
                if keeps_optimum(&without, &line, budget)? {
                    draft = without;
                    line.iter_mut().for_each(|step| step.piece -= usize::from(step.piece > car));
                }
            }
        }
        for wall in layout.draft.board.walls().filter(|_| !self.drawn) {
            let mut without = draft.clone();
            without.board.set_wall(wall, false);
            if keeps_optimum(&without, &line, budget)? {
                draft = without;
            }
        }
        Ok(Level::new(draft).ok())
    }
}

fn keeps_optimum(draft: &Draft, line: &[Move], budget: &mut Budget) -> Result<bool, GaveUp> {
    let Ok(level) = Level::new(draft.clone()) else { return Ok(false) };
    let fewer = line.len() as u32 - 1;
    Ok(with_rules!(&level, |rules| solve_from(&rules, rules.start(), fewer, budget))
        .settled()?
        .is_none())
}
