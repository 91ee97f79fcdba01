//! One form for a level however it is turned, mirrored, coloured or numbered.

use blockade_engine::grid::{Cell, Symmetry};
use blockade_engine::ice::{BlockKind, Color, Draft, Level, Link, PartKind};
use blockade_engine::internal::CompactSort;

use super::mechanics;
use crate::model::Fingerprint;
use crate::model::family::Identity;

/// No coordinate is this large, so it ends a list.
const END: u8 = 255;
/// Nor this large. It begins what only a level with terrain has.
const TERRAIN: u8 = 254;

/// A level in its canonical orientation, with its lists in reading order.
pub struct CanonicalForm {
    pub level: Level,
    /// What turned the original into this.
    pub symmetry: Symmetry,
    /// Equal for two levels exactly if they are duplicates.
    bytes: Vec<u8>,
}

/// Of the level's eight images, the one with the least board, and of those the least bytes. Boards
/// are compared first because that is cheap, and mostly leaves a single image to encode.
pub fn canonical_form(level: &Level) -> CanonicalForm {
    let images = Symmetry::ALL.map(|symmetry| symmetry.board(&level.board));
    let least = images.iter().min();
    let form = |symmetry| {
        let level = level.transformed(symmetry).in_reading_order();
        CanonicalForm { bytes: encode(&level, level.links()), level, symmetry }
    };
    let ties = Symmetry::ALL.into_iter().zip(&images).filter(|&(_, image)| Some(image) == least);
    let forms = ties.map(|(symmetry, _)| form(symmetry));
    forms.min_by(|a, b| a.bytes.cmp(&b.bytes)).unwrap_or_else(|| form(Symmetry::IDENTITY))
}

/// Recipes store identities, so the bytes behind them must never change.
pub fn identity(level: &Level) -> Identity {
    let CanonicalForm { level, bytes, .. } = canonical_form(level);
    // On an empty board with no edge the pieces are all that there is to see.
    let is_empty = level.open_edges && level.board.floor_count() == level.board.area();
    let looks = if is_empty { Vec::new() } else { vec![Fingerprint::of(layout(&level))] };
    Identity { puzzle: Fingerprint::of(bytes), looks }
}

/// Equal for circuits whose graphs are isomorphic, whatever their cells and settings.
pub fn circuit_shape(level: &Level) -> Option<Fingerprint> {
    let kinds: Vec<_> = level.circuit.parts.iter().map(|part| part.kind).collect();
    let labels = kinds.iter().map(|kind| Fingerprint::of(kind.name()).to_u64()).collect();
    (!kinds.is_empty()).then(|| Fingerprint::of(refine(&kinds, labels, level.links())))
}

/// What the board looks like before anything is put on it.
fn layout(draft: &Draft) -> Vec<u8> {
    let board = &draft.board;
    let row_bytes = if board.width() <= 32 { 4 } else { 8 };
    let rows =
        board.floor_rows().iter().flat_map(|it| it.to_le_bytes().into_iter().take(row_bytes));
    let mut bytes: Vec<_> =
        b"ice".iter().copied().chain([board.width(), board.height()]).chain(rows).collect();
    if draft.has_terrain() {
        bytes.extend([TERRAIN, draft.open_edges.into()]);
        bytes.extend(draft.terrain().flat_map(|(at, tile)| [at.x, at.y, tile.symbol() as u8]));
        bytes.push(END);
        bytes.extend(draft.fences.iter().flat_map(|it| [it.at.x, it.at.y, it.side as u8]));
        bytes.push(END);
        bytes.extend(cells(draft.portals.as_flattened()));
    }
    bytes
}

fn cells(cells: &[Cell]) -> impl Iterator<Item = u8> {
    cells.iter().flat_map(|cell| [cell.x, cell.y]).chain([END])
}

/// Numbers colours from 1 in the order in which they are met; 0 is a wildcard.
#[derive(Default)]
struct Palette(Vec<Color>);

