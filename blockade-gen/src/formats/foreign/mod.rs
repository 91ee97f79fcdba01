//! Other games' and tools' files, and the choice among all formats.

mod csv;
pub mod dat;
mod each;
mod format;
mod handiwork;
mod letters;
mod lines;
mod list;
mod original;
mod read;
mod source;
pub mod tiled;
mod traces;
mod write;

pub use format::Format;
pub use handiwork::{Handiwork, Loss};
pub use letters::Letters;
pub use read::{Loaded, read, read_each, read_walls};
pub use source::{Folder, Source};
pub use write::WriteOptions;
