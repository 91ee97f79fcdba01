//! What the formats share that write a level at a time.

use blockade_engine::traffic;

use crate::builtin::Level;
use crate::formats::WriteError;
use crate::model::parallel;

/// Each level as `write` has it, unless that gives a reason why `format` cannot hold one.
pub fn each_level<T: Send>(
    levels: &[Level],
    format: &'static str,
    threads: usize,
    write: impl Fn(&Level) -> Result<T, String> + Sync,
) -> Result<Vec<T>, WriteError> {
    let written = (1..).zip(parallel::map(levels, threads, write));
    written
        .map(|(level, it)| it.map_err(|reason| WriteError::Level { level, format, reason }))
        .collect()
}

pub fn traffic_of(level: &Level) -> Result<&traffic::Level, String> {
    match level {
        Level::Traffic(entry) => Ok(&entry.puzzle),
        other => Err(format!("it is of the {} family, not traffic", other.kind())),
    }
}
