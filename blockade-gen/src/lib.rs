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

pub mod difficulty;

#[cfg(feature = "draw")]
pub mod draw;

pub mod family;

pub mod formats;

mod fingerprint;
mod generate;
mod ice;
mod mechanic;
mod netlist;
mod numbered;
mod pack;
mod parallel;
mod random;
mod recipe;
mod text_form;

pub use difficulty::{Band, Difficulty};
pub use fingerprint::Fingerprint;
pub use generate::{
    Cause, Closest, Curation, Curator, Dropped, Error, Generator, Levels, Progress,
};
pub use ice::Ice;
pub use mechanic::{Mechanic, Mechanics};
pub use pack::{
    Entry, FORMAT, Fault, GENERATOR, Info, Level, Move, Pack, PackLevel, PickError, Rating, Report,
};
pub use random::Random;
pub use recipe::{Curve, FamilyKind, Recipe, RecipeError, Replacement, Section, Size, Span};
pub use text_form::ParseError;
pub use traffic::Traffic;
pub use wire::Wire;

mod traffic;
mod wire;
