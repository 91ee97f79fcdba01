//! Reading what a `FILE` argument names: a file, standard input, or the argument itself.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail, ensure};
use blockade_gen::formats::{
    Folder, Format, Letters, Loaded, ReadError, ReadErrorKind, Source, Warning,
};
use blockade_gen::{Level, Meta, Pack};

use crate::terminal;

const LIMIT_MIB: u64 = 256;
/// The most warnings that are spelt out for one file.
const MOST_WARNINGS: usize = 10;

/// What `--player` says, which holds for every file of a run.
pub static PLAYER: OnceLock<Option<String>> = OnceLock::new();

/// The text of one `FILE`.
#[derive(Clone)]
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub text: String,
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
        read_text(File::open(file).ok()?).ok()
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
            return Ok(Self::of_text(name, read_text(io::stdin()).context(name)?));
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
        check_length(file.metadata()?.len()).context(typed.to_string())?;
        Ok(Self::of_file(argument, read_text(file).context(typed.to_string())?))
    }

    fn of_text(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, path: None, folder: None }
    }

    pub fn of_file(file: &Path, text: String) -> Self {
        let path = file.canonicalize().ok().filter(|path| path.is_file());
        let folder = Some(OnDisk(file.with_file_name("")));
        Self { path, folder, ..Self::of_text(&file.to_string_lossy(), text) }
    }

    pub fn source(&self) -> Source<'_> {
        let mut source = Source::new(&self.text);
        source.player = PLAYER.get().and_then(Option::as_deref);
        source.folder = self.folder.as_ref().map(|folder| folder as _);
        source
    }

    /// Gives `take` each level in turn, without keeping any, and returns the rest of the pack.
    pub fn stream(&self, take: impl FnMut(Level, Option<Letters>)) -> Result<Pack> {
        Ok(self
            .read_each(|take| terminal::busy("reading", || self.source().read_each(take)), take)?
            .pack)
    }

    /// Has `read` hand the levels to `take`, then says what there is to say about the file.
    fn read_each(
        &self,
        read: impl FnOnce(&mut dyn FnMut(Level, Option<Letters>)) -> Result<Loaded, ReadError>,
        mut take: impl FnMut(Level, Option<Letters>),
    ) -> Result<Rest> {
        let mut players = BTreeSet::new();
        let mut take = |level, letters: Option<Letters>| {
            let player = letters.as_ref().map(Letters::player);
            players.extend(player.filter(|&it| !players.contains(it)).map(str::to_owned));
            take(level, letters);
        };
        let Loaded { pack, warnings, .. } = read(&mut take).context(self.name.clone())?;
        self.report(&warnings, players);
        let cut_off = warnings.iter().filter(|it| it.kind == ReadErrorKind::CutOff);
        Ok(Rest { pack, cut_off: cut_off.map(|_| self.name.clone()).collect() })
    }

    /// Says what was passed over, and which cars were taken for red, unless that was always `A`.
    fn report(&self, warnings: &[Warning], players: BTreeSet<String>) {
        let name = &self.name;
        for warning in warnings.iter().take(MOST_WARNINGS) {
            terminal::say(format_args!("warning: {name}: {warning}"));
        }
        if let more @ 1.. = warnings.len().saturating_sub(MOST_WARNINGS) {
            terminal::say(format_args!("warning: {name}: and {more} more"));
        }
        if players.iter().any(|player| player != "A") {
            let players = Vec::from_iter(players).join(" or ");
            terminal::say(format_args!("{name}: took {players} for the red car"));
        }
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
    let mut read =
        |input: &Input| input.read_each(|take| input.source().read_each(take), &mut take);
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

/// Gives `take` each level of `argument` in turn, without keeping any.
pub fn stream(argument: &Path, mut take: impl FnMut(Level)) -> Result<()> {
    open_all(&[argument])?
        .iter()
        .try_for_each(|input| input.stream(|level, _| take(level)).map(drop))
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

pub fn check_length(bytes: u64) -> Result<()> {
    ensure!(bytes <= LIMIT_MIB << 20, "it is past the limit of {LIMIT_MIB} MiB a file; split it");
    Ok(())
}

pub fn read_text(stream: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    stream.take((LIMIT_MIB << 20) + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64)?;
    String::from_utf8(bytes).or_else(|error| {
        // Windows PowerShell redirects to UTF-16, which its byte order mark tells apart.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(error.as_bytes());
        let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        ensure!(!is_garbled, "line {line}: it is not UTF-8 text; save it as that");
        Ok(text.into_owned())
    })
}
