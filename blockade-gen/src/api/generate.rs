//! Making levels: a whole pack, one level, a step at a time, or without end.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::error::{Error, ErrorKind};
use super::options::Options;
use super::session::Playable;
use crate::builtin::{Level, Pack};
use crate::model::{Difficulty, Entry, Field, PackLevel, Recipe, RecipeError, Section, Span};
use crate::pipeline::{self, Cause};

/// Makes a recipe's pack: the same as the command does, on any platform and number of threads.
pub fn generate(recipe: &Recipe, options: &Options) -> Result<Pack, Error> {
    Generator::new(recipe)?.finish(options, |_| {})
}

/// The level that the recipe's pack has at `index`, from 0. It makes only what that level depends on.
pub fn generate_level(recipe: &Recipe, index: usize) -> Result<Level, Error> {
    Generator::new(recipe)?.level(index)
}

/// A `count` that gives each chapter of a section's campaign room.
pub fn campaign_count(section: &Section) -> Result<u32, Error> {
    Ok(section.campaign_count()?)
}

/// How far generation has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Progress {
    /// The levels made.
    pub done: usize,
    /// The levels to make in all.
    pub total: usize,
}

impl From<pipeline::Progress> for Progress {
    fn from(pipeline::Progress { done, total }: pipeline::Progress) -> Self {
        Self { done, total }
    }
}

/// What to change in a pack. An empty one only fills what is missing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Revision {
    /// A recipe in place of the pack's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Recipe>,
    /// Whether to make anew every level that is not the designer's.
    pub fresh: bool,
    /// The levels to make anew, counted from 1.
    pub replace: Vec<Span>,
    /// Whether to do the same with each level that a playtest found harder or easier than its score.
    pub replace_missed: bool,
    /// The scores of the replacements, in place of their sections' targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The optima of the replacements, in place of their sections' targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Span>,
}

/// A stored level that a revision drops. It is never one of the designer's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Departure {
    /// Its number in the stored pack, from 1.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// Its id.
    pub id: String,
    /// Why it leaves, in words.
    pub reason: String,
}

/// A pack in the making. Finishing, iterating or failing uses it up.
pub struct Generator {
    work: Option<Box<dyn Work>>,
    cancel: Arc<AtomicBool>,
    progress: Progress,
    departures: Vec<Departure>,
}

