//! How people see a traffic jam.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::traffic::{Axis, Car, Level, Move, Position, Rules};

use crate::difficulty::{Area, Glance, Habits, Scale};

// The logarithms of the odds that people give a move, from a model of Rush Hour players.
/// For sliding as far as it can.
const FARTHEST: f32 = 2.76;
/// For clearing a leaf of the tree of cars that block the player; divided by one more than its depth.
const LEAF: f32 = 1.70;

const SIDE: usize = Level::MAX_SIDE as usize;

/// The habits of a player of one level, whose exit is on the right.
pub(super) struct Driver {
    empty: Lot,
    /// The player's offset at the exit.
    goal: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Free,
    Wall,
    Car(u8),
}

/// What is on each cell.
#[derive(Clone, Copy)]
struct Lot([[Spot; SIDE]; SIDE]);

/// What the blocking tree asks of a car.
#[derive(Clone, Copy, Default)]
struct Task {
    /// How many cars lie between it and the player in the tree, itself included.
    depth: Option<u8>,
    /// The cell that it has to leave, and if it shares its parent's lane, the only way to go.
    leave: (Cell, Option<Dir>),
    /// One bit for each offset at which it is out of the way.
    clear: u32,
}

impl Lot {
    fn new(board: &Board) -> Self {
        let mut lot = Self([[Spot::Wall; SIDE]; SIDE]);
        board.floor().for_each(|cell| lot.set(cell, Spot::Free));
        lot
    }

    fn get(&self, cell: Cell) -> Spot {
        let spot = self.0.get(usize::from(cell.y)).and_then(|row| row.get(usize::from(cell.x)));
        spot.copied().unwrap_or(Spot::Wall)
    }

    fn set(&mut self, cell: Cell, spot: Spot) {
        self.0[usize::from(cell.y)][usize::from(cell.x)] = spot;
    }
}

impl Driver {
    pub fn new(level: &Level) -> Self {
        Self { empty: Lot::new(&level.board), goal: level.board.width() - level.cars[0].length }
    }

    /// Works back from the exit, breadth first: who is in the player's way, who is in theirs, and
    /// which of them could make way now.
    fn assign<const WORDS: usize>(
        &self,
        car_at: impl Fn(usize) -> Car,
        lot: &Lot,
    ) -> [[Task; SIDE]; WORDS] {
        let mut all = [[Task::default(); SIDE]; WORDS];
        let mut queue = [[0u8; SIDE]; WORDS];
        let (tasks, queue) = (all.as_flattened_mut(), queue.as_flattened_mut());
        tasks[0].depth = Some(0);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let index = usize::from(queue[head]);
            let (car, Task { depth, leave: (cell, only), .. }) = (car_at(index), tasks[index]);
            let forward = car.axis.forward();
            for dir in [forward, forward.opposite()] {
                let steps = match index {
                    0 if dir == forward => self.goal - car.offset(),
                    0 => continue,
                    _ if only == Some(dir.opposite()) => continue,
                    _ => car.end(dir.opposite()).distance(cell) as u8 + 1,
                };
                let path = (1..=steps).map(|steps| car.end(dir).stepped(dir, steps));
                if path.clone().any(|cell| lot.get(cell) == Spot::Wall) {
                    continue;
                }
                let mut open = true;
                for cell in path {
                    let Spot::Car(other) = lot.get(cell) else { continue };
                    open = false;
                    let task = &mut tasks[usize::from(other)];
                    if task.depth.is_none() {
                        task.depth = depth.map(|depth| depth + 1);
                        task.leave = match car_at(other.into()).axis == car.axis {
                            true => (car.end(dir).stepped(dir, steps), Some(dir)),
                            false => (cell, None),
                        };
                        queue[tail] = other;
                        tail += 1;
                    }
                }
                if open && dir == forward {
                    tasks[index].clear |= u32::MAX << (car.offset() + steps);
                } else if open {
                    tasks[index].clear |= (2 << (car.offset() - steps)) - 1;
                }
            }
            head += 1;
        }
        all
    }
}

impl<const WORDS: usize> Habits<Rules<WORDS>> for Driver {
    const EFFORT: Scale = Scale([1.0, 6.4, 16.3, 42.0, 84.0, 140.0]);

    fn glance(
        &self,
        rules: &Rules<WORDS>,
        &at: &Position<WORDS>,
    ) -> impl Fn(Move, &Position<WORDS>) -> Glance {
        let mut lot = self.empty;
        for (index, car) in rules.cars(at).enumerate() {
            car.cells().for_each(|cell| lot.set(cell, Spot::Car(index as u8)));
        }
        let tasks = self.assign::<WORDS>(|index| rules.car(&at, index), &lot);
        move |Move { piece, dir, steps }, next| {
            let (before, after) = (rules.car(&at, piece), rules.car(next, piece));
            let Task { depth, clear, .. } = tasks.as_flattened()[piece];
            let farthest = lot.get(after.end(dir).step(dir)) != Spot::Free;
            let leaf = clear >> after.offset() & 1 == 1;
            let tail = before.end(dir.opposite());
            Glance {
                appeal: FARTHEST * f32::from(farthest)
                    + LEAF * f32::from(leaf) / (1.0 + f32::from(depth.unwrap_or(0))),
                from: before.at,
                to: after.at,
                needs: Area::between(before.end(dir).step(dir), after.end(dir)),
                opens: Area::between(tail, tail.stepped(dir, steps.min(before.length) - 1)),
                away: piece == 0 && dir != Axis::Horizontal.forward(),
            }
        }
    }
}
