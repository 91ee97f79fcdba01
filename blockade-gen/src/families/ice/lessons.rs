//! The chapters of the ice campaign, and what each one's first level has to be.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{Draft, Level};

use crate::model::Mechanic::*;
use crate::model::family::Lesson;
use crate::model::{Shape, Size, Span};

/// A lesson can be taken in at a glance, and solved without a plan.
pub const MOST_FLOOR: u32 = 25;
pub const MOST_MOVES: u32 = 8;
pub const MOST_PIECES: u32 = 3;
/// The shapes that draw least attention from the rule, unless the section names others.
pub const SHAPES: &[Shape] = &[Shape::Room, Shape::Rounded, Shape::Rooms, Shape::Emblem];

const SLIDING: Lesson = Lesson {
    moves: Span::new(2, 2),
    ..Lesson::trick(
        &[],
        2,
        "First Ice",
        "A block slides until something stops it. Bring one to rest on every plate.",
    )
};
/// Using one block to stop another.
pub const STOPPING: Lesson =
    Lesson::trick(&[], 3, "Teamwork", "A block stops when it runs into another block.");
/// Leaving a switch through its own door.
pub const STEPPING_OFF: Lesson = Lesson::trick(
    &[Door],
    3,
    "Slipping Through",
    "A door shuts only when the move is over, so a block can leave its switch and slide through.",
);

/// Each text states a rule, and names only what its level has.
pub const LESSONS: &[Lesson] = &[
    SLIDING,
    STOPPING,
    Lesson::new(Hollow, 3, "Hollow Blocks", "A hollow block powers nothing, but it stops others."),
    Lesson::new(Colors, 3, "Colours", "A plate takes only a block of its own colour."),
    Lesson::new(Door, 3, "Doors", "A door is open while a block rests on its switch."),
    Lesson::new(Lightweight, 3, "Light Blocks", "A light block is pushed along by what hits it."),
    Lesson::new(Cluster, 3, "Clusters", "Joined blocks move as one, and stop when any must."),
    STEPPING_OFF,
    Lesson::new(Wildcard, 4, "Wild Blocks", "A wildcard block powers a plate of any colour."),
    Lesson::new(WildcardPlate, 4, "Wild Plates", "A wildcard plate takes a block of any colour."),
    Lesson::new(Victory, 3, "Victory", "To win, the victory block must be powered."),
    Lesson::new(Not, 4, "Opposites", "A NOT gate is on only while its input is off."),
    Lesson::new(And, 5, "Both at Once", "An AND gate is on only while both its inputs are."),
    Lesson::new(Or, 6, "Either Will Do", "An OR gate is on while either of its inputs is."),
    Lesson::new(
        FlipFlop,
        6,
        "Flip-Flops",
        "A flip-flop changes over each time its input comes on.",
    ),
    Lesson::new(
        Countdown,
        5,
        "Countdowns",
        "A countdown stays on for a few moves after its input comes on.",
    ),
    Lesson::new(Latch, 6, "Latches", "A latch stays on once it is set, until it is reset."),
    Lesson::new(
        Oscillator,
        5,
        "Oscillators",
        "An oscillator goes on and off by itself, in step with your moves.",
    ),
    Lesson::new(Xor, 6, "One or the Other", "An XOR gate is on while one input is, but not both."),
    Lesson::new(Feedback, 6, "Feedback", "A wire that loops back arrives one move late."),
    // What some game always has comes first, so that its campaign begins with that.
    Lesson::new(Exit, 3, "The Way Out", "An exit catches a block that slides onto it."),
    Lesson::new(Gem, 3, "Gems", "A block takes each gem that it slides over. Take them all."),
    Lesson::new(Paint, 3, "Paint", "A block paints each cell that it slides over. Paint them all."),
    Lesson::new(OpenEdges, 3, "No Edge", "There is no wall round the board. Do not slide off it."),
    Lesson::new(Fence, 3, "Fences", "A fence stops a block from either side."),
    Lesson::new(Rough, 3, "Rough Ground", "Rough floor stops a block that slides onto it."),
    Lesson::new(Pit, 3, "Pits", "A move that would slide into a pit cannot be made."),
    Lesson::new(Arrow, 3, "Arrows", "An arrow turns a block that slides onto it."),
    Lesson::new(Portal, 3, "Portals", "A block that slides into a portal comes out of its twin."),
    Lesson::new(Cracked, 4, "Thin Ice", "Cracked floor becomes a pit once a block has left it."),
    Lesson::new(Box, 3, "Boxes", "You cannot move a box yourself, but a block pushes it along."),
];

/// The pieces that show a lesson most plainly, if its mechanics need no more.
pub fn pieces(lesson: &Lesson) -> u32 {
    match lesson.mechanic {
        _ if *lesson == STOPPING => 2,
        // A block for each switch that must be held, and one to go through the door.
        Some(And) => 3,
        Some(Door | Not | Or | Xor) => 2,
        _ => 1,
    }
}

/// `level` in the middle of a board of `size`, with wall all round. It plays just the same.
pub fn padded(level: &Level, size: Size) -> Option<Level> {
    let mut board: Board = size.open_board().ok()?;
    let margin = Cell::new(
        board.width().checked_sub(level.board.width())? / 2,
        board.height().checked_sub(level.board.height())? / 2,
    );
    for cell in board.cells() {
        board.set_wall(cell, !level.board.is_floor(cell.minus(margin)));
    }
    let mut draft = Draft::clone(level);
    draft.board = board;
    draft.fixtures_mut().for_each(|cell| *cell = cell.plus(margin));
    draft.pieces.iter_mut().for_each(|piece| piece.move_to(piece.anchor().plus(margin)));
    Level::new(draft).ok()
}
