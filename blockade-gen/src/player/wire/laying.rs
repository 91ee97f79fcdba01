//! Working out which part a tap or a stroke on a wire board means.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::{Refused, Session};
use blockade_engine::wire::{Action, Illegal, Level, Opening, Part, Placement};

use crate::player::input::heading;

/// The part that the player put on `at`.
pub fn own_part(session: &Session<Level>, at: Cell) -> Option<Placement> {
    session.state().iter().copied().find(|placed| placed.at == at)
}

/// Makes the player's part on `at` be `wanted`, or changes nothing.
pub fn set(
    session: &mut Session<Level>,
    at: Cell,
    wanted: Option<Placement>,
) -> Result<(), Refused<Illegal>> {
    let own = own_part(session, at);
    if own.map(Placement::normalized) == wanted.map(Placement::normalized) {
        return Ok(());
    }
    let mut others = session.state().iter().copied().filter(|it| it.at != at).collect();
    wanted.map_or(Ok(()), |it| session.level().place(&mut others, it)).map_err(Refused::Illegal)?;
    let mut actions = own.map(|_| Action::Take(at)).into_iter().chain(wanted.map(Action::Place));
    actions.try_for_each(|action| session.play(action).map(drop))
}

/// What the neighbour on one side of `at` has facing it. A terminal counts as a gate's end.
fn facing_opening(session: &Session<Level>, at: Cell, side: Dir) -> Option<Opening> {
    let (level, there, back) = (session.level(), at.step(side), side.opposite());
    let sources = level.sources.iter().map(|it| (it, Opening::Output));
    let mut terminals = sources.chain(level.receivers.iter().map(|it| (it, Opening::Input)));
    let mut parts = level.fixed.iter().chain(session.state());
    let terminal = terminals.find(|(it, _)| (it.at, it.facing) == (there, back));
    terminal.map(|(_, opening)| opening).or_else(|| parts.find(|it| it.at == there)?.opening(back))
}

fn is_empty(session: &Session<Level>, at: Cell) -> bool {
    let level = session.level();
    level.board.is_floor(at) && level.fixture_at(at).is_none() && own_part(session, at).is_none()
}

/// The facing that joins `part` to the most neighbours, and of those the nearest to its own.
pub fn best_facing(session: &Session<Level>, part: Placement) -> Dir {
    let misfit = |facing: &Dir| {
        let turned = Placement { facing: *facing, ..part };
        let cost = |side| match (turned.opening(side), facing_opening(session, part.at, side)) {
            (Some(own), Some(other)) if own == other && own != Opening::Plain => 1,
            (_, Some(_)) => -2,
            _ => i32::from(!is_empty(session, part.at.step(side))),
        };
        turned.open_sides().map(cost).sum::<i32>()
    };
    let turns = std::iter::successors(Some(part.facing), |facing| Some(facing.clockwise()));
    turns.take(4).min_by_key(misfit).unwrap_or(part.facing)
}

/// Whether a stroke may lay wire on `at`. It passes over tees and gates, and leaves them be.
pub fn is_free_for_wire(session: &Session<Level>, at: Cell) -> bool {
    let is_wire = |own: Placement| matches!(own.part, Part::Straight | Part::Curve);
    is_empty(session, at) || own_part(session, at).is_some_and(is_wire)
}

/// The straight or curve on `at` that joins two neighbours. At the end of a stroke one is unknown,
/// and is any neighbour that opens toward `at`.
pub fn wire(session: &Session<Level>, at: Cell, ends: [Option<Cell>; 2]) -> Option<Placement> {
    let known = ends.map(|end| end.map(|end| heading(at, end)));
    let is_loose =
        |&side: &Dir| !known.contains(&Some(side)) && facing_opening(session, at, side).is_some();
    let [first, second] = known.map(|side| side.or_else(|| Dir::ALL.into_iter().find(is_loose)));
    let (first, second) = first.zip(second).filter(|_| is_free_for_wire(session, at))?;
    Some(match second {
        _ if second == first.opposite() => Placement::new(at, Part::Straight, first),
        _ if second == first.clockwise() => Placement::new(at, Part::Curve, first),
        _ => Placement::new(at, Part::Curve, second),
    })
}
