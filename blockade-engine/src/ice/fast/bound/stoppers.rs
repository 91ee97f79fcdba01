//! What it takes to stop a block on one plate.

use super::distances::{Distances, LANES, Lines, NEVER};
use crate::grid::{Cell, Dir};
use crate::ice::fast::obstacles::Obstacles;
use crate::ice::fast::reach::Reach;
use crate::ice::fast::scan::Scanner;
use crate::ice::rules::Rules;

/// The longest run that is tried move by move. Trying longer ones costs more than it saves.
const LONGEST_RUN: u8 = 6;

/// The ways to come to rest on a plate that only one block can power.
///
/// That block arrives in one of four directions, and needs the board or a stopper to stop it.
/// The stopper arrives in one of four directions too, and needs the board or a prop to stop it, which
/// may be the first block on its way. These are different pieces, so their moves add up.
///
/// ```text
/// R . . r S .    R arrives on the plate r going right, against the stopper S,
/// . . . . P .    which came down against the prop P.
/// ```
///
/// Each of the 16 lanes is one pair of directions: four times the block's, plus the stopper's.
#[derive(Clone, Debug)]
pub struct StopperBound {
    /// The block that powers the plate.
    slot: usize,
    /// The index of the plate's cell.
    plate: usize,
    scanner: Scanner,
    /// 0 for the ways that need no stopper.
    walled: Distances,
    /// By cell, the moves that a block from there needs for each role.
    roles: [Vec<Distances>; 5],
}

/// To slide onto the plate.
const ARRIVE: usize = 0;
/// To arrive after being the prop, or directly if none is needed.
const PROP_THEN_ARRIVE: usize = 1;
/// To slide onto the stopper's cell.
const STOP: usize = 2;
/// To be the stopper without moving.
const STAY: usize = 3;
/// To get to the prop's cell.
const PROP: usize = 4;

/// What must stop a block that is to rest on a cell, having slid there in some direction.
enum Backstop {
    /// A wall, a fence, rough floor or perhaps a door does.
    Board,
    /// Another piece must stand on this cell.
    Piece(Cell),
    /// Nothing can.
    Pit,
}

impl StopperBound {
    /// The bound for the block in `slot`, which alone can power the plate `at`.
    pub fn new(rules: &Rules, scanner: &Scanner, slot: usize, at: Cell) -> Self {
        let (body, mut walls) = (&rules.bodies[slot], scanner.walls);
        let mut reach = |cell| scanner.reach(rules, &mut walls, body, cell);
        let run_up = |to, reach: Reach, dir| reach.run_up(to, dir).map(|from| rules.index(from));
        let backstop = |to: Cell, reach: Reach, dir: Dir| {
            let is_door = rules.doors.iter().any(|door| door.1 == to.step(dir));
            match reach.steps(dir) {
                _ if is_door || reach.stops() >> dir as u32 & 1 == 1 => Backstop::Board,
                0 => Backstop::Pit,
                _ => Backstop::Piece(to.step(dir)),
            }
        };
        let mut roles: [_; 5] =
            std::array::from_fn(|_| vec![Distances::NEVER; rules.index_count()]);
        let (mut walled, mut props, at_plate) = (Distances::NEVER, [None; LANES], reach(at));
        for (lane, prop) in props.iter_mut().enumerate() {
            let (dir, stopper_dir) = (Dir::ALL[lane / 4], Dir::ALL[lane % 4]);
            run_up(at, at_plate, dir).for_each(|index| roles[ARRIVE][index].0[lane] = 1);
            let stopper = match backstop(at, at_plate, dir) {
                Backstop::Piece(stopper) => stopper,
                Backstop::Board => {
                    walled.0[lane] = 0;
                    continue;
                }
                Backstop::Pit => continue,
            };
            roles[STAY][rules.index(stopper)].0[lane] = 0;
            let at_stopper = reach(stopper);
            match backstop(stopper, at_stopper, stopper_dir) {
                Backstop::Piece(cell) => *prop = Some(rules.index(cell)),
                Backstop::Board => {}
                Backstop::Pit => continue,
            }
            run_up(stopper, at_stopper, stopper_dir).for_each(|it| roles[STOP][it].0[lane] = 1);
            prop.iter().for_each(|&index| roles[PROP][index].0[lane] = 0);
        }
        let lines = Lines::new(rules, body);
        [ARRIVE, STOP, PROP].into_iter().for_each(|role| lines.spread(&mut roles[role]));

        let onward = |lane: usize| props[lane].map_or(NEVER, |index| roles[ARRIVE][index].0[lane]);
        let onward = Distances(std::array::from_fn(onward));
        let unpropped = Distances(props.map(|prop| if prop.is_none() { 0 } else { NEVER }));
        let both = |(arrive, prop): (&Distances, &Distances)| {
            prop.plus(onward).min(arrive.plus(unpropped))
        };
        roles[PROP_THEN_ARRIVE] = roles[ARRIVE].iter().zip(&roles[PROP]).map(both).collect();
        Self { slot, plate: rules.index(at), scanner: scanner.clone(), walled, roles }
    }

    #[inline]
    pub fn moves(&self, rules: &Rules, index_of: impl Fn(usize) -> usize) -> u8 {
        let own = index_of(self.slot);
        if own == self.plate {
            return 0;
        }
        // The least moves of the other blocks: as a stopper, as a prop, and as both.
        let [mut stop, mut prop, mut both] = [Distances::NEVER; 3];
        let mut ready = self.walled;
        let others =
            || (0..rules.bodies.len() - 1).map(|n| index_of(n + usize::from(n >= self.slot)));
        for index in others() {
            let [stops, stays, props] = [STOP, STAY, PROP].map(|role| self.roles[role][index]);
            both = both.min(stops.plus(prop)).min(props.plus(stop));
            (stop, prop, ready) = (stop.min(stops), prop.min(props), ready.min(stays));
        }
        let arrive = self.roles[ARRIVE][own];
        let helped = arrive.plus(both).min(self.roles[PROP_THEN_ARRIVE][own].plus(stop)).least();
        let alone = arrive.plus(ready).least();
        if helped <= alone || alone > LONGEST_RUN || !rules.doors.is_empty() {
            return helped.min(alone);
        }
        // Unless the block really can make it with the others where they are, one more move is due.
        let mut obstacles = self.scanner.walls;
        others().for_each(|index| obstacles.toggle(rules.cell(index)));
        alone + u8::from(!self.can_run(rules, &obstacles, ready, rules.cell(own), alone))
    }

    /// Whether the block can slide from `from` to the plate in `moves`, each of which lowers its bound.
    fn can_run(
        &self,
        rules: &Rules,
        obstacles: &Obstacles,
        ready: Distances,
        from: Cell,
        moves: u8,
    ) -> bool {
        let runs = |dir| {
            let to = from.stepped(dir, self.scanner.safe_steps(rules, obstacles, from, dir));
            let is_nearer = || self.roles[ARRIVE][rules.index(to)].plus(ready).least() < moves;
            rules.index(to) == self.plate
                || is_nearer() && self.can_run(rules, obstacles, ready, to, moves - 1)
        };
        runs(Dir::Up) || runs(Dir::Right) || runs(Dir::Down) || runs(Dir::Left)
    }
}
