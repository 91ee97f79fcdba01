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
