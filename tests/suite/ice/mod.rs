//! The ice family.

mod conformance;
mod generated;
mod properties;
pub mod simple;
mod validation;
