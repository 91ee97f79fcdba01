//! The pack as it is saved: each changed level proven afresh, and those that cannot be.

use blockade_engine::search::{Budget, Outcome};
use serde::Serialize;

use crate::builtin::{Level, Pack};
use crate::model::PackLevel;
use crate::studio::document::{Sheet, Studio};

/// The work of a first proof. The command's own budget is for where that gives up, as filling half
/// of it with a table takes more memory than a tablet has.
const PROOF_WORK: u64 = 16_000_000;

/// A changed level that `verify` would not pass, or that no file can hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Unfinished {
    /// Its key.
    pub key: u32,
    /// Which level it is, what is wrong, and what saving does with it.
    pub text: String,
}

pub struct Proven<'a> {
    pub pack: Pack,
    /// For each level of the pack, its number in the document and its sheet.
    pub sheets: Vec<(usize, &'a Sheet)>,
    pub unfinished: Vec<Unfinished>,
}

impl<'a> Proven<'a> {
    pub fn of(studio: &'a Studio) -> Self {
        let library = &studio.library;
        let (mut levels, mut sheets, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for (number, sheet) in (1..).zip(&studio.contents.sheets) {
            let mut fault = |what: String| faults.push((number, sheet, what));
            let level = match sheet.level(library) {
                Ok(mut level) => {
                    let measured = sheet.measured(library);
                    if sheet.is_changed() || measured.is_some() && level.trusted_rating().is_none()
                    {
                        prove(&mut level).unwrap_or_else(|why| {
                            fault(format!("{why}; it is saved with no proof"))
                        });
                    }
                    level.info_mut().measured = measured.or(level.info().measured);
                    Some(level)
                }
                Err(why) if sheet.stored.is_some() && !sheet.is_copy => {
                    fault(format!(
                        "is not valid ({}); the file keeps its puzzle as it was",
                        why.text
                    ));
                    Sheet { draft: None, ..sheet.clone() }.level(library).ok()
                }
                Err(why) => {
                    fault(format!("is not valid ({}); it is left out of the file", why.text));
                    None
                }
            };
            sheets.extend(level.is_some().then_some((number, sheet)));
            levels.extend(level);
        }
        let pack = studio.pack_of(levels);
        if sheets.iter().any(|(_, sheet)| sheet.is_changed()) {
            for (&(number, sheet), first) in sheets.iter().zip(pack.repeats(1)) {
                let first = first.map(|it| sheets[it - 1]);
                if let Some((first, _)) = first.filter(|it| it.1.is_changed() || sheet.is_changed())
                {
                    faults.push((number, sheet, format!("repeats level {first}; both are saved")));
                }
            }
        }
        faults.sort_by_key(|&(number, ..)| number);
        let unfinished = faults.into_iter().map(|(number, sheet, what)| {
            let name = sheet.info(library).name;
            let name = if name.is_empty() { name } else { format!(" \"{name}\"") };
            Unfinished { key: sheet.key, text: format!("level {number}{name} {what}") }
        });
        Self { pack, sheets, unfinished: unfinished.collect() }
    }
}

/// A designer's own stars stay, and rise with the optimum if they would now ask the impossible.
fn prove(level: &mut Level) -> Result<(), &'static str> {
    let before = level.info().rating;
    let outcome = match level.prove(&mut Budget::new(PROOF_WORK)) {
        Outcome::GaveUp => level.prove(&mut Budget::default()),
        settled => settled,
    };
    let rating = &mut level.info_mut().rating;
    if let Some((new, old)) = rating.as_mut().zip(before) {
        let longer = new.moves.saturating_sub(old.moves);
        new.stars = new.stars.map(|stars| match stars[0] < new.moves {
            true => stars.map(|it| it.saturating_add(longer)),
            false => stars,
        });
    }
    let why = match outcome {
        Outcome::Solved(_) => return Ok(()),
        Outcome::Unsolvable => "cannot be won",
        Outcome::GaveUp => "is too large to prove",
    };
    *rating = None;
    Err(why)
}
