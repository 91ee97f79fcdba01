//! The bits of an ice level in its code. What they mean is frozen, and so are the tables here.

use std::num::NonZeroU8;

use blockade_engine::grid::{Board, Dir};
use blockade_engine::ice::{
    Block, BlockKind, Circuit, Color, Draft, Fence, Level, Part, PartKind, Piece, Plate, Tile, Wire,
};

use crate::families::bits::{DIRS, Reader, SIDE_BITS, Writer};

/// The kinds of part in the order of their numbers, as the words that their ids usually start with.
const KINDS: [&str; 11] = [
    "switch",
    "oscillator",
    "not",
    "and",
    "or",
    "xor",
    "flip-flop",
    "latch",
    "countdown",
    "door",
    "victory",
];
pub const COLORS: [Color; 8] = {
    use Color::*;
    [Red, Blue, Green, Yellow, Purple, Orange, Cyan, Pink]
};
const COLORLESS: [BlockKind; 3] = [BlockKind::Wildcard, BlockKind::Hollow, BlockKind::Lightweight];

/// The bits of a board's side in the layout with terrain: up to 64 cells.
const WIDE_SIDE_BITS: u32 = 6;
const TERRAIN: [Tile; 7] = {
    use {Dir::*, Tile::*};
    [Rough, Pit, Cracked, Arrow(Up), Arrow(Right), Arrow(Down), Arrow(Left)]
};

/// Whether the first layout can hold it, which has no terrain and no board past 32 by 32.
pub fn is_plain(draft: &Draft) -> bool {
    !draft.has_terrain() && draft.board.width().max(draft.board.height()) <= 1 << SIDE_BITS
}

pub fn write_plain(level: &Level, bits: &mut Writer) {
    write(level, SIDE_BITS, bits);
}

pub fn read_plain(bits: &mut Reader) -> Option<Draft> {
    read(SIDE_BITS, bits)
}

/// The level as if its pits were walls and the rest plain ice, and then its terrain.
pub fn write_with_terrain(level: &Level, bits: &mut Writer) {
    let board = &level.board;
    write(level, WIDE_SIDE_BITS, bits);
    level.pieces.iter().filter(|piece| piece.is_light()).for_each(|piece| bits.flag(piece.passive));
    bits.list(&level.terrain().collect::<Vec<_>>(), |bits, &(at, tile)| {
        bits.any_cell(at, board);
        bits.choice(tile, &TERRAIN);
    });
    bits.list(&level.fences, |bits, fence| {
        bits.any_cell(fence.at, board);
        bits.choice(fence.side, &DIRS);
    });
    bits.list(&level.portals, |bits, ends| ends.iter().for_each(|&at| bits.any_cell(at, board)));
    bits.list(&level.gems, |bits, &at| bits.any_cell(at, board));
    bits.flag(level.paint);
    bits.flag(level.open_edges);
}

pub fn read_with_terrain(bits: &mut Reader) -> Option<Draft> {
    let mut draft = read(WIDE_SIDE_BITS, bits)?;
    let board = &{ draft.board };
    for piece in draft.pieces.iter_mut().filter(|piece| piece.is_light()) {
        piece.passive = bits.flag()?;
    }
    for (at, tile) in bits.list(|bits| Some((bits.any_cell(board)?, bits.choice(&TERRAIN)?)))? {
        draft.set_tile(at, tile);
    }
    draft.fences =
        bits.list(|bits| Some(Fence { at: bits.any_cell(board)?, side: bits.choice(&DIRS)? }))?;
    draft.portals = bits.list(|bits| Some([bits.any_cell(board)?, bits.any_cell(board)?]))?;
    draft.gems = bits.list(|bits| bits.any_cell(board))?;
    (draft.paint, draft.open_edges) = (bits.flag()?, bits.flag()?);
    Some(draft)
}

fn write(level: &Level, side_bits: u32, bits: &mut Writer) {
    let Draft { board, pieces, plates, circuit: Circuit { parts, wires }, .. } = &**level;
    bits.board(board, side_bits);
    bits.list(pieces, |bits, piece| {
        // A flag for "one more" is shorter than a count, as most pieces have one block.
        for (index, block) in piece.blocks.iter().enumerate() {
            bits.cell(block.at, board);
            write_color(block.kind.color(), bits);
            if block.kind.color().is_none() {
                bits.choice(block.kind, &COLORLESS);
            }
            bits.flag(index + 1 < piece.blocks.len());
        }
    });
    bits.list(plates, |bits, plate| {
        bits.cell(plate.at, board);
        write_color(plate.color, bits);
    });
    bits.list(parts, |bits, part| write_part(part, board, bits));
    let wires: Vec<_> = wires.iter().zip(level.links()).collect();
    bits.list(&wires, |bits, (wire, link)| {
        bits.index(link.from, ends(parts));
        bits.index(link.to, ends(parts));
        bits.choice(wire.port, parts[link.to].kind.inputs());
    });
}

