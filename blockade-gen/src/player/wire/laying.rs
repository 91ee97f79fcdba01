//! Working out which part a tap or a stroke on a wire board means.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::Session;
use blockade_engine::wire::{Action, Illegal, Level, Opening, Part, Placement};

use crate::player::input::heading;

/// The part that the player put on `at`.
pub fn own_part(session: &Session<Level>, at: Cell) -> Option<Placement> {
    session.state().iter().copied().find(|placed| placed.at == at)
}

fn part_at(session: &Session<Level>, at: Cell) -> Option<Placement> {
    session.level().fixed.iter().chain(session.state()).copied().find(|placed| placed.at == at)
}

/// The player's parts with `placed` among them, in the place of any other on its cell.
fn with(session: &Session<Level>, placed: Placement) -> Result<Vec<Placement>, Illegal> {
    let mut parts = session.state().iter().copied().filter(|it| it.at != placed.at).collect();
    session.level().place(&mut parts, placed).map(|()| parts)
}

/// Whether [`set`] would take `placed`.
pub fn check(session: &Session<Level>, placed: Placement) -> Result<(), Illegal> {
    with(session, placed).map(drop)
}

/// Makes the player's part on `at` be `wanted`, or changes nothing.
pub fn set(
    session: &mut Session<Level>,
    at: Cell,
    wanted: Option<Placement>,
) -> Result<(), Illegal> {
    let own = own_part(session, at);
    if own.map(Placement::normalized) == wanted.map(Placement::normalized) {
        return Ok(());
    }
    wanted.map_or(Ok(()), |it| check(session, it))?;
    let actions = own.map(|_| Action::Take(at)).into_iter().chain(wanted.map(Action::Place));
    // Taking a part away can win, after which there is nothing to place.
    actions.for_each(|action| drop(session.play(action)));
    Ok(())
}

/// What the neighbour on one side of `at` has facing it. A terminal counts as a gate's end.
fn facing_opening(session: &Session<Level>, at: Cell, side: Dir) -> Option<Opening> {
    let (level, there, back) = (session.level(), at.step(side), side.opposite());
    let sources = level.sources.iter().map(|it| (it, Opening::Output));
    let mut terminals = sources.chain(level.receivers.iter().map(|it| (it, Opening::Input)));
    let terminal = terminals.find(|(it, _)| (it.at, it.facing) == (there, back));
    terminal.map(|(_, opening)| opening).or_else(|| part_at(session, there)?.opening(back))
}

fn is_empty(session: &Session<Level>, at: Cell) -> bool {
    let level = session.level();
    level.board.is_floor(at) && level.fixture_at(at).is_none() && own_part(session, at).is_none()
}

/// The ends that the wire on one side of `at` leads to: outputs, inputs, both or neither.
fn far_ends(session: &Session<Level>, at: Cell, side: Dir) -> Vec<Opening> {
    let (mut ends, mut seen, mut open) = (Vec::new(), vec![at], vec![(at, side)]);
    while let Some((from, side)) = open.pop() {
        let there = from.step(side);
        match facing_opening(session, from, side).filter(|_| !seen.contains(&there)) {
            Some(Opening::Plain) => {
                seen.push(there);
                let sides = part_at(session, there).into_iter().flat_map(Placement::open_sides);
                open.extend(sides.map(|side| (there, side)));
            }
            end => ends.extend(end),
        }
    }
    ends
}

/// `part` on `at`, turned to join the most neighbours, with its inputs toward the sources.
pub fn fitted(session: &Session<Level>, at: Cell, part: Part) -> Placement {
    let misfit = |placed: Placement, side: Dir| {
        if facing_opening(session, at, side).is_none() {
            return i32::from(!is_empty(session, at.step(side)));
        }
        let ends = far_ends(session, at, side);
        match (
            placed.opening(side),
            ends.contains(&Opening::Output),
            ends.contains(&Opening::Input),
        ) {
            (Some(Opening::Input), true, _) | (Some(Opening::Output), false, true) => -3,
            (Some(Opening::Input), false, true) | (Some(Opening::Output), true, false) => 1,
            _ => -2,
        }
    };
    let rank = |&placed: &Placement| {
        let wins = with(session, placed).is_ok_and(|parts| session.level().run(&parts).is_won());
        (!wins, placed.open_sides().map(|side| misfit(placed, side)).sum::<i32>())
    };
    let turns = [Dir::Right, Dir::Down, Dir::Left, Dir::Up].map(|it| Placement::new(at, part, it));
    turns.into_iter().min_by_key(rank).unwrap_or(turns[0])
}

pub const fn is_wire(part: Part) -> bool {
    matches!(part, Part::Straight | Part::Curve)
}

/// Whether a stroke may lay wire on `at`. It passes over tees and gates, and leaves them be.
pub fn is_free_for_wire(session: &Session<Level>, at: Cell) -> bool {
    is_empty(session, at) || own_part(session, at).is_some_and(|own| is_wire(own.part))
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
