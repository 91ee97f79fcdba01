//! Searching a candidate, and choosing its start.

use std::collections::HashSet;

use blockade_engine::internal::{Explore, Layers, Position, Rules, with_rules};
use blockade_engine::search::{Budget, reachable};
use blockade_engine::traffic::Level;

use super::layout::{Before, Layout};
use super::options::{Options, USUAL_CELLS};
use super::tighten::tighten;
use crate::model::family::{Evaluation, Goal, Trial};
use crate::model::{Fingerprint, Mechanic};

/// What each move short of the aim costs, and each car or wall that the options miss.
const MISS: i32 = 100;
/// What each doubling of a board's positions costs. Cramped boards are quicker to search, and long
/// levels are more often found among them.
const DOUBLING: i32 = 100;
/// The most positions of a 6×6 board.
const MOST_POSITIONS: u64 = 9_000;
/// Few cars, or cars of one cell, leave so much room that there are about this many times more.
const SPARSE_FACTOR: u64 = 6;
/// Enough to find a start with the player well back, yet not always the same one.
const STARTS_COMPARED: usize = 4;
/// Keeps the fitness of an absurd aim from overflowing.
const MOST_SHORTFALL: u32 = 1_000;
/// The work allowed for tightening a level, and for counting what it has become.
const FINISH_WORK: u64 = 500_000;
/// A change seldom adds more moves than this.
const LIKELY_GAIN: u32 = 3;
/// A change has spoilt a board that can now be won in this share in a hundred of the moves, unless the
/// board is so short that it may yet grow anyhow.
const SPOILT_PERCENT: u32 = 70;
const LEAST_SPOILT: u32 = 5;

/// What the evaluations of a climb share.
#[derive(Default)]
pub struct Scratch {
    /// One for each width of position.
    layers: (Layers<Position<1>>, Layers<Position<2>>, Layers<Position<4>>),
    /// The boards tried since the last fresh start, by [`Layout::lanes`].
    tried: HashSet<Fingerprint>,
}

impl Options {
    pub fn evaluate(
        &self,
        layout: &mut Layout,
        trial: Trial<'_, Scratch>,
    ) -> Option<Evaluation<Level>> {
        let Trial { goal, min_fitness, random, budget, scratch } = trial;
        if layout.before.is_none() {
            scratch.tried.clear();
        }
        // A cramped board has few changes, and half of those drawn have been tried already.
        scratch.tried.insert(layout.lanes()).then_some(())?;
        let level = Level::new(layout.draft.clone()).ok()?;
        let trial = &mut Trial { goal, min_fitness, random, budget, scratch: &mut () };
        let fitness = if let Some(rules) = Rules::new(&level) {
            self.place_start(&rules, &mut scratch.layers.0, layout, trial)
        } else if let Some(rules) = Rules::new(&level) {
            self.place_start(&rules, &mut scratch.layers.1, layout, trial)
        } else {
            self.place_start(&Rules::new(&level)?, &mut scratch.layers.2, layout, trial)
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
        layers: &mut Layers<Position<WORDS>>,
        layout: &mut Layout,
        trial: &mut Trial<'_, ()>,
    ) -> Option<i32>
    where
        Rules<WORDS>: Explore<Position<WORDS>>,
    {
        let aim = self.aim(trial.goal, layout);
        let (least, most) = self.limits(layout, aim, trial.min_fitness);
        rules.explore(layers, least, most, trial.budget).ok()?.then_some(())?;
        // A board that is longer than a high aim is a rare find, so all of it is used.
        let longest = if aim > layout.aim { trial.goal.moves.max.max(aim) } else { aim };
        let moves = layers.hardest().min(longest);
        let short = aim.saturating_sub(moves).min(MOST_SHORTFALL) as i32;
        // A wall cramps a board for nothing, so it is charged as if it had not.
        let doublings =
            layers.positions().len().ilog2() as usize + layout.draft.board.walls().count();
        let fitness = -MISS * short - DOUBLING * doublings as i32;
        if fitness < trial.min_fitness {
            return None;
        }
        // Of a few, take the one in which the player has farthest to go.
        let few = (0..STARTS_COMPARED).filter_map(|_| trial.random.pick(layers.layer(moves)));
        let start = few.min_by_key(|start| start.offset(0))?;
        layout.draft.cars = rules.cars(*start).collect();
        layout.line = layers.solution(rules, start)?;
        Some(fitness)
    }

    /// The fewest moves from the layout as it stands, and the most positions, at which it is worth
    /// searching to the end. Most changes spoil a board in one of these ways.
    fn limits(&self, layout: &Layout, aim: u32, min_fitness: i32) -> (u32, usize) {
        let Some(Before { moves, moves_left }) = layout.before else {
            return (0, self.most_positions());
        };
        // More positions than this would cost more fitness than the change is likely to gain.
        let short = aim.saturating_sub(moves + LIKELY_GAIN).min(MOST_SHORTFALL) as i32;
        let doublings = min_fitness.saturating_add(MISS * short).saturating_neg() / DOUBLING + 1;
        let too_few = moves_left * SPOILT_PERCENT / 100;
        let least = if too_few >= LEAST_SPOILT { too_few + 1 } else { 0 };
        (least, self.most_positions().min(1 << doublings.clamp(0, 30)))
    }

    fn aim(&self, goal: &Goal, layout: &Layout) -> u32 {
        goal.moves.nearest(layout.aim).max(self.shortest)
    }

    /// More for a larger board, and more again if the options keep it sparse.
    fn most_positions(&self) -> usize {
        let floor = USUAL_CELLS.max(self.board.floor_count() as u64);
        let is_sparse = self.cars.max < self.usual_cars() || self.lengths[0] == 1;
        let usual = MOST_POSITIONS * floor.pow(2) / USUAL_CELLS.pow(2);
        (usual * if is_sparse { SPARSE_FACTOR } else { 1 }) as usize
    }
}
