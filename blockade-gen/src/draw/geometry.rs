//! Points, which drawings in characters and in SVG share.

use std::collections::BTreeMap;

use blockade_engine::grid::Dir;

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

/// Adds a straight line to the points of `lines`.
pub fn add_line(lines: &mut BTreeMap<Point, Sides>, mut at: Point, dir: Dir, length: i32) {
    for _ in 0..length {
        lines.entry(at).or_default().insert(dir);
        at = step(at, dir);
        lines.entry(at).or_default().insert(dir.opposite());
    }
}
