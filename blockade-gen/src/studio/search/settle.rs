//! What a family can choose for itself once a board is given: the start, or the stock.

use blockade_engine::grid::Board;
use blockade_engine::ice::{self, Piece};
use blockade_engine::internal::{Start, StartFinder, with_rules};
use blockade_engine::search::{Budget, Table};
use blockade_engine::traffic::{self, Car};
use blockade_engine::wire::{self, Part, Solver};

use super::brief::Brief;
use crate::api::Move;
use crate::builtin::Level;
use crate::families::wire::force::Forcing;
use crate::model::Random;
use crate::studio::drafting::{Draft, Layer, Thing};
use crate::studio::judging::moves;

/// The most starts at one distance that are looked at. Short levels have many thousands.
const STARTS_SAMPLED: usize = 200;
/// Each gem can double the positions, which with so few is no matter.
const FEW_GEMS: usize = 3;
/// What each doubling of a traffic board's positions costs, as long levels are found on cramped ones.
const DOUBLING: i32 = 60;
/// The most work for a traffic board's table, for each square of its cells.
const TABLE_WORK: u64 = 60;
/// The straights and the curves that a wire level may come to need more of.
const SPARE_WIRE: u32 = 5;
/// The routes among which a wire level's own is chosen.
const ROUTES: usize = 24;
/// The most work for finding those, and for ruling the others out.
const WIRE_WORK: u64 = 150_000;

/// A draft that can be won.
pub struct Settled {
    pub draft: Draft,
    /// Its optimum, or in wire the length of the route that it is meant to have.
    pub moves: u32,
    /// What counts against it as a board to climb on.
    pub sprawl: i32,
    /// A shortest solution, if that came of settling.
    pub solution: Option<Vec<Move>>,
}

/// The memory that searches reuse.
#[derive(Default)]
pub struct Settler {
    finder: StartFinder,
    starts: Vec<Start>,
}

