//! Reading what a `FILE` argument names: a file, standard input, or the argument itself.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail, ensure};
use blockade_gen::formats::{Folder, Format, Letters, Loaded, ReadErrorKind, Source};
use blockade_gen::{Fingerprint, Level, Meta, Pack, PackLevel};

use crate::batch::{Levels, in_batches};
use crate::{terminal, text};

/// The most warnings that are spelt out for one file.
const MOST_WARNINGS: usize = 10;

/// What `--player` says, which holds for every file of a run.
pub static PLAYER: OnceLock<Option<String>> = OnceLock::new();

/// One `FILE`.
#[derive(Clone)]
pub struct Input {
    /// What messages call it.
    pub name: String,
    /// `None` for a long file, which is read from `path` each time, so that only one is in memory.
    held: Option<String>,
    /// Where it is behind any links, if it is a file that will still be there afterwards.
    pub path: Option<PathBuf>,
    folder: Option<OnDisk>,
}

/// The folder of a map, from which it refers to its tilesets.
#[derive(Clone, Debug)]
pub struct OnDisk(pub PathBuf);

impl Folder for OnDisk {
    fn read(&self, path: &str) -> Option<String> {
        let file = Some(self.0.join(path)).filter(|file| file.is_file())?;
        text::read(File::open(file).ok()?).ok()
    }
}

/// What some `FILE`s have beside their levels.
pub struct Rest {
    /// It has a recipe only if there was one file.
    pub pack: Pack,
    /// The names of the files that end inside a level.
    pub cut_off: Vec<String>,
}

impl Input {
    pub fn open(argument: &Path) -> Result<Self> {
        let typed = argument.to_string_lossy();
        if typed == "-" {
            let name = "standard input";
            return Ok(Self::of_text(name, text::read(io::stdin()).context(name)?));
        }
        if !argument.exists() {
            if let Some(Format::Codes | Format::Lines) = Format::of(&typed) {
                return Ok(Self::of_text("the argument", typed.into_owned()));
            }
            bail!(
                "{typed}: there is no such file, and it is not a level code or a Rush Hour board"
            );
        }
        let file = File::open(argument).context(typed.to_string())?;
        let length = file.metadata()?.len();
        text::check_length(length).context(typed.to_string())?;
        let unread = Self { held: None, ..Self::of_file(argument, String::new()) };
        if length > text::SHORT && unread.path.is_some() {
            return Ok(unread);
        }
        Ok(Self { held: Some(text::read(file).context(typed.to_string())?), ..unread })
    }

    fn of_text(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), held: Some(text), path: None, folder: None }
    }

    pub fn of_file(file: &Path, text: String) -> Self {
        let path = file.canonicalize().ok().filter(|path| path.is_file());
        let folder = Some(OnDisk(file.with_file_name("")));
        Self { path, folder, ..Self::of_text(&file.to_string_lossy(), text) }
    }

    /// Its text, which is borrowed unless the file is long.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        let read = |path| text::read(File::open(path)?);
        match (&self.held, &self.path) {
            (None, Some(path)) => Ok(read(path).context(self.name.clone())?.into()),
            (held, _) => Ok(held.as_deref().unwrap_or_default().into()),
        }
    }

    /// `text` as if it were in this file.
    pub fn source<'a>(&'a self, text: &'a str) -> Source<'a> {
        let mut source = Source::new(text);
        source.player = PLAYER.get().and_then(Option::as_deref);
        source.folder = self.folder.as_ref().map(|folder| folder as _);
        source
    }

    pub fn with_source<T>(&self, work: impl FnOnce(Source) -> T) -> Result<T> {
        Ok(work(self.source(&self.text()?)))
    }

    /// Gives `take` each level in turn, without keeping any, and returns the rest of the pack.
    pub fn stream(&self, take: impl FnMut(Level, Option<Letters>)) -> Result<Pack> {
        let (loaded, players) = terminal::busy("reading", || self.read_with_players(take))?;
        Ok(self.report(loaded, players).pack)
    }

    /// The same, but it says nothing about the file.
    pub fn read_quietly(&self, take: &mut dyn FnMut(Level, Option<Letters>)) -> Result<Loaded> {
        self.with_source(|source| source.read_each(take))?.context(self.name.clone())
    }

    /// The same, and it gives the cars that were taken for red.
    fn read_with_players(
        &self,
        mut take: impl FnMut(Level, Option<Letters>),
    ) -> Result<(Loaded, BTreeSet<String>)> {
        let mut players = BTreeSet::new();
        let loaded = self.read_quietly(&mut |level, letters| {
            if let Some(player) = letters.as_ref().map(Letters::player)
                && !players.contains(player)
            {
                players.insert(player.to_owned());
            }
            take(level, letters);
        })?;
        Ok((loaded, players))
    }

    /// Says what was passed over, and which cars were taken for red, unless that was always `A`.
    fn report(&self, loaded: Loaded, players: BTreeSet<String>) -> Rest {
        let (name, Loaded { pack, warnings, unlisted_warnings, .. }) = (&self.name, loaded);
        for warning in warnings.iter().take(MOST_WARNINGS) {
            terminal::say(format_args!("warning: {name}: {warning}"));
        }
        if let more @ 1.. = (warnings.len() + unlisted_warnings).saturating_sub(MOST_WARNINGS) {
            terminal::say(format_args!("warning: {name}: and {more} more"));
        }
        if players.iter().any(|player| player != "A") {
            let players = Vec::from_iter(players).join(" or ");
            terminal::say(format_args!("{name}: took {players} for the red car"));
        }
        let cut_off = warnings.iter().filter(|it| it.kind == ReadErrorKind::CutOff);
        Rest { pack, cut_off: cut_off.map(|_| name.clone()).collect() }
    }
}

