//! Lessons in the players' own words. A pack's text states only the rule, so that any game can use it.

use crate::draw::ice::VICTORY;
use crate::families::{Ice, Wire};
use crate::model::Mechanic;
use crate::model::family::Family;

/// What to show for a level's `text`. It changes only if it is a lesson's that no designer has reworded.
pub fn retold(text: &str) -> String {
    let taught = Ice::LESSONS.iter().find(|lesson| lesson.text == text).and_then(|it| it.mechanic);
    match story(text) {
        Some(story) => format!("{story} {text}"),
        // Here it is no block, but a part of the diagram.
        None if taught == Some(Mechanic::Victory) => VICTORY.into(),
        None => text.into(),
    }
}

/// What comes before the text of a wire lesson.
fn story(text: &str) -> Option<&'static str> {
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