fn read(side_bits: u32, bits: &mut Reader) -> Option<Draft> {
    let board = bits.board(side_bits)?;
    let pieces = bits.list(|bits| {
        let mut blocks = Vec::new();
        while blocks.is_empty() || bits.flag()? {
            let (at, color) = (bits.cell(&board)?, read_color(bits)?);
            let kind = color.map(BlockKind::Standard).or_else(|| bits.choice(&COLORLESS))?;
            blocks.push(Block { at, kind });
        }
        Some(Piece::new(blocks))
    })?;
    let plates =
        bits.list(|bits| Some(Plate { at: bits.cell(&board)?, color: read_color(bits)? }))?;
    let parts = bits.list(|bits| read_part(&board, bits))?;
    let wires = bits.list(|bits| {
        let (from, to) =
            (parts.get(bits.index(ends(&parts))?)?, parts.get(bits.index(ends(&parts))?)?);
        Some(Wire {
            from: from.id.clone(),
            to: to.id.clone(),
            port: bits.choice(to.kind.inputs())?,
        })
    })?;
    let mut draft = Draft::new(board);
    (draft.pieces, draft.plates, draft.circuit) = (pieces, plates, Circuit { parts, wires });
    Some(draft)
}

/// What a wire's ends are numbered below. At least 2, so that every wire takes some bits.
fn ends(parts: &[Part]) -> usize {
    parts.len().max(2)
}

fn write_color(color: Option<Color>, bits: &mut Writer) {
    bits.flag(color.is_some());
    color.into_iter().for_each(|color| bits.choice(color, &COLORS));
}

fn read_color(bits: &mut Reader) -> Option<Option<Color>> {
    if bits.flag()? { bits.choice(&COLORS).map(Some) } else { Some(None) }
}

/// The usual id of a part: `door`, or `door1`, `door2` and so on.
fn usual_id(kind: &str, number: u32) -> String {
    if number == 0 { kind.to_owned() } else { format!("{kind}{number}") }
}

fn write_part(Part { id, kind }: &Part, board: &Board, bits: &mut Writer) {
    bits.choice(kind.name(), &KINDS);
    let number = id.strip_prefix(kind.name()).map(|number| number.parse().unwrap_or(0));
    let usual = number.filter(|&number| usual_id(kind.name(), number) == *id);
    bits.flag(usual.is_some());
    match usual {
        Some(number) => bits.number(number),
        None => bits.list(id.as_bytes(), |bits, &byte| bits.bits(byte.into(), u8::BITS)),
    }
    let count = |bits: &mut Writer, count: NonZeroU8| bits.number(u32::from(count.get()) - 1);
    match *kind {
        PartKind::Switch { at, color } => {
            bits.cell(at, board);
            write_color(color, bits);
        }
        PartKind::Oscillator { on, off, powered } => {
            count(bits, on);
            count(bits, off);
            bits.flag(powered);
        }
        PartKind::FlipFlop { powered } | PartKind::Latch { powered } => bits.flag(powered),
        PartKind::Countdown { moves } => count(bits, moves),
        PartKind::Door { at } => bits.cell(at, board),
        PartKind::Not | PartKind::And | PartKind::Or | PartKind::Xor | PartKind::Victory => {}
    }
}

fn read_part(board: &Board, bits: &mut Reader) -> Option<Part> {
    let name = bits.choice(&KINDS)?;
    let id = if bits.flag()? {
        usual_id(name, bits.number()?)
    } else {
        String::from_utf8(bits.list(|bits| bits.byte(u8::BITS))?).ok()?
    };
    let count = |bits: &mut Reader| NonZeroU8::MIN.checked_add(bits.number()?.try_into().ok()?);
    let kind = match name {
        "switch" => PartKind::Switch { at: bits.cell(board)?, color: read_color(bits)? },
        "oscillator" => {
            PartKind::Oscillator { on: count(bits)?, off: count(bits)?, powered: bits.flag()? }
        }
        "not" => PartKind::Not,
        "and" => PartKind::And,
        "or" => PartKind::Or,
        "xor" => PartKind::Xor,
        "flip-flop" => PartKind::FlipFlop { powered: bits.flag()? },
        "latch" => PartKind::Latch { powered: bits.flag()? },
        "countdown" => PartKind::Countdown { moves: count(bits)? },
        "door" => PartKind::Door { at: bits.cell(board)? },
        _ => PartKind::Victory,
    };
    Some(Part { id, kind })
}
