//! Running a generator, and writing what it makes.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use blockade_gen::{Departure, Generator, Level, Pack, PackLevel};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::destination::Destination;
use crate::flags::as_flags;
use crate::{Answer, terminal};

/// Runs `generator` with a progress bar, and writes its pack once `finish` has seen to it.
pub fn run(
    generator: Generator,
    destination: &Destination,
    threads: usize,
    finish: impl FnOnce(&mut Pack),
) -> Result<Answer> {
    let generator = generator.threads(threads).cancel_on(interruption()?);
    let bar = terminal::progress(generator.progress().total);
    let (departures, spared) = (generator.departures().to_vec(), generator.spared().to_vec());
    let made = generator.run(|progress| bar.set_position(progress.done as u64));
    drop(bar);
    match made {
        Ok(mut pack) => {
            finish(&mut pack);
            destination.write_or_rescue(&pack).inspect(|_| list(&departures, &spared, &pack))
        }
        Err(error) => destination.give_up(as_flags(&error), &error.partial),
    }
}

/// Says which levels have left `pack`, and which have stayed though they were to be replaced.
fn list(departures: &[Departure], spared: &[usize], pack: &Pack) {
    for number in spared {
        terminal::say(format_args!("kept level {number}: it is pinned, pasted in or edited"));
    }
    // With the same seed and generator, a level that is made anew may well be the same again.
    let ids: HashSet<_> =
        pack.levels.iter().take_while(|_| !departures.is_empty()).map(Level::id).collect();
    for Departure { number, name, reason, .. } in
        departures.iter().filter(|it| !ids.contains(&it.id))
    {
        terminal::say(format_args!("dropped level {number} ({name}): {reason}"));
    }
}

/// A flag that Ctrl-C or a polite kill sets, so that finished levels can be saved. A second one
/// ends the run at once.
fn interruption() -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_shutdown(signal, 1, Arc::clone(&flag))?;
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}
