//! A seeded sample of a stream of levels, kept in bounded memory.

use std::collections::BTreeMap;

use crate::model::{PackLevel, Random};

/// The most levels kept for each stored optimum, beyond what the count asks for.
const SPARE: usize = 500;
/// The same for levels with no stored optimum, of which few may prove to be in the target.
const SPARE_UNRATED: usize = 50_000;

/// For each stored optimum, the levels whose seeded hashes are least. So the sample does not
/// depend on the order of the stream, and exact repeats take no room.
pub struct Sample<L> {
    salt: u64,
    /// The most that could be wanted of one optimum.
    wanted: usize,
    /// By optimum, then by hash: the level's number in the stream, and the level.
    strata: BTreeMap<Option<u32>, BTreeMap<u64, (u64, L)>>,
}

impl<L: PackLevel> Sample<L> {
    pub fn new(seed: &str, wanted: usize) -> Self {
        let mut random = Random::new(&[seed, "sample"], &[]);
        let salt = u64::from(random.word()) << 32 | u64::from(random.word());
        Self { salt, wanted, strata: BTreeMap::new() }
    }

    /// Offers a level, and says whether the sample already holds the very same puzzle.
    pub fn offer(&mut self, number: u64, optimum: Option<u32>, level: L) -> bool {
        let room =
            self.wanted.saturating_add(if optimum.is_some() { SPARE } else { SPARE_UNRATED });
        // Multiplying by a large odd number spreads the salt over the high bits, which sort.
        let hash = (level.id().to_u64() ^ self.salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let stratum = self.strata.entry(optimum).or_default();
        let repeated = stratum.contains_key(&hash);
        stratum.entry(hash).or_insert((number, level));
        if stratum.len() > room {
            stratum.pop_last();
        }
        repeated
    }

    /// Takes out up to `count` levels, evenly from every optimum.
    pub fn draw(&mut self, count: usize) -> Vec<(u64, L)> {
        let mut drawn = Vec::new();
        while drawn.len() < count && !self.strata.is_empty() {
            drawn.extend(
                self.strata.values_mut().filter_map(|stratum| Some(stratum.pop_first()?.1)),
            );
            self.strata.retain(|_, stratum| !stratum.is_empty());
        }
        drawn
    }
}
