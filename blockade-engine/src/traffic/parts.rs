//! Groups of cars that can never touch each other, and so can be searched apart.

use super::move_masks::Track;
use super::{Car, Draft, Level, Move};
use crate::grid::Cell;

const SIDE: usize = Level::MAX_SIDE as usize;
/// On a board of at most this side, setting cars apart is not worth its while unless they
/// multiply the positions by `SMALL_BOARD_GAIN`.
const SMALL_SIDE: u8 = 8;
const SMALL_BOARD_GAIN: usize = 1_000;

/// Some cars of a level, as a level of their own in which the others are walls.
#[derive(Clone, Debug)]
pub struct Part {
    /// Those cars. Unless the player's is among them, the exit means nothing.
    pub level: Level,
    /// Each car's number in the whole level.
    numbers: Vec<usize>,
}

impl Part {
    /// A move of this part, as a move of the whole level.
    pub(super) fn restore(&self, step: Move) -> Move {
        Move { piece: self.numbers[step.piece], ..step }
    }

    /// This part's share of the whole level's `cars`.
    pub(super) fn share(&self, cars: &[Car]) -> Vec<Car> {
        self.numbers.iter().filter_map(|&number| cars.get(number).copied()).collect()
    }

    fn new(whole: &Level, numbers: Vec<usize>) -> Option<Self> {
        let mut board = whole.board;
        let others = (0..whole.cars.len()).filter(|number| !numbers.contains(number));
        others.flat_map(|it| whole.cars[it].cells()).for_each(|at| board.set_wall(at, true));
        let cars: Vec<_> = numbers.iter().map(|&number| whole.cars[number]).collect();
        let exit = if numbers[0] == 0 { whole.exit } else { cars[0].axis.forward() };
        Some(Self { level: Level::new(Draft { board, cars, exit }).ok()?, numbers })
    }
}

impl Level {
    /// The level's parts, the player's first, or `None` if there is too little to gain. No move in
    /// one part ever allows or prevents a move in another, so only the first bears on a win.
    #[doc(hidden)]
    pub fn parts(&self) -> Option<Vec<Part>> {
        let spans = spans(self);
        let sweep = |piece: usize| {
            let (car, (first, last)) = (self.cars[piece], spans[piece]);
            Car { length: last - first + car.length, ..car.at_offset(first) }
        };
        let (mut left, mut groups) = (Vec::from_iter(0..self.cars.len()), Vec::new());
        while !left.is_empty() {
            let (mut group, mut done) = (vec![left.remove(0)], 0);
            while let Some(swept) = group.get(done).map(|&piece| sweep(piece)) {
                group.extend(left.extract_if(.., |&mut other| overlap(swept, sweep(other))));
                done += 1;
            }
            groups.push(group);
        }
        let places = |&piece: &usize| usize::from(spans[piece].1 - spans[piece].0) + 1;
        let gain = groups[1..].iter().flatten().map(places).fold(1, usize::saturating_mul);
        let is_small = self.board.width().max(self.board.height()) <= SMALL_SIDE;
        if gain < if is_small { SMALL_BOARD_GAIN } else { 2 } {
            return None;
        }
        groups.into_iter().map(|group| Part::new(self, group)).collect()
    }

    /// The part that holds the player's car: the whole level, if it has no others.
    pub(super) fn core(&self) -> Part {
        let whole = || Part { level: self.clone(), numbers: (0..self.cars.len()).collect() };
        self.parts().and_then(|parts| parts.into_iter().next()).unwrap_or_else(whole)
    }
}

fn overlap(one: Car, other: Car) -> bool {
    let end = |car: Car| car.end(car.axis.forward());
    let reaches = |from: Cell, to: Cell| from.x <= to.x && from.y <= to.y;
    reaches(one.at, end(other)) && reaches(other.at, end(one))
}

/// For each car, a first and a last offset that play never takes it beyond.
///
/// Each span grows from where its car stands, into any cell that no other car *holds*: covers at
/// every offset of its own span. Once none can grow, no move can be the first to leave a span.
fn spans(level: &Level) -> Vec<(u8, u8)> {
    let index = |cell: Cell| usize::from(cell.y) * SIDE + usize::from(cell.x);
    let mut held = [false; SIDE * SIDE];
    level.cars.iter().flat_map(|car| car.cells()).for_each(|cell| held[index(cell)] = true);
    let mut spans: Vec<_> = level.cars.iter().map(|car| (car.offset(), car.offset())).collect();
    let (tracks, mut grew) = (Track::all(level), true);
    while std::mem::take(&mut grew) {
        for (Track { car, offsets, .. }, (first, last)) in tracks.iter().zip(&mut spans) {
            let cell = |place| index(car.at_offset(place).at);
            // It holds the places from `last` up to `first + length`, if there are any.
            if *first > *offsets.start() && !held[cell(*first - 1)] {
                *first -= 1;
                held[cell(*first + car.length)] &= *first + car.length < *last;
                grew = true;
            }
            if *last < *offsets.end() && !held[cell(*last + car.length)] {
                held[cell(*last)] &= *last >= *first + car.length;
                *last += 1;
                grew = true;
            }
        }
    }
    spans
}
