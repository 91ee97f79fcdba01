//! Where levels go, and in which format.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blockade_gen::formats::{self, Format, WriteOptions};
use blockade_gen::{Level, Pack, PackLevel};
use clap::Args;

use crate::input::Input;
use crate::terminal::{counted, say};
use crate::{Answer, output};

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
        let format = match (self.format, path.and_then(Path::extension)) {
            (Some(format), _) => format,
            (None, None) => Format::Ron,
            (None, Some(extension)) => (extension.to_string_lossy().parse())
                .context("the extension of -o names no format; change it, or give --format")?,
        };
        output::check(path)?;
        let options = WriteOptions { threads, ..WriteOptions::default() };
        Ok(Destination { path: path.map(Path::to_owned), format, options, force: self.force })
    }
}

impl Destination {
    /// Refuses to write over pinned levels, unless they are among those that are `kept`.
    pub fn guard_pinned(&self, kept: &[Level]) -> Result<()> {
        let Some(path) = self.path.as_deref().filter(|path| !self.force && path.is_file()) else {
            return Ok(());
        };
        let text = Input::open(path).ok().map(|old| old.text).filter(|it| it.contains("pinned"));
        let Some(old) = text.and_then(|text| formats::read(&text).ok()) else { return Ok(()) };
        if let Some((number, level)) = old.pack.pinned_beyond(kept).first() {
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
        self.write_as(pack, self.path.as_deref(), self.format)?;
        if let Some(path) = &self.path {
            say(format_args!(
                "wrote {} to {}",
                counted(pack.levels.len(), "level"),
                path.display()
            ));
        }
        Ok(Answer::Yes)
    }

    /// Writes levels that took work to make. If that fails, it tries to save them as RON.
    pub fn write_or_rescue(&self, pack: &Pack) -> Result<Answer> {
        self.write(pack).inspect_err(|error| {
            if error.is::<formats::WriteError>() {
                self.save_partial(pack, Format::Ron).ok();
            }
        })
    }

    /// Ends a run that stopped short: says why, and saves what it finished as `NAME.partial.EXT`.
    pub fn give_up(&self, why: impl std::fmt::Display, finished: &Pack) -> Result<Answer> {
        say(format_args!("error: {why}"));
        if let Err(error) = (self.save_partial(finished, self.format))
            .or_else(|_| self.save_partial(finished, Format::Ron))
        {
            say(format_args!("error: {error:#}"));
        }
        Ok(Answer::No)
    }

    fn save_partial(&self, finished: &Pack, format: Format) -> Result<()> {
        let count = counted(finished.levels.len(), "finished level");
        match &self.path {
            _ if finished.levels.is_empty() => {}
            Some(path) if !output::is_stream(path) => {
                let own = path.extension().filter(|_| format == self.format);
                let extension = own.map_or(format.to_string(), |it| it.to_string_lossy().into());
                let path = path.with_extension(format!("partial.{extension}"));
                self.write_as(finished, Some(&path), format)?;
                say(format_args!("saved {count} in {}", path.display()));
            }
            _ => say(format_args!("with -o FILE, the {count} would have been saved")),
        }
        Ok(())
    }

    fn write_as(&self, pack: &Pack, path: Option<&Path>, format: Format) -> Result<()> {
        output::write(path, format.write(pack, &self.options)?)
    }
}
