//! Packs and recipes in RON and JSON.

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};

use super::layout::{Syntax, spread};
use super::{ReadError, WriteError};
use crate::{Pack, Recipe};

/// `color: red` for `color: Some(red)`, and `ice(…)` for `ice((…))`.
const TERSE: Extensions = Extensions::IMPLICIT_SOME.union(Extensions::UNWRAP_VARIANT_NEWTYPES);
/// Tells any RON reader the same.
const TERSE_HEADER: &str = "#![enable(implicit_some, unwrap_variant_newtypes)]\n";

impl Pack {
    /// Reads a pack in RON or JSON, and validates every level.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_any_family(text)
    }
}

impl<L: DeserializeOwned> Pack<L> {
    /// The same as [`Pack::parse`] for any type of level, such as an `Entry` of your own family.
    pub fn parse_any_family(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }
}

impl<L: Serialize> Pack<L> {
    /// The pack as RON, laid out for reading and editing. It fails only for an outside family whose
    /// data RON cannot hold.
    pub fn to_ron(&self) -> Result<String, WriteError> {
        to_ron(self)
    }

    /// The same data as JSON.
    pub fn to_json(&self) -> Result<String, WriteError> {
        to_json(self)
    }
}

impl Recipe {
    /// Reads a recipe in RON or JSON.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }

    /// The recipe as RON.
    pub fn to_ron(&self) -> Result<String, WriteError> {
        to_ron(self)
    }

    /// The same data as JSON.
    pub fn to_json(&self) -> Result<String, WriteError> {
        to_json(self)
    }
}

/// A file that says what to make.
#[derive(Clone, Debug, PartialEq)]
pub enum RecipeFile {
    /// A recipe by itself.
    Recipe(Recipe),
    /// A pack, to be made again from the recipe inside it.
    Pack(Pack),
}

impl RecipeFile {
    /// Reads either kind, in RON or JSON.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        either(parse(text).map(Self::Recipe), || parse(text).map(Self::Pack))
    }
}

/// `text` without the byte order mark that Windows editors put first.
pub(super) fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let text = unmarked(text);
    if text.trim_start().starts_with('{') {
        return from_json(text);
    }
    either(from_ron(text, TERSE), || from_ron(text, Extensions::IMPLICIT_SOME))
}

/// Whichever of two readings works. If neither does, the one that got further was meant.
fn either<T>(
    first: Result<T, ReadError>,
    second: impl FnOnce() -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let place = |error: &ReadError| (error.line, error.column);
    first.or_else(|first| second().map_err(|second| std::cmp::max_by_key(second, first, place)))
}

// Tracking the path slows reading, so in both syntaxes only a text that has failed is read with it.
pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        let mut again = serde_json::Deserializer::from_str(text);
        with_path(error.into(), serde_path_to_error::deserialize::<_, T>(&mut again).err())
    })
}

fn from_ron<T: DeserializeOwned>(text: &str, extensions: Extensions) -> Result<T, ReadError> {
    let options = ron::Options::default().with_default_extension(extensions);
    options.from_str(text).map_err(|error| {
        let again = ron::Deserializer::from_str_with_options(text, &options).ok();
        let tracked =
            again.and_then(|mut it| serde_path_to_error::deserialize::<_, T>(&mut it).err());
        with_path(error.into(), tracked)
    })
}

fn with_path<E>(error: ReadError, tracked: Option<serde_path_to_error::Error<E>>) -> ReadError {
    match tracked.and_then(|tracked| place(tracked.path())) {
        Some(place) => ReadError { cause: format!("{place}: {}", error.cause), ..error },
        None => error,
    }
}

/// The level or section that a path leads into, counted from 1 as the commands count.
fn place(path: &Path) -> Option<String> {
    let mut segments = path.iter();
    match (segments.next()?, segments.next()?) {
        (Segment::Map { key }, Segment::Seq { index }) if key == "levels" || key == "sections" => {
            Some(format!("{} {}", key.trim_end_matches('s'), index + 1))
        }
        _ => None,
    }
}

fn to_ron(value: &impl Serialize) -> Result<String, WriteError> {
    let compact = ron::Options::default().with_default_extension(TERSE).to_string(value);
    lay_out(compact, Syntax::Ron, TERSE_HEADER)
}

fn to_json(value: &impl Serialize) -> Result<String, WriteError> {
    lay_out(serde_json::to_string(value), Syntax::Json, "")
}

fn lay_out(
    compact: Result<String, impl ToString>,
    syntax: Syntax,
    header: &str,
) -> Result<String, WriteError> {
    let compact = compact.map_err(|error| WriteError::Pack(error.to_string()))?;
    let mut text = header.to_owned();
    spread(&compact, syntax, &mut text);
    Ok(text)
}
