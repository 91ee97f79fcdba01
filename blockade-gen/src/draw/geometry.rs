//! Points and trails, which drawings in characters and in SVG share.

use std::collections::BTreeSet;

use blockade_engine::grid::{Cell, Dir};

/// Across and down, in the units of a drawing.
pub type Point = (i32, i32);

/// The ways that lines leave a point.
pub type Sides = enumset::EnumSet<Dir>;

/// The next point toward `dir`.
pub const fn step((x, y): Point, dir: Dir) -> Point {
    match dir {
        Dir::Up => (x, y - 1),
        Dir::Right => (x + 1, y),
        Dir::Down => (x, y + 1),
        Dir::Left => (x - 1, y),
    }
}

/// The cells that a piece sweeps over.
#[derive(Clone, Debug)]
pub struct Trail {
    pub cells: Vec<Cell>,
    pub dir: Dir,
}

impl Trail {
    pub fn new(from: impl Iterator<Item = Cell>, dir: Dir, steps: u8) -> Self {
        let swept = from.flat_map(|cell| (0..=steps).map(move |steps| cell.stepped(dir, steps)));
        Self { cells: swept.collect::<BTreeSet<_>>().into_iter().collect(), dir }
    }
}
