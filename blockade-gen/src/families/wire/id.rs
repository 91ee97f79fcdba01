//! What the id of a wire level is the hash of. See [`IdText`] before changing anything.

use blockade_engine::wire::{Draft, Placement, Terminal};

use super::code::PARTS;
use crate::families::id_text::IdText;

pub fn text(Draft { board, sources, receivers, fixed, inventory }: &Draft) -> String {
    IdText::of(|text| {
        text.board(&board.rows());
        for (name, terminals) in [("sources", sources), ("receivers", receivers)] {
            text.field(name).records(
                terminals,
                |text, &Terminal { at, facing, current, signal }| {
                    text.field("at").cell(at);
                    text.field("facing").word(facing.name());
                    text.field("current").number(current);
                    text.field("signal").word(&signal.to_string());
                },
            );
        }
        if !fixed.is_empty() {
            text.field("fixed").records(fixed, |text, &Placement { at, part, facing }| {
                text.field("at").cell(at);
                text.field("part").word(part.name());
                text.field("facing").word(facing.name());
            });
        }
        text.field("inventory").record(|text| {
            let stocked = PARTS.into_iter().filter(|&part| inventory[part] > 0);
            stocked.for_each(|part| text.field(part.name()).number(inventory[part]));
        });
    })
}
