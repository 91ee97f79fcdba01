//! The moves from a position, with the end of each slide found by scanning bits.

use super::obstacles::Obstacles;
use super::reach::{Reach, nonzero_bytes};
use crate::grid::{Cell, Dir};
use crate::ice::key::Key;
use crate::ice::rules::{Anchors, Body, Rules, Slide, set_bits};

/// How many bodies' slides are gathered before they are played. Most levels have no more.
const BODIES_AT_ONCE: usize = 8;

/// Gives the same moves as [`Rules::slide`], in the same order, without stepping from cell to cell.
#[derive(Clone, Debug)]
pub struct Scanner {
    pub(super) walls: Obstacles,
    /// By cell index. Empty on plain floor, where the walls say it all.
    pub(super) reach: Vec<Reach>,
    /// The light bodies, as a mask of slots.
    lights: u64,
}

impl Scanner {
    pub fn new(rules: &Rules) -> Self {
        let lights = (0..).zip(&rules.bodies).map(|(slot, body)| u64::from(body.light) << slot);
        let reach = if rules.floor.is_plain() { Vec::new() } else { Reach::table(rules) };
        Self { walls: Obstacles::new(&rules.board), reach, lights: lights.sum() }
    }

    /// The slides of a body that stands among `obstacles`, up to the first thing that it would push.
    #[inline(always)]
    pub(super) fn reach(
        &self,
        rules: &Rules,
        obstacles: &mut Obstacles,
        body: &Body,
        at: Cell,
    ) -> Reach {
        let gaps = obstacles.gaps(body, at);
        if self.reach.is_empty() {
            Reach::plain(gaps)
        } else {
            self.reach[rules.index(at)].within(gaps)
        }
    }

    /// The length of one slide of a single block, and 0 if it falls.
    #[inline(always)]
    pub(super) fn safe_steps(
        &self,
        rules: &Rules,
        obstacles: &Obstacles,
        at: Cell,
        dir: Dir,
    ) -> u8 {
        let gap = obstacles.gap(at, dir);
        match self.reach.get(rules.index(at)) {
            Some(alone) if alone.steps(dir) <= gap => {
                alone.safe_steps().to_le_bytes()[dir as usize]
            }
            _ => gap,
        }
    }

    /// What blocks the way as a move begins. A door that a block stands on stays open even after
    /// that block has left.
    #[inline(always)]
    pub(super) fn obstacles(&self, rules: &Rules, anchors: &Anchors, parts_on: u64) -> Obstacles {
        let mut obstacles = self.walls;
        for (body, &anchor) in rules.bodies.iter().zip(anchors) {
            obstacles.toggle_body(body, anchor);
        }
        for &(part, at) in &rules.doors {
            if parts_on >> part & 1 == 0 && !obstacles.is_blocked(at) {
                obstacles.toggle(at);
            }
        }
        obstacles
    }

    /// Calls `visit` with each legal slide, its body, and the key after it, whose circuit has yet to
    /// tick. `wanted` gives the directions to try for the piece at a cell, a bit each.
    #[inline]
    pub fn slides<const WORDS: usize>(
        &self,
        rules: &Rules,
        key: &Key<WORDS>,
        parts_on: u64,
        wanted: impl Fn(Cell) -> u32,
        mut visit: impl FnMut(&Body, Slide, Key<WORDS>),
    ) {
        let anchors = key.unpack(rules);
        let mut obstacles = self.obstacles(rules, &anchors, parts_on);
        let lit = self.cells_of_lights(rules, &anchors);

        for (chunk, bodies) in rules.bodies.chunks(BODIES_AT_ONCE).enumerate() {
            // Which slides are legal cannot be predicted, so they are gathered without a branch:
            // four bits a body in `legal`, and a byte a direction in `gaps`. Bit 6 is the second
            // body going down, by byte 2 of `gaps[1]`.
            let (first, mut gaps, mut legal) = (chunk * BODIES_AT_ONCE, [0u32; BODIES_AT_ONCE], 0);
            let mut pushes = 0;
            for (place, body) in bodies.iter().enumerate().filter(|(_, body)| body.pickable) {
                let from = anchors[first + place];
                gaps[place] = self.reach(rules, &mut obstacles, body, from).safe_steps();
                // With no gap, a body may still push.
                let push = if lit == 0 { 0 } else { may_push(rules, body, from, gaps[place], lit) };
                pushes |= push << (place * 4);
                legal |=
                    u64::from((nonzero_bytes(gaps[place]) | push) & wanted(from)) << (place * 4);
            }
            for bit in set_bits(legal) {
                let (slot, dir) = (first + bit / 4, Dir::ALL[bit % 4]);
                let (body, from, mut next) = (&rules.bodies[slot], anchors[slot], *key);
                let mut to =
                    from.stepped(dir, (gaps[bit / 4 % BODIES_AT_ONCE] >> (bit % 4 * 8)) as u8);
                next.sort_in(rules, slot, body.twins, rules.index(to));
                if pushes >> bit & 1 == 1 {
                    let mut pushed = anchors;
                    pushed[slot] = to;
                    if self.lights_ahead(rules, &pushed, slot, dir) != 0 {
                        let mut others = obstacles;
                        others.toggle_body(body, from);
                        self.push(rules, &mut others, &mut pushed, slot, dir);
                        (to, next) = (pushed[slot], Key::pack(rules, &pushed));
                    }
                    if to == from {
                        continue;
                    }
                }
                visit(body, Slide { from, to, dir }, next);
            }
        }
    }

