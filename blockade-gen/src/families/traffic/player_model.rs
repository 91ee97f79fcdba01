//! How people see a traffic jam.

use blockade_engine::grid::Cell;
use blockade_engine::internal::{Position, Rules};
use blockade_engine::traffic::{Axis, Car, Level, Move};

use crate::difficulty::{Area, MoveFeatures, PlayerModel, Scale};

// The logarithms of the odds that people give a move, from a model of Rush Hour players.
/// For sliding as far as it can.
const FARTHEST: f32 = 2.76;
/// For clearing a leaf of the tree of cars that block the player; divided by one more than its depth.
const LEAF: f32 = 1.70;

const SIDE: usize = Level::MAX_SIDE as usize;
/// Cells are numbered row by row inside a border of wall, so that a lane is a run of equal steps.
const ROW: usize = SIDE + 1;

/// What is on each cell: [`FREE`], [`WALL`] or a car's number.
type Grid = [u16; (SIDE + 2) * ROW + 1];
const FREE: u16 = u16::MAX - 1;
const WALL: u16 = u16::MAX;

/// A simulated player of one level, whose exit is on the right.
pub(super) struct TrafficPlayer {
    empty: Grid,
    lanes: Vec<Lane>,
    /// The player's offset at the exit.
    goal: usize,
}

/// A car, and where its lane is in a [`Grid`].
#[derive(Clone, Copy)]
struct Lane {
    car: Car,
    length: usize,
    /// The wall just before the lane, and the step along it. Places count from that wall.
    origin: usize,
    step: usize,
}

/// What the tree of blockers asks of a car.
#[derive(Clone, Copy, Default)]
struct Task {
    /// Its depth in the tree, where the player's car has 1, or 0 outside it.
    depth: u16,
    /// The places at which it would be out of the way, backward and forward.
    aims: [Option<u8>; 2],
    /// One bit for each place, out of the way, that it has a clear run toward.
    clear: u32,
}

impl Lane {
    fn new(car: Car) -> Self {
        let step = if car.axis == Axis::Horizontal { 1 } else { ROW };
        Self {
            car,
            length: car.length.into(),
            origin: cell_index(car.at_offset(0).at) - step,
            step,
        }
    }

    fn index(&self, place: usize) -> usize {
        self.origin + place * self.step
    }

    fn cell(&self, place: usize) -> Cell {
        self.car.at_offset(place as u8 - 1).at
    }

    /// The first places at which this car is wholly before `place`, and wholly after it.
    fn aside(&self, place: usize) -> [Option<u8>; 2] {
        [place.checked_sub(self.length).map(|aim| aim as u8), Some(place as u8 + 1)]
    }
}

fn cell_index(cell: Cell) -> usize {
    (usize::from(cell.y) + 1) * ROW + usize::from(cell.x) + 1
}

fn place<const WORDS: usize>(at: &Position<WORDS>, car: usize) -> usize {
    usize::from(at.offset(car)) + 1
}

impl TrafficPlayer {
    pub fn new(level: &Level) -> Self {
        let mut empty = [WALL; _];
        level.board.floor().for_each(|cell| empty[cell_index(cell)] = FREE);
        let goal = usize::from(level.board.width() - level.cars[0].length);
        Self { empty, lanes: level.cars.iter().copied().map(Lane::new).collect(), goal }
    }

    /// Works back from the exit, breadth first: who is in the player's way, who is in theirs, and
    /// which of them could make way now.
    fn blocker_tree<const WORDS: usize>(
        &self,
        at: &Position<WORDS>,
        grid: &Grid,
    ) -> [[Task; SIDE]; WORDS] {
        let (mut all, mut queue) = ([[Task::default(); SIDE]; WORDS], [[0u8; SIDE]; WORDS]);
        let (tasks, queue) = (all.as_flattened_mut(), queue.as_flattened_mut());
        tasks[0] = Task { depth: 1, aims: [None, Some(self.goal as u8 + 1)], clear: 0 };
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let index = usize::from(queue[head]);
            let (lane, here, Task { depth, aims, .. }) =
                (self.lanes[index], place(at, index), tasks[index]);
            for (way, aim) in aims.into_iter().enumerate() {
                let Some(aim) = aim.map(usize::from) else { continue };
                // `beyond` has the aim and every place past it. For an aim of 2 that is `0b111`
                // going backward, and `..11100` going forward.
                let (path, beyond) = match way {
                    0 => (aim..here, (2u64 << aim) - 1),
                    _ => (here + lane.length..aim + lane.length, u64::MAX << aim),
                };
                if path.clone().any(|place| grid[lane.index(place)] == WALL) {
                    continue;
                }
                let others = path.map(|place| grid[lane.index(place)]).filter(|&on| on != FREE);
                let mut clear = beyond as u32;
                for other in others.map(usize::from) {
                    clear = 0;
                    if tasks[other].depth == 0 {
                        let blocker = self.lanes[other];
                        let aims = match way {
                            _ if blocker.step != lane.step => {
                                blocker.aside(usize::from(lane.car.lane()) + 1)
                            }
                            0 => [blocker.aside(aim)[0], None],
                            _ => [None, Some((aim + lane.length) as u8)],
                        };
                        tasks[other] = Task { depth: depth + 1, aims, clear: 0 };
                        queue[tail] = other as u8;
                        tail += 1;
                    }
                }
                tasks[index].clear |= clear;
            }
            head += 1;
        }
        all
    }
}

impl<const WORDS: usize> PlayerModel<Rules<WORDS>> for TrafficPlayer {
    const EFFORT: Scale = Scale([1.0, 6.4, 16.3, 42.0, 84.0, 140.0]);

    fn features(
        &self,
        _: &Rules<WORDS>,
        &at: &Position<WORDS>,
    ) -> impl Fn(Move, &Position<WORDS>) -> MoveFeatures {
        let mut grid = self.empty;
        for (index, lane) in self.lanes.iter().enumerate() {
            let first = place(&at, index);
            (first..first + lane.length).for_each(|place| grid[lane.index(place)] = index as u16);
        }
        let tasks = self.blocker_tree(&at, &grid);
        #[inline(always)]
        move |Move { piece, .. }, next| {
            let (lane, task) = (&self.lanes[piece], &tasks.as_flattened()[piece]);
            let (from, to) = (place(&at, piece), place(next, piece));
            let (last, freed) = (lane.length - 1, from.abs_diff(to).min(lane.length) - 1);
            // The cell past its end, and the first and last cells that it enters and frees.
            let [past, enters, enters_to, frees, frees_to] = std::hint::select_unpredictable(
                to > from,
                [to + last + 1, from + last + 1, to + last, from, from + freed],
                [to - 1, to, from - 1, from + last - freed, from + last],
            );
            let farthest = grid[lane.index(past)] != FREE;
            let leaf = task.clear >> to & 1 == 1;
            MoveFeatures {
                appeal: FARTHEST * f32::from(farthest)
                    + LEAF * f32::from(leaf) / f32::from(task.depth.max(1)),
                from: lane.cell(from),
                to: lane.cell(to),
                needs: Area::between(lane.cell(enters), lane.cell(enters_to)),
                opens: Area::between(lane.cell(frees), lane.cell(frees_to)),
                away: piece == 0 && to < from,
            }
        }
    }
}
