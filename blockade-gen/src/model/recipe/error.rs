//! Why a recipe cannot be made.

use super::field::Field;
use crate::model::{Mechanic, Mechanics};

/// Why a recipe cannot be made, found before any search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// A field is past one of the generator's limits.
    #[error("{limit}; lower {field}")]
    Limit {
        /// The field to lower.
        field: Field,
        /// The limit, in words.
        limit: String,
    },
    /// A field is 0, or a range with nothing else in it.
    #[error("{0} must be at least 1")]
    Zero(Field),
    /// A field does not go with the others, or with the rules.
    #[error("{reason}")]
    Conflict {
        /// The field to change.
        field: Field,
        /// Why, and how.
        reason: String,
    },
    /// The recipe cannot be made, for a reason that lies in no one field.
    #[error("{0}")]
    Contradiction(String),
    /// A field belongs to another family.
    #[error("{field} does not apply to {family} levels")]
    ForeignField {
        /// The field to drop.
        field: Field,
        /// The family being made.
        family: &'static str,
    },
    /// A mechanic belongs to another family, or to none.
    #[error("{family} levels have no mechanic `{mechanic}`; they have {known}")]
    ForeignMechanic {
        /// The mechanic to drop.
        mechanic: Mechanic,
        /// The family being made.
        family: &'static str,
        /// That family's mechanics.
        known: Box<Mechanics>,
    },
    /// The fault is in one named section.
    #[error("section {name:?}: {cause}")]
    InSection {
        /// The section's name.
        name: String,
        /// What is wrong with it.
        cause: Box<Self>,
    },
    /// A pack has no recipe by which to fill it.
    #[error("the pack has no recipe; only one that was generated whole can be revised")]
    NoRecipe,
    /// A level, counted from 1, cannot be replaced.
    #[error("level {level} cannot be replaced: {reason}")]
    Irreplaceable {
        /// The level.
        level: usize,
        /// Why not.
        reason: String,
    },
}

impl RecipeError {
    /// A [`RecipeError::Conflict`].
    pub fn conflict(field: Field, reason: impl Into<String>) -> Self {
        Self::Conflict { field, reason: reason.into() }
    }

    /// The field to change, if the fault lies in one.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Limit { field, .. }
            | Self::Zero(field)
            | Self::Conflict { field, .. }
            | Self::ForeignField { field, .. } => Some(*field),
            Self::InSection { cause, .. } => cause.field(),
            _ => None,
        }
    }
}
