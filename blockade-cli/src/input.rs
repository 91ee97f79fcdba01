//! Reading what a `FILE` argument names: a file, standard input, or the argument itself.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use blockade_gen::formats::{self, Format, Letters, Warning};
use blockade_gen::{Level, Pack};

use crate::{maps, terminal};

const LIMIT_MIB: u64 = 256;

/// The text of one `FILE`.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub text: String,
}

/// The levels of some `FILE`s.
pub struct Levels {
    /// It has a recipe only if there was one file.
    pub pack: Pack,
    /// For each level, the letters of its cars if it was typed as a Rush Hour board.
    pub letters: Vec<Option<Letters>>,
}

impl Input {
    pub fn open(argument: &Path) -> Result<Self> {
        let typed = argument.to_string_lossy();
        if typed == "-" {
            return Self::of_stream("standard input", io::stdin());
        }
        if !argument.exists() {
            if let Some(Format::Codes | Format::Lines) = Format::of(&typed) {
                return Ok(Self { name: "the argument".into(), text: typed.into_owned() });
            }
            bail!(
                "{typed}: there is no such file, and it is not a level code or a Rush Hour board"
            );
        }
        let file = File::open(argument).context(typed.to_string())?;
        check_length(file.metadata()?.len()).context(typed.to_string())?;
        Self::of_stream(&typed, file)
    }

    fn of_stream(name: &str, stream: impl Read) -> Result<Self> {
        let text = read_text(stream).context(name.to_owned())?;
        Ok(Self { name: name.to_owned(), text })
    }

    pub fn levels(&self) -> Result<Levels> {
        let loaded = formats::read(&self.text).context(self.name.clone())?;
        self.warn(&loaded.warnings);
        let mut letters: Vec<_> = loaded.letters.into_iter().map(Some).collect();
        letters.resize(loaded.pack.levels.len(), None);
        Ok(Levels { pack: loaded.pack, letters })
    }

    fn warn(&self, warnings: &[Warning]) {
        for warning in warnings {
            terminal::say(format_args!("warning: {}: {warning}", self.name));
        }
    }
}

/// The levels of all `arguments`, one after another.
pub fn load(arguments: &[impl AsRef<Path>]) -> Result<Levels> {
    let files = arguments.iter().map(|argument| files_of(argument.as_ref()));
    let files = files.collect::<Result<Vec<_>>>()?.concat();
    if let [only] = &files[..] {
        return Input::open(only)?.levels();
    }
    let mut all = Levels { pack: Pack::new(Vec::new()), letters: Vec::new() };
    for file in files {
        let more = Input::open(&file)?.levels()?;
        all.pack.levels.extend(more.pack.levels);
        all.letters.extend(more.letters);
    }
    Ok(all)
}

/// Gives `take` each level of `argument` in turn, without keeping any.
pub fn stream(argument: &Path, mut take: impl FnMut(Level)) -> Result<()> {
    for file in files_of(argument)? {
        let input = Input::open(&file)?;
        let warnings = terminal::busy("reading", || formats::read_each(&input.text, &mut take));
        input.warn(&warnings.context(input.name.clone())?);
    }
    Ok(())
}

/// A folder stands for its Tiled maps.
fn files_of(argument: &Path) -> Result<Vec<PathBuf>> {
    if !argument.is_dir() {
        return Ok(vec![argument.to_owned()]);
    }
    let name = argument.display();
    let maps = maps::inside(argument).context(name.to_string())?;
    ensure!(!maps.is_empty(), "{name}: it is a folder with no Tiled maps; name the files in it");
    Ok(maps)
}

fn check_length(bytes: u64) -> Result<()> {
    ensure!(bytes <= LIMIT_MIB << 20, "it is past the limit of {LIMIT_MIB} MiB a file; split it");
    Ok(())
}

fn read_text(stream: impl Read) -> Result<String> {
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
