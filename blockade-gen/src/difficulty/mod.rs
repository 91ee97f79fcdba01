//! How hard a level feels: scores, bands and the simulated player behind them.

mod band;
mod character;
mod habits;
mod player;
mod report;
mod scale;

pub use band::{Band, Difficulty};
pub use habits::{Area, Glance, Habits, Plain};
pub use player::Playtest;
pub use report::{analyze, analyze_table, estimate, explain};
pub use scale::Scale;
