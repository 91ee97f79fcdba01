//! The three built-in families as one type, chosen at run time.

use std::fmt;

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};
use serde::{Deserialize, Serialize};

use crate::model::family::{Analysis, Explanation, Family, Identity};
pub use crate::model::pack::Pack;
use crate::model::{Entry, Fault, Info, PackLevel, Report};
use crate::model::{FamilyKind, Fingerprint, Mechanics, RecipeError, Section};
use crate::pipeline::Source;

macro_rules! families {
    ($($variant:ident($family:ty),)*) => {
        /// A level of any built-in family. [`PackLevel`] has its methods.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum Level {
            $(#[doc = "A level of the family of this name."] $variant(Entry<$family>),)*
        }

        /// A move of any built-in family, written as that family writes it.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Move {
            $(#[doc = "A move of the family of this name."] $variant(<$family as Family>::Move),)*
        }

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$variant(step) => step.fmt(f),)* }
            }
        }

        $(
            impl From<Entry<$family>> for Level {
                fn from(entry: Entry<$family>) -> Self {
                    Self::$variant(entry)
                }
            }

            impl From<<$family as Family>::Move> for Move {
                fn from(step: <$family as Family>::Move) -> Self {
                    Self::$variant(step)
                }
            }
        )*

        impl Level {
            /// Which family it is of.
            pub const fn kind(&self) -> FamilyKind {
                match self { $(Self::$variant(_) => FamilyKind::$variant,)* }
            }

            /// What makes a section's levels.
            pub(crate) fn source(section: &Section) -> Result<Source<Self>, RecipeError> {
                match (section.family, section.original.as_deref()) {
                    $((FamilyKind::$variant, Some(Self::$variant(original))) => {
                        Source::variants(section, original)
                    })*
                    $((FamilyKind::$variant, None) => Source::new::<$family>(section),)*
                    (family, _) => Err(RecipeError::Contradiction(format!(
                        "the level to edit is not of the {family} family"
                    ))),
                }
            }
        }

        /// Runs the same code on the entry of any family.
        macro_rules! each {
            ($level:expr, |$entry:ident| $body:expr) => {
                match $level { $(Level::$variant($entry) => $body,)* }
            };
        }
    };
}

families! {
    Ice(crate::families::Ice),
    Traffic(crate::families::Traffic),
    Wire(crate::families::Wire),
}

impl Level {
    /// The stored solution, if there is one.
    pub fn solution(&self) -> Option<Vec<Move>> {
        each!(self, |entry| entry.solution.clone().map(any_moves))
    }
}

fn any_moves(moves: Vec<impl Into<Move>>) -> Vec<Move> {
    moves.into_iter().map(Into::into).collect()
}

impl PackLevel for Level {
    type Move = Move;

    fn family(&self) -> &'static str {
        self.kind().name()
    }

    fn info(&self) -> &Info {
        each!(self, |entry| &entry.info)
    }

    fn info_mut(&mut self) -> &mut Info {
        each!(self, |entry| &mut entry.info)
    }

    fn id(&self) -> Fingerprint {
        each!(self, |entry| entry.id())
    }

    fn identity(&self) -> Identity {
        each!(self, |entry| entry.identity())
    }

    fn motif(&self) -> Option<Fingerprint> {
        each!(self, |entry| entry.motif())
    }

    fn mechanics(&self) -> Mechanics {
        each!(self, |entry| entry.mechanics())
    }

    fn board(&self) -> Option<&Board> {
        each!(self, |entry| entry.board())
    }

    fn solve(&self, budget: &mut Budget) -> Outcome<Vec<Move>> {
        each!(self, |entry| entry.solve(budget).map(any_moves))
    }

    fn rate(&self, budget: Budget) -> Outcome<Report> {
        each!(self, |entry| entry.rate(budget))
    }

    fn idle_elements(&self, budget: Budget) -> Outcome<Vec<Result<String, GaveUp>>> {
        each!(self, |entry| entry.idle_elements(budget))
    }

    fn explain(&self, budget: &mut Budget) -> Explanation<Move> {
        each!(self, |entry| entry.explain(budget).map_dead_end(any_moves))
    }

    fn prove(&mut self, budget: &mut Budget) -> Outcome<Analysis<Move>> {
        each!(self, |entry| entry.prove(budget).map(|analysis| analysis.map_solution(any_moves)))
    }

    fn verify(&self, budget: &mut Budget) -> Vec<Fault> {
        each!(self, |entry| entry.verify(budget))
    }
}
