//! The wire family.

pub mod checker;
mod conformance;
mod hints;
mod random_levels;
mod run;
mod sketch;
mod solver;
