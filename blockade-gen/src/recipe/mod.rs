//! What to make.

mod error;
mod section;
mod size;
mod span;

pub use error::RecipeError;
pub use section::{Curve, FamilyKind, Section};
pub use size::Size;
pub use span::Span;
