//! Making some of a pack's levels anew.

use std::collections::BTreeSet;
use std::task::Poll;

use blockade_engine::search::Budget;
use serde::Serialize;

use crate::api::{Error, ErrorKind};
use crate::builtin::{Generator, Level};
use crate::model::{Fingerprint, PackLevel, Section, Span};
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
    revising: Option<Revising>,
    others: Vec<(Leaving, Fresh)>,
    /// The identities that those others must not repeat.
    excluded: Vec<Fingerprint>,
    substitutes: Vec<Substitute>,
    total: usize,
    reported: Option<usize>,
    is_over: bool,
}

struct Revising {
    generator: Generator,
    /// The levels that it replaces, with their slots.
    slots: Vec<(Leaving, u32)>,
    /// How many of the recipe's records were there before.
    records: usize,
}

impl Replacer {
    /// Replaces the levels that have `keys`, and with `missed` also each that a playtest found harder or
    /// easier than its score and that is neither a lesson nor the designer's.
    pub fn new(studio: &Studio, keys: &[u32], missed: bool) -> Result<Self, Error> {
        let (library, sheets) = (&studio.library, &studio.contents.sheets);
        let mut named =
            keys.iter().map(|&key| studio.index(key)).collect::<Result<BTreeSet<_>, _>>()?;
        if let Some(&pinned) = named.iter().find(|&&it| sheets[it].info(library).pinned) {
            return Err(refusal(format_args!("level {} is pinned; unpin it first", pinned + 1)));
        }
        let (pack, indices) = studio.valid_pack();
        let (designers, mut replace) = (pack.designers_levels(), Vec::new());
        for (place, level) in pack.levels.iter().enumerate().filter(|&(it, _)| !designers[it]) {
            let is_off = level.trusted_measurement().is_some_and(|it| it.verdict.is_miss());
            named.extend((missed && is_off && !level.info().is_lesson()).then_some(indices[place]));
            replace.extend(named.contains(&indices[place]).then(|| Span::from(place as u32 + 1)));
        }
        let total = named.len();
        if total == 0 {
            return Err(refusal(match missed {
                true => "no playtest has found a generated level harder or easier than its score",
                false => "no level was named",
            }));
        }
        let leaving = |index: usize| (sheets[index].key, sheets[index].id(library));
        let mut revising = None;
        if let Some(recipe) = pack.recipe.as_ref().filter(|_| !replace.is_empty()) {
            let generator =
                Generator::revising(&pack, Revision { replace, ..Revision::default() })?;
            let mut slots = Vec::new();
            for gone in generator.departures().iter().filter(|it| it.reason == Reason::Replaced) {
                let (index, level) = (indices[gone.number - 1], &pack.levels[gone.number - 1]);
                named.remove(&index);
                slots.push((leaving(index), level.info().slot.unwrap_or(0)));
            }
            revising = Some(Revising { generator, slots, records: recipe.replaced.len() });
        }
        let others: Vec<_> =
            named.into_iter().rev().map(|it| (leaving(it), like(studio, it))).collect();
        let levels = pack.levels.iter().filter(|_| !others.is_empty());
        let excluded = levels.map(|level| level.identity().puzzle).collect();
        let (substitutes, reported, is_over) = Default::default();
        Ok(Self { revising, others, excluded, substitutes, total, reported, is_over })
    }

    /// Evaluates one candidate.
    fn advance(&mut self) -> Result<(), Error> {
        let known = self.substitutes.len();
        if let Some(mut revising) = self.revising.take() {
            match revising.generator.step()?.is_done() {
                true => self.substitutes = revising.finish()?,
                false => self.revising = Some(revising),
            }
        } else if let Some(((key, id), mut fresh)) = self.others.pop() {
            let failure =
                || Error::new(ErrorKind::TargetNotMet, "found no other level as hard as that one");
            match fresh.step(&self.excluded) {
                Poll::Pending => self.others.push(((key, id), fresh)),
                Poll::Ready(level) => {
                    let level = level.ok_or_else(failure)?;
                    self.substitutes.push(Substitute { key, id, level, record: None });
                }
            }
        }
        self.excluded.extend(self.substitutes[known..].iter().map(|it| it.level.identity().puzzle));
        Ok(())
    }
}

impl Revising {
    /// The replacements alone. The revision also fills any gap in the pack, which was not asked for.
    fn finish(self) -> Result<Vec<Substitute>, Error> {
        let pack = self.generator.finish().map_err(|error| error.cause)?;
        let mut records =
            pack.recipe.map(|it| it.replaced[self.records..].to_vec()).unwrap_or_default();
        let substitute = |((key, id), slot): (Leaving, u32)| {
            let record = records.extract_if(.., |it| it.slot == slot).next()?;
            let level = pack.levels.iter().find(|it| it.info().name == record.name)?.clone();
            Some(Substitute { key, id, level, record: Some(record) })
        };
        Ok(self.slots.into_iter().filter_map(substitute).collect())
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
        self.is_over = advanced.is_err() || self.revising.is_none() && self.others.is_empty();
        let revised =
            self.revising.as_ref().map_or(0, |it| it.generator.progress().done.min(it.slots.len()));
        let (made, total) = (self.substitutes.len() + revised, self.total);
        let edit = self
            .is_over
            .then(|| Edit::Replace { substitutes: std::mem::take(&mut self.substitutes) });
        let is_news = self.reported.replace(made) != Some(made) || self.is_over;
        Some(advanced.map(|()| is_news.then_some(Replacing { made, total, edit })))
    }
}
