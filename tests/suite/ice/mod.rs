//! The ice family.

mod conformance;
mod generated;
mod lessons;
mod looks;
mod properties;
mod random_levels;
mod shortcuts;
pub mod simple;
mod terrain;
mod validation;
