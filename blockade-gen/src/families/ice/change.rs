//! The small changes to a draft that mutations and edits are made of.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Color, Draft, PartKind};

use super::placement::{
    any_floor, cell_for_part, doors, random_piece, without_blocks, without_fixtures,
};
use super::rewire;
use crate::model::Random;

/// How often a piece that is moved also takes a new shape.
const RESHAPE_PERCENT: u32 = 30;
/// How often a fixture moves by a step, and how often into line with a door.
const STEP_PERCENT: u32 = 20;
const IN_LINE_PERCENT: u32 = 35;
/// How often a plate or switch that is put in line with a door goes to the end of that line.
const LINE_END_PERCENT: u32 = 75;

/// Puts a piece elsewhere, and gives its number.
pub fn move_piece(draft: &mut Draft, reshape: bool, random: &mut Random) -> Option<usize> {
    let (index, mut free) = (random.below(draft.pieces.len()), without_blocks(draft));
    let piece = &mut draft.pieces[index];
    if reshape && random.chance(RESHAPE_PERCENT) {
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

/// Moves a switch or a door.
pub fn move_part(draft: &mut Draft, random: &mut Random) -> Option<()> {
    let from = random.choose(draft.circuit.parts.iter().filter_map(|part| part.kind.cell()))?;
    move_fixture(draft, from, random).map(drop)
}

/// Moves the plate, switch or door at `from`, and gives its new cell.
pub fn move_fixture(draft: &mut Draft, from: Cell, random: &mut Random) -> Option<Cell> {
    let dir = Dir::ALL[random.below(4)];
    let roll = random.within(0..=99);
    let near = match roll {
        ..STEP_PERCENT => Some(from.step(dir)),
        _ if roll < STEP_PERCENT + IN_LINE_PERCENT => in_line_with_a_door(draft, from, dir, random),
        _ => None,
    };
    let (free, is_door) = (without_fixtures(draft), doors(draft).any(|door| door == from));
    let near = near.filter(|&cell| free.is_floor(cell));
    let to = near.or_else(|| cell_for_part(is_door, &draft.board, &free, random))?;
    *draft.fixtures_mut().find(|at| **at == from)? = to;
    Some(to)
}

/// A new cell for the fixture at `from` that puts a door on the way to a plate or switch, where it
/// is most likely to matter. Those go mostly to the end of the line, where blocks come to rest.
fn in_line_with_a_door(draft: &Draft, from: Cell, dir: Dir, random: &mut Random) -> Option<Cell> {
    let doors = doors(draft);
    let is_door = doors.clone().any(|door| door == from);
    let origin = if is_door { random.choose(draft.fixtures())? } else { random.choose(doors)? };
    let line =
        (1..).map(|steps| origin.stepped(dir, steps)).take_while(|&it| draft.board.is_floor(it));
    if !is_door && random.chance(LINE_END_PERCENT) { line.last() } else { random.choose(line) }
}

/// Gives a plate or switch another of the level's colours, or none if there are `wildcards`.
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

/// Moves single blocks out of new walls. The search picks the start, so any floor will do.
pub fn move_pieces_off_walls(draft: &mut Draft, random: &mut Random) -> Option<()> {
    for index in 0..draft.pieces.len() {
        if !draft.board.is_floor(draft.pieces[index].anchor()) {
            let anchor = any_floor(&without_blocks(draft), random)?;
            draft.pieces[index].move_to(anchor);
        }
    }
    Some(())
}
