//! Ice: blocks slide until something stops them, and must come to rest on plates.

mod color;

pub use color::{Color, UnknownColor};
