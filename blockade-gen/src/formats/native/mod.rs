//! Packs and recipes in RON and JSON.

mod layout;
mod leniency;
pub(crate) mod meta;
#[cfg(feature = "formats")]
mod parts;
#[cfg(feature = "formats")]
mod rewrite;
#[cfg_attr(not(feature = "formats"), allow(dead_code, reason = "only rewriting keeps comments"))]
pub(super) mod syntax;

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::layout::spread;
pub(super) use self::leniency::from_json;
use self::leniency::with_advice;
#[cfg(feature = "formats")]
pub(super) use self::parts::{excerpt, is_long_and_plain, read_in_parts};
#[cfg(feature = "formats")]
pub(super) use self::rewrite::rewrite;
use self::syntax::Syntax;
use super::tidy::tidy;
use super::{ReadError, WriteError};
use crate::builtin::Pack;
use crate::model::family::Family;
use crate::model::{Entry, PackLevel, Recipe};

/// A way to spell a pack.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `color: red` for `color: Some(red)`, and `ice(…)` for `ice((…))`.
    Ron,
    /// With `ice((…))`. It is written only into a file that a person typed so.
    LongRon,
    Json,
}

impl Style {
    fn ron(self) -> ron::Options {
        let mut extensions = Extensions::IMPLICIT_SOME;
        extensions.set(Extensions::UNWRAP_VARIANT_NEWTYPES, self == Self::Ron);
        ron::Options::default().with_default_extension(extensions)
    }

    /// The first line, which tells any RON reader the style.
    const fn header(self) -> &'static str {
        match self {
            Self::Ron => "#![enable(implicit_some, unwrap_variant_newtypes)]\n",
            Self::LongRon => "#![enable(implicit_some)]\n",
            Self::Json => "",
        }
    }

    fn syntax(self) -> Syntax {
        if self == Self::Json { Syntax::Json } else { Syntax::Ron }
    }
}

impl From<Syntax> for Style {
    fn from(syntax: Syntax) -> Self {
        if syntax == Syntax::Json { Self::Json } else { Self::Ron }
    }
}

// Not generic, so that the code for the built-in families is compiled once, here.
impl Pack {
    /// Reads a pack in RON or JSON, and validates every level.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        parse_pack(text)
    }

    /// The pack as RON, laid out for reading and editing.
    pub fn to_ron(&self) -> Result<String, WriteError> {
        write_pack(self, Style::Ron)
    }

    /// The same data as JSON.
    pub fn to_json(&self) -> Result<String, WriteError> {
        write_pack(self, Style::Json)
    }
}

impl<F: Family> Pack<Entry<F>> {
    /// Reads a pack of your own family in RON or JSON.
    pub fn parse_any_family(text: &str) -> Result<Self, ReadError> {
        parse_pack(text)
    }

    /// The pack as RON. It fails only if your family has data that RON cannot hold.
    pub fn to_ron(&self) -> Result<String, WriteError> {
        write_pack(self, Style::Ron)
    }

    /// The same data as JSON.
    pub fn to_json(&self) -> Result<String, WriteError> {
        write_pack(self, Style::Json)
    }
}

impl Recipe {
    /// Reads a recipe in RON or JSON.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        parse(text)
    }

    /// The recipe as RON.
    pub fn to_ron(&self) -> Result<String, WriteError> {
        write(self, Style::Ron)
    }

    /// The same data as JSON.
    pub fn to_json(&self) -> Result<String, WriteError> {
        write(self, Style::Json)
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
        either(parse(text).map(Self::Recipe), || Pack::parse(text).map(Self::Pack))
    }
}

fn parse_pack<L: PackLevel + DeserializeOwned>(text: &str) -> Result<Pack<L>, ReadError> {
    let mut pack = parse(text)?;
    meta::read_all(&mut pack, &tidy(text));
    Ok(pack)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let text = &*tidy(text);
    if Syntax::of(text) == Syntax::Json {
        return from_json(text);
    }
    let mut code = text.lines().map(str::trim_start).filter(|line| !line.starts_with("//"));
    if code.find(|line| line.contains(['{', '('])).is_some_and(|line| line.starts_with('{')) {
        return Err(ReadError::on_line(1, "JSON can have no comment or other text before its `{`"));
    }
    let from_ron = |style: Style| style.ron().from_str(text).map_err(|it| with_advice(it, text));
    either(from_ron(Style::Ron), || from_ron(Style::LongRon))
}

/// Whichever of two readings works. If neither does, the one that got further was meant.
fn either<T>(
    first: Result<T, ReadError>,
    second: impl FnOnce() -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let place = |error: &ReadError| (error.line, error.column);
    first.or_else(|first| second().map_err(|second| std::cmp::max_by_key(second, first, place)))
}

fn write_pack<L>(pack: &Pack<L>, style: Style) -> Result<String, WriteError>
where
    L: PackLevel + Serialize,
{
    Ok(meta::write_all(pack, write(pack, style)?, style.syntax()))
}

fn write(value: &impl Serialize, style: Style) -> Result<String, WriteError> {
    let compact = match style.syntax() {
        Syntax::Ron => style.ron().to_string(value).map_err(|error| error.to_string()),
        Syntax::Json => serde_json::to_string(value).map_err(|error| error.to_string()),
    };
    let mut text = style.header().to_owned();
    spread(&compact.map_err(WriteError::Pack)?, style.syntax(), &mut text);
    Ok(text)
}
