//! Rids a finished level of the floor and walls that it can do without.

use std::collections::HashSet;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{Draft, Level, Piece};
use blockade_engine::internal::CompactSort;
use blockade_engine::internal::{AnySpace, Slide};
use blockade_engine::search::{Budget, GaveUp, Puzzle};

use super::outline::{Outline, walls_around};
use super::placement::without_fixtures;
use super::propose::Candidate;
use super::score::{Score, Scratch};
use super::style::Stage;
use super::{Ice, plates};
use crate::model::family::Trial;

/// What floor that nothing can use costs, if it cannot simply be walled up: as much as a move.
const UNUSED_FLOOR: i32 = 100;
/// The work of an evaluation after which ornaments are left as they are.
const MOST_ORNAMENT_WORK: u64 = 500_000;

impl Ice {
    /// Takes away each ornament without which the level still meets the goal, and then all
    /// floor that nothing can use.
    pub(super) fn trim(
        &self,
        candidate: &mut Candidate,
        mut score: Score,
        trial: &mut Trial<'_, Scratch>,
    ) -> Option<Score> {
        trial.min_fitness = 0;
        // Each ornament costs a search, which a hurried pack or a very large table does without.
        if candidate.outline.is_drawn() && trial.goal.effort > 1 {
            for cell in ornaments(&candidate.level, &candidate.outline) {
                if trial.budget.spent() > MOST_ORNAMENT_WORK {
                    break;
                }
                let wall = candidate.level.board.is_floor(cell);
                if let Some(trimmed) = self.with_walls(&[cell], wall, candidate, trial) {
                    (*candidate, score) = trimmed;
                }
            }
        }
        // Walling up may move the start, and so leave other floor unused.
        loop {
            let unused = unused(&candidate.level, &candidate.outline, trial.budget).ok()?;
            match self.with_walls(&unused, true, candidate, trial) {
                Some(trimmed) => (*candidate, score) = trimmed,
                None if unused.is_empty() || candidate.style.stage == Stage::Free => {
                    return Some(score);
                }
                None => return Some(Score { fitness: -UNUSED_FLOOR, ..score }),
            }
        }
    }

    /// The candidate with `cells` made wall or floor, if it keeps its style and meets the goal.
    fn with_walls(
        &self,
        cells: &[Cell],
        wall: bool,
        candidate: &Candidate,
        trial: &mut Trial<'_, Scratch>,
    ) -> Option<(Candidate, Score)> {
        let board = candidate.outline.with_walls(&candidate.level.board, cells, wall)?;
        let mut draft = Draft::clone(&candidate.level);
        draft.board = board;
        plates::suit(&draft, &candidate.style).then_some(())?;
        let mut trimmed =
            Candidate { level: Level::new(draft).ok()?, idle: Vec::new(), ..*candidate };
        let score = self.score(&mut trimmed, trial).filter(|score| score.fitness == 0)?;
        Some((trimmed, score))
    }
}

/// The floor that no block can ever stand on or cross, unless one of its images is in use.
fn unused(level: &Level, outline: &Outline, budget: &mut Budget) -> Result<Vec<Cell>, GaveUp> {
    let AnySpace::Narrow(space) = level.space() else { return Err(GaveUp) };
    let start = space.start();
    // A position lists its pieces in an order of its own, which the start gives away.
    let piece_at = |anchor| level.pieces.iter().find(|piece| piece.anchor() == anchor);
    let pieces: Vec<&Piece> = space.anchors(&start).filter_map(piece_at).collect();

    let mut unused = without_fixtures(level);
    let cover = |unused: &mut Board, piece: &Piece, anchor| {
        piece.cells_at(anchor).for_each(|cell| unused.set_wall(cell, true));
    };
    // Depth first, as that soon wanders over the whole floor, and most levels can then stop.
    let (mut seen, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(position) = open.pop().filter(|_| unused.floor_count() > 0) {
        budget.spend(1)?;
        let placed = || pieces.iter().zip(space.anchors(&position));
        placed().for_each(|(piece, anchor)| cover(&mut unused, piece, anchor));
        if space.is_won(&position) {
            continue;
        }
        space.moves(&position, |Slide { from, to, dir }, next| {
            for (piece, _) in placed().filter(|&(_, anchor)| anchor == from) {
                let path = (1..from.distance(to) as u8).map(|steps| from.stepped(dir, steps));
                path.for_each(|anchor| cover(&mut unused, piece, anchor));
            }
            if seen.insert(next) {
                open.push(next);
            }
        });
    }
    let is_spare = |&cell: &Cell| outline.images(cell).iter().all(|&it| unused.is_floor(it));
    Ok(unused.floor().filter(is_spare).collect())
}

/// The cells that a drawn board might be plainer without: changes to its drawing, and alcoves in
/// which nothing lies or starts. Each stands for its images too.
fn ornaments(level: &Level, outline: &Outline) -> Vec<Cell> {
    let board = &level.board;
    let is_empty = |&cell: &Cell| {
        level.fixtures().chain(level.pieces.iter().flat_map(Piece::cells)).all(|it| it != cell)
    };
    let alcoves = board.floor().filter(|&cell| walls_around(board, cell) == 3);
    let mut cells: Vec<_> = alcoves.chain(outline.changed_cells(board)).collect();
    cells.short_sort();
    cells.dedup();
    cells.retain(|&cell| {
        let images = outline.images(cell);
        images[0] == cell && images.iter().all(is_empty)
    });
    cells
}
