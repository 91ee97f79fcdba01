//! The ice campaign, and what it takes for a solution to show a mechanic at work.

use blockade_engine::grid::Cell;
use blockade_engine::ice::{BlockKind, Event, Level, Move, PartKind};
use blockade_engine::session::Game;

use super::mechanics;
use crate::model::Mechanic::{self, *};
use crate::model::Span;
use crate::model::family::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        mechanic: None,
        needs: &[],
        chapter: "First Ice",
        text: "A block slides until something stops it. Bring one to rest on every plate.",
        moves: Span::new(2, 2),
    },
    Lesson::new(
        Hollow,
        3,
        "Hollow Blocks",
        "A hollow block powers nothing, but it makes a good stop.",
    ),
    Lesson::new(Colors, 3, "Colours", "A plate takes only a block of its own colour."),
    Lesson::new(Door, 3, "Doors", "A block on a switch opens its door. A shut door is a wall."),
    Lesson::new(
        Lightweight,
        3,
        "Light Blocks",
        "A light block is pushed along by whatever hits it.",
    ),
    Lesson::new(
        Cluster,
        3,
        "Clusters",
        "Joined blocks move as one, and stop when any of them must.",
    ),
    Lesson::new(Wildcard, 4, "Wild Blocks", "A wildcard block powers a plate of any colour."),
    Lesson::new(WildcardPlate, 4, "Wild Plates", "A wildcard plate or switch takes any colour."),
    Lesson::new(Victory, 3, "Victory", "To win, the victory block must be powered as well."),
    Lesson::new(Not, 4, "Opposites", "A NOT gate is on only while its input is off."),
    Lesson::new(And, 5, "Both at Once", "An AND gate is on only while both its inputs are."),
    Lesson::new(
        Or,
        6,
        "Either Will Do",
        "An OR gate, or wires that meet, is on while any input is.",
    ),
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
    Lesson::new(Xor, 8, "One or the Other", "An XOR gate is on while one input is, but not both."),
    Lesson::new(
        Feedback,
        6,
        "Feedback",
        "A wire that loops back into memory arrives one move late.",
    ),
];

/// Whether a player who follows `solution` sees `mechanic` at work.
pub fn shows(level: &Level, solution: &[Move], mechanic: Mechanic) -> bool {
    let mut states = vec![level.start()];
    let mut pushed = false;
    let played = level.run(solution, |events, state| {
        pushed |= events.iter().any(|event| matches!(event, Event::Pushed { .. }));
        states.push(state.clone());
    });
    let steps = || solution.iter().zip(states.iter().zip(&states[1..]));
    let kind_at = |state, cell: Cell| {
        level.block_at(state, cell).map(|(piece, block)| level.pieces[piece].blocks[block].kind)
    };
    let turns = |part, on: bool| {
        steps().any(|(_, (a, b))| a.circuit().is_on(part) != on && b.circuit().is_on(part) == on)
    };
    let parts = || level.circuit.parts.iter().map(|part| part.kind).enumerate();
    let mut own = parts().filter(|&(_, kind)| mechanics::of_part(kind) == Some(mechanic));

    let at_work = match mechanic {
        Lightweight => pushed,
        Hollow => steps().any(|(step, (_, after))| {
            let mut ahead = level.cells_of(after, step.piece).map(|cell| cell.step(step.dir));
            ahead.any(|cell| kind_at(after, cell) == Some(BlockKind::Hollow))
        }),
        Cluster => solution.iter().any(|step| level.pieces[step.piece].is_cluster()),
        Wildcard => played.as_ref().is_ok_and(|end| {
            level.plates.iter().any(|plate| kind_at(end, plate.at) == Some(BlockKind::Wildcard))
        }),
        Door => own.filter_map(|(_, kind)| kind.cell()).all(|door| {
            steps().any(|(step, (before, after))| {
                let mut paths =
                    level.cells_of(before, step.piece).zip(level.cells_of(after, step.piece));
                paths.any(|(from, to)| {
                    from != door && from.distance(door) + door.distance(to) == from.distance(to)
                })
            })
        }),
        FlipFlop | Latch | Countdown | Oscillator => {
            own.all(|(part, _)| turns(part, true) && turns(part, false))
        }
        _ => true,
    };
    let all_change = parts()
        .filter(|&(_, kind)| kind != PartKind::Victory)
        .all(|(part, _)| turns(part, true) || turns(part, false));
    played.is_ok() && at_work && all_change
}
