//! Scores a candidate: the reverse search picks its start, and knock-outs count what is idle.

use blockade_engine::ice::{Draft, Level};
use blockade_engine::internal::{Start, StartFinder};

use super::propose::Candidate;
use super::{Ice, idle, lessons, rating};
use crate::model::family::{Evaluation, Goal, Schedule, Trial};

/// What each move short of the goal costs: the unit of fitness.
const MOVE_SHORT: i32 = 100;
/// What a start that can reach a dead end costs. Mending one tends to lose a few moves.
const DEAD_END: i32 = 300;
/// What each idle knock-out costs: more than a move, so that the climb gives up length to mend it.
const IDLE: i32 = 150;
/// What having no start at all costs: worse than any level that has one.
const NO_START: i32 = 100_000;

/// The mean loss that a step may take: a move is given up about one time in twelve.
const TEMPERATURE: u32 = 40;
/// The knock-outs of one candidate may take this many times the work of its table.
const KNOCK_OUT_TABLES: u64 = 32;

/// About a second's work.
const PATIENCE: u64 = 40_000_000;

/// The memory that evaluations reuse.
#[derive(Default)]
pub struct Scratch {
    finder: StartFinder,
    starts: Vec<Start>,
}

impl Ice {
    pub(super) fn annealing(&self, goal: &Goal) -> Schedule {
        // Long levels need more steps, and many pieces make each step dear.
        let length = goal.moves.min.min(200);
        let patience =
            (PATIENCE * u64::from(length.clamp(20, 60)) / 20).max(self.least_placings() * 1000);
        Schedule {
            temperature: TEMPERATURE,
            stall: 150 + length * 4,
            patience: patience.min(12 * PATIENCE),
        }
    }

    pub(super) fn evaluate_candidate(
        &self,
        candidate: &mut Candidate,
        trial: Trial<'_, Scratch>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, min_fitness, random, budget, scratch } = trial;
        scratch.finder.search(&candidate.level, candidate.table_work, budget).ok()?;
        let shortfall =
            |moves: u32| -MOVE_SHORT * goal.moves.min.saturating_sub(moves).min(10_000) as i32;
        let unfinished = |fitness, moves| Some(Evaluation { fitness, moves, puzzle: None });
        let hardest = scratch.finder.hardest().min(goal.moves.max);
        if shortfall(hardest) < min_fitness {
            return unfinished(shortfall(hardest), 0);
        }

        if !self.allow_dead_ends {
            scratch.finder.find_risks(budget).ok()?;
        }
        let span = goal.moves.closed();
        let target = span
            .min
            .saturating_add((span.max - span.min).min(1000) * candidate.target_percent / 100);
        let Some((moves, risky)) = scratch.best_starts(hardest, target, goal.moves.min) else {
            return (min_fitness == i32::MIN).then(|| unfinished(shortfall(0) - NO_START, 0))?;
        };
        let mut fitness = shortfall(moves) - if risky { DEAD_END } else { 0 };
        if fitness < min_fitness {
            return unfinished(fitness, moves);
        }

        let mut draft = Draft::clone(&candidate.level);
        scratch.finder.place(*random.pick(&scratch.starts)?, &mut draft.pieces);
        candidate.level = Level::new(draft).ok()?;
        if !candidate.mechanics.is_empty() || fitness == 0 {
            let spare = fitness.saturating_sub(min_fitness) / IDLE;
            let Candidate { level, idle, table_work, .. } = candidate;
            budget
                .portion(*table_work * KNOCK_OUT_TABLES, |budget| {
                    idle::find(level, moves, spare as usize, idle, budget)
                })
                .ok()?;
            fitness -= IDLE * idle.len() as i32;
        }
        if fitness == 0
            && let Some(mechanic) = goal.taught()
        {
            let solution = rating::analyze(&candidate.level, budget).solved()?.solution;
            fitness -= if lessons::shows(&candidate.level, &solution, mechanic) { 0 } else { IDLE };
        }
        Some(Evaluation { fitness, moves, puzzle: (fitness == 0).then(|| candidate.level.clone()) })
    }
}

impl Scratch {
    /// Gathers the best starts, and gives their optimum and whether they can reach a dead end.
    /// Safe ones as near to `target` as can be come first, unless risky ones are much longer.
    fn best_starts(&mut self, hardest: u32, target: u32, least: u32) -> Option<(u32, bool)> {
        let Self { finder, starts } = self;
        let mut longest_risky = None;
        let top = target.min(hardest);
        for moves in
            (least..=top).rev().chain(top + 1..=hardest).chain((1..least.min(top + 1)).rev())
        {
            if longest_risky.is_some_and(|it: u32| {
                (it.min(least) as i32 - moves as i32) * MOVE_SHORT > DEAD_END
            }) {
                break;
            }
            starts.clear();
            finder.starts_at(moves, starts);
            if starts.iter().any(|start| !start.risky) {
                starts.retain(|start| !start.risky);
                return Some((moves, false));
            }
            longest_risky = longest_risky.or((!starts.is_empty()).then_some(moves));
        }
        starts.clear();
        finder.starts_at(longest_risky?, starts);
        Some((longest_risky?, true))
    }
}
