//! The only list of the built-in families, and the types that choose among them at run time.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use blockade_engine::grid::Board;
use blockade_engine::search::{Budget, GaveUp, Outcome};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::family::{Analysis, Explanation, Family, Identity, Lesson};
use crate::model::{
    self, Entry, FamilyKind, Fault, Field, Fingerprint, Info, Mechanics, Original, PackLevel,
    ParseError, Recipe, RecipeError, Report, Section,
};
use crate::pipeline::{self, Cause, Generated, SectionFamily};

/// Some levels in the order of play. An outside family's pack is a `Pack<Entry<F>>`.
pub type Pack<L = Level> = model::Pack<L>;
/// A pack in the making, for when [`Recipe::generate`] gives too little control.
pub type Generator<L = Level> = pipeline::Generator<L>;
/// An endless supply of levels, none repeated. It ends only after an error.
pub type Levels<L = Level> = pipeline::Levels<L>;
/// Generation stopped short. It has the `cause`, and the finished levels as a `partial` pack.
pub type Error<L = Level> = pipeline::Error<L>;
/// Merges levels, drops duplicates, then selects and orders them as the generator would.
pub type Curator<L = Level> = pipeline::Curator<L>;

macro_rules! families {
    ($($variant:ident($family:ty) $only:literal $doc:literal,)*) => {
        /// A level of any built-in family. [`PackLevel`] has its methods.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum Level {
            $(
                #[doc = $doc]
                #[cfg_attr(all(feature = "slim", not(feature = $only)), serde(skip))]
                $variant(Entry<$family>),
            )*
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
        }

        impl Generated for Level {
            fn family_of(section: &Section) -> Result<SectionFamily<Self>, RecipeError> {
                let (family, original) = (section.family, section.original.as_ref().and_then(Original::level));
                let reason = match (family, original) {
                    $((FamilyKind::$variant, Some(Self::$variant(original))) => {
                        return SectionFamily::variants(section, original);
                    })*
                    $((FamilyKind::$variant, None) => return SectionFamily::new::<$family>(section),)*
                    (_, Some(_)) => format!("the level to edit is not of the {family} family"),
                    (_, None) => "only a program of its own can make a custom family".into(),
                };
                Err(RecipeError::conflict(Field::Family, reason))
            }
        }

        #[allow(non_upper_case_globals, reason = "they read as the variants of `Level` do")]
        impl FamilyKind {
            $(#[doc = $doc] pub const $variant: Self = Self(<$family as Family>::NAME);)*
            /// A family of your own.
            pub const Custom: Self = Self("custom");
            /// The built-in families.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        /// Whether a family's levels can be read and written in this build.
        pub(crate) trait Included {
            const IS_INCLUDED: bool;
        }

        $(impl Included for $family {
            const IS_INCLUDED: bool = cfg!(any(not(feature = "slim"), feature = $only));
        })*

        /// Which kind of puzzle.
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename = "FamilyKind", rename_all = "snake_case")]
        enum StoredKind {
            $(#[doc = $doc] $variant,)*
            /// An outside family.
            Custom,
        }

        impl Serialize for FamilyKind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match *self { $(Self::$variant => StoredKind::$variant,)* _ => StoredKind::Custom }
                    .serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for FamilyKind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(match StoredKind::deserialize(deserializer)? {
                    $(StoredKind::$variant => Self::$variant,)*
                    StoredKind::Custom => Self::Custom,
                })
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
    Ice(crate::families::Ice) "only-ice" "Sliding blocks, plates, doors and circuits.",
    Traffic(crate::families::Traffic) "only-traffic" "Rush Hour and Unblock Me.",
    Wire(crate::families::Wire) "only-wire" "Lay a circuit from limited parts.",
}

impl Level {
    /// The stored solution, if there is one. After an edit it may be another puzzle's.
    pub fn solution(&self) -> Option<Vec<Move>> {
        each!(self, |entry| entry.solution.clone().map(any_moves))
    }

    /// The stored solution, unless that may be another puzzle's.
    pub fn trusted_solution(&self) -> Option<Vec<Move>> {
        self.solution().filter(|_| self.is_current())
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

    fn lessons(&self) -> &'static [Lesson] {
        each!(self, |entry| entry.lessons())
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

    fn digest(&self) -> u64 {
        each!(self, |entry| entry.digest())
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

    fn fits(&self, section: &Section) -> bool {
        each!(self, |entry| entry.fits(section))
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
        each!(self, |entry| entry.explain(budget).map_moves(any_moves))
    }

    fn analyze(&self, budget: &mut Budget) -> Outcome<Analysis<Move>> {
        each!(self, |entry| entry.analyze(budget).map(|analysis| analysis.map_solution(any_moves)))
    }

    fn is_tight_as_proven(&self, budget: &mut Budget) -> Result<bool, GaveUp> {
        each!(self, |entry| entry.is_tight_as_proven(budget))
    }

    fn prove(&mut self, budget: &mut Budget) -> Outcome<Analysis<Move>> {
        each!(self, |entry| entry.prove(budget).map(|analysis| analysis.map_solution(any_moves)))
    }

    fn verify(&self, budget: &mut Budget) -> Vec<Fault> {
        each!(self, |entry| entry.verify(budget))
    }
}

impl Default for FamilyKind {
    fn default() -> Self {
        Self::Ice
    }
}

impl FromStr for FamilyKind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        let names: Vec<_> = Self::ALL.iter().map(|it| it.name()).collect();
        named.copied().ok_or_else(|| ParseError::new(text, format!("one of {}", names.join(", "))))
    }
}

impl Original {
    /// The level itself.
    pub fn level(&self) -> Option<&Level> {
        self.level.downcast_ref()
    }
}

impl From<Level> for Original {
    fn from(level: Level) -> Self {
        Self { id: level.id(), board: level.board().copied(), level: Arc::new(level) }
    }
}

impl Serialize for Original {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.level().ok_or(serde::ser::Error::custom("not a level"))?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Original {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if cfg!(feature = "slim") {
            return Err(serde::de::Error::custom("a build for one family makes no variants"));
        }
        Level::deserialize(deserializer).map(Self::from)
    }
}

#[cfg(feature = "schema")]
macro_rules! same_schema {
    ($($name:ty: $stored:ty),*) => {$(
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$stored>::schema_name()
            }

            fn schema_id() -> std::borrow::Cow<'static, str> {
                <$stored>::schema_id()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$stored>::json_schema(generator)
            }
        }
    )*};
}

