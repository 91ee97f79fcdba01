//! How hard a level is, as a pack stores it.

use serde::{Deserialize, Serialize};

use crate::model::Band;

/// How hard a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rating {
    /// The proven optimum.
    pub moves: u32,
    /// The difficulty, from 0 to 100.
    pub score: u8,
    /// The most moves that earn three stars, and two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<[u32; 2]>,
    /// Whether the score rests on the optimum alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
}

impl Rating {
    /// A rating with its stars. Three take the optimum. Two allow a quarter more moves on the
    /// easiest levels, rising to three quarters on the hardest, and always at least two more.
    pub fn new(moves: u32, score: u8, estimated: bool) -> Self {
        let spare = moves.saturating_mul(50 + u32::from(score)).div_ceil(200).max(2);
        Self { moves, score, stars: Some([moves, moves.saturating_add(spare)]), estimated }
    }

    /// Its stars, if a designer set others than [`Rating::new`] gives.
    pub fn own_stars(&self) -> Option<[u32; 2]> {
        self.stars.filter(|_| self.stars != Self::new(self.moves, self.score, false).stars)
    }

    /// The band of the score.
    pub fn band(&self) -> Band {
        Band::of(self.score)
    }

    /// The stars, 1 to 3, that a win in `moves` earns.
    pub fn stars_for(&self, moves: u32) -> u8 {
        let limits = self.stars.or(Self::new(self.moves, self.score, false).stars);
        1 + limits.into_iter().flatten().filter(|&limit| moves <= limit).count() as u8
    }
}