impl Settler {
    /// The form of `level` that is nearest to `aim` moves and keeps the locks, if any is found to be won.
    /// It need not be found if it takes more than `most_moves`.
    pub fn settle(
        &mut self,
        level: &Level,
        (brief, aim): (&Brief, u32),
        most_moves: u32,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Settled> {
        let picks_start = brief.is_finishing();
        let has_locked_body = brief.held.iter().any(|it| it.layer() == Layer::Body);
        match level {
            Level::Ice(entry) if picks_start && !has_locked_body => {
                let table_work = budget.left() / 2;
                if self.finder.search(&entry.puzzle, table_work, budget).is_ok() {
                    return self.ice_start(&entry.puzzle, (brief, aim), random, budget);
                }
            }
            Level::Traffic(entry) if picks_start => {
                return traffic_start(&entry.puzzle, (brief, aim), budget);
            }
            Level::Wire(entry) => return wire_stock(&entry.puzzle, (brief, aim), random, budget),
            _ => {}
        }
        let solution = moves::shortest(level, most_moves, budget).solved()?;
        Some(Settled {
            draft: level.into(),
            moves: solution.len() as u32,
            sprawl: 0,
            solution: Some(solution),
        })
    }

    /// How many of its gems no move reaches, if it has so many that a search would be slow to tell.
    pub fn missed_gems(&mut self, level: &Level, budget: &mut Budget) -> usize {
        match level {
            Level::Ice(entry) if entry.puzzle.gem_cells().len() > FEW_GEMS => {
                let roamed = self.finder.roam(&entry.puzzle, budget.left() / 2, budget);
                roamed.map_or(0, |(missed, _)| missed.len())
            }
            _ => 0,
        }
    }

    /// Of the starts at the best distance, the one that is nearest to where the pieces are.
    fn ice_start(
        &mut self,
        level: &ice::Level,
        (brief, aim): (&Brief, u32),
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Settled> {
        if !brief.allows_dead_ends {
            self.finder.find_risks(budget).ok()?;
        }
        let (mut draft, mut bare) = (ice::Draft::clone(level), unlocked(&level.board, brief));
        level.fixtures().for_each(|cell| bare.set_wall(cell, true));
        for moves in by_nearness(aim, self.finder.hardest()) {
            self.starts.clear();
            self.finder.starts_at(moves, &mut self.starts);
            if self.starts.iter().any(|start| !start.risky) {
                self.starts.retain(|start| !start.risky);
            }
            let stride = self.starts.len().div_ceil(STARTS_SAMPLED).max(1);
            let sample = self.starts.iter().skip(random.below(stride)).step_by(stride);
            let shifts = sample.filter_map(|&start| {
                self.finder.place(start, &mut draft.pieces);
                let pairs = draft.pieces.iter().zip(&level.pieces);
                let shift: u32 = pairs.map(|(new, old)| new.anchor().distance(old.anchor())).sum();
                draft
                    .pieces
                    .iter()
                    .flat_map(Piece::cells)
                    .all(|at| bare.is_floor(at))
                    .then_some((shift, start))
            });
            if let Some((_, start)) = shifts.min_by_key(|&(shift, _)| shift) {
                self.finder.place(start, &mut draft.pieces);
                return Some(Settled {
                    draft: Draft::Ice(draft),
                    moves,
                    sprawl: 0,
                    solution: None,
                });
            }
        }
        None
    }
}

/// The lengths from 1 to `most`: `aim` and the longer ones, and then the shorter.
fn by_nearness(aim: u32, most: u32) -> impl Iterator<Item = u32> {
    (aim..=most.min(aim.saturating_add(2))).chain((1..aim.min(most + 1)).rev())
}

fn unlocked(board: &Board, brief: &Brief) -> Board {
    let mut free = *board;
    brief.locks.cells.iter().for_each(|&cell| free.set_wall(cell, true));
    free
}

/// Locked cars stay, and no other comes to lie on a locked cell.
fn traffic_start(
    level: &traffic::Level,
    (brief, aim): (&Brief, u32),
    budget: &mut Budget,
) -> Option<Settled> {
    let free = unlocked(&level.board, brief);
    let is_locked: Vec<_> =
        level.cars.iter().map(|&car| brief.locks.covers(&Thing::Car(car))).collect();
    let keeps = |((new, old), &is_locked): ((Car, &Car), &bool)| match is_locked {
        true => new == *old,
        false => new.cells().all(|cell| free.is_floor(cell)),
    };
    with_rules!(level, |rules| {
        let work = TABLE_WORK * (level.board.area() as u64).pow(2);
        let table = budget.portion(work, |budget| Table::explore(&rules, budget)).ok()?;
        let nodes = table.winnable();
        let cars = |node| rules.cars(table.positions()[node as usize]);
        let first_at = |moves| nodes.partition_point(|&node| table.distance(node) < Some(moves));
        let (moves, node) = by_nearness(aim, table.hardest()?).find_map(|moves| {
            let starts = nodes[first_at(moves)..first_at(moves + 1)].iter().copied();
            // Nodes are numbered outward from the start, so the lowest has moved the fewest cars.
            let node =
                starts.filter(|&it| cars(it).zip(&level.cars).zip(&is_locked).all(keeps)).min();
            Some((moves, node?))
        })?;
        let draft = traffic::Draft { cars: cars(node).collect(), ..traffic::Draft::clone(level) };
        let sprawl = DOUBLING * table.positions().len().ilog2() as i32;
        Some(Settled { draft: Draft::Traffic(draft), moves, sprawl, solution: None })
    })
}

/// Picks a route that a little more wire would allow, and has the stock be its parts. If it is of a
/// length that would do, walls then rule the other routes out.
fn wire_stock(
    level: &wire::Level,
    (brief, aim): (&Brief, u32),
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Settled> {
    let mut draft = wire::Draft::clone(level);
    for part in [Part::Straight, Part::Curve].into_iter().filter(|_| !brief.locks.panel) {
        let bare = if level.inventory[Part::Straight] + level.inventory[Part::Curve] == 0 {
            aim
        } else {
            0
        };
        draft.inventory[part] = draft.inventory[part]
            .saturating_add(SPARE_WIRE + bare.min(level.board.area() as u32) / 2);
    }
    let generous = wire::Level::new(draft.clone()).ok()?;
    let (solver, most) = (Solver::new(&generous, budget).ok()?, 1 + random.below(ROUTES));
    let wins = budget.portion(WIRE_WORK, |budget| solver.wins(most, budget)).ok()?;
    let aim = if brief.locks.panel { level.inventory.total() } else { aim.into() };
    let win = wins.into_iter().rev().min_by_key(|win| aim.abs_diff(win.len() as u64))?;
    if !brief.locks.panel {
        draft.inventory = win.iter().map(|it| it.part).collect();
    }
    let moves = win.len() as u32;
    if brief.lengths().contains(moves) && u64::from(moves) == draft.inventory.total() {
        // Forcing favours the walls of this board, and so the cells that are not locked.
        let mut locked = level.board;
        level.board.cells().for_each(|at| locked.set_wall(at, !brief.locks.cells.contains(&at)));
        let most_walls = brief.most_changes.min(2 + win.len() / 2);
        let forced = budget.portion(WIRE_WORK, |budget| {
            let mut forcing = Forcing::new((draft.clone(), win), random, budget);
            forcing.block_rivals(&locked, most_walls)?;
            forcing.clear_idle_walls()?;
            Some(forcing.level(most_walls)?.0.board)
        });
        let is_kept =
            |board: &Board| locked.floor().all(|at| board.is_floor(at) == level.board.is_floor(at));
        draft.board = forced.filter(is_kept).unwrap_or(draft.board);
    }
    Some(Settled { draft: Draft::Wire(draft), moves, sprawl: 0, solution: None })
}