impl Generator {
    /// Checks a recipe, and gets ready to make its pack.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        Ok(Self::of(pipeline::Generator::<Level>::new(recipe)?))
    }

    /// The same for a program that leaves the other families' generators out of its binary. Each
    /// section must be of this family, and make new levels rather than variants.
    pub fn for_family<F: Playable>(recipe: &Recipe) -> Result<Self, Error>
    where
        Level: From<Entry<F>>,
    {
        for Section { family, original, .. } in &recipe.sections {
            let (field, what) = match original {
                _ if family.name() != F::NAME => (Field::Family, family.name()),
                Some(_) => (Field::Edits, "variants"),
                None => continue,
            };
            let reason =
                format!("only new {} levels can be made here, not {what}; change {field}", F::NAME);
            return Err(RecipeError::conflict(field, reason).into());
        }
        Ok(Self::of(pipeline::Generator::<Entry<F>>::fresh(recipe.clone())?))
    }

    /// Gets ready to bring a pack up to date with its recipe. A designer's level always stays.
    pub fn revising(pack: &Pack, revision: &Revision) -> Result<Self, Error> {
        let Revision { recipe, fresh, replace, replace_missed, difficulty, moves } =
            revision.clone();
        let revision =
            pipeline::Revision { recipe, fresh, replace, replace_missed, difficulty, moves };
        let work = pipeline::Generator::revising(pack, revision)?;
        let departures = work.departures().iter().map(|it| Departure {
            number: it.number,
            name: it.name.clone(),
            id: it.id.to_string(),
            reason: it.reason.to_string(),
        });
        Ok(Self { departures: departures.collect(), ..Self::of(work) })
    }

    fn of<L: PackLevel + Into<Level>>(work: pipeline::Generator<L>) -> Self {
        let (cancel, progress) = (Arc::default(), work.progress().into());
        let work = Box::new(work.cancel_on(Arc::clone(&cancel)));
        Self { work: Some(work), cancel, progress, departures: Vec::new() }
    }

    /// The flag that cancels it, and its [`Levels`], within one candidate. Any thread may set it.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.cancel)
    }

    /// The stored levels that a revision drops.
    pub fn departures(&self) -> &[Departure] {
        &self.departures
    }

    /// How far it has got.
    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// Evaluates one candidate, and says whether there is more to do.
    pub fn step(&mut self) -> Result<bool, Error> {
        let mut work = self.take()?;
        match work.step() {
            Ok(progress) => (self.progress, self.work) = (progress, Some(work)),
            Err(cause) => {
                // A cancelled run makes nothing more, and hands over what is finished.
                self.cancel.store(true, std::sync::atomic::Ordering::Relaxed);
                let partial =
                    work.run(1, &mut |_| {}).map_or_else(|it| it.partial, |it| Some(it.into()));
                return Err(Error { partial, ..cause.into() });
            }
        }
        Ok(self.progress.done < self.progress.total)
    }

    /// Makes the rest of the pack, and calls `report` on this thread after each level.
    pub fn finish(
        &mut self,
        options: &Options,
        mut report: impl FnMut(Progress),
    ) -> Result<Pack, Error> {
        self.take()?.run(options.threads(), &mut |progress| {
            self.progress = progress;
            report(progress);
        })
    }

    /// The pack's levels one by one, and then ever more.
    pub fn levels(&mut self) -> Result<Levels, Error> {
        Ok(self.take()?.levels())
    }

    /// The level at `index` of those, from 0.
    pub fn level(&mut self, index: usize) -> Result<Level, Error> {
        let last = self.levels()?.take(index.saturating_add(1)).last();
        last.unwrap_or_else(|| Err(Cause::Cancelled.into()))
    }

    fn take(&mut self) -> Result<Box<dyn Work>, Error> {
        let used_up = || Error::new(ErrorKind::UsedUp, "the generator has finished or failed");
        self.work.take().ok_or_else(used_up)
    }
}

/// An endless supply of levels, none repeated. It ends only after an error. A ramp is sorted, so its
/// first level comes only when the whole ramp is made; a flat curve gives each as soon as it is.
pub struct Levels(Box<dyn Iterator<Item = Result<Level, Error>> + Send>);

impl Iterator for Levels {
    type Item = Result<Level, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// The pipeline's generator, of all families or of one.
trait Work: Send {
    fn step(&mut self) -> Result<Progress, Cause>;
    fn run(
        self: Box<Self>,
        threads: usize,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Pack, Error>;
    fn levels(self: Box<Self>) -> Levels;
}

impl<L: PackLevel + Into<Level>> Work for pipeline::Generator<L> {
    fn step(&mut self) -> Result<Progress, Cause> {
        Self::step(self).map(Progress::from)
    }

    fn run(
        self: Box<Self>,
        _threads: usize,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Pack, Error> {
        let work = *self;
        #[cfg(feature = "threads")]
        let work = work.threads(_threads);
        work.run(|progress| report(progress.into())).map(of_any_family).map_err(|error| Error {
            partial: Some(of_any_family(*error.partial).into()),
            ..error.cause.into()
        })
    }

    fn levels(self: Box<Self>) -> Levels {
        Levels(Box::new(Self::levels(*self).map(|level| Ok(level?.into()))))
    }
}

fn of_any_family(pack: Pack<impl Into<Level>>) -> Pack {
    let Pack { format, generator, recipe, meta, levels } = pack;
    Pack { format, generator, recipe, meta, levels: levels.into_iter().map(Into::into).collect() }
}