/// The files of all `arguments`. A folder stands for its Tiled maps.
pub fn open_all(arguments: &[impl AsRef<Path>]) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for argument in arguments.iter().map(AsRef::as_ref) {
        if !argument.is_dir() {
            inputs.push(Input::open(argument)?);
            continue;
        }
        let name = argument.display();
        let maps = maps_in(argument).context(name.to_string())?;
        ensure!(
            !maps.is_empty(),
            "{name}: it is a folder with no Tiled maps; name the files in it"
        );
        for map in maps {
            inputs.push(Input::open(&map)?);
        }
    }
    Ok(inputs)
}

/// Gives `take` the levels of all `inputs`, one after another, without keeping any.
pub fn read_each(inputs: &[Input], mut take: impl FnMut(Level, Option<Letters>)) -> Result<Rest> {
    let mut read = |input: &Input| {
        input.read_with_players(&mut take).map(|(loaded, players)| input.report(loaded, players))
    };
    if let [only] = inputs {
        return read(only);
    }
    let mut all = Rest { pack: Pack::new(Vec::new()), cut_off: Vec::new() };
    for input in inputs {
        let more = read(input)?;
        merge_meta(&mut all.pack.meta, more.pack.meta, input);
        all.cut_off.extend(more.cut_off);
    }
    Ok(all)
}

/// A pack has one `meta`, so one that is merged from several takes the first.
pub fn merge_meta(merged: &mut Option<Meta>, own: Option<Meta>, input: &Input) {
    if let Some(own) = own
        && *merged.get_or_insert_with(|| own.clone()) != own
    {
        let name = &input.name;
        terminal::say(format_args!("warning: {name}: its `meta` gives way to an earlier file's"));
    }
}

/// The identity of each level of `arguments`, for `--exclude`.
pub fn identities(arguments: &[PathBuf], threads: usize) -> Result<Vec<Fingerprint>> {
    let mut identities = Vec::new();
    for input in open_all(arguments)? {
        let identify = |batch: Levels| {
            let keep = |identity| {
                identities.push(identity);
                Ok(())
            };
            batch.pack.for_each_level(threads, |_, level| level.identity().puzzle, keep)
        };
        in_batches(|take| input.stream(take), identify)?;
    }
    Ok(identities)
}

pub fn is_map(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx")) && !path.is_dir()
}

/// The maps of a folder, in the order of their names.
pub fn maps_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    // A map in JSON beside one of the same name in XML is an export of it.
    let is_json_map = |path: &Path| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmj"))
            && !path.with_extension("tmx").exists()
    };
    paths.retain(|path| is_map(path) || is_json_map(path));
    paths.sort();
    Ok(paths)
}