    /// The cells of the light bodies, as [`Rules::bit`] has them.
    #[inline(always)]
    fn cells_of_lights(&self, rules: &Rules, anchors: &Anchors) -> u64 {
        let cells = |slot: usize| {
            let (anchor, offsets) = (anchors[slot], rules.bodies[slot].offsets.iter());
            offsets.fold(rules.bit(anchor), |all, &it| all | rules.bit(anchor.plus(it)))
        };
        set_bits(self.lights).fold(0, |all, slot| all | cells(slot))
    }

    /// Carries on a slide that has brought the body in `slot` to `anchors[slot]`, for as long as
    /// what it meets is light. `others` lacks that body, and loses each one that joins it.
    fn push(
        &self,
        rules: &Rules,
        others: &mut Obstacles,
        anchors: &mut Anchors,
        slot: usize,
        dir: Dir,
    ) {
        let mut group = 1 << slot;
        loop {
            let ahead = set_bits(group).map(|it| self.lights_ahead(rules, anchors, it, dir));
            let joining = ahead.fold(0, |all, one| all | one) & !group;
            if joining == 0 {
                return;
            }
            set_bits(joining).for_each(|it| others.toggle_body(&rules.bodies[it], anchors[it]));
            group |= joining;
            let gap = |member: usize| others.body_gap(&rules.bodies[member], anchors[member], dir);
            let steps = set_bits(group).map(gap).min().unwrap_or(0);
            set_bits(group).for_each(|it| anchors[it] = anchors[it].stepped(dir, steps));
        }
    }

    /// The other light bodies that are directly ahead of the body in `slot`, as a mask.
    #[inline]
    fn lights_ahead(&self, rules: &Rules, anchors: &Anchors, slot: usize, dir: Dir) -> u64 {
        let (pusher, front) = (&rules.bodies[slot], anchors[slot].step(dir));
        let touches = |&light: &usize| {
            let covers = |cell| rules.bodies[light].covers(anchors[light], cell);
            covers(front) || pusher.offsets.iter().any(|&offset| covers(front.plus(offset)))
        };
        set_bits(self.lights & !(1 << slot)).filter(touches).map(|light| 1 << light).sum()
    }
}

/// The directions, a bit each, in which a body's slide by `gaps` may end against one of the cells
/// `lit`. It is a quick test that errs toward yes, and always does so for a cluster.
#[inline(always)]
fn may_push(rules: &Rules, body: &Body, from: Cell, gaps: u32, lit: u64) -> u32 {
    let meets = |dir: Dir| {
        let stopper = from.stepped(dir, gaps.to_le_bytes()[dir as usize] + 1);
        u32::from(rules.bit(stopper) & lit != 0) << dir as u32
    };
    match body.offsets.is_empty() {
        true => meets(Dir::Up) | meets(Dir::Right) | meets(Dir::Down) | meets(Dir::Left),
        false => 0b1111,
    }
}
