//! How each family's moves, events and states are put in plain data.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::session::Game;
use blockade_engine::{ice, traffic, wire};

use crate::api::event::Event;
use crate::api::moves::{Move, Take};
use crate::api::state::{PartState, Spark, State, WireCause, WireFault};
use crate::builtin::Level;
use crate::families::{Ice, Traffic, Wire};
use crate::model::Entry;
use crate::model::family::Family;

/// A built-in family: [`Ice`], [`Traffic`] or [`Wire`].
pub trait Playable: Family<Puzzle: Plain> {
    /// The entry inside `level`, if it is of this family.
    fn entry(level: &Level) -> Option<&Entry<Self>>;
}

macro_rules! playable {
    ($($family:ident),*) => {$(
        impl Playable for $family {
            fn entry(level: &Level) -> Option<&Entry<Self>> {
                if let Level::$family(entry) = level { Some(entry) } else { None }
            }
        }
    )*};
}

playable!(Ice, Traffic, Wire);

/// A puzzle whose play has a form in plain data.
pub trait Plain:
    Game<State: Send + Sync, Action: Into<Move> + Send + Sync, Guide: Send + Sync>
{
    /// The fields of its moves, in words.
    const MOVE: &str;

    fn action(step: Move) -> Option<Self::Action>;
    /// Wins are left out, as the session adds them for every family.
    fn event(event: Self::Event) -> Option<Event>;
    fn plain(&self, state: &Self::State) -> State;

    /// What a game can show of an illegal move.
    fn attempt(_illegal: Self::Illegal) -> Vec<Self::Event> {
        Vec::new()
    }
}

impl Plain for ice::Level {
    const MOVE: &str = "`piece` and `dir`";

    fn action(step: Move) -> Option<ice::Move> {
        if let Move::Ice(step) = step { Some(step) } else { None }
    }

    fn event(event: ice::Event) -> Option<Event> {
        use ice::Event as Own;
        Some(match event {
            Own::Slid { piece, dir, steps } => Event::Slid { piece, dir, steps },
            Own::Pushed { piece, dir, steps, after } => Event::Pushed { piece, dir, steps, after },
            Own::Gem { piece, at, after } => Event::Gem { piece, at, after },
            Own::Turned { piece, at, dir } => Event::Turned { piece, at, dir },
            Own::Jumped { piece, from, to } => Event::Jumped { piece, from, to },
            Own::Fell { piece } => Event::Fell { piece },
            Own::Broke { at } => Event::Broke { at },
            Own::Plate { plate, on } => Event::Plate { plate, on },
            Own::Part { part, on } => Event::Part { part, on },
            Own::Wire { wire, on } => Event::Wire { wire, on },
            Own::Door { part, open } => Event::Door { part, open },
            Own::Returned { piece, from, to } => Event::Returned { piece, from, to },
            Own::Restored { at } => Event::Restored { at },
            Own::Mended { at } => Event::Mended { at },
            _ => return None,
        })
    }

    fn plain(&self, state: &ice::State) -> State {
        let (circuit, gems) = (state.circuit(), state.gems().to_vec());
        let part = |part| PartState {
            on: circuit.is_on(part),
            open: self.is_door_open(state, part),
            count: circuit.count(part),
        };
        let mut painted = if self.paint { self.gem_cells() } else { Vec::new() };
        painted.retain(|at| gems.binary_search(at).is_err());
        State::Ice {
            pieces: (0..self.pieces.len()).map(|it| self.cells_of(state, it).collect()).collect(),
            plates: (0..self.plates.len()).map(|it| self.is_plate_powered(state, it)).collect(),
            parts: (0..self.circuit.parts.len()).map(part).collect(),
            wires: self.links().iter().map(|link| circuit.is_on(link.from)).collect(),
            gems,
            painted,
            broken: state.broken().to_vec(),
        }
    }

    fn attempt(illegal: ice::Illegal) -> Vec<ice::Event> {
        if let ice::Illegal::Falls { path, .. } = illegal { path } else { Vec::new() }
    }
}

impl Plain for traffic::Level {
    const MOVE: &str = "`piece`, `dir` and `steps`";

    fn action(step: Move) -> Option<traffic::Move> {
        if let Move::Traffic(step) = step { Some(step) } else { None }
    }

    fn event(event: traffic::Event) -> Option<Event> {
        match event {
            traffic::Event::Slid { piece, from, to } => {
                let steps = from.distance(to) as u8;
                let dir =
                    Dir::ALL.into_iter().find(|&dir| Cell::stepped(from, dir, steps) == to)?;
                Some(Event::Slid { piece, dir, steps })
            }
            traffic::Event::Returned { piece, from, to } => {
                Some(Event::Returned { piece, from, to })
            }
            _ => None,
        }
    }

    fn plain(&self, cars: &Vec<traffic::Car>) -> State {
        State::Traffic { cars: cars.clone() }
    }
}

impl Plain for wire::Level {
    const MOVE: &str = "`at`, `part` and `facing`, or else `take`";

    fn action(step: Move) -> Option<wire::Action> {
        match step {
            Move::Place(placement) => Some(wire::Action::Place(placement)),
            Move::Take(Take { take }) => Some(wire::Action::Take(take)),
            _ => None,
        }
    }

    fn event(event: wire::Event) -> Option<Event> {
        use wire::{Event as Own, Placement};
        Some(match event {
            Own::Placed(Placement { at, part, facing }) => Event::Placed { at, part, facing },
            Own::Removed(Placement { at, part, facing }) => Event::Removed { at, part, facing },
            Own::Ran(run) => Event::Ran { fault: fault(run.verdict) },
            _ => return None,
        })
    }

    fn plain(&self, placed: &Vec<wire::Placement>) -> State {
        let wire::Run { steps, verdict } = self.run(placed);
        let spark =
            |wire::Spark { from, dir, current, signal, .. }| Spark { from, dir, current, signal };
        State::Wire {
            placed: placed.clone(),
            stock: self.stock_left(placed),
            sparks: steps.into_iter().map(|beat| beat.into_iter().map(spark).collect()).collect(),
            fault: fault(verdict),
        }
    }
}

fn fault(verdict: wire::Verdict) -> Option<WireFault> {
    use wire::{Cause, Verdict};
    let cause = match verdict {
        Verdict::Won => return None,
        Verdict::Unmet { got: None, .. } => WireCause::NoCurrent,
        Verdict::Unmet { receiver, got: Some((current, _)) } if current != receiver.current => {
            WireCause::WrongCurrent
        }
        Verdict::Unmet { .. } => WireCause::WrongSignal,
        Verdict::Fault(fault) => match fault.cause {
            Cause::OffBoard => WireCause::OffBoard,
            Cause::Wall => WireCause::Wall,
            Cause::EmptyCell => WireCause::EmptyCell,
            Cause::ShutSide => WireCause::ShutSide,
            Cause::IntoSource => WireCause::IntoSource,
            Cause::IntoOutput(_) => WireCause::IntoOutput,
            Cause::Ring => WireCause::Ring,
            Cause::MixedCurrents => WireCause::MixedCurrents,
            Cause::Feedback(_) => WireCause::Feedback,
            Cause::UnfedInput(_) => WireCause::UnfedInput,
            // The engine's list is open, and this is the most general of them.
            _ => WireCause::NoReceiver,
        },
    };
    Some(WireFault { at: verdict.cell()?, cause, message: verdict.to_string() })
}
