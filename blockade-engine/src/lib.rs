//! The rules of Blockade's puzzles, and exact searches over them.
//!
//! Each family has a module of its own, in which unchecked data (`Draft`) becomes a `Level` only
//! through validation. [`search`] knows no family: it works on anything that implements
//! [`search::Puzzle`]. Nothing here uses randomness, files, a clock or the terminal.
//!
//! Games usually name `blockade-gen`, which re-exports this crate.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod grid;

pub mod ice;

pub mod search;

pub mod session;

mod compact_sort;

pub mod wire;

pub mod traffic;

/// What `blockade-gen` needs and games do not. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::compact_sort::CompactSort;
    pub use crate::ice::circuit::{Program, late_links};
    pub use crate::ice::key::Key;
    pub use crate::ice::rules::Slide;
    pub use crate::ice::space::{AnySpace, Space, with_space};
    pub use crate::ice::start_finder::{Start, StartFinder};
    pub use crate::search::beam::{Attempt, Unproven, map_win};
    pub use crate::search::layers::Layers;
    pub use crate::traffic::parts::Part;
    pub use crate::traffic::position::Position;
    pub use crate::traffic::rules::{Explore, Rules};
    pub use crate::with_rules;
}
