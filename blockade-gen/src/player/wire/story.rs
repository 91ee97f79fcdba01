//! The story of the wire campaign. A pack's own text states only the rule, so that any game can use it.

use crate::families::Wire;
use crate::model::Mechanic;
use crate::model::family::Family;

/// What comes before `text`, if that is a wire lesson's and no designer has reworded it.
pub fn story(text: &str) -> Option<&'static str> {
    let lesson = Wire::LESSONS.iter().find(|lesson| lesson.text == text)?;
    Some(match lesson.mechanic {
        None => "The computer is dark, and you are inside it.",
        Some(Mechanic::Fixed) => {
            "A first light shows a motherboard with a part still soldered down."
        }
        Some(Mechanic::Tee) => "The board is getting warm, and it has two fans but one supply.",
        Some(Mechanic::Currents) => "The disk and the memory stir, each on a current of its own.",
        Some(Mechanic::Not) => "The clock wants the opposite of what it is sent.",
        Some(Mechanic::Or) => "Any key should wake the machine.",
        Some(Mechanic::Diode) => "Two lines must share the screen's one socket.",
        Some(Mechanic::And) => "Only the processor is still silent.",
        Some(_) => return None,
    })
}