#[cfg(feature = "schema")]
same_schema!(FamilyKind: StoredKind, Original: Level);

impl Generator {
    /// Checks a recipe and gets ready to make its pack.
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        Self::fresh(recipe.clone())
    }
}

impl<F: Family> Generator<Entry<F>> {
    /// The same for one family, which may be your own. It takes the place of the sections' `family`.
    pub fn for_family(recipe: &Recipe) -> Result<Self, RecipeError> {
        let (mut recipe, family) = (recipe.clone(), F::NAME.parse().unwrap_or(FamilyKind::Custom));
        recipe.sections.iter_mut().for_each(|section| section.family = family);
        Self::fresh(recipe)
    }
}

impl Recipe {
    /// Makes variants of `original` that are at most `edits` changes away from it.
    pub fn variants_of(self, original: Level, edits: u32) -> Self {
        self.change(|section| {
            section.family = original.kind();
            section.original = Some(original.into());
            section.edits = edits;
        })
    }

    /// Makes the pack, on this thread.
    pub fn generate(&self) -> Result<Pack, Error> {
        Generator::new(self)?.finish()
    }

    /// The pack's levels one by one, and then ever more.
    pub fn levels(&self) -> Result<Levels, RecipeError> {
        Ok(Generator::new(self)?.levels())
    }

    /// The level that the pack has at `index`, from 0. It makes only what that level depends on: the
    /// levels before it, and the rest of its ramp.
    pub fn level(&self, index: usize) -> Result<Level, Cause> {
        self.levels()?.take(index.saturating_add(1)).last().unwrap_or(Err(Cause::Cancelled))
    }
}

impl Section {
    /// A count that gives each chapter of this section's campaign room to teach, practise and combine.
    pub fn campaign_count(&self) -> Result<u32, RecipeError> {
        self.roomy_count::<Level>()
    }
}
