//! The changes that a designer might make, for variants of a level.

use blockade_engine::ice::{Draft, Level, PartKind};
use blockade_engine::session::Game;

use super::change::{move_fixture, move_piece, retune};
use super::circuit_clarity::starts_stale;
use super::outline::any_cell;
use crate::model::Random;

#[derive(Clone, Copy)]
enum Edit {
    Wall,
    Piece,
    Fixture,
    Setting,
}

/// How often each is tried, in twelfths: roughly by how many different ones a level offers.
const EDITS: &[(u32, Edit)] =
    &[(6, Edit::Wall), (2, Edit::Piece), (3, Edit::Fixture), (1, Edit::Setting)];

/// One change that a designer might make, and its description.
pub fn edit(level: &Level, random: &mut Random) -> Option<(Level, String)> {
    let mut draft = Draft::clone(level);
    let words = match random.weighted(EDITS)? {
        Edit::Wall => {
            let at = any_cell(&draft.board, random);
            draft.board.set_wall(at, level.board.is_floor(at));
            (draft.board.is_connected() || !level.board.is_connected()).then_some(())?;
            format!("wall {} at {at}", if level.board.is_floor(at) { "added" } else { "removed" })
        }
        Edit::Piece => {
            let piece = move_piece(&mut draft, false, random)?;
            let (from, to) = (level.pieces[piece].anchor(), draft.pieces[piece].anchor());
            format!("piece {piece} moved from {from} to {to}")
        }
        Edit::Fixture => {
            let from = random.choose(level.fixtures())?;
            let to = move_fixture(&mut draft, from, random)?;
            let part = level.circuit.parts.iter().find(|part| part.kind.cell() == Some(from));
            format!(
                "{} moved from {from} to {to}",
                part.map_or("plate".into(), ToString::to_string)
            )
        }
        Edit::Setting => {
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
    let is_stale = |level: &Level| starts_stale(level, level.start().circuit());
    // A variant may keep a blemish of the original, but adds none.
    let adds = |blemish: &dyn Fn(&Level) -> bool| blemish(&edited) && !blemish(level);
    (!adds(&powers_a_plate) && !adds(&is_stale)).then_some((edited, words))
}
