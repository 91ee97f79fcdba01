//! One form for all the ways to turn, mirror and number a level.

use blockade_engine::grid::Symmetry;
use blockade_engine::internal::CompactSort;
use blockade_engine::wire::{Draft, Level, Part};

use crate::model::Fingerprint;
use crate::model::family::Identity;

/// A board with fewer walls has no look of its own, so there it takes the same terminals too.
const LOOKALIKE_WALLS: usize = 3;

/// The level as all its likenesses are written, and the symmetry that led there.
pub fn canonical(level: &Level) -> (Level, Symmetry) {
    let (draft, symmetry) = least_form(level);
    (Level::new(draft).expect("a valid level, turned and renumbered"), symmetry)
}

pub fn identity(level: &Level) -> Identity {
    let (draft, _) = least_form(level);
    let mut bytes = b"wire".to_vec();
    bytes.extend(draft.board.rows().join("/").bytes());
    let mut look = bytes.clone();
    if draft.board.walls().count() < LOOKALIKE_WALLS {
        look.extend(draft.fixtures().flat_map(|(_, at)| [at.x, at.y]));
    }
    for terminals in [&draft.sources, &draft.receivers] {
        bytes.extend([0, terminals.len() as u8]);
        for it in terminals {
            let (digits, bits) = (it.signal.digits(), it.signal.bits());
            bytes.extend([it.at.x, it.at.y, it.facing as u8, it.current, digits, bits]);
        }
    }
    bytes.extend(Part::ALL.iter().flat_map(|&part| draft.inventory[part].to_le_bytes()));
    bytes.extend(
        draft.fixed.iter().flat_map(|it| [it.at.x, it.at.y, it.part as u8, it.facing as u8]),
    );
    Identity { puzzle: Fingerprint::of(bytes), looks: vec![Fingerprint::of(look)] }
}

/// The board is compared first, so equal walls end up turned the same way.
fn least_form(level: &Level) -> (Draft, Symmetry) {
    let forms =
        Symmetry::ALL.map(|symmetry| (renumbered(Draft::transformed(level, symmetry)), symmetry));
    let order = |(a, _): &(Draft, _), (b, _): &(Draft, _)| {
        (a.board, &a.sources, &a.receivers, &a.fixed).cmp(&(
            b.board,
            &b.sources,
            &b.receivers,
            &b.fixed,
        ))
    };
    forms.into_iter().min_by(order).expect("there are eight symmetries")
}

/// Everything in reading order, and currents numbered as they first appear.
fn renumbered(mut draft: Draft) -> Draft {
    draft.sources.short_sort();
    draft.receivers.short_sort();
    draft.fixed.iter_mut().for_each(|part| *part = part.normalized());
    draft.fixed.short_sort();
    let (mut names, mut named) = ([0; 1 + Level::CURRENTS as usize], 0);
    for terminal in draft.sources.iter_mut().chain(&mut draft.receivers) {
        let name = &mut names[usize::from(terminal.current)];
        if *name == 0 {
            named += 1;
            *name = named;
        }
        terminal.current = *name;
    }
    draft
}
