//! A candidate's fitness, and how the optimiser climbs on it.

use blockade_engine::ice::Level;

use super::mechanics::SINKS;
use super::placement::{doors, is_doorway};
use super::propose::Candidate;
use super::score::{Score, Scratch};
use super::style::Stage;
use super::{Ice, lessons, sizing};
use crate::model::family::{Evaluation, Goal, Schedule, Trial};

// Clutter never keeps a level from being finished, but steers the climb. A move is worth 100.
/// What each change to the drawing costs, so that changes which do nothing do not pile up.
const CHANGE: i32 = 15;
/// What a door costs that stands in the open.
const STRAY_DOOR: i32 = 40;

/// The mean loss that a step may take: a move is given up about one time in twelve.
const TEMPERATURE: u32 = 40;
/// About a second's work, and the same where four pieces or more make each position dearer.
const PATIENCE: u64 = 15_000_000;
const PATIENCE_IN_A_CROWD: u64 = 10_000_000;
/// A level longer than this is given no more tries between fresh starts.
const LONGEST: u32 = 200;
/// A board with fewer cells than this soon runs out of layouts, and so gets far less.
const ROOMY: u64 = 25;

impl Ice {
    pub(super) fn annealing(&self, goal: &Goal) -> Schedule {
        let length = goal.moves.min.min(LONGEST);
        let cells = self.size.map_or(ROOMY, |size| u64::from(size.area()).min(ROOMY));
        let is_crowded = self.pieces.is_some_and(|it| it.min > 3);
        let patience = if is_crowded { PATIENCE_IN_A_CROWD } else { PATIENCE };
        let patience = patience / ROOMY.pow(3) * cells.pow(3);
        // A drawing allows only a few changes, so a stalled climb soon does better to begin another.
        // Switches and doors give it more to try, and walls that are free to change far more.
        let stall = if Stage::of(goal, self.size) >= Stage::Tidy
            || sizing::is_maze(goal.with, self.most_pieces(), length)
        {
            150 + length * 4
        } else if goal.with.has_any(SINKS) {
            20 + length * 2
        } else {
            10 + length
        };
        Schedule { temperature: TEMPERATURE, stall, patience }
    }

    pub(super) fn evaluate_candidate(
        &self,
        candidate: &mut Candidate,
        mut trial: Trial<'_, Scratch>,
    ) -> Option<Evaluation<Level>> {
        let clutter = clutter(candidate);
        if trial.min_fitness > i32::MIN {
            trial.min_fitness = (trial.min_fitness + clutter).min(0);
        }
        let mut score = self.score(candidate, &mut trial)?;
        if score.fitness == 0 && self.board.is_none() {
            score = self.trim(candidate, score, &mut trial)?;
        }
        let Score { fitness, moves } = score;
        let puzzle = match self.size.filter(|_| trial.goal.lesson.is_some()) {
            _ if fitness < 0 => None,
            Some(size) => Some(lessons::padded(&candidate.level, size)?),
            None => Some(candidate.level.clone()),
        };
        Some(Evaluation { fitness: fitness - clutter, moves, puzzle })
    }
}

fn clutter(Candidate { level, outline, .. }: &Candidate) -> i32 {
    let changes = if outline.is_drawn() { outline.changes(&level.board) } else { 0 };
    let stray_doors = doors(level).filter(|&door| !is_doorway(&level.board, door)).count();
    CHANGE * changes as i32 + STRAY_DOOR * stray_doors as i32
}
