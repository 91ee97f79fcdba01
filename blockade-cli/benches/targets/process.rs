//! Runs whole processes and measures them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// What one process took, and what it printed.
pub struct Run {
    pub cpu: f64,
    pub wall: f64,
    pub megabytes: u64,
    pub output: String,
}

impl Run {
    pub fn cost(&self) -> String {
        format!("{:.3} s, {} MB", self.cpu, self.megabytes)
    }
}

/// A path for a file that a benchmark writes.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A file of this project's test data.
pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/data").join(name)
}

/// A file of other people's levels, which the project does not hold. It says so if it is absent.
pub fn shared(name: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    let path = std::env::var_os("BLOCKADE_SHARED").map_or_else(beside, PathBuf::from).join(name);
    if !path.exists() {
        println!("  skipped: there is no {name} under BLOCKADE_SHARED");
    }
    path.exists().then_some(path)
}

/// Runs `blockade` with some words, then some files, in the scratch folder.
pub fn blockade(words: &str, files: &[&Path]) -> Run {
    blockade_exiting(0, words, files)
}

/// The same for a run that should end with `code`.
pub fn blockade_exiting(code: i32, words: &str, files: &[&Path]) -> Run {
    run(command(words).args(files), code)
}

/// The same for a run that may end in any way, with its exit code.
pub fn blockade_however(words: &str) -> (Option<i32>, Run) {
    measure(&mut command(words))
}

fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blockade"));
    command.args(words.split(' '));
    command
}

/// Runs the peer whose command is in the environment variable `name`, if there is one.
pub fn peer(name: &str, last: impl AsRef<std::ffi::OsStr>) -> Option<Run> {
    let command = std::env::var(name).ok()?;
    let mut words = command.split_whitespace();
    Some(run(Command::new(words.next()?).args(words).arg(last), 0))
}

/// The quickest of several runs, for work so short that one run is mostly noise.
pub fn best(mut run: impl FnMut() -> Option<Run>) -> Option<Run> {
    let first = run()?;
    let more = if first.cpu < 1.0 { 4 } else { 0 };
    (0..more).filter_map(|_| run()).chain([first]).min_by(|a, b| a.cpu.total_cmp(&b.cpu))
}

fn run(command: &mut Command, code: i32) -> Run {
    let (ending, run) = measure(command);
    assert_eq!(ending, Some(code), "{command:?} failed");
    run
}

fn measure(command: &mut Command) -> (Option<i32>, Run) {
    let path = scratch("output");
    let output = std::fs::File::create(&path).unwrap();
    let start = Instant::now();
    let child =
        command.current_dir(scratch("")).stdout(output).stderr(Stdio::null()).spawn().unwrap();
    let used = child.wait4().unwrap();
    let wall = start.elapsed().as_secs_f64();
    let run = Run {
        cpu: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        wall,
        megabytes: used.rusage.maxrss / 1_000_000,
        output: std::fs::read_to_string(path).unwrap(),
    };
    (used.status.code(), run)
}
