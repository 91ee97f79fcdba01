//! The data that every other layer speaks: recipes, levels, packs and the `Family` trait.

mod band;
pub mod family;
mod fingerprint;
mod genre;
mod mechanic;
mod mechanics;
mod meta;
mod numbered;
pub mod pack;
pub mod parallel;
mod random;
pub mod recipe;
mod scale;
mod shape;
mod span;
pub mod text_form;

pub use band::{Band, Difficulty};
pub use fingerprint::Fingerprint;
pub use genre::Genre;
pub use mechanic::Mechanic;
pub use mechanics::Mechanics;
pub use meta::Meta;
pub use pack::{
    Entry, FORMAT, Fault, GENERATOR, Info, Measured, Pack, PackLevel, Pick, PickError, Picker,
    Rating, Repeats, Report, Verdict,
};
pub use random::Random;
pub use recipe::{
    Curve, FamilyKind, Field, Original, Recipe, RecipeError, Replacement, Section, Size, Sketch,
};
pub use scale::Scale;
pub use shape::Shape;
pub use span::Span;
pub use text_form::ParseError;
