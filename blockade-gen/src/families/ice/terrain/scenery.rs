//! The walls or fences of each kind of scenery: how they are first laid, and how they change.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::ice::{Draft, Fence, Tile};

use super::elements::bare_cell;
use super::{Plan, is_bare};
use crate::families::ice::Ice;
use crate::families::ice::games::{Place, Scenery};
use crate::families::ice::outline::{Outline, any_cell, walls_around};
use crate::model::Random;

/// A field may come to have this many rocks in a hundred beyond those that it began with.
const SPARE_ROCKS_PERCENT: u32 = 8;
/// Ricochet Robots has 17 corners on 256 cells, and two stubs of fence on each side of 16.
const CELLS_A_CORNER: usize = 15;
const CELLS_A_STUB: u8 = 7;
/// The cells that are tried for one corner.
const TRIES: usize = 50;
/// A maze has a junction for this many moves. With none it would be one path, and no puzzle.
const MOVES_A_JUNCTION: u32 = 5;
/// A maze that has a move for this many cells is long enough to fill its board.
const CELLS_A_MOVE: usize = 6;
/// Such a maze has a flaw for this many walls that touch no corridor.
const BURIED_WALLS_A_FLAW: u32 = 3;

#[derive(Clone, Copy)]
enum RockChange {
    Add,
    Remove,
    Nudge,
    /// One beside the start makes that a stop, so that the level can begin a move earlier.
    BesideStart,
}

const ROCK_CHANGES: &[(u32, RockChange)] = &[
    (3, RockChange::Add),
    (2, RockChange::Remove),
    (3, RockChange::Nudge),
    (2, RockChange::BesideStart),
];

impl Ice {
    /// Lays `scenery` on a draft that has none yet, for a level of about `length` moves.
    pub(super) fn lay_scenery(
        &self,
        draft: &mut Draft,
        scenery: Scenery,
        length: u32,
        random: &mut Random,
    ) {
        match scenery {
            Scenery::Rocks(percent) => {
                for _ in 0..draft.board.area() as u32 * percent / 100 {
                    bare_cell(draft, random).and_then(|at| self.add_rock(draft, at));
                }
            }
            Scenery::Corridors => self.dig_maze(draft, length, random),
            Scenery::FenceCorners => {
                add_stubs(draft, random);
                for _ in 0..(draft.board.area() / CELLS_A_CORNER).max(2) {
                    add_corner(draft, random);
                }
            }
            Scenery::Room | Scenery::Nothing => {}
        }
    }

    /// Makes one small change to the scenery.
    pub(super) fn change_scenery(
        &self,
        draft: &mut Draft,
        plan: &Plan,
        random: &mut Random,
    ) -> Option<()> {
        match plan.look.scenery {
            Scenery::Room => redraw(draft, plan.outline.as_ref()?, random),
            Scenery::Rocks(percent) => self.change_rocks(draft, percent, random),
            Scenery::Corridors if random.chance(50) => {
                let at = bare_cell(draft, random)?;
                self.add_rock(draft, at)
            }
            Scenery::Corridors => {
                let (before, dir) = (draft.board, Dir::ALL[random.below(4)]);
                let from = random.choose(before.floor())?;
                self.dig(draft, from, dir, &[], random);
                (draft.board != before).then_some(())
            }
            Scenery::FenceCorners => {
                let at = random.pick(&draft.fences)?.at;
                (Place::FenceCorner.allows(draft, at) && is_bare(draft, at)).then_some(())?;
                draft.fences.retain(|fence| fence.at != at);
                add_corner(draft, random)
            }
            Scenery::Nothing => None,
        }
    }

    fn add_rock(&self, draft: &mut Draft, at: Cell) -> Option<()> {
        (is_bare(draft, at) && self.may_have(at, Tile::Wall))
            .then(|| draft.set_tile(at, Tile::Wall))
    }

    fn change_rocks(&self, draft: &mut Draft, percent: u32, random: &mut Random) -> Option<()> {
        let (change, side) = (random.weighted(ROCK_CHANGES)?, Dir::ALL[random.below(4)]);
        let board = draft.board;
        let is_full = (board.area() - board.floor_count()) as u32 * 100
            >= board.area() as u32 * (percent + SPARE_ROCKS_PERCENT);
        let mut remove = |draft: &mut Draft| {
            let is_rock = |&at: &Cell| draft.tile(at) == Tile::Wall && self.may_have(at, Tile::Ice);
            random
                .choose(board.walls())
                .filter(is_rock)
                .inspect(|&at| draft.set_tile(at, Tile::Ice))
        };
        let at = match change {
            RockChange::Remove => return remove(draft).map(drop),
            RockChange::Nudge => remove(draft)?.step(side),
            RockChange::Add | RockChange::BesideStart => {
                // A sketch may be fuller than a field, and have no rock that can go.
                if is_full && remove(draft).is_none() && self.sketch.is_none() {
                    return None;
                }
                match change {
                    RockChange::Add => any_cell(&board, random),
                    _ => draft.pieces.first()?.anchor().step(side),
                }
            }
        };
        self.add_rock(draft, at)
    }

