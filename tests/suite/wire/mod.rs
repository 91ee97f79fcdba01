//! The wire family.

pub mod checker;
mod conformance;
mod design;
mod generated;
mod hints;
mod random_levels;
mod run;
mod simple;
mod sketch;
mod solver;
