//! Where levels go, and in which format.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use blockade_gen::formats::{self, Format, WriteOptions};
use blockade_gen::{Level, Pack, PackLevel, Recipe};
use clap::Args;

use crate::input::Input;
use crate::terminal::{busy, counted, say};
use crate::{Answer, maps, output};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct DestinationArgs {
    /// The file to write, in the format of its extension [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// ron, json, codes, dat, txt (Rush Hour lines), boards (without numbers), tmx, csv or traces
    #[arg(long)]
    pub format: Option<Format>,
    /// Write over a pack even if that loses its pinned levels
    #[arg(long)]
    force: bool,
}

/// A place that was found writable, with a known format.
pub struct Destination {
    path: Option<PathBuf>,
    pub format: Format,
    pub options: WriteOptions,
    force: bool,
}

impl DestinationArgs {
    pub fn open(&self, threads: usize) -> Result<Destination> {
        let path = output::file_of(self.output.as_deref());
        let format = match (self.format, path) {
            (Some(format), _) => format,
            (None, Some(path)) => format_of(path)?,
            (None, None) => Format::Ron,
        };
        match path {
            Some(path) if format == Format::Tmx => maps::check(path)?,
            _ => output::check(path)?,
        }
        let options = WriteOptions { threads, ..WriteOptions::default() };
        Ok(Destination { path: path.map(Path::to_owned), format, options, force: self.force })
    }
}

/// A path that ends in a slash is a folder, and so takes maps.
fn format_of(path: &Path) -> Result<Format> {
    match path.extension() {
        _ if path.to_string_lossy().ends_with(std::path::is_separator) => Ok(Format::Tmx),
        None => Ok(Format::Ron),
        Some(extension) => (extension.to_string_lossy().parse())
            .context("the extension of -o names no format; change it, or give --format"),
    }
}

impl Destination {
    /// Finds out before the work whether what `recipe` makes can be written here.
    pub fn check(&self, recipe: &Recipe) -> Result<()> {
        let count: u64 = recipe.sections.iter().map(|section| u64::from(section.count)).sum();
        let is_homeless = self.format == Format::Tmx && self.path.is_none() && count > 1;
        ensure!(!is_homeless, "a Tiled map is one level, so {count} need a folder; give -o");
        Ok(recipe.sections.iter().try_for_each(|section| self.format.check(section))?)
    }

    /// Refuses to write over pinned levels, unless they are among those that are `kept`.
    pub fn guard_pinned(&self, kept: &[Level]) -> Result<()> {
        let Some(path) = self.path.as_deref().filter(|_| !self.force) else { return Ok(()) };
        let mut files = vec![path.to_owned()];
        if self.format == Format::Tmx {
            files.extend(maps::inside(&maps::folder_for(path)).unwrap_or_default());
        }
        let inputs = files.iter().filter(|it| it.is_file()).filter_map(|it| Input::open(it).ok());
        let packs =
            inputs.filter(|old| old.text.contains("pinned")).map(|it| formats::read(&it.text));
        let old = Pack::new(packs.flatten().flat_map(|old| old.pack.levels).collect());
        if let Some((number, level)) = old.pinned_beyond(kept).first() {
            bail!(
                "writing {} would lose its pinned level {number} {:?}; write to another file, or \
                 give --force",
                path.display(),
                level.info().name
            );
        }
        Ok(())
    }

    pub fn write(&self, pack: &Pack) -> Result<Answer> {
        match &self.path {
            Some(path) => self.save(pack, "level", path, self.format)?,
            None => output::print(self.text(pack, self.format)?)?,
        }
        Ok(Answer::Yes)
    }

    /// Writes levels that took work to make. If the format cannot hold them, they are saved as RON.
    pub fn write_or_rescue(&self, pack: &Pack) -> Result<Answer> {
        self.write(pack).inspect_err(|error| {
            if error.is::<formats::WriteError>() {
                self.save_partial(pack, Format::Ron).ok();
            }
        })
    }

    /// Ends a run that stopped short: says why, and saves what it finished as `NAME.partial.EXT`.
    pub fn give_up(&self, why: impl Display, finished: &Pack) -> Result<Answer> {
        say(format_args!("error: {why}"));
        let saved = self.save_partial(finished, self.format);
        if let Err(error) = saved.or_else(|_| self.save_partial(finished, Format::Ron)) {
            say(format_args!("error: {error:#}"));
        }
        Ok(Answer::No)
    }

    fn save_partial(&self, finished: &Pack, format: Format) -> Result<()> {
        match &self.path {
            _ if finished.levels.is_empty() => {}
            Some(path) if !output::is_stream(path) => {
                let own = path.extension().filter(|_| format == self.format);
                let extension = own.map_or(format.to_string(), |it| it.to_string_lossy().into());
                let path = path.with_extension(format!("partial.{extension}"));
                self.save(finished, "finished level", &path, format)?;
            }
            _ => {
                let count = counted(finished.levels.len(), "finished level");
                say(format_args!("with -o FILE, the {count} would have been saved"));
            }
        }
        Ok(())
    }

    fn text(&self, pack: &Pack, format: Format) -> Result<String, formats::WriteError> {
        busy("writing", || format.write(pack, &self.options))
    }

    fn save(&self, pack: &Pack, noun: &str, path: &Path, format: Format) -> Result<()> {
        let place = if format == Format::Tmx {
            maps::write(path, &pack.levels)?
        } else {
            output::write(Some(path), self.text(pack, format)?)?;
            path.to_owned()
        };
        say(format_args!("wrote {} to {}", counted(pack.levels.len(), noun), place.display()));
        Ok(())
    }
}
