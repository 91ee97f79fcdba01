//! Making some of a pack's levels anew.

use std::task::Poll;

use blockade_engine::search::Budget;
use serde::Serialize;

use crate::api::{Error, ErrorKind};
use crate::builtin::{Generator, Level};
use crate::model::{PackLevel, Replacement, Section, Span};
use crate::pipeline::{Reason, Revision, Target};
use crate::studio::document::{Edit, Studio, Substitute};
use crate::studio::drafting::refusal;
use crate::studio::judging::ANSWER_WORK;
use crate::studio::search::Fresh;

/// How far the score of a level that no recipe makes may be from that of the one that it replaces.
const LEEWAY: u32 = 5;
/// The scores for the replacement of a level that has none.
const USUAL_SCORES: Span = Span::new(20, 45);

/// How far replacing has got.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Replacing {
    /// The levels made.
    pub made: usize,
    /// The levels to make in all.
    pub total: usize,
    /// In the last report, the edit that puts them in the document.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit: Option<Edit>,
}

/// The key and id of a level that is to go.
type Leaving = (u32, String);

/// Replacements in the making. The recipe makes those of its own levels, as for the command. Any other
/// level gives way to one of its family and about its score, with its size and mechanics if that can be.
pub struct Replacer {
    /// The revision, and the levels that it replaces by their slots.
    revision: Option<(Generator, Vec<(Leaving, Option<u32>)>)>,
    others: Vec<(Leaving, Fresh)>,
    substitutes: Vec<Substitute>,
    /// How many of the recipe's records were there before.
    records: usize,
    total: usize,
    reported: Option<usize>,
    is_over: bool,
}

impl Replacer {
    /// Replaces the levels that have `keys`, and with `missed` also each that a playtest found harder or
    /// easier than its score and that is neither a lesson nor the designer's.
    pub fn new(studio: &Studio, keys: &[u32], missed: bool) -> Result<Self, Error> {
        let (library, sheets) = (&studio.library, &studio.contents.sheets);
        let (pack, indices) = studio.valid_pack();
        let leaving = |index: usize| (sheets[index].key, sheets[index].id(library));
        let mut named = keys.iter().map(|&key| studio.index(key)).collect::<Result<Vec<_>, _>>()?;
        if let Some(&pinned) = named.iter().find(|&&it| sheets[it].info(library).pinned) {
            return Err(refusal(format_args!("level {} is pinned; unpin it first", pinned + 1)));
        }
        let is_off = |it: &Level| {
            !it.info().is_lesson()
                && it.trusted_measurement().is_some_and(|it| it.verdict.is_miss())
        };
        let levels = pack.levels.iter().zip(&indices).zip(pack.designers_levels());
        let own: Vec<_> =
            (1..).zip(levels).filter(|(_, (_, is_designers))| !is_designers).collect();
        named
            .extend(own.iter().filter(|(_, ((it, _), _))| missed && is_off(it)).map(|it| it.1.0.1));
        named.sort_unstable();
        named.dedup();
        if named.is_empty() {
            return Err(refusal(match missed {
                true => "no playtest has found a generated level harder or easier than its score",
                false => "no level was named",
            }));
        }
        let total = named.len();
        let numbers = own.iter().filter(|(_, ((_, index), _))| named.contains(index));
        let replace: Vec<_> = numbers.map(|&(number, _)| Span::from(number)).collect();
        let mut revision = None;
        if pack.recipe.is_some() && !replace.is_empty() {
            let generator =
                Generator::revising(&pack, Revision { replace, ..Revision::default() })?;
            let gone = generator.departures().iter().filter(|it| it.reason == Reason::Replaced);
            let gone: Vec<_> = gone.map(|it| it.number - 1).collect();
            named.retain(|index| gone.iter().all(|&it| indices[it] != *index));
            let slots = gone.iter().map(|&it| (leaving(indices[it]), pack.levels[it].info().slot));
            revision = Some((generator, slots.collect()));
        }
        let others =
            named.into_iter().rev().map(|index| (leaving(index), like(studio, index))).collect();
        let records = pack.recipe.map_or(0, |it| it.replaced.len());
        let (substitutes, reported, is_over) = Default::default();
        Ok(Self { revision, others, substitutes, records, total, reported, is_over })
    }

    /// Evaluates one candidate.
    fn advance(&mut self) -> Result<(), Error> {
        if let Some((mut generator, leaving)) = self.revision.take() {
            if !generator.step()?.is_done() {
                self.revision = Some((generator, leaving));
                return Ok(());
            }
            // The revision also fills any gap in the pack, which is not what was asked for.
            let pack = generator.finish().map_err(|error| error.cause)?;
            let mut records =
                pack.recipe.map(|it| it.replaced[self.records..].to_vec()).unwrap_or_default();
            for ((key, id), slot) in leaving {
                let record = records.extract_if(.., |it| it.slot == slot.unwrap_or(0)).next();
                let is_it = |it: &&Level| {
                    record.as_ref().is_some_and(|own: &Replacement| own.name == it.info().name)
                };
                let level = pack.levels.iter().find(is_it).cloned();
                self.substitutes.extend(level.map(|level| Substitute { key, id, level, record }));
            }
        } else if let Some(((key, id), mut fresh)) = self.others.pop() {
            match fresh.step() {
                Poll::Pending => self.others.push(((key, id), fresh)),
                Poll::Ready(Some(level)) => {
                    self.substitutes.push(Substitute { key, id, level, record: None })
                }
                Poll::Ready(None) => {
                    return Err(Error::new(
                        ErrorKind::TargetNotMet,
                        "found no other level as hard as that one",
                    ));
                }
            }
        }
        Ok(())
    }
}

/// A level like the one at `index`.
fn like(studio: &Studio, index: usize) -> Fresh {
    let sheet = &studio.contents.sheets[index];
    let level = sheet.level(&studio.library).ok();
    let rated = |it: &Level| Some(it.analyze(&mut Budget::new(ANSWER_WORK)).solved()?.rating());
    let rating = level.as_ref().and_then(|it| it.trusted_rating().or_else(|| rated(it)));
    let near = |score: u32| Span::new(score.saturating_sub(LEEWAY), 100.min(score + LEEWAY));
    let scores = rating.map_or(USUAL_SCORES, |it| near(it.score.into()));
    let sized = Fresh::section(&sheet.draft(&studio.library), Target { scores, ..Target::ANY });
    let with = level.map(|it| it.mechanics());
    let sections = vec![
        Section { with, ..sized.clone() },
        Section { with, size: None, ..sized.clone() },
        Section { size: None, ..sized },
    ];
    Fresh::new(sheet.id(&studio.library), sections)
}

impl Iterator for Replacer {
    /// `None` is a pause with no news.
    type Item = Result<Option<Replacing>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_over {
            return None;
        }
        let advanced = self.advance();
        self.is_over = advanced.is_err() || self.revision.is_none() && self.others.is_empty();
        let revised =
            self.revision.as_ref().map_or(0, |(it, own)| it.progress().done.min(own.len()));
        let (made, total) = (self.substitutes.len() + revised, self.total);
        let edit = self
            .is_over
            .then(|| Edit::Replace { substitutes: std::mem::take(&mut self.substitutes) });
        let is_news = self.reported.replace(made) != Some(made) || self.is_over;
        Some(advanced.map(|()| is_news.then_some(Replacing { made, total, edit })))
    }
}
