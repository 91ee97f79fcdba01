//! Moves in plain data, as each family has them. Those of another family are left out.

use blockade_engine::{ice, traffic, wire};

use crate::api::Move;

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
