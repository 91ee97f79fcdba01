use crate::model::{GENERATOR, Mechanic, Mechanics};

/// Why a recipe cannot be made, found before any search. Options are named as the command line
/// spells them, which is also their field in a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// An option is past one of the generator's limits.
    #[error("{limit}; lower --{option}")]
    Limit {
        /// The option to lower.
        option: &'static str,
        /// The limit, in words.
        limit: String,
    },
    /// Options contradict each other or the rules, for the reason given.
    #[error("{0}")]
    Contradiction(String),
    /// An option belongs to another family.
    #[error("--{option} does not apply to {family} levels")]
    ForeignOption {
        /// The option to drop.
        option: &'static str,
        /// The family being made.
        family: &'static str,
    },
    /// A mechanic belongs to another family.
    #[error("{family} levels have no mechanic `{mechanic}`; they have {known}")]
    ForeignMechanic {
        /// The mechanic to drop.
        mechanic: Mechanic,
        /// The family being made.
        family: &'static str,
        /// That family's mechanics.
        known: Mechanics,
    },
    /// The fault is in one named section.
    #[error("section {name:?}: {cause}")]
    InSection {
        /// The section's name.
        name: String,
        /// What is wrong with it.
        cause: Box<Self>,
    },
    /// A pack was made by another version of the generator, so this one cannot make it again.
    #[error("the pack was made by generator {0}, and this is generator {GENERATOR}")]
    OtherGenerator(u32),
    /// A pack has no recipe to make it again from.
    #[error("the pack has no recipe; only one that `generate` wrote can be made again")]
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
