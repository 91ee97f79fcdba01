//! Whether the solution of a lesson shows its terrain at work.

use blockade_engine::ice::{Event, Level, Move, Tile};

use crate::model::Mechanic::{self, *};

/// Whether `solution` makes use of `mechanic`. Being tight is not enough: an arrow can matter just by
/// spoiling a shorter way. What acts only by forbidding moves, as a pit does, needs no more.
pub fn shows(level: &Level, solution: &[Move], mechanic: Mechanic) -> bool {
    let (mut is_shown, mut moves) = (false, solution.iter());
    let played = level.run(solution, |path, state| {
        let Some(&Move { piece, dir }) = moves.next() else { return };
        let mut cells = level.cells_of(state, piece);
        is_shown |= match mechanic {
            Arrow => path.iter().any(|event| matches!(event, Event::Turned { .. })),
            Portal => path.iter().any(|event| matches!(event, Event::Jumped { .. })),
            Box => path.iter().any(|event| matches!(event, Event::Pushed { .. })),
            Cracked => !state.broken().is_empty(),
            Rough => cells.any(|at| level.tile(at) == Tile::Rough && !level.is_exit(at)),
            Fence => cells.any(|at| level.has_fence(at, dir)),
            _ => true,
        };
    });
    played.is_ok() && is_shown
}
