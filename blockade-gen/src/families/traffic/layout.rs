//! Candidates, and the small changes that lead from one to the next.

use blockade_engine::grid::Dir;
use blockade_engine::internal::CompactSort;
use blockade_engine::traffic::{Axis, Car, Draft, Move};

use super::options::Options;
use super::place::{add_car, add_wall, remove_car, remove_wall};
use crate::model::family::Goal;
use crate::model::{Fingerprint, Mechanic, Random};

/// A fresh board has at most this many cars for every hundred cells.
const CARS_PER_HUNDRED: u32 = 34;
/// The odds of each change to the cars: how many are removed, and how many added.
const CAR_CHANGES: [(u32, (usize, usize)); 6] =
    [(8, (1, 1)), (4, (0, 1)), (2, (1, 0)), (2, (2, 2)), (1, (1, 2)), (1, (2, 1))];
/// How often a change is made to the hardest position, and not to one later in its solution.
const AT_HARDEST_PERCENT: u32 = 80;
/// How often a change is to the walls, where they may change. Cars do more for a level's length.
const WALL_CHANGE_PERCENT: u32 = 20;
/// A fresh board has few walls, so that the climb adds only those that help.
const MOST_FRESH_WALLS: u32 = 2;
/// With more than one wall in this many cells, a board stops looking like a car park.
const CELLS_PER_WALL: usize = 12;

/// A board in the making, with its exit on the right.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) draft: Draft,
    /// A shortest win from there, once it has been evaluated.
    pub(super) line: Vec<Move>,
    /// The optimum that it is after, as far as the goal allows. Without one, every level would be
    /// as short as the goal allows.
    pub(super) aim: u32,
    /// `None` for a fresh one.
    pub(super) before: Option<Before>,
}

impl Layout {
    /// Its walls, and which cars are in which lanes, wherever they stand along them.
    pub(super) fn lanes(&self) -> Fingerprint {
        let lane = |car: &Car| [car.lane() * 2 + car.axis as u8, car.length];
        let mut parts: Vec<_> = self.draft.cars.iter().map(lane).collect();
        parts.short_sort();
        let walls = self.draft.board.floor_rows().iter().map(|&row| row as u8);
        Fingerprint::of(parts.into_iter().flatten().chain(walls).collect::<Vec<_>>())
    }
}

/// The layout that another is a change of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Before {
    /// Its optimum, and what was left of that in the position where the change was made.
    pub moves: u32,
    pub moves_left: u32,
}

impl Options {
    /// Cars scattered around a player who has already won, so that the board is solvable.
    pub fn propose(&self, goal: &Goal, random: &mut Random) -> Option<Layout> {
        let (board, length) = (self.board, self.player_length);
        let floor = board.floor_count() as u32;
        // Up to about half the floor, any length is quickly found. Past that the goal is aim enough.
        let aim = random.within(
            goal.moves.nearest(self.shortest).min(floor / 2)..=goal.moves.max.min(floor / 2),
        );
        let row = *random.pick(&self.rows)?;
        let player = Car::in_lane(Axis::Horizontal, row, board.width() - length, length);
        let mut draft = Draft { board, cars: vec![player], exit: Dir::Right };
        let (least, most) = self.walls(goal);
        for _ in 0..random.within(least..=most.min(MOST_FRESH_WALLS)) {
            add_wall(&mut draft, random);
        }
        let cars = self.cars.nearest((aim + 2).min(self.usual_cars()));
        for _ in 1..cars {
            add_car(&mut draft, &self.lengths, random);
        }
        Some(Layout { draft, line: Vec::new(), aim, before: None })
    }

    /// The most cars that a fresh board gets unless more are asked for.
    pub fn usual_cars(&self) -> u32 {
        self.board.floor_count() as u32 * CARS_PER_HUNDRED / 100
    }

    /// Changes the board, mostly as it stands at its hardest. Later in its solution other cells are
    /// free, but a change there is less likely to lengthen it.
    pub fn mutate(&self, layout: &Layout, goal: &Goal, random: &mut Random) -> Option<Layout> {
        let mut draft = layout.draft.clone();
        let played =
            if random.chance(AT_HARDEST_PERCENT) { 0 } else { random.below(layout.line.len() + 1) };
        for step in &layout.line[..played] {
            let car = &mut draft.cars[step.piece];
            car.at = car.at.stepped(step.dir, step.steps);
        }
        match self.walls(goal) {
            walls @ (_, 1..) if random.chance(WALL_CHANGE_PERCENT) => {
                change_walls(&mut draft, walls, random)?
            }
            _ => self.change_cars(&mut draft, random)?,
        }
        let moves = layout.line.len() as u32;
        let before = Some(Before { moves, moves_left: moves - played as u32 });
        Some(Layout { draft, line: Vec::new(), aim: layout.aim, before })
    }

    fn change_cars(&self, draft: &mut Draft, random: &mut Random) -> Option<()> {
        let (removed, added) = random.weighted(&CAR_CHANGES)?;
        if (draft.cars.len() + added).checked_sub(removed)? as u32 > self.cars.max {
            return None;
        }
        let kind = |car: Car| car.at_offset(0);
        let gone = (0..removed).map(|_| Some(kind(remove_car(draft, random)?.1)));
        let mut gone: Vec<_> = gone.collect::<Option<_>>()?;
        let new = (0..added).map(|_| add_car(draft, &self.lengths, random).map(kind));
        let mut new: Vec<_> = new.collect::<Option<_>>()?;
        gone.short_sort();
        new.short_sort();
        // The same cars in the same lanes nearly always reach the same positions.
        (gone != new).then_some(())
    }

    /// The least and the most walls to add for `goal`.
    fn walls(&self, goal: &Goal) -> (u32, u32) {
        if self.drawn || !(goal.with | goal.extras).has(Mechanic::Walls) {
            return (0, 0);
        }
        (goal.with.has(Mechanic::Walls).into(), self.board.area().div_ceil(CELLS_PER_WALL) as u32)
    }
}

fn change_walls(draft: &mut Draft, (least, most): (u32, u32), random: &mut Random) -> Option<()> {
    let walls = draft.board.walls().count() as u32;
    let (remove, add) = random.weighted(&[
        (u32::from(walls > least), (true, false)),
        (u32::from(walls < most), (false, true)),
        (2 * u32::from(walls > 0), (true, true)),
    ])?;
    if remove {
        remove_wall(draft, random)?;
    }
    if add {
        add_wall(draft, random)?;
    }
    Some(())
}
