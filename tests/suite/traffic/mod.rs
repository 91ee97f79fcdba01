//! The traffic family.

mod generated;
mod identity;
mod large;
mod properties;
mod real;
pub mod simple;
mod small;

use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::traffic::{Axis, Car, Draft, Level};

/// A square board as one line: `A` is the player, other capitals are cars and `x` is wall.
fn board(line: &str) -> Level {
    let side = line.len().isqrt();
    let cells = |letter| {
        let cell = |(index, _)| Cell::new((index % side) as u8, (index / side) as u8);
        line.match_indices(letter).map(cell).collect::<Vec<_>>()
    };
    let mut board = Board::open(side, side).unwrap();
    cells('x').into_iter().for_each(|wall| board.set_wall(wall, true));
    let car = |cells: Vec<Cell>| {
        let axis = if cells.get(1)?.y == cells[0].y { Axis::Horizontal } else { Axis::Vertical };
        Some(Car { at: cells[0], length: cells.len() as u8, axis })
    };
    let cars = ('A'..='Z').map(cells).filter_map(car).collect();
    Level::new(Draft { board, cars, exit: Dir::Right }).unwrap()
}
