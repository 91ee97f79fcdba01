//! The bits of a wire level in its code. What they mean is frozen, and so are the tables here.

use blockade_engine::wire::{Draft, Inventory, Part, Placement, Signal, Terminal};

use crate::families::bits::{DIRS, Reader, SIDE_BITS, Writer};

pub const PARTS: [Part; 7] =
    [Part::Straight, Part::Curve, Part::Tee, Part::Diode, Part::Not, Part::And, Part::Or];
const CURRENTS: [u8; 3] = [1, 2, 3];
/// The length of every signal, less one.
const DIGITS_BITS: u32 = 3;

pub fn write(Draft { board, sources, receivers, fixed, inventory }: &Draft, bits: &mut Writer) {
    let digits = sources.first().map_or(1, |source| source.signal.digits());
    bits.board(board, SIDE_BITS);
    bits.bits(u64::from(digits) - 1, DIGITS_BITS);
    for terminals in [sources, receivers] {
        bits.list(terminals, |bits, terminal| {
            bits.cell(terminal.at, board);
            bits.choice(terminal.facing, &DIRS);
            bits.choice(terminal.current, &CURRENTS);
            bits.bits(terminal.signal.bits().into(), digits.into());
        });
    }
    bits.list(fixed, |bits, placement| {
        bits.cell(placement.at, board);
        bits.choice(placement.part, &PARTS);
        bits.choice(placement.facing, &DIRS);
    });
    PARTS.into_iter().for_each(|part| bits.number(inventory[part]));
}

pub fn read(bits: &mut Reader) -> Option<Draft> {
    let (board, digits) = (bits.board(SIDE_BITS)?, bits.byte(DIGITS_BITS)? + 1);
    let terminal = |bits: &mut Reader| {
        Some(Terminal {
            at: bits.cell(&board)?,
            facing: bits.choice(&DIRS)?,
            current: bits.choice(&CURRENTS)?,
            signal: Signal::new(bits.byte(digits.into())?, digits)?,
        })
    };
    let (sources, receivers) = (bits.list(terminal)?, bits.list(terminal)?);
    let fixed = bits.list(|bits| {
        Some(Placement::new(bits.cell(&board)?, bits.choice(&PARTS)?, bits.choice(&DIRS)?))
    })?;
    let mut inventory = Inventory::default();
    for part in PARTS {
        inventory[part] = bits.number()?;
    }
    Some(Draft { board, sources, receivers, fixed, inventory })
}
