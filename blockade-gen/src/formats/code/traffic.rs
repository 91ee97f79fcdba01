//! The bits of a traffic level.

use blockade_engine::grid::Dir;
use blockade_engine::traffic::{Axis, Car, Draft};

use super::bits::{Reader, Writer};

const AXES: [Axis; 2] = [Axis::Horizontal, Axis::Vertical];
/// Lengths in the order of their numbers, the commonest first.
const LENGTHS: [u8; 16] = [2, 3, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

pub fn write(Draft { board, cars, exit }: &Draft, bits: &mut Writer) {
    bits.board(board);
    bits.choice(*exit, &Dir::ALL);
    bits.list(cars, |bits, car| {
        bits.cell(car.at, board);
        bits.choice(car.axis, &AXES);
        bits.number(LENGTHS.iter().take_while(|&&length| length != car.length).count() as u32);
    });
}

pub fn read(bits: &mut Reader) -> Option<Draft> {
    let (board, exit) = (bits.board()?, bits.choice(&Dir::ALL)?);
    let cars = bits.list(|bits| {
        let (at, axis) = (bits.cell(&board)?, bits.choice(&AXES)?);
        Some(Car { at, axis, length: *LENGTHS.get(bits.number()? as usize)? })
    })?;
    Some(Draft { board, cars, exit })
}
