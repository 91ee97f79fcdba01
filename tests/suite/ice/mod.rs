//! The ice family.

mod conformance;
mod generated;
mod properties;
mod shortcuts;
pub mod simple;
mod validation;
