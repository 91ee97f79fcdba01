//! Solutions in plain data: finding one, playing one, and its moves as each family has them.

use blockade_engine::search::{Budget, Outcome};
use blockade_engine::{ice, traffic, wire};

use crate::api::Move;
use crate::builtin::Level;
use crate::families::{Ice, Traffic, Wire};
use crate::model::PackLevel;
use crate::model::family::Family;

/// A shortest solution, if it has at most `most` moves.
pub fn shortest(level: &Level, most: u32, budget: &mut Budget) -> Outcome<Vec<Move>> {
    match level {
        Level::Ice(entry) => entry.puzzle.solve_within(most, budget).map(plain_of_ice),
        _ => match level.solve(budget) {
            Outcome::Solved(moves) if moves.len() > most as usize => Outcome::Unsolvable,
            outcome => outcome.map(|moves| moves.into_iter().map(Move::from).collect()),
        },
    }
}

/// Whether `moves` win `level`.
pub fn win(level: &Level, moves: &[Move]) -> bool {
    match level {
        Level::Ice(entry) => Ice::replay(&entry.puzzle, &of_ice(moves)).is_ok(),
        Level::Traffic(entry) => Traffic::replay(&entry.puzzle, &of_traffic(moves)).is_ok(),
        Level::Wire(entry) => Wire::replay(&entry.puzzle, &of_wire(moves)).is_ok(),
    }
}

pub fn plain_of_ice(moves: Vec<ice::Move>) -> Vec<Move> {
    moves.into_iter().map(Move::Ice).collect()
}

pub fn of_ice(moves: &[Move]) -> Vec<ice::Move> {
    moves.iter().filter_map(|it| if let Move::Ice(own) = *it { Some(own) } else { None }).collect()
}

pub fn of_traffic(moves: &[Move]) -> Vec<traffic::Move> {
    moves
        .iter()
        .filter_map(|it| if let Move::Traffic(own) = *it { Some(own) } else { None })
        .collect()
}

pub fn of_wire(moves: &[Move]) -> Vec<wire::Placement> {
    moves
        .iter()
        .filter_map(|it| if let Move::Place(own) = *it { Some(own) } else { None })
        .collect()
}
