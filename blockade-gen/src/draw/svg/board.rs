//! The frame, floor and walls of a board.

use blockade_engine::grid::{Board, Cell};

use super::figure::{CELL, FRAME, Figure, add, centre};
use crate::draw::geometry::{Point, Trail};

/// The size of a board inside its frame.
pub fn size(board: &Board) -> Point {
    (i32::from(board.width()) * CELL, i32::from(board.height()) * CELL)
}

/// A frame, in which `draw` has its origin at the corner of the first cell.
pub fn framed(board: &Board, family: &str, draw: impl FnOnce(&mut Figure)) -> Figure {
    let (width, height) = size(board);
    let mut figure = Figure::new(width + 2 * FRAME, height + 2 * FRAME);
    figure.rect("frame", (0, 0), (figure.width, figure.height), FRAME);
    figure.group(&format!("cells {family}"), (FRAME, FRAME), draw);
    figure
}

/// Path data that repeats `shape` from the middle of each of `cells`.
pub fn repeat(cells: impl Iterator<Item = Cell>, shape: &str) -> String {
    cells.map(centre).map(|(x, y)| format!("M{x} {y}{shape}")).collect()
}

/// Chequered floor, and walls.
pub fn tiles(figure: &mut Figure, board: &Board) {
    for parity in 0..2 {
        let cells = board.floor().filter(|cell| (cell.x + cell.y) % 2 == parity);
        figure.path("tiles floor", repeat(cells, "m-20.5-20.5h41v41h-41z"));
    }
    figure.path("tiles wall", repeat(board.walls(), "m-18-18h36v36h-36z"));
}

pub fn trail(figure: &mut Figure, trail: Option<&Trail>) {
    add!(figure, r#"<g class="trail">"#);
    if let Some(Trail { cells, dir }) = trail {
        cells.iter().for_each(|&cell| figure.stamp("chevron", cell, *dir));
    }
    figure.end();
}

/// A piece, in which `draw` has its origin in the middle of the cell `at`. Scripts move it whole.
pub fn piece(figure: &mut Figure, at: Cell, selected: bool, draw: impl FnOnce(&mut Figure)) {
    figure.group(if selected { "piece selected" } else { "piece" }, centre(at), draw);
}
