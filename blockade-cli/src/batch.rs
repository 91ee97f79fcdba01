//! Working through any number of levels, a few thousand at a time.

use anyhow::Result;
use blockade_gen::formats::Letters;
use blockade_gen::{Level, Pack};

pub const BATCH: usize = 4096;
/// The most levels for work that needs them all in memory.
pub const MOST_HELD: usize = 100_000;

/// Levels that are in memory together.
pub struct Levels {
    pub pack: Pack,
    /// For each level, the letters of its cars if it was typed as a Rush Hour board.
    pub letters: Vec<Option<Letters>>,
}

impl Levels {
    pub const fn new() -> Self {
        Self { pack: Pack::new(Vec::new()), letters: Vec::new() }
    }

    pub fn push(&mut self, level: Level, letters: Option<Letters>) {
        self.pack.levels.push(level);
        self.letters.push(letters);
    }
}

/// Gives `take` the levels that `read` hands over, in batches. The last batch waits until `read` has
/// succeeded, so nothing comes of a short file with a fault.
pub fn in_batches<T>(
    read: impl FnOnce(&mut dyn FnMut(Level, Option<Letters>)) -> Result<T>,
    mut take: impl FnMut(Levels) -> Result<()>,
) -> Result<T> {
    let (mut batch, mut taken) = (Levels::new(), Ok(()));
    let rest = read(&mut |level, letters| {
        if batch.letters.len() == BATCH {
            taken = take(std::mem::replace(&mut batch, Levels::new()));
        }
        if taken.is_ok() {
            batch.push(level, letters);
        }
    })?;
    taken.and_then(|()| take(batch)).map(|()| rest)
}
