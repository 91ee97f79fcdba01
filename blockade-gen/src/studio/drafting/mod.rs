//! Puzzles as they are drawn: the things on them, the tools that change those, and locks.

mod changes;
mod circuit;
mod draft;
mod layout;
mod locks;
mod note;
mod pieces;
mod stroke;
mod thing;
mod tools;
mod words;

pub use changes::Change;
pub use draft::{Draft, Family};
pub use layout::Layout;
pub use locks::Locks;
pub use note::{Note, refusal};
pub use stroke::{Stroke, Tile};
pub use thing::{Layer, Thing};
