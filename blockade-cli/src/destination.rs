//! Where levels go, and in which format.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use blockade_gen::formats::{BatchWriter, Format, Letters, Source, WriteError, WriteOptions};
use blockade_gen::{Level, Pack, Picker, Recipe};
use clap::Args;

use crate::batch::{BATCH, Levels, in_batches};
use crate::guard::Guard;
use crate::input::Input;
use crate::picks::Picked;
use crate::terminal::{busy, counted, progress, say};
use crate::{Answer, maps, output};

/// The maps that are looked at before the work. A recipe's count has not been checked by then.
const MOST_FORESEEN: u64 = 100_000;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct DestinationArgs {
    /// The file to write, in the format of its extension [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// ron, json, codes, dat, txt (Rush Hour lines), boards (without numbers), maze, tmx, csv or traces
    #[arg(long)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub guard: Guard,
}

/// A place that was found writable, with a known format.
pub struct Destination {
    path: Option<PathBuf>,
    pub format: Format,
    pub options: WriteOptions,
    guard: Guard,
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
        let (path, guard) = (path.map(Path::to_owned), self.guard.clone());
        Ok(Destination { path, format, options, guard })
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
    /// Reads the levels that will be written here. Their files' comments and art go with them.
    pub fn load(&mut self, files: &[PathBuf]) -> Result<Levels> {
        let levels = self.guard.load(files)?;
        self.options = self.options_for(&levels);
        self.foresee(0)?;
        Ok(levels)
    }

    /// Has `level` written in the letters that it was read with, if the format has letters.
    pub fn keep_letters(&mut self, level: &Level, letters: &Letters) {
        if self.has_letters() {
            self.options.keep_letters(level, letters);
        }
    }

    const fn has_letters(&self) -> bool {
        matches!(self.format, Format::Lines | Format::Boards)
    }

    fn options_for(&self, Levels { pack, letters }: &Levels) -> WriteOptions {
        let mut options = self.options.clone();
        for (level, letters) in pack.levels.iter().zip(letters).filter(|_| self.has_letters()) {
            letters.iter().for_each(|letters| options.keep_letters(level, letters));
        }
        options
    }

    /// Writes the picked levels of `files` here.
    pub fn copy(&mut self, files: &[PathBuf], picker: Picker) -> Result<Answer> {
        let mut writer = BatchWriter::new(self.format);
        let picked = self.guard.pick(files, picker.clone(), |level| writer.foresee(level))?;
        self.foresee(0)?;
        let is_plain =
            |input: &Input| input.with_source(|it| writer.can_rewrite(&[it])).unwrap_or(false);
        if picked.count > BATCH && picked.is_in_order && self.guard.inputs.iter().all(is_plain) {
            return self.copy_batches(picker, picked.without_levels(), writer);
        }
        let (levels, _) = picked.into_levels()?;
        self.options = self.options_for(&levels);
        self.write(&levels.pack)
    }

    /// Reads the inputs a second time, and writes as it reads.
    fn copy_batches(
        &self,
        mut picker: Picker,
        picked: Picked,
        mut writer: BatchWriter,
    ) -> Result<Answer> {
        let Picked { mut rest, count, .. } = picked;
        let read = |take: &mut dyn FnMut(Level, Option<Letters>)| {
            let mut take = |level, letters| {
                if picker.offer(&level).is_some() {
                    take(level, letters);
                }
            };
            self.guard.inputs.iter().try_for_each(|input| input.read_quietly(&mut take).map(drop))
        };
        output::write_pieces(self.path.as_deref(), &self.guard, |emit| {
            let bar = progress(count);
            in_batches(read, |batch| {
                let options = self.options_for(&batch);
                let rest = std::mem::replace(&mut rest, Pack::new(Vec::new()));
                let text = writer.write(&Pack { levels: batch.pack.levels, ..rest }, &options)?;
                bar.inc(batch.letters.len() as u64);
                bar.suspend(|| emit(text))
            })?;
            drop(bar);
            emit(writer.ending().to_owned())
        })?;
        self.path.iter().for_each(|path| say_written(count, "level", path));
        Ok(Answer::Yes)
    }

    /// Takes note of a file that what is written here was made from.
    pub fn rewrites(&mut self, input: Input) {
        self.guard.inputs.push(input);
    }

    /// Finds out before the work whether what `recipe` makes can be written here.
    pub fn check(&self, recipe: &Recipe) -> Result<()> {
        let count: u64 = recipe.sections.iter().map(|section| u64::from(section.count)).sum();
        let is_homeless = self.format == Format::Tmx && self.path.is_none() && count > 1;
        ensure!(!is_homeless, WriteError::NotOneLevel(count as usize));
        recipe.sections.iter().try_for_each(|section| self.format.check(section))?;
        self.foresee(count.min(MOST_FORESEEN) as usize)
    }

    /// Refuses before the work what the guard is sure to refuse after it. Of maps it looks at the
    /// first `count`.
    pub fn foresee(&self, count: usize) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        match self.format {
            Format::Tmx => {
                let maps = maps::files_for(path, count);
                self.guard.foresee(&maps.iter().map(PathBuf::as_path).collect::<Vec<_>>())
            }
            Format::Csv | Format::Traces => self.guard.check_report(&[path]),
            _ => self.guard.foresee(&[path]),
        }
    }

    pub fn write(&self, pack: &Pack) -> Result<Answer> {
        match &self.path {
            Some(path) => self.save(pack, "level", path, self.format)?,
            None => output::print(self.text(pack, self.format, false)?)?,
        }
        Ok(Answer::Yes)
    }

    /// Writes levels that took work to make. If the format cannot hold them, they are saved as RON.
    pub fn write_or_rescue(&self, pack: &Pack) -> Result<Answer> {
        self.write(pack).inspect_err(|error| {
            if error.is::<WriteError>() {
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

    fn text(&self, pack: &Pack, format: Format, is_in_place: bool) -> Result<String> {
        let options = WriteOptions { replaces_sources: is_in_place, ..self.options.clone() };
        let write = |sources: Vec<Source>| format.rewrite(pack, &options, &sources);
        Ok(busy("writing", || {
            self.guard.with_sources(|it| format.excerpt(pack, &options, it), write)
        })??)
    }

    fn save(&self, pack: &Pack, noun: &str, path: &Path, format: Format) -> Result<()> {
        let place = if format == Format::Tmx {
            busy("writing", || maps::write(path, pack, &self.options, &self.guard))?
        } else {
            let text = self.text(pack, format, self.guard.is_input(path))?;
            output::write(Some(path), text, &self.guard)?;
            path.to_owned()
        };
        say_written(pack.levels.len(), noun, &place);
        Ok(())
    }
}

fn say_written(count: usize, noun: &str, place: &Path) {
    say(format_args!("wrote {} to {}", counted(count, noun), place.display()));
}
