//! A generator that other threads can watch and cancel.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use blockade_gen::api::{self, Departure, Error, ErrorKind, Levels, Options, Progress};
use blockade_gen::{Level, Pack};

use crate::handle::{Handle, lock};

/// A generator that works for one thread at a time. All may watch or cancel it meanwhile.
pub struct Generator {
    handle: Handle<Work>,
    cancel: Arc<AtomicBool>,
    progress: Mutex<Progress>,
    departures: Vec<Departure>,
}

struct Work {
    generator: api::Generator,
    /// What the generator has become, once a level is asked of it.
    levels: Option<Levels>,
}

impl Generator {
    /// Shares `generator`.
    pub fn new(generator: api::Generator) -> Self {
        Self {
            cancel: generator.cancel_flag(),
            progress: Mutex::new(generator.progress()),
            departures: generator.departures().to_vec(),
            handle: Handle::new("generator", Work { generator, levels: None }),
        }
    }

    /// Evaluates one candidate, and says whether there is more to do.
    pub fn step(&self) -> Result<bool, Error> {
        self.handle.with(|Work { generator, .. }| {
            let more = generator.step()?;
            *lock(&self.progress) = generator.progress();
            Ok(more)
        })
    }

    /// Makes the rest of the pack.
    pub fn finish(&self, options: &Options) -> Result<Pack, Error> {
        self.handle.with(|work| work.generator.finish(options, |now| *lock(&self.progress) = now))
    }

    /// The level at `index` of the endless supply.
    pub fn level(&self, index: usize) -> Result<Level, Error> {
        self.handle.with(|work| work.generator.level(index))
    }

    /// The next level of the endless supply.
    pub fn next_level(&self) -> Result<Level, Error> {
        self.handle.with(|Work { generator, levels }| {
            let levels = match levels {
                Some(levels) => levels,
                None => levels.insert(generator.levels()?),
            };
            let ended = || Err(Error::new(ErrorKind::UsedUp, "the generator has failed"));
            levels.next().unwrap_or_else(ended)
        })
    }

    /// How far the pack has got.
    pub fn progress(&self) -> Result<Progress, Error> {
        self.handle.check_open().map(|()| *lock(&self.progress))
    }

    /// The stored levels that a revision drops.
    pub fn departures(&self) -> Result<&[Departure], Error> {
        self.handle.check_open().map(|()| &self.departures[..])
    }

    /// Has the running or the next call fail, within one candidate.
    pub fn cancel(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    /// Cancels and frees it.
    pub fn close(&self) {
        self.cancel();
        self.handle.close();
    }
}
