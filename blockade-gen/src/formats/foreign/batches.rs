//! Writing more levels than fit in memory.

use super::{Format, Source, WriteOptions, csv};
use crate::builtin::{Level, Pack};
use crate::formats::WriteError;
use crate::formats::native::{is_long_and_plain, syntax::Syntax};

/// Writes a pack a batch of levels at a time. The pieces add up to what [`Format::write`] gives.
///
/// ```
/// use blockade_gen::formats::{self, BatchWriter, Format, WriteOptions};
///
/// let pack = formats::read("oooBAAoBoooooooo\nooooAAoBoooBoooo")?.pack;
/// let (mut writer, options) = (BatchWriter::new(Format::Json), WriteOptions::default());
/// pack.levels.iter().for_each(|level| writer.foresee(level));
/// let mut text = String::new();
/// for level in &pack.levels {
///     text += &writer.write(&blockade_gen::Pack::new(vec![level.clone()]), &options)?;
/// }
/// assert_eq!(text + writer.ending(), Format::Json.write(&pack, &options)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct BatchWriter {
    format: Format,
    written: usize,
    needs_mark: bool,
    ending: String,
}

impl BatchWriter {
    /// A writer of any format but a Tiled map, which is one level.
    pub const fn new(format: Format) -> Self {
        Self { format, written: 0, needs_mark: false, ending: String::new() }
    }

    /// Whether the text will also be what [`Format::rewrite`] gives for a pack made from `sources`.
    /// It will not if they may have comments, layout or art to keep.
    pub fn can_rewrite(&self, sources: &[Source]) -> bool {
        let syntax = match self.format {
            Format::Ron => Syntax::Ron,
            Format::Json => Syntax::Json,
            format => return format != Format::Tmx,
        };
        let mut alike = sources.iter().filter(|it| Format::of(it.text) == Some(self.format));
        alike.all(|source| is_long_and_plain(source.text, syntax))
    }

    /// Takes note of a level to come. A table must be shown all before its first batch, as it starts
    /// with a byte order mark if any name needs one.
    pub fn foresee(&mut self, level: &Level) {
        self.needs_mark |= self.format == Format::Csv && csv::needs_mark(level);
    }

    /// The text of the next levels. Only the first batch is to have the recipe and the `meta`.
    pub fn write(&mut self, batch: &Pack, options: &WriteOptions) -> Result<String, WriteError> {
        let (levels, before) = (&batch.levels[..], self.written);
        if levels.is_empty() {
            return Ok(String::new());
        }
        if before == 0 {
            self.format = self.format.suited_to(levels);
        }
        self.written += levels.len();
        let text = match self.format {
            Format::Csv => {
                csv::write(levels, before, self.needs_mark, options.budget, options.threads)
            }
            Format::Tmx if self.written > 1 => Err(WriteError::NotOneLevel(self.written)),
            format => format.write_exactly(batch, options, &[]),
        };
        let mut text = text.map_err(|error| match error {
            WriteError::Level { level, format, reason } => {
                WriteError::Level { level: before + level, format, reason }
            }
            other => other,
        })?;
        if matches!(self.format, Format::Ron | Format::Json) {
            // The list of levels is a pack's last field.
            self.ending = text.split_off(text.rfind("\n  ]").unwrap_or(text.len()));
        }
        let in_list = |key: &str| text.split_once(key).map_or("", |(_, levels)| levels);
        Ok(match self.format {
            _ if before == 0 => text,
            Format::Ron => in_list("\n  levels: [").to_owned(),
            Format::Json => [",", in_list("\n  \"levels\": [")].concat(),
            Format::Dat | Format::Maze => ["\n", &text].concat(),
            _ => text,
        })
    }

    /// What follows the last batch.
    pub fn ending(&self) -> &str {
        &self.ending
    }
}
