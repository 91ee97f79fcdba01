//! The one check on every write: that it loses nothing that a person made.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use blockade_gen::Level;
use blockade_gen::formats::{Handiwork, Loss, Source};
use clap::Args;

use crate::batch::Levels;
use crate::input::{self, Input};
use crate::picks::{Picked, Picks};

const WAY_OUT: &str = "write to another file, or give --force";

/// What a command has read, and whether it may destroy work.
#[derive(Args, Clone, Default)]
pub struct Guard {
    /// Write even if that loses a designer's levels, edits or pins
    #[arg(long)]
    force: bool,
    #[arg(skip)]
    pub inputs: Vec<Input>,
}

impl Guard {
    /// The levels of all `arguments`, which become inputs.
    pub fn load(&mut self, arguments: &[PathBuf]) -> Result<Levels> {
        Ok(self.pick(arguments, Picks::default(), |_| {})?.into_levels()?.0)
    }

    /// The same for some of the levels, each of which `notice` is shown.
    pub fn pick(
        &mut self,
        arguments: &[PathBuf],
        picks: Picks,
        notice: impl FnMut(&Level),
    ) -> Result<Picked> {
        let inputs = input::open_all(arguments)?;
        let picked = picks.read(&inputs, notice)?;
        self.inputs.extend(inputs);
        Ok(picked)
    }

    pub fn sources(&self) -> Vec<Source<'_>> {
        self.inputs.iter().map(Input::source).collect()
    }

    pub fn is_input(&self, path: &Path) -> bool {
        let path = path.canonicalize().ok();
        path.is_some() && self.inputs.iter().any(|input| input.path == path)
    }

    /// Refuses to let the files at `paths` give way to files with the texts `new`, if that would
    /// lose something that is neither in those nor in an input that stays.
    pub fn check(&self, paths: &[&Path], new: &[Source]) -> Result<()> {
        self.judge(paths, new, |_| true)
    }

    /// Refuses before the work what [`check`](Self::check) would refuse after it, even if all of the
    /// inputs were written and every map kept its art.
    pub fn foresee(&self, paths: &[&Path]) -> Result<()> {
        self.judge(paths, &self.sources(), |loss| !loss.is_art)
    }

    fn judge(&self, paths: &[&Path], new: &[Source], counts: fn(&&Loss) -> bool) -> Result<()> {
        for path in paths.iter().filter(|_| !self.force) {
            let is_too_long =
                path.metadata().is_ok_and(|it| input::check_length(it.len()).is_err());
            ensure!(
                !is_too_long,
                "{} is too large to check for a designer's work; {WAY_OUT}",
                path.display()
            );
        }
        let old: Vec<_> = paths.iter().filter(|_| !self.force).filter_map(|it| open(it)).collect();
        let mut work = Handiwork::default();
        old.iter().for_each(|file| work.add(&file.name, file.source()));
        let (replaced, staying): (Vec<_>, Vec<_>) = (self.inputs.iter())
            .filter(|input| input.path.is_some())
            .partition(|input| old.iter().any(|file| file.path == input.path));
        new.iter().for_each(|&source| work.found_in(source));
        staying.iter().for_each(|input| work.found_in(input.source()));
        let mut losses = work.losses().filter(counts);
        if let Some(loss) = losses.next() {
            match losses.count() {
                0 => bail!("{loss}; {WAY_OUT}"),
                more => bail!("{loss}, and {more} more; {WAY_OUT}"),
            }
        }
        // Whoever made the levels, nobody means to trade them for a report on them.
        if let Some(Input { name, .. }) = replaced.first() {
            let has_levels = new.iter().any(|source| source.read_each(|_, _| {}).is_ok());
            ensure!(has_levels, "writing {name} would lose the levels read from it; {WAY_OUT}");
        }
        Ok(())
    }
}

/// The file that a write would replace. It is judged even if it is not all text.
fn open(path: &Path) -> Option<Input> {
    if !path.is_file() {
        return None;
    }
    Input::open(path).ok().or_else(|| {
        Some(Input::of_file(path, String::from_utf8_lossy(&fs::read(path).ok()?).into_owned()))
    })
}
