//! Packs, recipes and levels as text.

use serde::Serialize;

use super::error::Error;
use crate::builtin::{Level, Pack};
use crate::model::{PackLevel, Recipe};
#[cfg(feature = "formats")]
use {
    super::error::ErrorKind,
    super::options::Options,
    crate::formats::{self, Format, WriteOptions},
};

/// What a file held.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Loaded {
    /// Its levels, all valid.
    pub pack: Pack,
    /// The text that was passed over, and where.
    pub warnings: Vec<String>,
}

/// Reads levels in any format that the command does, which it tells by the content.
#[cfg(feature = "formats")]
pub fn read_pack(text: &str) -> Result<Loaded, Error> {
    let formats::Loaded { pack, warnings, .. } = formats::read(text)?;
    Ok(Loaded { pack, warnings: warnings.iter().map(ToString::to_string).collect() })
}

/// Writes a pack as the command does with this `--format`, byte for byte.
#[cfg(feature = "formats")]
pub fn write_pack(pack: &Pack, format: &str, options: &Options) -> Result<String, Error> {
    let format = format.parse::<Format>();
    let format = format.map_err(|error| Error::new(ErrorKind::BadInput, error.to_string()))?;
    let (budget, threads) = (options.budget(), options.threads());
    Ok(format.write(pack, &WriteOptions { budget, threads, ..WriteOptions::default() })?)
}

/// Reads a recipe file, in RON or JSON.
pub fn read_recipe(text: &str) -> Result<Recipe, Error> {
    Ok(Recipe::parse(text)?)
}

/// The puzzle as a short, URL-safe word, which every later release will read.
pub fn level_code(level: &Level) -> String {
    level.code()
}

/// The level of a code. It has no name or rating; a session or [`prove`](super::prove) can rate it.
pub fn level_from_code(code: &str) -> Result<Level, Error> {
    Ok(Level::from_code(code)?)
}

/// The stable hash of a level's puzzle, on which to key saved progress.
pub fn level_id(level: &Level) -> String {
    level.id().to_string()
}
