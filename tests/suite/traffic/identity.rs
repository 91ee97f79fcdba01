//! Identities, which recipes store. The expected values are those of release 0.1.0.

use blockade_gen::Traffic;
use blockade_gen::engine::grid::{Board, Dir};
use blockade_gen::engine::traffic::{Axis, Car, Draft, Level};
use blockade_gen::family::Family;

/// A row for each of `places` with one car that has that many, so that the positions are their
/// product. Rows packed solid then bring the level up to `cars` cars.
fn rows(places: &[u8], cars: usize) -> Level {
    let car = |row, offset, length| Car::in_lane(Axis::Horizontal, row, offset, length);
    let mut all: Vec<_> = (0..).zip(places).map(|(row, places)| car(row, 0, 17 - places)).collect();
    let mut height = places.len();
    while all.len() < cars {
        let last = (cars - all.len()).min(16) as u8 - 1;
        all.extend((0..=last).map(|x| car(height as u8, x, if x < last { 1 } else { 16 - x })));
        height += 1;
    }
    Level::new(Draft { board: Board::open(16, height).unwrap(), cars: all, exit: Dir::Right })
        .unwrap()
}

#[test]
fn identities_never_change() {
    for (level, identity) in [
        (super::board("BBoooCDooEoCDAAEoCDooEoxFoooGGFoHHHo"), "8afd5e317f366bf1"),
        (super::board("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"), "a7c0bd761e67234b"),
        (super::board("oooQAAoQoooooooo"), "3e2b4dced642339d"),
        // Just under and just over each number of positions past which only the lanes count.
        (rows(&[10, 10, 10, 10, 5, 5], 6), "5ad498a704dd747c"),
        (rows(&[7, 7, 7, 9, 9, 9], 6), "de9459e17fab094a"),
        (rows(&[10, 10, 10, 5, 5, 5], 17), "0c6ca678872f5fdb"),
        (rows(&[7, 7, 8, 8, 8, 5], 17), "3081e2f3c42f719f"),
        (rows(&[12, 12, 12, 16], 33), "1a129bdf335f78b1"),
        (rows(&[7, 7, 7, 9, 9], 33), "86c9413e350cef5f"),
    ] {
        assert_eq!(Traffic::identity(&level).puzzle.to_string(), identity, "{level:?}");
    }
}
