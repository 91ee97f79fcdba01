//! An ice board in characters.

use blockade_engine::ice::{Block, BlockKind, Color, Part, PartKind};

use super::{IceScene, sensors, tags, terrain};
use crate::draw::text::{Canvas, CellSize, Pen, Style, Tile, Tiles};
use crate::draw::words;
use crate::model::Mechanic;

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

pub fn board(scene: &IceScene, size: CellSize) -> Canvas {
    let IceScene { level, state, .. } = scene;
    let mut tiles = Tiles::new(&level.board, size, !level.fences.is_empty());
    floor(&mut tiles, scene);
    for (from, to, dir) in scene.trails.iter().flat_map(|motion| motion.legs(level)) {
        let Some(dir) = dir else { continue };
        let cells = std::iter::successors(Some(from), |&at| (at != to).then(|| at.step(dir)));
        cells.for_each(|at| tiles.pointer(at, dir));
    }
    let mut marks = Vec::new();
    for plate in &level.plates {
        let [open, close] = if level.is_exit(plate.at) { ['{', '}'] } else { ['(', ')'] };
        marks.push((plate.at, format!("{open}{}{close}", letter(plate.color)), shade(plate.color)));
    }
    let mark = |mechanic, at, name: &str| {
        let (mark, style) = terrain::glyph(mechanic);
        (at, format!("{mark}{name}"), style.ink.unwrap_or(WILD))
    };
    for (pair, ends) in level.portals.iter().enumerate() {
        marks.extend(ends.map(|at| mark(Mechanic::Portal, at, &terrain::portal_name(pair))));
    }
    let gems = level.gems.iter().filter(|&&at| scene.has_gem(at));
    marks.extend(gems.map(|&at| mark(Mechanic::Gem, at, "")));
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
    (0..level.pieces.len()).for_each(|number| piece(&mut tiles, scene, number, size));
    let covered: Vec<_> = (0..level.pieces.len()).flat_map(|it| scene.cells_of(it)).collect();
    if size == CellSize::Compact {
        // With one row, the colour beneath a piece takes the place of its closing bracket.
        for (at, color) in sensors(level).filter(|(at, _)| covered.contains(at)) {
            let ((x, y), style) = (tiles.corner(at), Style::ink(shade(color)).on(16).bold());
            tiles.canvas.put((x + 3, y), letter(color).to_ascii_lowercase(), style);
        }
    } else if size == CellSize::Full {
        // What a piece stands on shows in its last row.
        for (at, tile) in level.terrain().filter(|(at, _)| covered.contains(at)) {
            let Some((symbol, style)) = terrain::filling(tile) else { continue };
            tiles.mark(at, &symbol.to_string(), style.on(16));
        }
        for (at, text, ink) in marks.iter().filter(|(at, ..)| covered.contains(at)) {
            tiles.mark(*at, text, Style::ink(*ink).on(16).bold());
        }
    }
    for at in scene.trails.iter().flat_map(|motion| motion.falls(level)) {
        tiles.flag(at, '!', Style::ALERT);
    }
    tiles.canvas
}

/// The terrain that is part of the board.
fn floor(tiles: &mut Tiles, scene @ IceScene { level, state, .. }: &IceScene) {
    let (_, coat) = terrain::glyph(Mechanic::Paint);
    for at in level.board.cells() {
        let is_painted = level.paint && level.tile_in(state, at).is_floor() && !scene.has_gem(at);
        match terrain::filling(level.tile_in(state, at)) {
            Some((symbol, style)) if is_painted => {
                tiles.fill(at, symbol, Style { paper: coat.paper, ..style });
                tiles.canvas.put(tiles.corner(at), '░', coat);
            }
            Some((symbol, style)) => tiles.fill(at, symbol, style),
            None if is_painted => tiles.fill(at, '░', coat),
            None => {}
        }
    }
    if level.open_edges {
        tiles.open_frame(terrain::glyph(Mechanic::OpenEdges).1);
    }
    tiles.fences(level.fences.iter().map(|it| (it.at, it.side)), terrain::glyph(Mechanic::Fence).1);
}

fn piece(tiles: &mut Tiles, scene: &IceScene, number: usize, size: CellSize) {
    let (piece, is_selected) = (&scene.level.pieces[number], scene.selected == Some(number));
    let tile = |(at, block): (_, &Block)| {
        let (letter, paper) = look(block.kind);
        let label = match size {
            CellSize::Tiny if is_selected => format!("»{letter}"),
            CellSize::Full if number < 10 => format!("{number} {letter}"),
            _ => format!("{number}{letter}"),
        };
        let (crate_mark, wood) = terrain::glyph(Mechanic::Box);
        match piece.passive {
            true => Tile { at, label: crate_mark.into(), style: wood },
            false => Tile { at, label, style: Style::ink(16).on(paper) },
        }
    };
    let blocks = scene.cells_of(number).zip(&piece.blocks);
    let blocks: Vec<_> =
        blocks.filter(|&(at, _)| scene.level.board.contains(at)).map(tile).collect();
    tiles.piece(&blocks, if piece.is_light() { Pen::Light } else { Pen::Heavy }, is_selected);
    // With nothing selected, as after a win, a large board should not scroll away.
    if let Some(first) = blocks.first().filter(|_| tiles.canvas.focus().is_none()) {
        tiles.canvas.set_focus(tiles.corner(first.at));
    }
}

/// What the marks on this level's board mean.
pub fn key(IceScene { level, .. }: &IceScene) -> Vec<String> {
    let mut key: Vec<_> = level.colors().map(|it| format!("{} {it}", letter(Some(it)))).collect();
    let blocks = level.pieces.iter().filter(|it| !it.passive).flat_map(|piece| &piece.blocks);
    for kind in [BlockKind::Wildcard, BlockKind::Hollow, BlockKind::Lightweight] {
        let is_wild_sensor =
            kind == BlockKind::Wildcard && level.sensor_colors().any(|it| it.is_none());
        if is_wild_sensor || blocks.clone().any(|block| block.kind == kind) {
            key.push(format!("{} {}", look(kind).0, kind.name()));
        }
    }
    key.extend(level.plates.iter().find(|it| !level.is_exit(it.at)).map(|_| "( ) plate".into()));
    key.extend(terrain::of(level).map(|look| format!("{} {}", look.mark, look.label)));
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
