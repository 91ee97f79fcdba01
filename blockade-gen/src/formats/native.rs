//! Packs and recipes in RON and JSON.

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::layout::{Syntax, spread};
use super::tidy::tidy;
use super::{ReadError, WriteError};
use crate::builtin::Pack;
use crate::model::family::Family;
use crate::model::{Entry, Recipe};

/// `color: red` for `color: Some(red)`, and `ice(…)` for `ice((…))`.
const TERSE: Extensions = Extensions::IMPLICIT_SOME.union(Extensions::UNWRAP_VARIANT_NEWTYPES);
/// Tells any RON reader the same.
const TERSE_HEADER: &str = "#![enable(implicit_some, unwrap_variant_newtypes)]\n";

// Not generic, so that the code for the built-in families is compiled once, here.
impl Pack {
    /// Reads a pack in RON or JSON, and validates every level.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }

    /// The pack as RON, laid out for reading and editing.
    pub fn to_ron(&self) -> Result<String, WriteError> {
        to_ron(self)
    }

    /// The same data as JSON.
    pub fn to_json(&self) -> Result<String, WriteError> {
        to_json(self)
    }
}

impl<F: Family> Pack<Entry<F>> {
    /// Reads a pack of your own family in RON or JSON.
    pub fn parse_any_family(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }

    /// The pack as RON. It fails only if your family has data that RON cannot hold.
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

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let text = &*tidy(text);
    if text.trim_start().starts_with('{') {
        return Ok(serde_json::from_str(text)?);
    }
    let mut code = text.lines().map(str::trim_start).filter(|line| !line.starts_with("//"));
    if code.find(|line| line.contains(['{', '('])).is_some_and(|line| line.starts_with('{')) {
        return Err(ReadError::on_line(1, "JSON can have no comment or other text before its `{`"));
    }
    let from_ron =
        |style| Ok(ron::Options::default().with_default_extension(style).from_str(text)?);
    either(from_ron(TERSE), || from_ron(Extensions::IMPLICIT_SOME))
}

/// Whichever of two readings works. If neither does, the one that got further was meant.
fn either<T>(
    first: Result<T, ReadError>,
    second: impl FnOnce() -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let place = |error: &ReadError| (error.line, error.column);
    first.or_else(|first| second().map_err(|second| std::cmp::max_by_key(second, first, place)))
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
