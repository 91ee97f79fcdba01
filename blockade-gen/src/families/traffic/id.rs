//! What the id of a traffic level is the hash of. See [`IdText`] before changing anything.

use blockade_engine::traffic::{Axis, Car, Draft};

use crate::families::id_text::IdText;

pub fn text(Draft { board, cars, exit }: &Draft) -> String {
    IdText::of(|text| {
        text.board(&board.rows());
        text.field("cars").records(cars, |text, &Car { at, length, axis }| {
            text.field("at").cell(at);
            text.field("length").number(length);
            text.field("axis").word(match axis {
                Axis::Horizontal => "horizontal",
                Axis::Vertical => "vertical",
            });
        });
        text.field("exit").word(exit.name());
    })
}

/// A quick hash of all that [`text`] has.
pub fn digest(Draft { board, cars, exit }: &Draft) -> u64 {
    let word = |bytes| u64::from(u32::from_le_bytes(bytes));
    let frame = word([board.width(), board.height(), *exit as u8, 1]);
    let cars = cars.iter().map(|&Car { at, length, axis }| word([at.x, at.y, length, axis as u8]));
    // The product carries each bit upward, and the shift brings it back down.
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    board.floor_rows().iter().copied().chain(cars).fold(mix(0, frame), mix)
}
