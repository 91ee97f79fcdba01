//! Seeded, proven and curated puzzle levels for games.
//!
//! A [`Recipe`] says what to make, and gives a [`Pack`], one [`Level`] or an endless supply:
//!
//! ```
//! use blockade_gen::{Band, FamilyKind, PackLevel, Recipe};
//!
//! let recipe = Recipe::new("my game").family(FamilyKind::Wire).count(5).difficulty(Band::Easy);
//! for level in recipe.generate()?.levels {
//!     assert_eq!(level.info().rating.map(|rating| rating.band()), Some(Band::Easy));
//! }
//! # Ok::<(), blockade_gen::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | step, watch or cancel generation; replace levels | [`Generator`] |
//! | play a level, with undo, hints and events | [`engine::session::Session`] |
//! | solve, rate or verify a level | [`PackLevel`] |
//! | choose among levels that already exist | [`Curator`] |
//! | read and write files and level codes | [`formats`] |
//! | bring your own puzzle | [`family::Family`] and [`engine::search::Puzzle`] |
//!
//! The cargo features are `threads`, `formats` (other games' and tools' files), `draw` (text, SVG
//! and HTML) and `schema` (JSON Schemas). None is on by default.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub use blockade_engine as engine;

// The layers, in order: each imports only from those before it.
mod model;

pub mod difficulty;

mod pipeline;

mod families;

mod builtin;

pub mod formats;

#[cfg(feature = "draw")]
pub mod draw;

#[cfg(feature = "draw")]
pub mod player;

pub use builtin::{Level, Move, Pack};
pub use families::{Ice, Traffic, Wire};
pub use model::{
    Band, Curve, Difficulty, Entry, FORMAT, FamilyKind, Fault, Fingerprint, GENERATOR, Info,
    Mechanic, Mechanics, PackLevel, ParseError, PickError, Random, Rating, Recipe, RecipeError,
    Replacement, Report, Section, Size, Span, family,
};
pub use pipeline::{
    Cause, Closest, Curation, Curator, Dropped, Error, Generator, Levels, Progress,
};
