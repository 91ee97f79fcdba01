//! The small changes to a draft that mutations and edits are made of.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Color, Draft, PartKind};

use super::outline::{Outline, any_cell};
use super::placement::{any_floor, random_piece, without_blocks, without_fixtures};
use super::rewire;
use crate::model::Random;

pub fn toggle_wall(draft: &mut Draft, outline: &Outline, random: &mut Random) -> Option<()> {
    let at = any_cell(&draft.board, random);
    draft.board = outline.with_walls(&draft.board, [at], draft.board.is_floor(at))?;
    Some(())
}

pub fn move_wall(draft: &mut Draft, outline: &Outline, random: &mut Random) -> Option<()> {
    let from = random.choose(draft.board.walls())?;
    let opened = outline.with_walls(&draft.board, [from], false)?;
    draft.board = outline.with_walls(&opened, [from.step(Dir::ALL[random.below(4)])], true)?;
    Some(())
}

/// Puts a piece elsewhere, and gives its number.
pub fn move_piece(draft: &mut Draft, reshape: bool, random: &mut Random) -> Option<usize> {
    let (index, mut free) = (random.below(draft.pieces.len()), without_blocks(draft));
    let piece = &mut draft.pieces[index];
    if reshape && random.chance(30) {
        piece.cells().for_each(|cell| free.set_wall(cell, false));
        *piece = random_piece(
            &piece.blocks.iter().map(|block| block.kind).collect::<Vec<_>>(),
            &free,
            random,
        )?;
    } else {
        piece.move_to(any_floor(&free, random)?);
    }
    Some(index)
}

/// Moves a plate, switch or door, and gives its old and new cells.
pub fn move_fixture(draft: &mut Draft, random: &mut Random) -> Option<(Cell, Cell)> {
    let from = random.choose(draft.fixtures())?;
    let dir = Dir::ALL[random.below(4)];
    let near = match random.below(10) {
        0 | 1 => Some(from.step(dir)),
        2..8 => in_line_with_a_door(draft, from, dir, random),
        _ => None,
    };
    let to = near.or_else(|| any_floor(&without_fixtures(draft), random))?;
    *draft.fixtures_mut().find(|at| **at == from)? = to;
    Some((from, to))
}

/// A new cell for the fixture at `from` that puts a door on the way to a plate or switch, where it
/// is most likely to matter. Those go mostly to the end of the line, where blocks come to rest.
fn in_line_with_a_door(draft: &Draft, from: Cell, dir: Dir, random: &mut Random) -> Option<Cell> {
    let doors = draft
        .circuit
        .parts
        .iter()
        .filter(|it| !it.kind.has_output())
        .filter_map(|it| it.kind.cell());
    let is_door = doors.clone().any(|door| door == from);
    let origin = if is_door { random.choose(draft.fixtures())? } else { random.choose(doors)? };
    let line =
        (1..).map(|steps| origin.stepped(dir, steps)).take_while(|&it| draft.board.is_floor(it));
    if !is_door && random.chance(75) { line.last() } else { random.choose(line) }
}

pub fn recolor(draft: &mut Draft, wildcards: bool, random: &mut Random) -> Option<()> {
    let colors = draft.colors().map(Some).chain(wildcards.then_some(None::<Color>));
    let (color, sensor) = (random.choose(colors)?, random.below(draft.sensor_colors().count()));
    let old = std::mem::replace(draft.sensor_colors_mut().nth(sensor)?, color);
    (old != color).then_some(())
}

/// Changes a period or a starting state, and gives the part's number.
pub fn retune(draft: &mut Draft, random: &mut Random) -> Option<usize> {
    let parts = &mut draft.circuit.parts;
    let has_settings = |&it: &usize| {
        parts[it].kind.is_memory() || matches!(parts[it].kind, PartKind::Oscillator { .. })
    };
    let part = random.choose((0..parts.len()).filter(has_settings))?;
    parts[part].kind = rewire::retuned(parts[part].kind, random)?;
    Some(part)
}

/// Moves single blocks out of new walls. The search picks the start, so where they go matters little.
pub fn move_pieces_off_walls(draft: &mut Draft, random: &mut Random) -> Option<()> {
    for index in 0..draft.pieces.len() {
        if !draft.board.is_floor(draft.pieces[index].anchor()) {
            let anchor = any_floor(&without_blocks(draft), random)?;
            draft.pieces[index].move_to(anchor);
        }
    }
    Some(())
}
