//! What `solve`, `rate` and `verify` share: a search of every level, with a report on each.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use blockade_gen::api::{Move, Options, Status};
use blockade_gen::engine::search::Budget;
use blockade_gen::formats::Letters;
use blockade_gen::{Level, Pack, PackLevel};
use clap::Args;
use serde::Serialize;

use crate::batch::{Levels, in_batches};
use crate::destination::DestinationArgs;
use crate::input::{self, Input};
use crate::{Answer, output, terminal};

#[derive(Args)]
pub struct ReportArgs {
    /// Levels in any format, a level code, a Rush Hour board, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    /// The work that each search may do before it gives up; a unit takes up to 32 bytes
    #[arg(long, value_name = "WORK", default_value_t = Budget::DEFAULT_WORK)]
    budget: u64,
}

/// A level to report on.
pub struct Subject<'a> {
    pub level: &'a Level,
    /// Its place in its batch.
    pub index: usize,
    pub letters: Option<&'a Letters>,
    pub budget: Budget,
}

impl Subject<'_> {
    pub const fn options(&self) -> Options {
        Options { budget: Some(self.budget.left()), threads: None }
    }

    /// Moves in words, or in the letters that the user typed.
    pub fn spell(&self, moves: &[impl Into<Move> + Clone]) -> Vec<String> {
        let spell = |step: Move| match (step, self.letters) {
            (Move::Traffic(step), Some(letters)) => letters.notation(step),
            _ => step.to_string(),
        };
        moves.iter().cloned().map(Into::into).map(spell).collect()
    }
}

/// What a command found out about one level.
pub trait Finding: Serialize {
    fn answer(&self) -> Answer;

    /// For people: the rest of the level's own line, then any lines under it.
    fn lines(&self) -> Vec<String>;
}

/// The answer that a search's `status` gives.
pub fn answer_of(status: Status) -> Answer {
    if status == Status::Solved { Answer::Yes } else { Answer::No }
}

/// The lines on a search: those on what it `found`, or else why it found nothing.
pub fn lines_of(status: Status, found: impl FnOnce() -> Vec<String>) -> Vec<String> {
    match status {
        Status::Solved => found(),
        Status::Unsolvable => vec!["unsolvable".into()],
        Status::GaveUp => vec!["gave up at the search's limit; raise --budget".into()],
    }
}

/// How many levels were reported on, and for how many the answer was no.
#[derive(Default)]
pub struct Tally {
    pub levels: usize,
    pub failed: usize,
    /// The names of the files that end inside a level.
    pub cut_off: Vec<String>,
}

impl Tally {
    pub fn answer(&self) -> Answer {
        if self.failed == 0 { Answer::Yes } else { Answer::No }
    }
}

impl ReportArgs {
    /// Whether `to` is for the levels themselves rather than for a report.
    pub const fn writes_levels(&self, to: &DestinationArgs) -> bool {
        !self.json && (to.output.is_some() || to.format.is_some())
    }

    /// Prints a report on each level. `finder` is shown each batch, and gives what reports on it.
    pub fn print<F: Finding, Find: Fn(Subject) -> Result<F> + Sync>(
        &self,
        threads: usize,
        finder: impl FnMut(&Pack) -> Find,
    ) -> Result<Tally> {
        self.report(&input::open_all(&self.files)?, threads, finder, output::print)
    }

    /// The same, but `-o` takes the JSON, or without `--json` the levels as they are now proven.
    pub fn print_or_write<F: Finding>(
        &self,
        to: &DestinationArgs,
        threads: usize,
        find: impl Fn(Subject) -> Result<F> + Sync,
    ) -> Result<Answer> {
        ensure!(!self.json || to.format.is_none(), "--json cannot go with --format");
        if to.output.is_none() && to.format.is_none() {
            return Ok(self.print(threads, |_| &find)?.answer());
        }
        if self.writes_levels(to) {
            return self.store_proofs(to, threads);
        }
        let mut guard = to.guard.clone();
        guard.inputs = input::open_all(&self.files)?;
        output::check_report(to.output.as_deref(), &guard)?;
        let tally = output::write_pieces(to.output.as_deref(), &guard, |emit| {
            self.report(&guard.inputs, threads, |_| &find, emit)
        })?;
        Ok(tally.answer())
    }

    fn report<F: Finding, Find: Fn(Subject) -> Result<F> + Sync>(
        &self,
        inputs: &[Input],
        threads: usize,
        mut finder: impl FnMut(&Pack) -> Find,
        mut emit: impl FnMut(String) -> Result<()>,
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        let report = |Levels { pack, letters }| {
            let (find, before) = (finder(&pack), tally.levels);
            let bar = terminal::progress(before + pack.levels.len()).with_position(before as u64);
            let work = |index: usize, level: &Level| {
                let (budget, number) = (Budget::new(self.budget), before + index + 1);
                let found =
                    find(Subject { level, index, letters: letters[index].as_ref(), budget });
                let found = found.with_context(|| format!("level {number}"))?;
                let text = if self.json { json(&found)? } else { text(number, level, &found) };
                anyhow::Ok((found.answer(), text))
            };
            pack.for_each_level(threads, work, |found| {
                let (answer, text) = found?;
                tally.levels += 1;
                tally.failed += usize::from(answer == Answer::No);
                bar.inc(1);
                bar.suspend(|| emit(text))
            })
        };
        match in_batches(|take| input::read_each(inputs, take), report) {
            Ok(rest) => Ok(Tally { cut_off: rest.cut_off, ..tally }),
            // A reader that has seen enough must not turn a failure into a success.
            Err(error) if error.is::<output::Closed>() && tally.failed > 0 => Ok(tally),
            Err(error) => Err(error),
        }
    }

    fn store_proofs(&self, to: &DestinationArgs, threads: usize) -> Result<Answer> {
        let mut destination = to.open(threads)?;
        let pack = destination.load(&self.files)?.pack;
        destination.foresee(pack.levels.len())?;
        let (bar, mut proven, mut unproven) =
            (terminal::progress(pack.levels.len()), vec![], vec![]);
        let prove = |index: usize, level: &Level| {
            let mut level = level.clone();
            level.prove(&mut Budget::new(self.budget)).solved().map(|_| level).ok_or(index + 1)
        };
        pack.for_each_level(threads, prove, |level| {
            bar.inc(1);
            level.map_or_else(|number| unproven.push(number), |level| proven.push(level));
            anyhow::Ok(())
        })?;
        drop(bar);
        if unproven.is_empty() {
            return destination.write_or_rescue(&Pack { levels: proven, ..pack });
        }
        destination.give_up(format!("no win was found for levels {unproven:?}"), &Pack::new(proven))
    }
}

fn json(found: &impl Finding) -> Result<String> {
    Ok(serde_json::to_string(found)? + "\n")
}

fn text(number: usize, level: &Level, found: &impl Finding) -> String {
    let (mut lines, name) = (found.lines(), &level.info().name);
    for (row, line) in lines.iter_mut().enumerate() {
        let start = match row {
            0 if name.is_empty() => format!("level {number}: "),
            0 => format!("level {number} ({name}): "),
            _ => "  ".into(),
        };
        *line = blockade_gen::draw::printable(&(start + line)) + "\n";
    }
    lines.concat()
}
