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
//! | step, watch or cancel generation; revise a pack | [`Generator`](generic::Generator) |
//! | play a level, with undo, hints and events | [`engine::session::Session`] |
//! | solve, rate or verify a level | [`PackLevel`] |
//! | choose among levels that already exist | [`Curator`](generic::Curator) |
//! | measure difficulty from people's plays | [`difficulty::Playtest`] |
//! | read and write files and level codes | [`formats`] |
//! | do all of this in plain data, as the other languages do | [`api`] |
//! | bring your own puzzle | [`family::Rules`] and [`engine::search::Puzzle`] |
//!
//! The cargo features are `threads`, `formats` (other games' and tools' files), `draw` (text, SVG
//! and HTML), `studio` (an editor's logic) and `schema` (JSON Schemas). None is on by default.
//! `only-ice`, `only-traffic` and `only-wire` make a binary smaller, by leaving out the other
//! families' readers and writers.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub use blockade_engine as engine;

// The layers, in order: each imports only from those before it.
mod model;

pub mod difficulty;

mod pipeline;

mod families;

mod builtin;

pub mod formats;

pub mod api;

#[cfg(feature = "draw")]
pub mod draw;

#[cfg(feature = "draw")]
pub mod player;

#[cfg(feature = "studio")]
pub mod studio;

pub use builtin::{Curator, Error, Generator, Level, Levels, Move, Pack};
pub use families::{Ice, Traffic, Wire};
pub use model::{
    Band, Curve, Difficulty, Entry, FORMAT, FamilyKind, Fault, Field, Fingerprint, GENERATOR,
    Genre, Info, Measured, Mechanic, Mechanics, Meta, Original, PackLevel, ParseError, Pick,
    PickError, Picker, Random, Rating, Recipe, RecipeError, Repeats, Replacement, Report, Section,
    Shape, Size, Sketch, Span, Verdict,
};
pub use pipeline::{Cause, Closest, Curation, Departure, Dropped, Progress, Reason, Revision};

/// Your own kind of puzzle: [`Rules`](family::Rules) for one of positions and moves, or
/// [`Family`](family::Family) for full control.
pub mod family {
    pub use crate::families::custom::{Custom, NoOptions, Rules, Setup};
    pub use crate::model::family::*;
}

/// The types behind [`Pack`], [`Generator`] and the like, which default to the built-in [`Level`].
/// Their methods are documented here.
pub mod generic {
    pub use crate::model::Pack;
    pub use crate::pipeline::{Curator, Error, Generator, Levels};
}
