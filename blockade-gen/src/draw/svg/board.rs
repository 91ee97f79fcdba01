//! The frame, floor and walls of a board.

use blockade_engine::grid::{Board, Cell};

use super::figure::{CELL, FRAME, Figure, centre};
use crate::draw::geometry::Point;

/// The size of a board inside its frame.
pub fn size(board: &Board) -> Point {
    (i32::from(board.width()) * CELL, i32::from(board.height()) * CELL)
}

/// A frame `margin` wide, in which `draw` has its origin at the corner of the first cell.
pub fn framed(board: &Board, class: &str, margin: i32, draw: impl FnOnce(&mut Figure)) -> Figure {
    let (width, height) = size(board);
    let whole = (width + 2 * margin, height + 2 * margin);
    let mut figure = Figure::new(whole.0, whole.1);
    figure.group(&format!("cells {class}"), (margin, margin), |figure| {
        figure.rect("frame", (-margin, -margin), whole, FRAME);
        draw(figure);
    });
    figure
}

/// Path data that repeats `shape` from the middle of each of `cells`.
pub fn repeat(cells: impl Iterator<Item = Cell>, shape: &str) -> String {
    cells.map(centre).map(|(x, y)| format!("M{x} {y}{shape}")).collect()
}

/// A square that all but fills a cell, once the stroke of `.tiles` has rounded it.
pub const FLOOR_SHAPE: &str = "m-20.5-20.5h41v41h-41z";

/// Chequered floor.
pub fn floor(figure: &mut Figure, cells: impl Iterator<Item = Cell> + Clone) {
    for parity in 0..2 {
        let cells = cells.clone().filter(|cell| (cell.x + cell.y) % 2 == parity);
        figure.path("tiles floor", repeat(cells, FLOOR_SHAPE));
    }
}

pub fn walls(figure: &mut Figure, cells: impl Iterator<Item = Cell>) {
    figure.path("tiles wall", repeat(cells, "m-18-18h36v36h-36z"));
}

/// A piece, in which `draw` has its origin in the middle of the cell `at`. Scripts move it whole.
pub fn piece(figure: &mut Figure, at: Cell, selected: bool, draw: impl FnOnce(&mut Figure)) {
    figure.group(if selected { "piece selected" } else { "piece" }, centre(at), draw);
}
