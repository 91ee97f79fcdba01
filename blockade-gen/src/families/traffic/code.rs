//! The bits of a traffic level in its code. What they mean is frozen, and so are the tables here.

use blockade_engine::traffic::{Axis, Car, Draft};

use crate::families::bits::{DIRS, Reader, SIDE_BITS, Writer};

const AXES: [Axis; 2] = [Axis::Horizontal, Axis::Vertical];
/// Lengths in the order of their numbers, the commonest first.
const LENGTHS: [u8; 16] = [2, 3, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

pub fn write(Draft { board, cars, exit }: &Draft, bits: &mut Writer) {
    bits.board(board, SIDE_BITS);
    bits.choice(*exit, &DIRS);
    bits.list(cars, |bits, car| {
        bits.cell(car.at, board);
        bits.choice(car.axis, &AXES);
        bits.number(LENGTHS.iter().take_while(|&&length| length != car.length).count() as u32);
    });
}

pub fn read(bits: &mut Reader) -> Option<Draft> {
    let (board, exit) = (bits.board(SIDE_BITS)?, bits.choice(&DIRS)?);
    let cars = bits.list(|bits| {
        let (at, axis) = (bits.cell(&board)?, bits.choice(&AXES)?);
        Some(Car { at, axis, length: *LENGTHS.get(bits.number()? as usize)? })
    })?;
    Some(Draft { board, cars, exit })
}
