//! Every tight level of a very small board.
//!
//! Each set of positions that play connects has a win, and one of its wins comes first in order. In
//! that one no car but the player's can move up or left. So it is enough to fill the board in reading
//! order with cars that each stand against something, around a player who is at the exit.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::internal::{CompactSort, Explore, Layers, Position, Rules};
use blockade_engine::search::{Budget, Puzzle};
use blockade_engine::traffic::{Axis, Car, Draft, Level};

use super::options::Options;

/// A board with more floor has too many levels to rate while a player waits.
const MOST_FLOOR: usize = 16;
/// Cars of one cell multiply the levels past that on any board. This is the work that shows it.
const LISTING_WORK: u64 = 400_000;
/// What trying one way to fill the board, or one start, costs beside its search.
const SETUP_WORK: u64 = 40;

impl Options {
    /// Each tight level, from each of its starts. `None` if there are too many.
    pub fn list(&self) -> Option<Vec<Level>> {
        (self.board.floor_count() <= MOST_FLOOR).then_some(())?;
        let (layers, budget) = (Layers::default(), Budget::new(LISTING_WORK));
        let mut listing = Listing { options: self, layers, budget, levels: Vec::new() };
        for &row in &self.rows {
            let at_exit = self.board.width() - self.player_length;
            let player = Car::in_lane(Axis::Horizontal, row, at_exit, self.player_length);
            listing.fill(&mut vec![player], without(self.board, player), 0)?;
        }
        Some(listing.levels)
    }
}

struct Listing<'a> {
    options: &'a Options,
    layers: Layers<Position<1>>,
    budget: Budget,
    levels: Vec<Level>,
}

impl Listing<'_> {
    /// Tries each way to add to `cars` on the `free` floor, from the cell that has this number on.
    fn fill(&mut self, cars: &mut Vec<Car>, free: Board, first: usize) -> Option<()> {
        let Options { lengths, cars: wanted, .. } = self.options;
        if wanted.contains(cars.len() as u32) {
            self.take_starts(cars)?;
        }
        let has_room = (cars.len() as u32) < wanted.max;
        for (number, at) in free.cells().enumerate().skip(first).filter(|_| has_room) {
            for axis in [Axis::Horizontal, Axis::Vertical] {
                let is_backed = !free.is_floor(at.step(axis.forward().opposite()));
                for &length in lengths.iter().filter(|&&it| is_backed && it < axis.extent(&free)) {
                    let car = Car { at, length, axis };
                    if car.cells().all(|cell: Cell| free.is_floor(cell)) {
                        cars.push(car);
                        self.fill(cars, without(free, car), number + 1)?;
                        cars.pop();
                    }
                }
            }
        }
        Some(())
    }

    /// Lists the tight starts that lead to the win in which `cars` stand, if that is their first win.
    fn take_starts(&mut self, cars: &[Car]) -> Option<()> {
        let Self { options: Options { board, shortest, turn_back, .. }, layers, budget, levels } =
            self;
        let level = |cars| Level::new(Draft { board: *board, cars, exit: Dir::Right }).ok();
        // In this order the cars keep their numbers from one win to another.
        let mut cars = cars.to_vec();
        cars[1..].short_sort_by_key(|car| (car.axis as u8, car.lane(), car.offset()));
        let rules = Rules::<1>::new(&level(cars)?)?;
        budget.spend(SETUP_WORK).ok()?;
        rules.explore(layers, 0, usize::MAX, budget).ok()?;
        if layers.layer(0).iter().min() != Some(&rules.start()) {
            return Some(());
        }
        for start in (*shortest..=layers.hardest()).flat_map(|moves| layers.layer(moves)) {
            budget.spend(SETUP_WORK).ok()?;
            let (level, solution) =
                (level(rules.cars(*start).collect())?, layers.solution(&rules, start)?);
            if level.idle_cars(&solution, budget).next().transpose().ok()?.is_none() {
                levels.push(level.transformed(*turn_back));
            }
        }
        Some(())
    }
}

/// `floor` less the cells of `car`.
fn without(mut floor: Board, car: Car) -> Board {
    car.cells().for_each(|cell| floor.set_wall(cell, true));
    floor
}
