//! What the id of an ice level is the hash of. See [`IdText`] before changing anything.

use blockade_engine::ice::{Circuit, Color, Draft, Part, PartKind};

use crate::families::id_text::IdText;

pub fn text(draft: &Draft) -> String {
    IdText::of(|text| {
        text.board(&draft.rows());
        text.field("pieces").records(&draft.pieces, |text, piece| {
            text.field("blocks").records(&piece.blocks, |text, block| {
                text.field("at").cell(block.at);
                text.field("kind").word(block.kind.name());
                color(block.kind.color(), text);
            });
            text.flag("passive", piece.passive);
        });
        if !draft.plates.is_empty() {
            text.field("plates").records(&draft.plates, |text, plate| {
                text.field("at").cell(plate.at);
                color(plate.color, text);
            });
        }
        if !draft.circuit.is_empty() {
            text.field("circuit").record(|text| circuit(&draft.circuit, text));
        }
        if !draft.fences.is_empty() {
            text.field("fences").records(&draft.fences, |text, fence| {
                text.field("at").cell(fence.at);
                text.field("side").word(fence.side.name());
            });
        }
        let cell = |text: &mut IdText, at: &_| text.cell(*at);
        if !draft.portals.is_empty() {
            text.field("portals").list(&draft.portals, |text, ends| text.list(ends, cell));
        }
        if !draft.gems.is_empty() {
            text.field("gems").list(&draft.gems, cell);
        }
        text.flag("paint", draft.paint);
        text.flag("open_edges", draft.open_edges);
    })
}

fn color(color: Option<Color>, text: &mut IdText) {
    color.inspect(|color| text.field("color").word(color.name()));
}

fn circuit(Circuit { parts, wires }: &Circuit, text: &mut IdText) {
    text.field("parts").records(parts, |text, Part { id, kind }| {
        text.field("id").string(id);
        text.field("kind").word(&kind.name().replace('-', "_"));
        kind.cell().inspect(|&at| text.field("at").cell(at));
        match *kind {
            PartKind::Switch { color: own, .. } => color(own, text),
            PartKind::Oscillator { on, off, .. } => {
                text.field("on").number(on.get());
                text.field("off").number(off.get());
            }
            PartKind::Countdown { moves } => text.field("moves").number(moves.get()),
            _ => {}
        }
        text.flag("powered", kind.starts_powered());
    });
    text.field("wires").records(wires, |text, wire| {
        text.field("from").string(&wire.from);
        text.field("to").string(&wire.to);
        wire.port.inspect(|port| text.field("port").word(port.name()));
    });
}
