//! Taut wires: the cheapest way from one opening to everywhere.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::wire::{Part, Placement};

use crate::model::Random;

// What counts against a wire. Only the ratios matter, and they were set by looking at levels.
/// For each part more or fewer than was asked for.
const PER_PART_OFF: u32 = 45;
/// For each part that is not paid for by a curve, of which one is wanted in `PARTS_PER_CURVE`.
const PER_DULL_PART: u32 = 8;
const PARTS_PER_CURVE: u32 = 3;
/// If another wire is as cheap, as it would take an obstacle to rule that one out.
const IF_TIED: u32 = 40;
/// If it should pass a shortcut and does not, or the other way round. That outweighs three parts.
const IF_WRONG_DETOUR: u32 = 150;
/// For each part that does not take it further from what is laid.
const PER_STEP_BACK: u32 = 30;
/// The most that chance adds: enough to vary the choice, but less than one part.
const LUCK: u32 = 40;

/// The loose end of a wire, about to enter a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub at: Cell,
    pub heading: Dir,
}

impl Tip {
    pub const fn leaving(cell: Cell, heading: Dir) -> Self {
        Self { at: cell.step(heading), heading }
    }

    /// The straight or curve that takes it on toward `dir`.
    pub fn part_toward(self, dir: Dir) -> Placement {
        let Self { at, heading } = self;
        match dir {
            _ if dir == heading => Placement::new(at, Part::Straight, dir),
            _ if dir == heading.clockwise() => Placement::new(at, Part::Curve, dir),
            _ => Placement::new(at, Part::Curve, heading.opposite()),
        }
    }

    /// Where a straight and the two curves would take it.
    fn onward(self) -> [Self; 3] {
        let Self { at, heading } = self;
        [
            Self::leaving(at, heading),
            Self::leaving(at, heading.clockwise()),
            Self::leaving(at, heading.anticlockwise()),
        ]
    }
}

/// What a straight and a curve each cost. Any prices make wires that no other beats on both counts.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub straight: u16,
    pub curve: u16,
}

/// The cheapest wire to a tip.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub tip: Tip,
    straights: u8,
    curves: u8,
    /// Whether another wire is as cheap.
    tied: bool,
    cost: u16,
    last_heading: Dir,
}

/// The wire that a layout would like next.
pub struct Request {
    pub length: u32,
    /// The fewest parts.
    pub least: u32,
    /// The fewest straights, for diodes and NOT gates to sit on.
    pub straights: usize,
    /// Whether some shorter wire should lead to the same end.
    pub tempts: bool,
    /// Cells that it should head away from.
    pub away_from: Vec<Cell>,
}

impl Request {
    /// How far `way` is from the request, give or take some luck, if that is under `to_beat`. It is
    /// `detour` parts longer than the shortest. Every wire is better with turns, and with no equal.
    pub fn penalty(&self, way: Way, detour: u8, to_beat: u32, random: &mut Random) -> Option<u32> {
        let parts = u32::from(way.straights + way.curves);
        let penalty = PER_PART_OFF * parts.abs_diff(self.length)
            + PER_DULL_PART * (parts + 1).saturating_sub(PARTS_PER_CURVE * u32::from(way.curves))
            + IF_TIED * u32::from(way.tied)
            + IF_WRONG_DETOUR * u32::from(self.tempts != (detour > 0));
        if penalty >= to_beat || usize::from(way.straights) < self.straights || parts < self.least {
            return None;
        }
        let nearest = self.away_from.iter().map(|at| at.distance(way.tip.at)).min();
        let doubling_back = nearest.map_or(0, |steps| (parts + 1).saturating_sub(steps));
        Some(penalty + PER_STEP_BACK * doubling_back + random.within(0..=LUCK))
            .filter(|&penalty| penalty < to_beat)
    }
}

/// The cheapest wires from one tip.
pub struct Ways {
    start: Tip,
    width: usize,
    ways: Vec<Option<Way>>,
}

impl Ways {
    /// Wires cross the floor of `open`, and may end on any cell of the board.
    pub fn new(open: &Board, start: Tip, prices: Prices) -> Self {
        let ways = vec![None; open.area() * 4];
        let mut found = Self { start, width: open.width().into(), ways };
        let last_heading = start.heading;
        let first = Way { tip: start, straights: 0, curves: 0, tied: false, cost: 0, last_heading };
        let mut queue = BinaryHeap::new();
        found.offer(open, first, &mut queue);
        while let Some(Reverse((cost, index))) = queue.pop() {
            let Some(way) = found.ways[usize::from(index)].filter(|way| way.cost == cost) else {
                continue;
            };
            let heading = way.tip.heading;
            for tip in way.tip.onward() {
                let turns = tip.heading != heading;
                let next = Way {
                    tip,
                    straights: way.straights + u8::from(!turns),
                    curves: way.curves + u8::from(turns),
                    cost: cost + if turns { prices.curve } else { prices.straight },
                    last_heading: heading,
                    tied: way.tied,
                };
                found.offer(open, next, &mut queue);
            }
        }
        found
    }

    fn offer(&mut self, open: &Board, way: Way, queue: &mut BinaryHeap<Reverse<(u16, u16)>>) {
        if !open.contains(way.tip.at) || way.straights + way.curves == u8::MAX {
            return;
        }
        let index = self.index(way.tip);
        match &mut self.ways[index] {
            Some(known) if known.cost <= way.cost => known.tied |= known.cost == way.cost,
            known => {
                *known = Some(way);
                if open.is_floor(way.tip.at) {
                    queue.push(Reverse((way.cost, index as u16)));
                }
            }
        }
    }

    fn index(&self, Tip { at, heading }: Tip) -> usize {
        (usize::from(at.y) * self.width + usize::from(at.x)) * 4 + heading as usize
    }

    /// For each way, how many parts longer it is than the shortest wire to the same tip.
    pub fn with_detours(&self, open: &Board) -> impl Iterator<Item = (Way, u8)> {
        let mut shortest = vec![u8::MAX; self.ways.len()];
        let mut queue = VecDeque::with_capacity(shortest.len());
        queue.push_back((self.start, 0));
        while let Some((tip, parts)) = queue.pop_front() {
            if open.is_floor(tip.at) && shortest[self.index(tip)] == u8::MAX {
                shortest[self.index(tip)] = parts;
                queue.extend(tip.onward().map(|next| (next, parts + 1)));
            }
        }
        let ways = self.ways.iter().zip(shortest).filter(|&(_, shortest)| shortest != u8::MAX);
        ways.filter_map(|(way, shortest)| way.map(|it| (it, it.straights + it.curves - shortest)))
    }

    /// Each tip from the start to `end`, unless that wire would cross itself.
    pub fn path(&self, end: Tip) -> Option<Vec<Tip>> {
        let mut path = vec![end];
        let mut tip = end;
        while tip != self.start {
            let heading = self.ways[self.index(tip)]?.last_heading;
            tip = Tip { at: tip.at.step(tip.heading.opposite()), heading };
            if path.iter().any(|later| later.at == tip.at) {
                return None;
            }
            path.push(tip);
        }
        path.reverse();
        Some(path)
    }
}
