//! Where plates go: on the centre, on an axis or in an alcove, and in keeping with the symmetry.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::Draft;

use super::outline::{Outline, walls_around};
use super::placement::without_fixtures;
use super::style::{Stage, Style};
use crate::model::Random;

/// How many times likelier a cell is for each centre line that it lies on, and for being an alcove.
const ON_AN_AXIS: u32 = 3;
const IN_AN_ALCOVE: u32 = 6;

/// Finds new cells for the plates that `moves` accepts, which must include each other's images.
pub fn place(
    draft: &mut Draft,
    moves: impl Fn(Cell) -> bool,
    outline: &Outline,
    style: &Style,
    random: &mut Random,
) -> Option<()> {
    let (board, mut free) = (draft.board, without_fixtures(draft));
    let mut moving: Vec<_> = draft.plates.iter_mut().filter(|plate| moves(plate.at)).collect();
    moving.iter().for_each(|plate| free.set_wall(plate.at, false));
    while !moving.is_empty() {
        let weigh = |cell| {
            let cells = outline.images(cell);
            let fits = cells.len() <= moving.len() && cells.iter().all(|&it| free.is_floor(it));
            let suits = is_open(&board, cell) == style.open_plates
                || !style.open_plates && style.stage > Stage::Dealt;
            (if fits && suits { appeal(&board, cell) } else { 0 }, cell)
        };
        let cells: Vec<_> = free.floor().map(weigh).collect();
        for cell in outline.images(random.weighted(&cells)?) {
            moving.pop()?.at = cell;
            free.set_wall(cell, true);
        }
    }
    Some(())
}

/// Whether the plates lie apart, and in the open or against walls as `style` wants: at first all
/// of them, and later half.
pub fn suit(draft: &Draft, style: &Style) -> bool {
    let cells = draft.plates.iter().map(|plate| plate.at);
    let are_apart = cells.clone().all(|one| cells.clone().all(|other| one.distance(other) != 1));
    let astray = cells.clone().filter(|&cell| is_open(&draft.board, cell) != style.open_plates);
    match style.stage {
        Stage::Dealt => are_apart && astray.count() == 0,
        Stage::AnyShape => are_apart && 2 * astray.count() <= draft.plates.len(),
        Stage::AnyStyle => are_apart,
        Stage::Tidy | Stage::Free => true,
    }
}

fn is_open(board: &Board, cell: Cell) -> bool {
    walls_around(board, cell) == 0
}

fn appeal(board: &Board, cell: Cell) -> u32 {
    let axes =
        u32::from(2 * cell.x + 1 == board.width()) + u32::from(2 * cell.y + 1 == board.height());
    ON_AN_AXIS.pow(axes) * if walls_around(board, cell) == 3 { IN_AN_ALCOVE } else { 1 }
}
