//! The bits of a wire level.

use blockade_engine::grid::Dir;
use blockade_engine::wire::{Draft, Inventory, Part, Placement, Signal, Terminal};

use super::bits::{Reader, Writer};

const CURRENTS: [u8; 3] = [1, 2, 3];
/// The length of every signal, less one.
const DIGITS_BITS: u32 = 3;

pub fn write(Draft { board, sources, receivers, fixed, inventory }: &Draft, bits: &mut Writer) {
    let digits = sources.first().map_or(1, |source| source.signal.digits());
    bits.board(board);
    bits.bits(u64::from(digits) - 1, DIGITS_BITS);
    for terminals in [sources, receivers] {
        bits.list(terminals, |bits, terminal| {
            bits.cell(terminal.at, board);
            bits.choice(terminal.facing, &Dir::ALL);
            bits.choice(terminal.current, &CURRENTS);
            bits.bits(terminal.signal.bits().into(), digits.into());
        });
    }
    bits.list(fixed, |bits, placement| {
        bits.cell(placement.at, board);
        bits.choice(placement.part, &Part::ALL);
        bits.choice(placement.facing, &Dir::ALL);
    });
    Part::ALL.into_iter().for_each(|part| bits.number(inventory[part]));
}

pub fn read(bits: &mut Reader) -> Option<Draft> {
    let (board, digits) = (bits.board()?, bits.byte(DIGITS_BITS)? + 1);
    let terminal = |bits: &mut Reader| {
        Some(Terminal {
            at: bits.cell(&board)?,
            facing: bits.choice(&Dir::ALL)?,
            current: bits.choice(&CURRENTS)?,
            signal: Signal::new(bits.byte(digits.into())?, digits)?,
        })
    };
    let (sources, receivers) = (bits.list(terminal)?, bits.list(terminal)?);
    let fixed = bits.list(|bits| {
        Some(Placement::new(bits.cell(&board)?, bits.choice(&Part::ALL)?, bits.choice(&Dir::ALL)?))
    })?;
    let mut inventory = Inventory::default();
    for part in Part::ALL {
        inventory[part] = bits.number()?;
    }
    Some(Draft { board, sources, receivers, fixed, inventory })
}
