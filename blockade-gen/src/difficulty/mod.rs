//! How hard a level feels: scores, bands, the simulated player behind them, and playtests.

mod character;
mod habits;
mod ideas;
mod player;
mod playtest;
mod report;

pub use habits::{Area, MoveFeatures, Plain, PlayerModel};
pub use player::Simulation;
pub use playtest::{Correction, LevelResult, Play, Plays, Playtest};
pub use report::{analyze, analyze_table, estimate, explain};

pub use crate::model::{Band, Difficulty, Scale};
