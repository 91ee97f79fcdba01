//! Learning difficulty from people's plays.

use serde::Serialize;

use crate::builtin::Pack;
use crate::difficulty::Playtest;
#[cfg(feature = "formats")]
use {
    super::error::{Error, ErrorKind},
    super::options::Options,
    crate::difficulty::Plays,
    crate::formats::read_results,
};

/// What a playtest showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Playtested {
    /// The figures of each level, as the command's `--json` gives them.
    pub report: Playtest,
    /// The pack with those measurements stored in it, to reorder or revise.
    pub pack: Pack,
    /// The rows that were passed over, and where.
    pub warnings: Vec<String>,
}

/// Measures a pack's levels from `results`, each the text of a table with a row for each play.
#[cfg(feature = "formats")]
pub fn playtest(pack: &Pack, results: &[String], options: &Options) -> Result<Playtested, Error> {
    let (mut plays, mut warnings) = (Plays::default(), Vec::new());
    for (index, text) in results.iter().enumerate() {
        let placed = |fault| format!("results[{index}]: {fault}");
        let read = read_results(text, &mut plays);
        let passed_over = read.map_err(|fault| Error::new(ErrorKind::BadInput, placed(fault)))?;
        warnings.extend(passed_over.into_iter().map(placed));
    }
    let (report, mut pack) = (Playtest::new(pack, plays, options.threads()), pack.clone());
    report.store(&mut pack);
    Ok(Playtested { report, pack, warnings })
}

/// The pack with each chapter sorted by its stored measurements. Lessons and pins stay in place.
pub fn reorder_as_measured(pack: &Pack) -> Pack {
    let mut pack = pack.clone();
    pack.reorder_as_measured();
    pack
}
