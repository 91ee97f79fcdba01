//! A seeded sample of a stream of levels, kept in bounded memory.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::model::{PackLevel, Random};

/// The most levels kept for each stored optimum, beyond what the count asks for.
const SPARE: usize = 500;
/// The same for levels with no stored optimum, of which few may prove to be in the target.
const SPARE_UNRATED: usize = 50_000;

/// The most levels kept in all, unless the count asks for over half as many.
const MOST: usize = 150_000;

/// A level's number in the stream, and the level, boxed as a tree moves its values about.
type Numbered<L> = (u64, Box<L>);

/// For each stored optimum, the levels whose seeded hashes are least. So the sample does not
/// depend on the order of the stream, and exact repeats take no room.
pub struct Sample<L> {
    salt: u64,
    /// The most that could be wanted of one optimum.
    wanted: usize,
    /// The most of one optimum that [`MOST`] leaves room for.
    share: usize,
    /// How many levels have been kept.
    pub count: usize,
    /// By optimum, then by hash.
    strata: BTreeMap<Option<u32>, BTreeMap<u64, Numbered<L>>>,
}

impl<L: PackLevel> Sample<L> {
    pub fn new(seed: &str, wanted: usize) -> Self {
        let mut random = Random::new(&[seed, "sample"], &[]);
        let salt = u64::from(random.word()) << 32 | u64::from(random.word());
        Self { salt, wanted, share: usize::MAX, count: 0, strata: BTreeMap::new() }
    }

    /// Offers a level, and says whether the sample already holds the very same puzzle.
    pub fn offer(&mut self, number: u64, optimum: Option<u32>, level: L) -> bool {
        let spare = if optimum.is_some() { SPARE } else { SPARE_UNRATED };
        let room = self.wanted.saturating_add(spare).min(self.share);
        // Multiplying by a large odd number spreads the salt over the high bits, which sort.
        let hash = (level.digest() ^ self.salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let stratum = self.strata.entry(optimum).or_default();
        if stratum.len() >= room && stratum.last_key_value().is_some_and(|(&last, _)| last < hash) {
            return false;
        }
        let Entry::Vacant(place) = stratum.entry(hash) else { return true };
        place.insert((number, Box::new(level)));
        if stratum.len() > room {
            stratum.pop_last();
        } else {
            self.count += 1;
        }
        while self.count > MOST.max(self.wanted.saturating_mul(2)) {
            self.share = self.strata.values().map(BTreeMap::len).max().unwrap_or(1) - 1;
            for stratum in self.strata.values_mut().filter(|it| it.len() > self.share) {
                stratum.pop_last();
                self.count -= 1;
            }
        }
        false
    }

    /// The levels that it holds.
    pub fn levels(&self) -> impl Iterator<Item = &L> {
        self.strata.values().flat_map(BTreeMap::values).map(|(_, level)| &**level)
    }

    /// Takes out up to `count` levels, evenly from every optimum.
    pub fn draw(&mut self, count: usize) -> Vec<Numbered<L>> {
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
