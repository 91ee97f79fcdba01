//! Small changes to a level: the optimiser's mutations, and a designer's edits.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Color, Draft, Level, PartKind};

use super::cast::{any_floor, shaped, without_blocks, without_fixtures};
use super::outline::{Outline, any_cell};
use super::propose::Candidate;
use super::{Ice, canonical, mechanics, rewire, soundness, wiring};
use crate::family::Goal;
use crate::{Mechanic, Random};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    ToggleWall,
    MoveWall,
    MovePiece,
    MoveFixture,
    Recolor,
    Retune,
    SwapGate,
    Rewire,
}

impl Ice {
    pub(super) fn mutated(
        &self,
        from: &Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Candidate> {
        let Candidate { level, outline, mechanics, .. } = from;
        let when = |applies: bool, weight: u32| if applies { weight } else { 0 };
        let (walls, parts) = (self.board.is_none(), level.circuit.parts.len() as u32);
        let tunable = level.circuit.parts.iter().any(|it| it.kind.is_memory())
            || mechanics.has(Mechanic::Oscillator);
        let change = random.weighted(&[
            (when(walls, 30), Change::ToggleWall),
            (when(walls, 15), Change::MoveWall),
            (when(from.start_matters, 3), Change::MovePiece),
            (6 + 8 * level.fixtures().count() as u32, Change::MoveFixture),
            (when(mechanics.has(Mechanic::Colors), 4), Change::Recolor),
            (when(tunable, 5), Change::Retune),
            (when(parts > 2 && !goal.extras.is_empty(), 2), Change::SwapGate),
            (when(parts > 3, 2), Change::Rewire),
        ])?;

        let mut draft = Draft::clone(level);
        match change {
            Change::ToggleWall => toggle_wall(&mut draft, outline, random).map(drop)?,
            Change::MoveWall => move_wall(&mut draft, outline, random)?,
            Change::MovePiece => move_piece(&mut draft, true, random).map(drop)?,
            Change::MoveFixture => move_fixture(&mut draft, random).map(drop)?,
            Change::Recolor => recolor(&mut draft, mechanics.has(Mechanic::WildcardPlate), random)?,
            Change::Retune => retune(&mut draft, random).map(drop)?,
            Change::SwapGate | Change::Rewire => {
                let (kinds, links) = match change {
                    Change::SwapGate => {
                        rewire::swap_a_gate(level, goal.with | goal.extras, random)?
                    }
                    _ => rewire::rewire(level, random)?,
                };
                draft.circuit = wiring::named(&kinds, links);
            }
        }
        rehouse_pieces(&mut draft, random)?;

        let changed = Level::new(draft).ok()?;
        let now = mechanics::of(&changed);
        let sound = match change {
            Change::SwapGate => {
                now.len() >= mechanics.len()
                    && now.has_all(goal.with)
                    && soundness::is_sound(&changed)
            }
            Change::Rewire
                if canonical::circuit_shape(&changed) == canonical::circuit_shape(level) =>
            {
                false
            }
            Change::Rewire => {
                now.has_all(*mechanics)
                    && (goal.with | goal.extras).has_all(now)
                    && soundness::is_sound(&changed)
            }
            Change::Retune => soundness::is_sound(&changed),
            _ => now == *mechanics,
        };
        sound.then(|| Candidate {
            level: changed,
            mechanics: now,
            suspects: from.suspects.clone(),
            ..*from
        })
    }
}

/// One change that a designer might make, and its description.
pub fn edit(level: &Level, random: &mut Random) -> Option<(Level, String)> {
    let mut draft = Draft::clone(level);
    let words = match random.weighted(&[
        (6, Change::ToggleWall),
        (2, Change::MovePiece),
        (3, Change::MoveFixture),
        (1, Change::Retune),
    ])? {
        Change::ToggleWall => {
            let at = any_cell(&draft.board, random);
            draft.board.set_wall(at, level.board.is_floor(at));
            (draft.board.is_connected() || !level.board.is_connected()).then_some(())?;
            format!("wall {} at {at}", if level.board.is_floor(at) { "added" } else { "removed" })
        }
        Change::MovePiece => {
            let piece = move_piece(&mut draft, false, random)?;
            let (from, to) = (level.pieces[piece].anchor(), draft.pieces[piece].anchor());
            format!("piece {piece} moved from {from} to {to}")
        }
        Change::MoveFixture => {
            let (from, to) = move_fixture(&mut draft, random)?;
            let part = level.circuit.parts.iter().find(|part| part.kind.cell() == Some(from));
            format!(
                "{} moved from {from} to {to}",
                part.map_or("plate".into(), ToString::to_string)
            )
        }
        _ => {
            let part = retune(&mut draft, random)?;
            let part = &draft.circuit.parts[part];
            let start = if part.kind.starts_powered() { "on" } else { "off" };
            match part.kind {
                PartKind::Countdown { moves } => format!("{part} set to {moves} moves"),
                PartKind::Oscillator { on, off, .. } => {
                    format!("{part} set to {on} on and {off} off, starting {start}")
                }
                _ => format!("{part} set to start {start}"),
            }
        }
    };
    let edited = Level::new(draft).ok()?;
    let powers_a_plate = |level: &Level| {
        let mut blocks = level.pieces.iter().flat_map(|piece| &piece.blocks);
        blocks.any(|block| {
            level.plates.iter().any(|it| it.at == block.at && block.kind.powers(it.color))
        })
    };
    (powers_a_plate(level) || !powers_a_plate(&edited)).then_some((edited, words))
}

fn toggle_wall(draft: &mut Draft, outline: &Outline, random: &mut Random) -> Option<Cell> {
    let at = any_cell(&draft.board, random);
    draft.board = outline.with_walls(&draft.board, [at], draft.board.is_floor(at))?;
    Some(at)
}

fn move_wall(draft: &mut Draft, outline: &Outline, random: &mut Random) -> Option<()> {
    let from = random.choose(draft.board.walls())?;
    let opened = outline.with_walls(&draft.board, [from], false)?;
    draft.board = outline.with_walls(&opened, [from.step(Dir::ALL[random.below(4)])], true)?;
    Some(())
}

/// Puts a piece elsewhere, and gives its number.
fn move_piece(draft: &mut Draft, reshape: bool, random: &mut Random) -> Option<usize> {
    let (index, mut free) = (random.below(draft.pieces.len()), without_blocks(draft));
    let piece = &mut draft.pieces[index];
    if reshape && random.chance(30) {
        piece.cells().for_each(|cell| free.set_wall(cell, false));
        *piece = shaped(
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
fn move_fixture(draft: &mut Draft, random: &mut Random) -> Option<(Cell, Cell)> {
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

fn recolor(draft: &mut Draft, wildcards: bool, random: &mut Random) -> Option<()> {
    let colors = draft.colors().map(Some).chain(wildcards.then_some(None::<Color>));
    let (color, sensor) = (random.choose(colors)?, random.below(draft.sensor_colors().count()));
    let old = std::mem::replace(draft.sensor_colors_mut().nth(sensor)?, color);
    (old != color).then_some(())
}

/// Changes a period or a starting state, and gives the part's number.
fn retune(draft: &mut Draft, random: &mut Random) -> Option<usize> {
    let parts = &mut draft.circuit.parts;
    let has_settings = |&it: &usize| {
        parts[it].kind.is_memory() || matches!(parts[it].kind, PartKind::Oscillator { .. })
    };
    let part = random.choose((0..parts.len()).filter(has_settings))?;
    parts[part].kind = rewire::retuned(parts[part].kind, random)?;
    Some(part)
}

/// Moves single blocks out of new walls. The search picks the start, so where they go matters little.
fn rehouse_pieces(draft: &mut Draft, random: &mut Random) -> Option<()> {
    for index in 0..draft.pieces.len() {
        if !draft.board.is_floor(draft.pieces[index].anchor()) {
            let anchor = any_floor(&without_blocks(draft), random)?;
            draft.pieces[index].move_to(anchor);
        }
    }
    Some(())
}
