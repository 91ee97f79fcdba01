//! Searching a candidate, and choosing its start.

use blockade_engine::internal::{Explore, Position, Rules, with_rules};
use blockade_engine::search::{Budget, Table, reachable};
use blockade_engine::traffic::Level;

use super::layout::{Before, Layout};
use super::options::{Options, USUAL_CELLS};
use super::tighten::tighten;
use crate::model::Mechanic;
use crate::model::family::{Evaluation, Goal, Trial};

/// What each move short of the aim costs, and each car or wall that the options miss.
const MISS: i32 = 100;
/// What each doubling of a board's positions costs. Cramped boards are quicker to search, and long
/// levels are more often found among them.
const DOUBLING: i32 = 100;
/// The work allowed for the table of a 6×6 board, which is about 9,000 positions.
const TABLE_WORK: u64 = 30_000;
/// Few cars, or cars of one cell, leave so much room that tables are about this much larger.
const SPARSE_FACTOR: u64 = 6;
/// Enough to find a start with the player well back, yet not always the same one.
const STARTS_COMPARED: usize = 4;
/// Keeps the fitness of an absurd aim from overflowing.
const MOST_SHORTFALL: u32 = 1_000;
/// The work allowed for tightening a level, and for counting what it has become.
const FINISH_WORK: u64 = 500_000;
/// A change seldom adds more moves than this.
const LIKELY_GAIN: u32 = 3;
/// About what a table takes for each position, with its edges.
const WORK_A_POSITION: u64 = 4;
/// A change has spoilt a board that can now be won in this share in a hundred of the moves. A search for
/// such a win gets a share of the table's work, unless the board is so short that it may yet grow anyhow.
const SPOILT_PERCENT: u32 = 70;
const SHORTCUT_WORK_PERCENT: u64 = 30;
const LEAST_SPOILT: u32 = 5;

/// The tables that evaluations reuse, one for each width of position.
#[derive(Default)]
pub struct Tables(Table<Position<1>>, Table<Position<2>>, Table<Position<4>>);

impl Options {
    pub fn evaluate(
        &self,
        layout: &mut Layout,
        trial: Trial<'_, Tables>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, min_fitness, random, budget, scratch } = trial;
        let level = Level::new(layout.draft.clone()).ok()?;
        let trial = &mut Trial { goal, min_fitness, random, budget, scratch: &mut () };
        let fitness = if let Some(rules) = Rules::new(&level) {
            self.place_start(&rules, &mut scratch.0, layout, trial)
        } else if let Some(rules) = Rules::new(&level) {
            self.place_start(&rules, &mut scratch.1, layout, trial)
        } else {
            self.place_start(&Rules::new(&level)?, &mut scratch.2, layout, trial)
        }?;
        let moves = layout.line.len() as u32;
        if moves < self.aim(goal, layout) {
            return Some(Evaluation { fitness, moves, puzzle: None });
        }

        let finish = |budget: &mut Budget| tighten(&layout.draft, &layout.line, self.drawn, budget);
        let level = budget.portion(FINISH_WORK, finish)?;
        let lacks_walls = goal.with.has(Mechanic::Walls) && level.board.walls().next().is_none();
        let misses = self.cars.gap(level.cars.len() as u32) + u32::from(lacks_walls);
        if misses == 0 && *level != layout.draft {
            // With fewer cars it may have too many positions to rate quickly.
            with_rules!(&level, |rules| budget
                .portion(FINISH_WORK, |it| reachable(&rules, it).map(drop)))
            .ok()?;
        }
        let puzzle = (misses == 0).then(|| level.transformed(self.turn_back));
        Some(Evaluation { fitness: fitness - MISS * misses as i32, moves, puzzle })
    }

    /// Moves the layout to a position as near to its aim as it has, and gives its fitness.
    fn place_start<const WORDS: usize>(
        &self,
        rules: &Rules<WORDS>,
        table: &mut Table<Position<WORDS>>,
        layout: &mut Layout,
        trial: &mut Trial<'_, ()>,
    ) -> Option<i32>
    where
        Rules<WORDS>: Explore<Position<WORDS>>,
    {
        let aim = self.aim(trial.goal, layout);
        let work = self.work_worth_spending(rules, layout, aim, trial)?;
        let refill = |budget: &mut Budget| rules.explore(table, budget);
        trial.budget.portion(work, refill).ok()?;
        // A board that is longer than a high aim is a rare find, so all of it is used.
        let moves = table.hardest()?.min(if aim > layout.aim {
            trial.goal.moves.max.max(aim)
        } else {
            aim
        });
        let short = aim.saturating_sub(moves).min(MOST_SHORTFALL) as i32;
        // A wall cramps a board for nothing, so it is charged as if it had not.
        let doublings =
            table.positions().len().ilog2() as usize + layout.draft.board.walls().count();
        let fitness = -MISS * short - DOUBLING * doublings as i32;
        if fitness < trial.min_fitness {
            return None;
        }
        let nodes = table.winnable();
        let first_at = |moves| nodes.partition_point(|&node| table.distance(node) < Some(moves));
        let starts = &nodes[first_at(moves)..first_at(moves + 1)];
        // Of a few, take the one in which the player has farthest to go.
        let few = (0..STARTS_COMPARED).filter_map(|_| trial.random.pick(starts).copied());
        let start = few.min_by_key(|&node| table.positions()[node as usize].offset(0))?;
        layout.draft.cars = rules.cars(table.positions()[start as usize]).collect();
        layout.line = table.solution(rules, start)?;
        Some(fitness)
    }

    /// The work that the layout's table may take, or `None` if the change has plainly spoilt it. Most
    /// changes do, and a table is by far the dearest way to find that out.
    fn work_worth_spending<const WORDS: usize>(
        &self,
        rules: &Rules<WORDS>,
        layout: &Layout,
        aim: u32,
        trial: &mut Trial<'_, ()>,
    ) -> Option<u64>
    where
        Rules<WORDS>: Explore<Position<WORDS>>,
    {
        let Some(Before { moves, moves_left }) = layout.before else {
            return Some(self.table_work());
        };
        // A table past this size would cost more fitness than the change is likely to gain.
        let short = aim.saturating_sub(moves + LIKELY_GAIN).min(MOST_SHORTFALL) as i32;
        let doublings =
            trial.min_fitness.saturating_add(MISS * short).saturating_neg() / DOUBLING + 1;
        let work = self.table_work().min(WORK_A_POSITION << doublings.clamp(0, 32));
        let too_few = moves_left * SPOILT_PERCENT / 100;
        let shortcut = |budget: &mut Budget| rules.wins_within(too_few, budget);
        let is_spoilt = too_few >= LEAST_SPOILT
            && trial.budget.portion(work * SHORTCUT_WORK_PERCENT / 100, shortcut);
        (!is_spoilt).then_some(work)
    }

    fn aim(&self, goal: &Goal, layout: &Layout) -> u32 {
        goal.moves.nearest(layout.aim).max(self.shortest)
    }

    /// More for a larger board, and more again if the options keep it sparse.
    fn table_work(&self) -> u64 {
        let floor = USUAL_CELLS.max(self.board.floor_count() as u64);
        let is_sparse = self.cars.max < self.usual_cars() || self.lengths[0] == 1;
        TABLE_WORK * floor.pow(2) / USUAL_CELLS.pow(2) * if is_sparse { SPARSE_FACTOR } else { 1 }
    }
}
