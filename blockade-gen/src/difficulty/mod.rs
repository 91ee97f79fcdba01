//! How hard a level feels: scores, bands and the simulated player behind them.

mod band;
mod scale;

pub use band::{Band, Difficulty};
pub use scale::Scale;
