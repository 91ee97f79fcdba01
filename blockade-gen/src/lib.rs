//! Seeded, proven and curated puzzle levels for games.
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
