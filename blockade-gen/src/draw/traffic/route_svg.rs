//! Many moves on one traffic board, as numbered arrows.

use blockade_engine::traffic::Move;

use super::{TrafficScene, svg};
use crate::draw::geometry::{Point, step};
use crate::draw::svg::{CELL, FRAME, Figure, centre};

/// Each arrow keeps this far to its right, clear of the cars' letters and of the way back.
const LANE: i32 = 13;
/// How far apart numbers stand that would cover each other.
const SPACING: i32 = 15;

/// The board of `start`, with an arrow for each of `moves` up to the first illegal one. An arrow
/// follows the front of its car.
pub fn board(start: &TrafficScene, moves: &[Move]) -> Figure {
    let (mut cars, mut lines, mut numbers) = (start.clone(), String::new(), Vec::<Point>::new());
    for &next @ Move { piece, dir, steps } in moves {
        let Ok(after) = cars.after(next) else { break };
        let (x, y) = centre(cars.cars[piece].end(dir));
        let (front, right) = (step((0, 0), dir), step((0, 0), dir.clockwise()));
        let point = |ahead: i32, aside: i32| {
            (x + front.0 * ahead + right.0 * aside, y + front.1 * ahead + right.1 * aside)
        };
        let length = i32::from(steps) * CELL;
        let head = [point(length - 7, LANE - 6), point(length, LANE), point(length - 7, LANE + 6)];
        for points in [&[point(8, LANE), point(length, LANE)][..], &head] {
            lines.push('M');
            lines.extend(points.iter().map(|(x, y)| format!("{x} {y} ")));
        }
        let is_free = |at: &Point| {
            numbers.iter().all(|it| (it.0 - at.0).abs().max((it.1 - at.1).abs()) >= SPACING)
        };
        let mut places = [0, 1, -1, 2, -2, 3].into_iter().map(|it| point(8 + it * SPACING, LANE));
        numbers.push(places.find(is_free).unwrap_or(point(8, LANE)));
        cars = after;
    }
    let mut route = Figure::default();
    route.path("slides glow", &lines);
    route.path("slides", lines);
    for (number, at) in (1..).zip(numbers) {
        route.group("", at, |figure| {
            figure.square("badge", 7, 7);
            figure.text("small", (0, 3), &format!("{number}"));
        });
    }
    let mut figure = svg::board(start);
    figure.place(&route, (FRAME, FRAME));
    figure
}
