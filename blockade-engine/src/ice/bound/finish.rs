//! What it takes to stop a block on one plate.

use super::distances::{LANES, Lines, Moves, NEVER};
use crate::grid::{Cell, Dir};
use crate::ice::rules::Rules;
use crate::ice::scene::Scene;

/// The longest run that is tried move by move.
const LONGEST_RUN: u8 = 6;

/// The ways to come to rest on a plate that only one block can power.
///
/// That block arrives in one of four directions, and needs a wall or a stopper behind the plate.
/// The stopper arrives in one of four directions too, and needs a wall or a prop behind it, which
/// may be the first block on its way. These are different pieces, so their moves add up.
#[derive(Clone, Debug)]
pub struct Finish {
    slot: usize,
    plate: usize,
    /// 0 for the ways that need no stopper.
    walled: Moves,
    /// By cell, the moves that a block from there needs for each role.
    roles: [Vec<Moves>; 5],
}

const ARRIVE: usize = 0;
/// To arrive after being the prop, or directly if none is needed.
const PROP_THEN_ARRIVE: usize = 1;
const STOP: usize = 2;
/// To be the stopper without moving.
const STAY: usize = 3;
const PROP: usize = 4;

impl Finish {
    pub fn new(rules: &Rules, plate: usize) -> Option<Self> {
        // A cluster can be stopped at any of its blocks, and a light piece moves for free.
        if !rules.is_simple {
            return None;
        }
        let powers = |slot: &usize| rules.bodies[*slot].spots.iter().any(|spot| spot.0 == plate);
        let mut carriers = (0..rules.bodies.len()).filter(powers);
        let slot = carriers.next().filter(|_| carriers.next().is_none())?;

        let (board, at) = (&rules.board, rules.plates[plate]);
        let is_wall =
            |cell: Cell| !board.is_floor(cell) || rules.doors.iter().any(|door| door.1 == cell);
        let run_up = |to: Cell, dir: Dir| {
            let cells = (1..).map(move |steps| to.stepped(dir.opposite(), steps));
            cells.take_while(|&cell| board.is_floor(cell)).map(|cell| rules.index(cell))
        };
        let mut roles: [_; 5] = std::array::from_fn(|_| vec![Moves::NEVER; rules.cell_indices()]);
        let (mut walled, mut props) = (Moves::NEVER, [None; LANES]);
        for (lane, prop) in props.iter_mut().enumerate() {
            let (dir, stopper_dir) = (Dir::ALL[lane / 4], Dir::ALL[lane % 4]);
            let stopper = at.step(dir);
            run_up(at, dir).for_each(|index| roles[ARRIVE][index].0[lane] = 1);
            if is_wall(stopper) {
                walled.0[lane] = 0;
                continue;
            }
            roles[STAY][rules.index(stopper)].0[lane] = 0;
            run_up(stopper, stopper_dir).for_each(|index| roles[STOP][index].0[lane] = 1);
            *prop = Some(stopper.step(stopper_dir))
                .filter(|&it| !is_wall(it))
                .map(|it| rules.index(it));
            prop.iter().for_each(|&index| roles[PROP][index].0[lane] = 0);
        }
        let lines = Lines::new(rules, &rules.bodies[slot]);
        [ARRIVE, STOP, PROP].into_iter().for_each(|role| lines.spread(&mut roles[role]));

        let onward = |lane: usize| props[lane].map_or(NEVER, |index| roles[ARRIVE][index].0[lane]);
        let onward = Moves(std::array::from_fn(onward));
        let unpropped = Moves(props.map(|prop| if prop.is_none() { 0 } else { NEVER }));
        let both = |(arrive, prop): (&Moves, &Moves)| prop.plus(onward).min(arrive.plus(unpropped));
        roles[PROP_THEN_ARRIVE] = roles[ARRIVE].iter().zip(&roles[PROP]).map(both).collect();
        Some(Self { slot, plate: rules.index(at), walled, roles })
    }

    #[inline]
    pub fn moves(&self, rules: &Rules, index_of: impl Fn(usize) -> usize) -> u8 {
        let own = index_of(self.slot);
        if own == self.plate {
            return 0;
        }
        // The least moves of the other blocks: as a stopper, as a prop, and as both.
        let [mut stop, mut prop, mut both] = [Moves::NEVER; 3];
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
        let mut scene = rules.walls;
        others().for_each(|index| scene.toggle(rules.cell(index)));
        alone + u8::from(!self.can_run(rules, &scene, ready, rules.cell(own), alone))
    }

    fn can_run(&self, rules: &Rules, scene: &Scene, ready: Moves, from: Cell, moves: u8) -> bool {
        let runs = |dir| {
            let to = from.stepped(dir, scene.gap(from, dir));
            let nearer = || self.roles[ARRIVE][rules.index(to)].plus(ready).least() < moves;
            rules.index(to) == self.plate
                || nearer() && self.can_run(rules, scene, ready, to, moves - 1)
        };
        runs(Dir::Up) || runs(Dir::Right) || runs(Dir::Down) || runs(Dir::Left)
    }
}
