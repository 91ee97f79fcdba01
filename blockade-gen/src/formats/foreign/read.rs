//! Reading levels in any format.

use super::list::read_lines;
use super::passed::PassedOver;
use super::rush_hour::{cars, scan};
use super::tiled::SavedMap;
use super::{Format, Letters, Source, closest, dat, maze, original};
use crate::builtin::{Level, Pack};
use crate::formats::native::read_in_parts;
use crate::formats::tidy::tidy;
use crate::formats::{CodeError, ReadError, ReadErrorKind, Warning};
use crate::model::Recipe;

/// What a file held.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loaded {
    /// Its levels, all valid.
    pub pack: Pack,
    /// Each level's letters, if it held Rush Hour boards; otherwise none.
    pub letters: Vec<Letters>,
    /// The text that was passed over: the first 1,000 lines, if there are more.
    pub warnings: Vec<Warning>,
    /// How many more there are.
    pub unlisted_warnings: usize,
}

/// Reads levels in any format, which it tells by the content.
///
/// ```
/// use blockade_gen::engine::search::Budget;
/// use blockade_gen::{PackLevel, formats};
///
/// let loaded = formats::read("oooBAAoBoooooooo")?;
/// let solution = loaded.pack.levels[0].solve(&mut Budget::default()).solved();
/// assert_eq!(solution.map(|moves| moves.len()), Some(2));
/// # Ok::<(), formats::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Loaded, ReadError> {
    Source::new(text).read()
}

/// The same, but hands over each level in turn. A file is then never all in memory as levels,
/// however long it is.
pub fn read_each(text: &str, mut take: impl FnMut(Level)) -> Result<Vec<Warning>, ReadError> {
    Ok(Source::new(text).read_each(|level, _| take(level))?.warnings)
}

impl Source<'_> {
    /// Reads its levels, in any format.
    pub fn read(self) -> Result<Loaded, ReadError> {
        let (mut levels, mut letters) = (Vec::new(), Vec::new());
        let rest = self.read_each(|level, own| {
            levels.push(level);
            letters.extend(own);
        })?;
        Ok(Loaded { pack: Pack { levels, ..rest.pack }, letters, ..rest })
    }

    /// Hands over each level in turn, with its letters if it has any, and returns all else.
    pub fn read_each(
        self,
        mut take: impl FnMut(Level, Option<Letters>),
    ) -> Result<Loaded, ReadError> {
        let text = &*tidy(self.text);
        let no_pack = |warnings: PassedOver| (Pack::new(Vec::new()), warnings);
        let (mut pack, warnings) = match Format::of(text) {
            Some(Format::Ron | Format::Json) => {
                (each_of_pack(text, |level| take(level, None))?, PassedOver::default())
            }
            Some(Format::Dat) => no_pack(dat::read_each(text, |level| take(level, None))?.into()),
            Some(Format::Tmx) => SavedMap::read(self).map(|map| (map.pack, map.warnings.into()))?,
            Some(Format::Lines) => {
                let mut is_empty = true;
                let warnings = scan::read(text, self.player, |level, letters| {
                    is_empty = false;
                    take(level, Some(letters));
                })?;
                if is_empty {
                    return Err(closest::error(text));
                }
                no_pack(warnings)
            }
            Some(Format::Csv) => {
                let (level, letters, warnings) = cars::read(text, self.player)?;
                take(level, Some(letters));
                no_pack(warnings.into())
            }
            Some(Format::Maze) => no_pack(maze::read(text, |level| take(level, None))?),
            Some(Format::Codes) => no_pack(
                read_lines(text, is_like_a_code, |line| {
                    Level::from_code(line).map(|level| take(level, None))
                })?
                .into(),
            ),
            _ if text.trim().is_empty() => return Err(ReadError::new("it is empty")),
            _ => return Err(closest::error(text)),
        };
        pack.levels.drain(..).for_each(|level| take(level, None));
        let PassedOver { listed: warnings, unlisted: unlisted_warnings } = warnings;
        Ok(Loaded { pack, letters: Vec::new(), warnings, unlisted_warnings })
    }
}

/// A long word is a code with a mistake in its prefix, rather than a title.
fn is_like_a_code(line: &str) -> bool {
    !line.contains(' ') && (line.len() >= 14 || Level::from_code(line) != Err(CodeError::NotACode))
}

/// Returns the pack with those of its levels that `take` has not had.
fn each_of_pack(text: &str, mut take: impl FnMut(Level)) -> Result<Pack, ReadError> {
    let mut taken = 0;
    let rest = read_in_parts(text, |level| {
        taken += 1;
        take(level);
    });
    rest.unwrap_or_else(|| {
        let mut pack = read_pack(text)?;
        pack.levels.drain(..taken.min(pack.levels.len()));
        Ok(pack)
    })
}

fn read_pack(text: &str) -> Result<Pack, ReadError> {
    Pack::parse(text).or_else(|error| {
        if original::is_meant(text) {
            Ok(Pack::new(vec![original::read(text)?]))
        } else if Recipe::parse(text).is_ok() {
            Err(ReadError::of_kind(ReadErrorKind::Recipe, "it is a recipe, not levels"))
        } else if !["format", "levels"].iter().any(|field| text.contains(field)) {
            Err(closest::not_quite("a pack", error))
        } else {
            Err(error)
        }
    })
}
