//! Other games' and tools' files, and the choice among all formats.

mod csv;
pub mod dat;
mod format;
mod letters;
mod lines;
mod list;
mod original;
mod read;
pub mod tiled;
mod traces;
mod write;

pub use format::Format;
pub use letters::Letters;
pub use read::{Loaded, read, read_each, read_walls};
pub use write::WriteOptions;
