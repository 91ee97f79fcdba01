//! The wire campaign. Its chapters are named for a dead computer that comes back to life, and each
//! text states one rule.

use crate::model::Mechanic::*;
use crate::model::family::Lesson;
use crate::model::{Mechanics, Span};

/// The most cells of a lesson's board: few enough to take in at a glance.
pub const LESSON_CELLS: usize = 25;
/// The most parts that it takes.
pub const LESSON_MOVES: u32 = 8;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        mechanic: None,
        needs: &[],
        chapter: "Power On",
        text: "Lay your parts so that they join the source to the receiver.",
        moves: Span::new(2, 2),
    },
    Lesson::new(
        Fixed,
        3,
        "The Old Board",
        "A fixed part cannot be moved. Lead your wire through it.",
    ),
    Lesson::new(
        Tee,
        3,
        "Fans Spin Up",
        "A tee sends a spark both ways, so one source can feed two receivers.",
    ),
    Lesson::new(
        Currents,
        5,
        "Disk and Memory",
        "Each receiver takes only its own current, and two currents must never meet.",
    ),
    Lesson::new(
        Not,
        3,
        "The Clock Ticks",
        "A receiver must get the digits that it shows. A NOT gate turns each 0 into 1 and each 1 into 0.",
    ),
    Lesson::new(
        Or,
        4,
        "The Keyboard Answers",
        "An OR gate takes a line on each flank. Digit by digit, it sends 1 where either has 1.",
    ),
    Lesson::new(
        Diode,
        5,
        "The Screen Flickers",
        "A diode lets a spark through one way only. A tee can join two lines if each has a diode.",
    ),
    Lesson::new(
        And,
        4,
        "It Thinks",
        "An AND gate takes a line on each flank. Digit by digit, it sends 1 where both have 1.",
    ),
];

/// The parts that `mechanics` take at the very least, with a little wire between them.
pub fn least_parts(mechanics: Mechanics) -> u32 {
    let used = LESSONS.iter().filter(|it| it.mechanic.is_some_and(|it| mechanics.has(it)));
    1 + used.map(|lesson| lesson.moves.min - 2).sum::<u32>()
}
