//! Loading the results of a playtest.

use serde::Serialize;

use crate::api::Error;
use crate::difficulty::{Plays, Playtest};
use crate::draw::words::counted;
use crate::formats::read_results;
use crate::model::PackLevel;
use crate::studio::document::{Edit, Measurement, Studio, TextFile};
use crate::studio::drafting::refusal;

/// What a playtest showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Measuring {
    /// The edit that stores it in the document.
    pub edit: Edit,
    /// The figures of each valid level.
    pub report: Playtest,
    /// The rows that were passed over.
    pub warnings: Vec<String>,
}

impl Studio {
    /// Measures the pack's levels from `files`, each a table with a row for each play.
    pub fn measure(&self, files: &[TextFile]) -> Result<Measuring, Error> {
        let (mut plays, mut warnings) = (Plays::default(), Vec::new());
        for TextFile { name, text } in files {
            let read = read_results(text, &mut plays);
            let passed_over = read.map_err(|fault| refusal(format_args!("{name}: {fault}")))?;
            warnings.extend(passed_over.iter().map(|fault| format!("{name}: {fault}")));
        }
        let (mut pack, _) = self.valid_pack();
        let report = Playtest::new(&pack, plays, 1);
        let strays = counted(report.strays as usize, "play");
        match (report.plays, report.strays) {
            (0, 0) => return Err(refusal("there are no plays in that")),
            (0, _) => {
                return Err(refusal(format_args!(
                    "the pack has none of the levels of those {strays}"
                )));
            }
            (_, 0) => {}
            _ => warnings.push(format!("left out {strays} of levels that the pack does not have")),
        }
        report.store(&mut pack);
        let played = pack.levels.iter().zip(&report.levels).filter(|(_, it)| it.measured.is_some());
        let measurements = played.filter_map(|(level, result)| {
            Some(Measurement { id: result.id.to_string(), measured: level.trusted_measurement()? })
        });
        Ok(Measuring {
            edit: Edit::Measure { measurements: measurements.collect() },
            report,
            warnings,
        })
    }
}
