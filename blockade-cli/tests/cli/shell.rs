//! Runs the command in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use blockade_gen::Pack;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_blockade");

/// Options that make small ice levels quickly.
pub const QUICK: &str = "--with none --moves 4..8 --size 6x6 --effort 1";

/// A file of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

pub struct Shell(TempDir);

/// How a run ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub messages: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a copy of each file in `tests/data/reported/FOLDER`.
    pub fn reported(folder: &str) -> Self {
        let (shell, folder) = (Self::new(), repository("tests/data/reported").join(folder));
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap()) {
            if file.path().is_file() {
                fs::write(shell.0.path().join(file.file_name()), fs::read(file.path()).unwrap())
                    .unwrap();
            }
        }
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|why| panic!("{name}: {why}"))
    }

    pub fn pack(&self, name: &str) -> Pack {
        blockade_gen::formats::read(&self.read(name)).unwrap().pack
    }

    /// Replaces the first `old` of a file, which must have it.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no {old:?} in\n{text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// The names in a folder, hidden ones too.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `blockade` with these arguments, none of which has a space.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs it with a file as standard input.
    pub fn run_on(&self, name: &str, arguments: &str) -> Ran {
        let input = fs::File::open(self.path(name)).unwrap();
        self.command(arguments).stdin(input).output().unwrap().into()
    }

    /// The standard output of a run that must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        self.run(arguments).ends(0, &[]).out
    }

    /// Runs a script that finds `blockade` on its path, and stops at its first failure.
    #[cfg(unix)]
    pub fn script(&self, script: &str) -> Ran {
        let folder = Path::new(BINARY).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).env("PATH", path).current_dir(self.0.path());
        shell.output().unwrap().into()
    }
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, messages] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!messages.contains("panicked"), "{messages}");
        Self { code: status.code(), out, messages }
    }
}

impl Ran {
    /// Asserts the exit code, and that standard error has each of `words`.
    #[track_caller]
    pub fn ends(self, code: i32, words: &[&str]) -> Self {
        let has_words = words.iter().all(|word| self.messages.contains(word));
        assert!(self.code == Some(code) && has_words, "wanted {code} and {words:?}: {self:#?}");
        self
    }

    /// Asserts that standard output has each of `words`.
    #[track_caller]
    pub fn prints(self, words: &[&str]) -> Self {
        assert!(words.iter().all(|word| self.out.contains(word)), "wanted {words:?}: {self:#?}");
        self
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }
}
