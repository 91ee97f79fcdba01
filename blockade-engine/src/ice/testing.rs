//! Levels drawn as text, for unit tests.

use super::{
    Block, BlockKind, Color, Draft, Fence, Illegal, Level, Move, Part, PartKind, Piece, Plate,
    Tile, Wire,
};
use crate::grid::{Board, Cell, Dir};
use crate::session::Game;

/// A draft from rows of cells with spaces between them. A cell holds any of:
///
/// | | |
/// |---|---|
/// | `.` `#` `:` `o` `x` `^` `>` `v` `<` | a tile |
/// | `\|` `_` | a fence on its right, or below it |
/// | `*` `@` | a gem; a portal, paired with the next one |
/// | `R` `B` `W` `H` `L` | a red, blue, wildcard, hollow or lightweight block |
/// | `X` | a box |
/// | a digit | blocks with the same one are a cluster |
/// | `r` `b` | a red or blue plate |
/// | `s` `D` | a switch, and the door that it opens |
pub fn draft(rows: &[&str]) -> Draft {
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.split_whitespace().collect()).collect();
    let mut draft = Draft::new(Board::open(rows[0].len(), rows.len()).unwrap());
    let (mut clusters, mut portals) = (Vec::new(), Vec::new());
    for at in draft.board.cells() {
        let word = rows[usize::from(at.y)][usize::from(at.x)];
        let mut block = |draft: &mut Draft, kind| {
            let digit = word.chars().find(char::is_ascii_digit);
            match clusters.iter().position(|&other| digit.is_some() && other == digit) {
                Some(piece) => draft.pieces[piece].blocks.push(Block { at, kind }),
                None => {
                    draft.pieces.push(Piece::single(at, kind));
                    clusters.push(digit);
                }
            }
        };
        for letter in word.chars() {
            let part = |kind| Part { id: letter.into(), kind };
            match letter {
                '|' => draft.fences.push(Fence { at, side: Dir::Right }),
                '_' => draft.fences.push(Fence { at, side: Dir::Down }),
                '*' => draft.gems.push(at),
                '@' => portals.push(at),
                'X' => {
                    block(&mut draft, BlockKind::Lightweight);
                    draft.pieces.last_mut().unwrap().passive = true;
                }
                'R' => block(&mut draft, BlockKind::Standard(Color::Red)),
                'B' => block(&mut draft, BlockKind::Standard(Color::Blue)),
                'W' => block(&mut draft, BlockKind::Wildcard),
                'H' => block(&mut draft, BlockKind::Hollow),
                'L' => block(&mut draft, BlockKind::Lightweight),
                'r' => draft.plates.push(Plate { at, color: Some(Color::Red) }),
                'b' => draft.plates.push(Plate { at, color: Some(Color::Blue) }),
                's' => draft.circuit.parts.push(part(PartKind::Switch { at, color: None })),
                'D' => {
                    draft.circuit.parts.push(part(PartKind::Door { at }));
                    draft.circuit.wires.push(Wire { from: "s".into(), to: "D".into(), port: None });
                }
                '0'..='9' => {}
                _ => draft.set_tile(at, Tile::from_symbol(letter).unwrap()),
            }
        }
    }
    draft.portals = portals.as_chunks().0.to_vec();
    draft
}

pub fn level(rows: &[&str]) -> Level {
    Level::new(draft(rows)).unwrap()
}

/// The anchor of each piece of a drawing.
pub fn pieces(rows: &[&str]) -> Vec<Cell> {
    draft(rows).pieces.iter().map(Piece::anchor).collect()
}

/// The anchor of each piece once the first has gone toward `dir`.
pub fn after(rows: &[&str], dir: Dir) -> Result<Vec<Cell>, Illegal> {
    let level = level(rows);
    let mut state = level.start();
    level.play(&mut state, Move { piece: 0, dir })?;
    Ok((0..level.pieces.len()).filter_map(|piece| level.cells_of(&state, piece).min()).collect())
}
