//! The data that every other layer speaks: recipes, levels, packs and the `Family` trait.

mod band;
pub mod family;
mod fingerprint;
mod mechanic;
mod numbered;
pub mod pack;
pub mod parallel;
mod random;
pub mod recipe;
mod scale;
pub mod text_form;

pub use band::{Band, Difficulty};
pub use fingerprint::Fingerprint;
pub use mechanic::{Mechanic, Mechanics};
pub use pack::{Entry, FORMAT, Fault, GENERATOR, Info, PackLevel, PickError, Rating, Report};
pub use random::Random;
pub use recipe::{Curve, FamilyKind, Recipe, RecipeError, Replacement, Section, Size, Span};
pub use scale::Scale;
pub use text_form::ParseError;
