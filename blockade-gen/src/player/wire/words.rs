//! What a wire level tells the player. The board shows no coordinates, so it marks the cell instead.

use blockade_engine::wire::{Action, Cause, Illegal, Part, Verdict};

use crate::draw::words::sentence;

fn name(part: Part) -> String {
    match part {
        Part::Not | Part::And | Part::Or => format!("{} gate", part.name().to_uppercase()),
        _ => part.name().into(),
    }
}

pub fn advice(action: Action) -> String {
    match action {
        Action::Place(placed) => format!("Place the {} on the marked cell", name(placed.part)),
        Action::Take(_) => "Erase the marked part".into(),
    }
}

pub fn refusal(illegal: Illegal) -> String {
    match illegal {
        Illegal::OutOfStock(part) => format!("No {} is left in stock.", name(part)),
        _ => "That cell is taken.".into(),
    }
}

/// Why a run failed, unless it won.
pub fn failure(verdict: Verdict) -> Option<String> {
    let (receiver, got) = match verdict {
        Verdict::Won => return None,
        Verdict::Fault(fault) if matches!(fault.cause, Cause::Feedback(_)) => {
            return Some("The marked part is fed by its own output.".into());
        }
        Verdict::Fault(fault) => return Some(sentence(format!("{} at the mark", fault.cause))),
        Verdict::Unmet { receiver, got } => (receiver, got),
    };
    let trouble = match got {
        None => "no current".into(),
        Some((current, _)) if current != receiver.current => {
            format!("current {current} but wants current {}", receiver.current)
        }
        Some((_, signal)) => format!("{signal} but wants {}", receiver.signal),
    };
    Some(format!("The marked receiver gets {trouble}."))
}
