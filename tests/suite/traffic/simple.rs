//! The traffic rules written as plainly as possible, sharing no code with the engine's searches.

use std::collections::{HashMap, HashSet};

use blockade_gen::engine::grid::Dir;
use blockade_gen::engine::traffic::{Axis, Draft};

type Cell = (i32, i32);
/// Each car's top or left cell.
type Position = Vec<Cell>;

#[derive(Clone)]
pub struct Game {
    rows: Vec<Vec<char>>,
    /// Each car's length, and the step along its lane.
    cars: Vec<(i32, Cell)>,
    start: Position,
    exit: Dir,
}

impl Game {
    pub fn new(draft: &Draft) -> Self {
        let step = |axis| if axis == Axis::Horizontal { (1, 0) } else { (0, 1) };
        Self {
            rows: draft.board.rows().iter().map(|row| row.chars().collect()).collect(),
            cars: draft.cars.iter().map(|car| (car.length.into(), step(car.axis))).collect(),
            start: draft.cars.iter().map(|car| (car.at.x.into(), car.at.y.into())).collect(),
            exit: draft.exit,
        }
    }

    fn cells(&self, car: usize, (x, y): Cell) -> impl Iterator<Item = Cell> {
        let (length, (dx, dy)) = self.cars[car];
        (0..length).map(move |n| (x + n * dx, y + n * dy))
    }

    fn is_won(&self, position: &Position) -> bool {
        self.cells(0, position[0]).any(|(x, y)| match self.exit {
            Dir::Up => y == 0,
            Dir::Left => x == 0,
            Dir::Down => y + 1 == self.rows.len() as i32,
            Dir::Right => x + 1 == self.rows[0].len() as i32,
        })
    }

    fn neighbors(&self, position: &Position) -> Vec<Position> {
        let mut picture = self.rows.clone();
        let paint = |picture: &mut Vec<Vec<char>>, car: usize, glyph| {
            self.cells(car, position[car])
                .for_each(|(x, y)| picture[y as usize][x as usize] = glyph);
        };
        (0..self.cars.len()).for_each(|car| paint(&mut picture, car, '#'));
        let mut neighbors = Vec::new();
        for (car, &(_, (dx, dy))) in self.cars.iter().enumerate() {
            paint(&mut picture, car, '.');
            let is_free = |(x, y): Cell| {
                picture.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&'.')
            };
            for sign in [1, -1] {
                let mut next = position.clone();
                loop {
                    next[car] = (next[car].0 + sign * dx, next[car].1 + sign * dy);
                    if !self.cells(car, next[car]).all(is_free) {
                        break;
                    }
                    neighbors.push(next.clone());
                }
            }
            paint(&mut picture, car, '#');
        }
        neighbors
    }

    /// Breadth first from `layer`, until a layer has a position that `stops`.
    fn distances(
        &self,
        mut layer: Vec<Position>,
        stops: impl Fn(&Position) -> bool,
    ) -> HashMap<Position, u32> {
        let mut distances = HashMap::new();
        for distance in 0.. {
            layer.retain(|position| {
                !distances.contains_key(position)
                    && distances.insert(position.clone(), distance).is_none()
            });
            if layer.is_empty() || layer.iter().any(&stops) {
                break;
            }
            layer = layer.iter().flat_map(|position| self.neighbors(position)).collect();
        }
        distances
    }

    pub fn optimum(&self) -> Option<u32> {
        let distances = self.distances(vec![self.start.clone()], |position| self.is_won(position));
        distances.into_iter().find(|(position, _)| self.is_won(position)).map(|(_, moves)| moves)
    }

    pub fn positions(&self) -> HashSet<Position> {
        self.distances(vec![self.start.clone()], |_| false).into_keys().collect()
    }

    pub fn hardest(&self) -> Option<u32> {
        let wins = self.positions().into_iter().filter(|position| self.is_won(position));
        self.distances(wins.collect(), |_| false).into_values().max()
    }

    /// The cars whose removal leaves the optimum as it is.
    pub fn idle_cars(&self) -> Vec<usize> {
        let optimum = self.optimum();
        let is_idle = |&car: &usize| {
            let mut without = self.clone();
            without.cars.remove(car);
            without.start.remove(car);
            without.optimum() == optimum
        };
        (1..self.cars.len()).filter(is_idle).collect()
    }

    /// Checks what the generator promises of every level: this optimum, and tightness.
    pub fn assert_guarantees(&self, optimum: u32) {
        assert!(optimum >= 1);
        assert_eq!(self.optimum(), Some(optimum));
        assert_eq!(self.idle_cars(), [0; 0]);
    }
}
