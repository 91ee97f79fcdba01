//! How hard a level feels: scores, bands and the simulated player behind them.

mod character;
mod habits;
mod ideas;
mod player;
mod report;

pub use habits::{Area, MoveFeatures, Plain, PlayerModel};
pub use player::Simulation;
pub use report::{analyze, analyze_table, estimate, explain};

pub use crate::model::{Band, Difficulty, Scale};
