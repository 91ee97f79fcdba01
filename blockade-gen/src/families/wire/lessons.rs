//! The wire campaign: a dead computer comes back to life, one kind of part at a time.

use crate::model::Mechanic::*;
use crate::model::family::Lesson;
use crate::model::{Mechanics, Span};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        mechanic: None,
        needs: &[],
        chapter: "Power On",
        text: "The computer is dark, and you are inside it. Lay your parts from the source to the \
               receiver, and a first light will glow.",
        moves: Span::new(2, 2),
    },
    Lesson::new(
        Fixed,
        3,
        "The Old Board",
        "The light shows a motherboard with a few parts still soldered down. They will not move, \
         so lead your wire through them.",
    ),
    Lesson::new(
        Tee,
        3,
        "Fans Spin Up",
        "The board is getting warm, and it has two fans but one supply. A tee sends a spark both \
         ways.",
    ),
    Lesson::new(
        Currents,
        4,
        "Disk and Memory",
        "The disk and the memory stir, each on a current of its own. Bring every receiver the one \
         that it wants, and never let two meet.",
    ),
    Lesson::new(
        Not,
        3,
        "The Clock Ticks",
        "Now there are signals, a digit for each test. The clock wants the opposite of what it is \
         sent: a NOT gate turns each 0 into 1 and each 1 into 0.",
    ),
    Lesson::new(
        Or,
        4,
        "The Keyboard Answers",
        "Any key should wake the machine. An OR gate takes a line on each flank, and sends 1 where \
         either has 1.",
    ),
    Lesson::new(
        Diode,
        5,
        "The Screen Flickers",
        "Two lines must share the screen's one socket. A tee can join them if each has a diode to \
         stop the other's spark.",
    ),
    Lesson::new(
        And,
        4,
        "It Thinks",
        "Only the processor is still silent. An AND gate sends 1 where both flanks have 1. Wire it \
         in, and the computer lives again.",
    ),
];

/// The parts that `mechanics` take at the very least, with a little wire between them.
pub fn least_parts(mechanics: Mechanics) -> u32 {
    let used = LESSONS.iter().filter(|it| it.mechanic.is_some_and(|it| mechanics.has(it)));
    1 + used.map(|lesson| lesson.moves.min - 2).sum::<u32>()
}
