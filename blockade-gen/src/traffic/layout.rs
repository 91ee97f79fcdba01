//! Candidates, and the small changes that lead from one to the next.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::traffic::{Axis, Car, Draft, Move};

use super::options::Options;
use crate::family::Goal;
use crate::{Mechanic, Random};

/// A board in the making, with its exit on the right.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) draft: Draft,
    /// A shortest win from there, once it has been evaluated.
    pub(super) line: Vec<Move>,
}

/// The floor that no car covers.
pub(super) fn free_floor(draft: &Draft) -> Board {
    let mut free = draft.board;
    draft.cars.iter().flat_map(|car| car.cells()).for_each(|cell| free.set_wall(cell, true));
    free
}

/// Adds a car of one of `lengths` wherever one fits, but never where it would bar the player for good.
pub(super) fn add_car(draft: &mut Draft, lengths: &[u8], random: &mut Random) -> Option<Car> {
    let (free, player) = (free_floor(draft), draft.cars[0]);
    let mut places = Vec::new();
    for at in free.floor() {
        for axis in [Axis::Horizontal, Axis::Vertical] {
            for &length in lengths {
                let car = Car { at, length, axis };
                let ahead = (car.offset() > player.offset()) == (draft.exit == axis.forward());
                let bars = axis == player.axis && car.lane() == player.lane() && ahead;
                let fits = || car.cells().all(|cell| free.is_floor(cell));
                if !bars && length < axis.extent(&free) && fits() {
                    places.push(car);
                }
            }
        }
    }
    let car = *random.pick(&places)?;
    draft.cars.push(car);
    Some(car)
}

/// Takes away any car but the player's.
pub(super) fn remove_car(draft: &mut Draft, random: &mut Random) -> Option<(usize, Car)> {
    let index = 1 + random.below(draft.cars.len() - 1);
    (index < draft.cars.len()).then(|| (index, draft.cars.remove(index)))
}

/// Walls a free cell outside the player's lane.
pub(super) fn add_wall(draft: &mut Draft, random: &mut Random) -> Option<Cell> {
    let (free, player) = (free_floor(draft), draft.cars[0]);
    let off_lane = |&at: &Cell| Car { at, ..player }.lane() != player.lane();
    let cell = random.choose(free.floor().filter(off_lane))?;
    draft.board.set_wall(cell, true);
    Some(cell)
}

pub(super) fn remove_wall(draft: &mut Draft, random: &mut Random) -> Option<Cell> {
    let cell = random.choose(draft.board.walls())?;
    draft.board.set_wall(cell, false);
    Some(cell)
}

impl Options {
    /// The most walls that may be added for `goal`.
    fn most_walls(&self, goal: &Goal) -> usize {
        let allowed = (goal.with | goal.extras).has(Mechanic::Walls) && !self.drawn;
        if allowed { self.board.area().div_ceil(12) } else { 0 }
    }

    /// Cars scattered around a player who has already won, so that the board is solvable.
    pub fn propose(&self, goal: &Goal, random: &mut Random) -> Option<Layout> {
        let (board, length) = (self.board, self.player_length);
        let row = *random.pick(&self.rows)?;
        let player = Car::in_lane(Axis::Horizontal, row, board.width() - length, length);
        let mut draft = Draft { board, cars: vec![player], exit: Dir::Right };
        let walls = random.within(0..=self.most_walls(goal).min(2) as u32);
        for _ in 0..walls.max((goal.with.has(Mechanic::Walls) && !self.drawn).into()) {
            add_wall(&mut draft, random);
        }
        let cars = self
            .cars
            .nearest((goal.moves.min.min(100) + 2).min(board.floor_count() as u32 * 30 / 100));
        while draft.cars.len() < cars as usize
            && add_car(&mut draft, &self.lengths, random).is_some()
        {}
        Some(Layout { draft, line: Vec::new() })
    }

    /// Changes the board at some point of its solution. Each point leaves other cells free.
    pub fn mutate(&self, layout: &Layout, goal: &Goal, random: &mut Random) -> Option<Layout> {
        let mut draft = layout.draft.clone();
        let played =
            if random.chance(30) { layout.line.len() } else { random.below(layout.line.len() + 1) };
        for step in &layout.line[..played] {
            let car = &mut draft.cars[step.piece];
            car.at = car.at.stepped(step.dir, step.steps);
        }
        let most_walls = self.most_walls(goal);
        if most_walls > 0 && random.chance(20) {
            let walls = draft.board.walls().count();
            let needed = usize::from(goal.with.has(Mechanic::Walls));
            let (remove, add) = random.weighted(&[
                (u32::from(walls > needed), (true, false)),
                (u32::from(walls < most_walls), (false, true)),
                (2 * u32::from(walls > 0), (true, true)),
            ])?;
            if remove {
                remove_wall(&mut draft, random)?;
            }
            if add {
                add_wall(&mut draft, random)?;
            }
        } else {
            let (removed, added) = random.weighted(&[
                (20, (0, 1)),
                (10, (1, 0)),
                (40, (1, 1)),
                (10, (2, 2)),
                (5, (1, 2)),
                (5, (2, 1)),
            ])?;
            let mut gone = Vec::new();
            for _ in 0..removed {
                gone.push(remove_car(&mut draft, random)?.1);
            }
            let mut same = removed == added;
            for _ in 0..added {
                let car = add_car(&mut draft, &self.lengths, random)?;
                same &= gone.iter().any(|gone| gone.at_offset(0) == car.at_offset(0));
            }
            if same {
                return None;
            }
        }
        (draft.cars.len() as u32 <= self.cars.max.saturating_add(2))
            .then_some(Layout { draft, line: Vec::new() })
    }
}
