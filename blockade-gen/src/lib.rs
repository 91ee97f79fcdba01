//! Seeded, proven and curated puzzle levels for games.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub use blockade_engine as engine;

pub mod difficulty;

pub mod family;

mod fingerprint;
mod mechanic;
mod random;
mod recipe;
mod text_form;

pub use difficulty::{Band, Difficulty};
pub use fingerprint::Fingerprint;
pub use mechanic::{Mechanic, Mechanics};
pub use random::Random;
pub use recipe::{Curve, FamilyKind, RecipeError, Section, Size, Span};
pub use text_form::ParseError;

pub mod traffic;
