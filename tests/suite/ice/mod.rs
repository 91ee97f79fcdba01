//! The ice family.

mod conformance;
mod generated;
mod properties;
mod random_levels;
mod shortcuts;
pub mod simple;
mod validation;
