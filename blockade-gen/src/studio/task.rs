//! Everything that searches, as data for another thread and as work that is done a piece at a time.

use std::iter::once;

use serde::{Deserialize, Serialize};

use super::document::{Studio, TextFile};
use super::drafting::{Draft, Locks, refusal};
use super::judging::{ANSWER_WORK, Answer, Answering, WallMapping, Walls};
use super::packs::{Measuring, Replacer, Replacing, Saved};
use super::search::{Brief, Offer, Offering, VariantKind};
use crate::api::Error;
use crate::model::{Band, Difficulty, Span};
use crate::pipeline::Target;

/// Work that takes searches. It depends on nothing but its fields. A `budget` is the work that each
/// search may do, by default 4 million, and a `state` is a document's.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "task", rename_all = "snake_case", deny_unknown_fields)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Task {
    /// All that is known of a draft, in stages.
    Answer { draft: Draft, budget: Option<u64> },
    /// What a wall more or less on each cell of a valid draft does to its optimum.
    Walls { draft: Draft, budget: Option<u64> },
    /// `count` tight levels, by default 3, that keep what is locked and meet the targets that are given.
    /// With neither they are easy or medium. Another `seed` gives others.
    Finish {
        draft: Draft,
        locks: Option<Locks>,
        moves: Option<Span>,
        difficulty: Option<Difficulty>,
        allow_dead_ends: Option<bool>,
        count: Option<u32>,
        seed: Option<u32>,
    },
    /// `count` variants of a solvable draft, by default 6, that keep what is locked.
    Variants {
        draft: Draft,
        locks: Option<Locks>,
        kind: VariantKind,
        count: Option<u32>,
        seed: Option<u32>,
    },
    /// New levels for those that have `keys`, and with `missed` for the generated ones that a playtest
    /// found harder or easier than their scores. A pinned level is refused.
    Replace { state: String, keys: Option<Vec<u32>>, missed: Option<bool> },
    /// What some tables of plays show.
    Playtest { state: String, files: Vec<TextFile> },
    /// The pack as a file, in a `format` of the command's.
    Save {
        state: String,
        #[cfg_attr(feature = "schema", schemars(with = "crate::formats::Format"))]
        format: String,
        accept_unfinished: Option<bool>,
    },
}

/// News of a job, of the kind that its task gives.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the types describe the variants")]
#[allow(clippy::large_enum_variant, reason = "reports are few, and are not kept")]
pub enum Report {
    Answer(Answer),
    Walls(Walls),
    Offer(Offer),
    Replacing(Replacing),
    Measuring(Measuring),
    Saved(Saved),
}

type Step = Result<Option<Report>, Error>;

/// A task under way. Each item is a bounded piece of work, which may have news. To cancel it, drop it.
pub struct Job(Box<dyn Iterator<Item = Step> + Send>);

impl Job {
    /// Begins a task, unless that is plainly impossible.
    pub fn new(task: Task) -> Result<Self, Error> {
        let offers = |brief, count, seed: Option<u32>| {
            let offering = Offering::new(brief, count, seed.unwrap_or(0));
            Self::of(offering.map(|it| Ok(it.map(Report::Offer))))
        };
        Ok(match task {
            Task::Answer { draft, budget } => {
                let answers = Answering::new(&draft, budget.unwrap_or(ANSWER_WORK));
                Self::of(answers.map(|it| Ok(Some(Report::Answer(it)))))
            }
            Task::Walls { draft, budget } => {
                let maps = WallMapping::new(&draft, budget.unwrap_or(ANSWER_WORK))?;
                Self::of(maps.map(|it| Ok(Some(Report::Walls(it)))))
            }
            Task::Finish { moves: Some(Span { max: 0, .. }), .. } => {
                return Err(refusal("`moves` must be at least 1"));
            }
            Task::Finish { draft, locks, moves, difficulty, allow_dead_ends, count, seed } => {
                let usual = moves.is_none().then(|| (Band::Easy..=Band::Medium).into());
                let (locks, target) =
                    (locks.unwrap_or_default(), Target::new(difficulty.or(usual), moves));
                let brief = Brief::finishing(&draft, locks, target, allow_dead_ends == Some(true))?;
                offers(brief, count.unwrap_or(3), seed)
            }
            Task::Variants { draft, locks, kind, count, seed } => offers(
                Brief::varying(&draft, locks.unwrap_or_default(), kind)?,
                count.unwrap_or(6),
                seed,
            ),
            Task::Replace { state, keys, missed } => {
                let (studio, keys) = (Studio::restore(&state)?, keys.unwrap_or_default());
                let replacer = Replacer::new(&studio, &keys, missed == Some(true))?;
                Self::of(replacer.map(|it| Ok(it?.map(Report::Replacing))))
            }
            Task::Playtest { state, files } => Self::of(once(Ok(Some(Report::Measuring(
                Studio::restore(&state)?.measure(&files)?,
            ))))),
            Task::Save { state, format, accept_unfinished } => {
                let (studio, format) = (Studio::restore(&state)?, format.parse().map_err(refusal)?);
                let saved = studio.save(format, accept_unfinished == Some(true))?;
                Self::of(once(Ok(Some(Report::Saved(saved)))))
            }
        })
    }

    fn of(steps: impl Iterator<Item = Step> + Send + 'static) -> Self {
        Self(Box::new(steps))
    }
}

impl Iterator for Job {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.0.next()
    }
}
