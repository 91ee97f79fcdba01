//! The one check on every write: that it loses nothing that a person made.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use blockade_gen::formats::{Handiwork, Loss, Source};
use blockade_gen::{Level, Picker};
use clap::Args;

use crate::batch::Levels;
use crate::input::{self, Input};
use crate::picks::Picked;
use crate::text;

const WAY_OUT: &str = "write to another file, or give --force";

/// Shows its argument some texts, one at a time, as they may be too long to hold together.
pub type Texts<'a> = &'a dyn Fn(&mut dyn FnMut(Source)) -> Result<()>;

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
        Ok(self.pick(arguments, Picker::default(), |_| {})?.into_levels()?.0)
    }

    /// The same for some of the levels, each of which `notice` is shown.
    pub fn pick(
        &mut self,
        arguments: &[PathBuf],
        picker: Picker,
        notice: impl FnMut(&Level),
    ) -> Result<Picked> {
        let inputs = input::open_all(arguments)?;
        let picked = Picked::read(&inputs, picker, notice)?;
        self.inputs.extend(inputs);
        Ok(picked)
    }

    /// Gives `write` the inputs, from which it may keep comments and art. Of a long file it gets
    /// only the `excerpt`.
    pub fn with_sources<T>(
        &self,
        excerpt: impl Fn(&str) -> Cow<str>,
        write: impl FnOnce(Vec<Source>) -> T,
    ) -> Result<T> {
        let mut texts = Vec::new();
        for input in &self.inputs {
            let mut text = input.text()?;
            if let Cow::Owned(long) = &text {
                let short = excerpt(long);
                if short.len() < long.len() {
                    text = short.into_owned().into();
                }
            }
            texts.push(text);
        }
        Ok(write(self.inputs.iter().zip(&texts).map(|(input, text)| input.source(text)).collect()))
    }

    pub fn is_input(&self, path: &Path) -> bool {
        let path = path.canonicalize().ok();
        path.is_some() && self.inputs.iter().any(|input| input.path == path)
    }

    /// Refuses to let the files at `paths` give way to files with the texts `new`, if that would
    /// lose something that is neither in those nor in an input that stays.
    pub fn check(&self, paths: &[&Path], new: Texts) -> Result<()> {
        self.judge(paths, new, |_| true)
    }

    /// The same where the new files will hold no levels.
    pub fn check_report(&self, paths: &[&Path]) -> Result<()> {
        self.check(paths, &|_| Ok(()))
    }

    /// Refuses before the work what [`check`](Self::check) would refuse after it, even if all of the
    /// inputs were written and every map kept its art.
    pub fn foresee(&self, paths: &[&Path]) -> Result<()> {
        let new: Texts = &|show| self.inputs.iter().try_for_each(|it| it.with_source(&mut *show));
        self.judge(paths, new, |loss| !loss.is_art)
    }

    fn judge(&self, paths: &[&Path], new: Texts, counts: fn(&&Loss) -> bool) -> Result<()> {
        for path in paths.iter().filter(|_| !self.force) {
            let is_too_long = path.metadata().is_ok_and(|it| text::check_length(it.len()).is_err());
            ensure!(
                !is_too_long,
                "{} is too large to check for a designer's work; {WAY_OUT}",
                path.display()
            );
        }
        let (mut work, mut old) = (Handiwork::default(), Vec::new());
        for path in paths.iter().filter(|path| !self.force && path.is_file()) {
            old.extend(take_stock(path, &mut work));
        }
        let (replaced, staying): (Vec<_>, Vec<_>) = (self.inputs.iter())
            .filter(|input| input.path.is_some())
            .partition(|input| old.iter().any(|path| input.path.as_ref() == Some(path)));
        if work.losses().next().is_some() {
            new(&mut |source| work.found_in(source))?;
            staying.iter().try_for_each(|input| input.with_source(|it| work.found_in(it)))?;
        }
        let mut losses = work.losses().filter(counts);
        if let Some(loss) = losses.next() {
            match losses.count() {
                0 => bail!("{loss}; {WAY_OUT}"),
                more => bail!("{loss}, and {more} more; {WAY_OUT}"),
            }
        }
        // Whoever made the levels, nobody means to trade them for a report on them.
        if let Some(Input { name, .. }) = replaced.first() {
            let mut has_levels = false;
            new(&mut |source| has_levels = has_levels || source.read_each(|_, _| {}).is_ok())?;
            ensure!(has_levels, "writing {name} would lose the levels read from it; {WAY_OUT}");
        }
        Ok(())
    }
}

/// Adds the file that a write would replace to `work`, even if it is not all text, and gives where it
/// is behind any links.
fn take_stock(path: &Path, work: &mut Handiwork) -> Option<PathBuf> {
    let mut add = |file: Input| {
        file.with_source(|source| work.add(&file.name, source)).ok()?;
        file.path
    };
    Input::open(path).ok().and_then(&mut add).or_else(|| {
        add(Input::of_file(path, String::from_utf8_lossy(&fs::read(path).ok()?).into_owned()))
    })
}
