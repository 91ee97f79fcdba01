//! Saved progress.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::model::Fingerprint;

/// The fewest moves in which each level has been won without hints, by level id. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: u32,
    best: BTreeMap<Fingerprint, u32>,
}

/// Why saved progress cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// A later release wrote it.
    #[error("it has format {0}, but this version of Blockade reads only format {FORMAT}")]
    Newer(u32),
    /// It is damaged, or is something else.
    #[error(transparent)]
    Unreadable(#[from] serde_json::Error),
}

/// The format of a save, and of a journal.
pub(super) const FORMAT: u32 = 1;

/// Reads either, unless a later release wrote it.
pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, SaveError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let json = json.trim_start_matches('\u{feff}');
    match serde_json::from_str(json)? {
        Version { format } if format > FORMAT => Err(SaveError::Newer(format)),
        _ => Ok(serde_json::from_str(json)?),
    }
}

impl Default for Save {
    fn default() -> Self {
        Self { format: FORMAT, best: BTreeMap::new() }
    }
}

impl Save {
    /// Reads what [`Save::to_json`] wrote, in this release or an earlier one.
    pub fn parse(json: &str) -> Result<Self, SaveError> {
        parse(json)
    }

    /// The stored form.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("ids are stored as text") + "\n"
    }

    /// The fewest moves in which a level has been won.
    pub fn best(&self, id: Fingerprint) -> Option<u32> {
        self.best.get(&id).copied()
    }

    /// Notes a win, unless there has been a better one.
    pub fn record(&mut self, id: Fingerprint, moves: u32) {
        self.best.entry(id).and_modify(|best| *best = moves.min(*best)).or_insert(moves);
    }

    /// Adds the wins of `other`, such as those that another window has saved meanwhile.
    pub fn merge(&mut self, other: &Self) {
        other.best.iter().for_each(|(&id, &moves)| self.record(id, moves));
    }
}
