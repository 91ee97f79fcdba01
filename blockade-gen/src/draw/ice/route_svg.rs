//! The paths of moves, as lines on the board.

use blockade_engine::grid::{Cell, Dir};

use super::IceScene;
use crate::draw::geometry::{Point, step};
use crate::draw::svg::{Figure, centre};

/// Among several moves each keeps this far to its right, so that a way there and back is two lines,
/// and stops about as far short of the next.
const LANE: i32 = 8;
/// How far before its end a leg has its arrowhead: just clear of a block that stops there.
const HEAD: i32 = 23;
/// How far along its first leg a move has its number.
const NUMBER: i32 = 21;

/// The point `ahead` of the middle of `cell` toward `dir`, and `aside` to the right of that.
fn point(cell: Cell, dir: Dir, ahead: i32, aside: i32) -> Point {
    let ((x, y), front, right) = (centre(cell), step((0, 0), dir), step((0, 0), dir.clockwise()));
    (x + front.0 * ahead + right.0 * aside, y + front.1 * ahead + right.1 * aside)
}

/// The path data of a curve between two cells, which no slide could be taken for.
pub fn bow(from: Cell, to: Cell) -> String {
    let ((x, y), (end_x, end_y)) = (centre(from), centre(to));
    let bend = ((x + end_x) / 2 + (end_y - y) / 5, (y + end_y) / 2 - (end_x - x) / 5);
    format!("M{x} {y}Q{} {} {end_x} {end_y}", bend.0, bend.1)
}

/// The path data of the slides with their arrowheads, and of the jumps.
pub fn data(IceScene { level, trails, .. }: &IceScene) -> [String; 2] {
    let (lane, head) = if trails.len() > 1 { (LANE, LANE + 2) } else { (0, HEAD) };
    let (mut slides, mut jumps) = (String::new(), String::new());
    for (from, to, dir) in trails.iter().flat_map(|motion| motion.legs(level)) {
        if let Some(dir) = dir {
            let line = [point(from, dir, lane, lane), point(to, dir, -lane - 2, lane)];
            let barb = |aside| point(to, dir, -head - 7, lane + aside);
            for points in [&line[..], &[barb(-6), point(to, dir, -head, lane), barb(6)]] {
                slides.push('M');
                slides.extend(points.iter().map(|(x, y)| format!("{x} {y} ")));
            }
        } else {
            jumps += &bow(from, to);
        }
    }
    [slides, jumps]
}

/// The lines. They are there even when empty, for a script to fill.
pub fn lines(figure: &mut Figure, scene: &IceScene) {
    let [slides, jumps] = data(scene);
    figure.group("trail", (0, 0), |figure| {
        figure.path("slides glow", &slides);
        figure.path("slides", slides);
        figure.path("jumps", jumps);
    });
}

/// The number of each of several moves, and a cross where one falls.
pub fn marks(figure: &mut Figure, IceScene { level, trails, .. }: &IceScene) {
    for (number, motion) in (1..).zip(trails) {
        if let [(from, _, Some(dir)), ..] = motion.legs(level)[..]
            && trails.len() > 1
        {
            figure.group("", point(from, dir, NUMBER, LANE), |figure| {
                figure.square("badge", 7, 7);
                figure.text("small", (0, 3), &format!("{number}"));
            });
        }
        motion.falls(level).into_iter().for_each(|at| figure.stamp("fall", at, Dir::Right));
    }
}
