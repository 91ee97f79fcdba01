//! An ice board in characters.

use blockade_engine::ice::{Block, BlockKind, Color, Part, PartKind};

use super::{IceScene, tags};
use crate::draw::text::{Canvas, Pen, Style, Tile, Tiles};
use crate::draw::words;

pub const DOOR: u8 = 179;
const WILD: u8 = 231;

/// The palette's entry for a colour, or for the wildcard.
pub fn shade(color: Option<Color>) -> u8 {
    color.map_or(WILD, |color| [203, 75, 77, 221, 141, 215, 80, 218][color as usize])
}

/// The letter of a colour, or of the wildcard.
pub fn letter(color: Option<Color>) -> char {
    color.map_or('*', |color| ['R', 'B', 'G', 'Y', 'P', 'O', 'C', 'K'][color as usize])
}

/// A block's letter, and the palette's entry for it.
fn look(kind: BlockKind) -> (char, u8) {
    match kind {
        BlockKind::Standard(_) | BlockKind::Wildcard => (letter(kind.color()), shade(kind.color())),
        BlockKind::Hollow => ('H', 246),
        BlockKind::Lightweight => ('L', 187),
    }
}

pub fn board(scene: &IceScene, compact: bool) -> Canvas {
    let IceScene { level, state, .. } = scene;
    let mut tiles = Tiles::new(&level.board, compact);
    tiles.trail(scene.trail.as_ref());
    let mut marks = Vec::new();
    for plate in &level.plates {
        marks.push((plate.at, format!("({})", letter(plate.color)), shade(plate.color)));
    }
    for (index, (part, tag)) in level.circuit.parts.iter().zip(tags(level)).enumerate() {
        match part.kind {
            PartKind::Switch { at, color } => {
                marks.push((at, format!("{tag}{}", letter(color)), shade(color)));
            }
            PartKind::Door { at } => {
                if !level.is_door_open(state, index) {
                    tiles.fill(at, '▒', Style::ink(DOOR));
                }
                marks.push((at, tag, DOOR));
            }
            _ => {}
        }
    }

    for (at, text, ink) in &marks {
        tiles.mark(*at, text, Style::ink(*ink).bold());
    }
    for (number, piece) in level.pieces.iter().enumerate() {
        let tile = |(at, block): (_, &Block)| {
            let (letter, paper) = look(block.kind);
            let gap = if compact || number > 9 { "" } else { " " };
            Tile { at, label: format!("{number}{gap}{letter}"), style: Style::ink(16).on(paper) }
        };
        let blocks: Vec<_> = level.cells_of(state, number).zip(&piece.blocks).map(tile).collect();
        let pen = if piece.is_light() { Pen::Light } else { Pen::Heavy };
        tiles.piece(&blocks, pen, scene.selected == Some(number));
    }
    let covered = marks.iter().filter(|(at, ..)| !compact && level.block_at(state, *at).is_some());
    for (at, text, ink) in covered {
        tiles.mark(*at, text, Style::ink(*ink).on(16).bold());
    }
    tiles.canvas
}

/// What the marks on this level's board mean.
pub fn key(IceScene { level, .. }: &IceScene) -> Vec<String> {
    let mut key: Vec<_> = level.colors().map(|it| format!("{} {it}", letter(Some(it)))).collect();
    let blocks = level.pieces.iter().flat_map(|piece| &piece.blocks);
    for kind in [BlockKind::Wildcard, BlockKind::Hollow, BlockKind::Lightweight] {
        let is_wild_sensor =
            kind == BlockKind::Wildcard && level.sensor_colors().any(|it| it.is_none());
        if is_wild_sensor || blocks.clone().any(|block| block.kind == kind) {
            key.push(format!("{} {}", look(kind).0, kind.name()));
        }
    }
    key.extend(level.plates.first().map(|_| "( ) plate".into()));
    let parts = &level.circuit.parts;
    if parts.iter().any(|part| matches!(part.kind, PartKind::Door { .. })) {
        key.push("▒ shut door".into());
    }
    key.extend(parts.first().map(|_| "● on  ○ off".into()));
    if level.program().has_late_wire() {
        key.push("» a move late".into());
    }
    // An id such as `door2` says no more than its tag does.
    let is_news = |(tag, part): &(String, &Part)| {
        *tag != part.id && part.id.trim_end_matches(char::is_numeric) != part.kind.name()
    };
    let renamed = tags(level).into_iter().zip(parts).filter(is_news);
    key.extend(renamed.map(|(tag, part)| format!("{tag} is `{}`", words::printable(&part.id))));
    key
}