    /// Walls up the board, then digs corridors by sliding about in it, so that each can be painted.
    fn dig_maze(&self, draft: &mut Draft, length: u32, random: &mut Random) {
        let drawn_start = self.drawn_starts().first().copied();
        let Some(mut at) = drawn_start.or_else(|| bare_cell(draft, random)) else { return };
        draft.board.cells().filter(|&cell| cell != at).for_each(|it| _ = self.add_rock(draft, it));
        let mut dir = Dir::ALL[random.below(4)];
        // The walls that slides have stopped at, which must stay.
        let mut kept = vec![at.step(dir)];
        for _ in 0..random.within(length..=length * 3 / 2) {
            let turn = if random.chance(50) { dir.clockwise() } else { dir.anticlockwise() };
            for way in [turn, turn.opposite(), dir.opposite()] {
                let to = self.dig(draft, at, way, &kept, random);
                if to != at {
                    (at, dir) = (to, way);
                    kept.push(at.step(dir));
                    break;
                }
            }
        }
    }

    /// Slides from `at`, digging through walls for some way, and gives the cell where it stops.
    fn dig(
        &self,
        draft: &mut Draft,
        mut at: Cell,
        dir: Dir,
        kept: &[Cell],
        random: &mut Random,
    ) -> Cell {
        let side = if dir.is_horizontal() { draft.board.width() } else { draft.board.height() };
        let length = random.within(2..=u32::from(side));
        for steps in 0.. {
            let (board, next) = (&draft.board, at.step(dir));
            if !board.is_floor(next) {
                let is_soft = board.contains(next) && draft.tile(next) == Tile::Wall;
                let may_dig = is_soft && !kept.contains(&next) && self.may_have(next, Tile::Ice);
                if steps >= length || !may_dig || would_widen(board, next) {
                    break;
                }
                draft.set_tile(next, Tile::Ice);
            }
            at = next;
        }
        at
    }
}

/// Whether floor at `cell` would complete a square of four floor cells.
fn would_widen(board: &Board, cell: Cell) -> bool {
    Dir::ALL.into_iter().any(|dir| {
        let (beside, turn) = (cell.step(dir), dir.clockwise());
        [beside, beside.step(turn), cell.step(turn)].into_iter().all(|it| board.is_floor(it))
    })
}

/// How many things keep `board` from looking like a maze for `length` moves: junctions that it lacks,
/// and lumps of wall.
pub fn maze_flaws(board: &Board, length: u32) -> u32 {
    let junctions = board.floor().filter(|&cell| walls_around(board, cell) == 1).count() as u32;
    let buried = board.walls().filter(|&cell| walls_around(board, cell) == 4).count() as u32;
    let can_fill = length as usize >= board.area() / CELLS_A_MOVE;
    (length / MOVES_A_JUNCTION).saturating_sub(junctions)
        + u32::from(can_fill) * buried / BURIED_WALLS_A_FLAW
}

/// Changes a room's walls as its outline allows. To that, pits are part of the floor.
fn redraw(draft: &mut Draft, outline: &Outline, random: &mut Random) -> Option<()> {
    let (mut walls, mut free) = (draft.board, draft.board);
    draft.terrain().for_each(|(at, _)| walls.set_wall(at, false));
    let taken = draft.terrain().map(|(at, _)| at).chain(draft.fixtures());
    let fenced = draft.fences.iter().flat_map(|fence| [fence.at, fence.from_behind().at]);
    taken.chain(fenced).for_each(|at| free.set_wall(at, true));
    let changed = outline.changed(&walls, &free, random)?;
    for at in walls.cells().filter(|&at| changed.is_floor(at) != walls.is_floor(at)) {
        draft.set_tile(at, if changed.is_floor(at) { Tile::Ice } else { Tile::Wall });
    }
    Some(())
}

/// Adds the fences that make corners with the rim. Without them, blocks could only go round it.
fn add_stubs(draft: &mut Draft, random: &mut Random) {
    let (width, height) = (draft.board.width(), draft.board.height());
    for side in Dir::ALL {
        let (length, along) =
            if side.is_horizontal() { (height, Dir::Down) } else { (width, Dir::Right) };
        let stubs = (length / CELLS_A_STUB).max(u8::from(length > 3));
        for stub in 0..stubs {
            // One in each equal stretch of the side, away from the ends of that.
            let stretch = length / stubs;
            let place = stub * stretch + 1 + random.below(usize::from(stretch - 3)) as u8;
            let at = match side {
                Dir::Up => Cell::new(place, 0),
                Dir::Right => Cell::new(width - 1, place),
                Dir::Down => Cell::new(place, height - 1),
                Dir::Left => Cell::new(0, place),
            };
            draft.fences.extend([side, along].map(|side| Fence { at, side }));
        }
    }
}

/// Adds a corner of two fences, away from the rim, that touches no other.
fn add_corner(draft: &mut Draft, random: &mut Random) -> Option<()> {
    let is_clear = |&at: &Cell| {
        let is_near = |other: Cell| other.x.abs_diff(at.x) < 2 && other.y.abs_diff(at.y) < 2;
        // A small board has no cell that is clear of the stubs too.
        let is_small = draft.board.area() < 4 * CELLS_A_CORNER;
        let counts = |other: Cell| !is_small || !Place::Rim.allows(draft, other);
        draft.board.is_floor(at)
            && !Place::Rim.allows(draft, at)
            && !draft.fences.iter().any(|fence| is_near(fence.at) && counts(fence.at))
    };
    let at = (0..TRIES).map(|_| any_cell(&draft.board, random)).find(is_clear)?;
    let side = Dir::ALL[random.below(4)];
    draft.fences.extend([side, side.clockwise()].map(|side| Fence { at, side }));
    Some(())
}