impl Palette {
    fn number(&mut self, color: Option<Color>) -> u8 {
        let Some(color) = color else { return 0 };
        if !self.0.contains(&color) {
            self.0.push(color);
        }
        1 + self.0.iter().take_while(|&&met| met != color).count() as u8
    }
}

fn encode(draft: &Draft, links: &[Link]) -> Vec<u8> {
    // The kinds of block that have no colour come after the eight colours' numbers.
    const HOLLOW: u8 = 9;
    const LIGHTWEIGHT: u8 = 10;
    let (mut bytes, mut palette) = (layout(draft), Palette::default());
    for piece in &draft.pieces {
        for block in &piece.blocks {
            let kind = match block.kind {
                BlockKind::Hollow => HOLLOW,
                BlockKind::Lightweight => LIGHTWEIGHT,
                kind => palette.number(kind.color()),
            };
            bytes.extend([block.at.x, block.at.y, kind]);
        }
        bytes.push(END);
    }
    bytes.push(END);
    for plate in &draft.plates {
        bytes.extend([plate.at.x, plate.at.y, palette.number(plate.color)]);
    }
    bytes.push(END);
    if draft.has_terrain() {
        bytes.extend(draft.pieces.iter().map(|piece| u8::from(piece.passive)));
        bytes.extend(cells(&draft.gems).chain([draft.paint.into()]));
    }

    let kinds: Vec<_> = draft.circuit.parts.iter().map(|part| part.kind).collect();
    let mut by_cell: Vec<_> = (0..kinds.len()).collect();
    by_cell.short_sort_by_key(|&part| kinds[part].cell());
    let mut labels = vec![0; kinds.len()];
    for part in by_cell {
        let kind = kinds[part];
        let settings = match kind {
            PartKind::Switch { color, .. } => [palette.number(color), 0],
            PartKind::Oscillator { on, off, .. } => [on.get(), off.get()],
            PartKind::Countdown { moves } => [moves.get(), 0],
            _ => [0, 0],
        };
        let at = kind.cell().map_or([END; 2], |cell| [cell.x, cell.y]);
        let name =
            mechanics::of_part(kind).map_or("switch".into(), |mechanic| mechanic.to_string());
        let label = [name.as_bytes(), &settings, &at, &[kind.starts_powered().into()]].concat();
        labels[part] = Fingerprint::of(label).to_u64();
    }
    bytes.extend(refine(&kinds, labels, links));
    bytes
}

/// A graph as bytes that do not depend on its numbering, by colour refinement: each part's label
/// takes in those of its neighbours, round after round, until it has heard from the whole graph.
///
/// Neighbours' labels are added up, as a sum does not depend on their order. Each is hashed first,
/// or neighbours labelled 1 and 4 could not be told from 2 and 3.
fn refine(kinds: &[PartKind], mut labels: Vec<u64>, links: &[Link]) -> Vec<u8> {
    // The multiplier is that of SplitMix64. Any odd one with well-spread bits would do.
    let mix = |word: u64| (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(27);
    let mut links = links.to_vec();
    links.short_sort();
    links.dedup();
    for _ in 0..kinds.len() {
        // What feeds each part's two inputs, and what it feeds.
        let mut around = vec![[0u64; 3]; kinds.len()];
        for link in &links {
            around[link.to][link.input] =
                around[link.to][link.input].wrapping_add(mix(labels[link.from]));
            around[link.from][2] = around[link.from][2].wrapping_add(mix(labels[link.to]));
        }
        for ((label, mut around), kind) in labels.iter_mut().zip(around).zip(kinds) {
            // A gate's two inputs are interchangeable; a latch's are not.
            if !kind.is_memory() {
                around[..2].short_sort();
            }
            *label = around.into_iter().fold(*label, |label, side| mix(label).wrapping_add(side));
        }
    }
    labels.short_sort();
    labels.into_iter().flat_map(u64::to_le_bytes).collect()
}
