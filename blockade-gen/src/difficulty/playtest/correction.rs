//! What the measured levels of a pack say of others like them.

use std::collections::BTreeMap;

use crate::model::{Mechanics, PackLevel, Verdict};

/// A trait's effect is worked out as if this many more levels had it and showed none. So one spike
/// does not condemn a mechanic.
const DOUBT: f64 = 2.0;
/// Traits that go together share an effect, and settle on their shares within this many rounds.
const ROUNDS: usize = 50;

/// How many points harder than their scores people found the levels of each family, chapter and
/// mechanic, by the measurements that a pack stores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Correction {
    /// For each trait, such as `ice with door`: its points, and how many levels showed that.
    effects: BTreeMap<String, (f64, usize)>,
}

impl Correction {
    /// Learns from the `levels` that had enough plays. Lessons are left out, as they are also read.
    pub fn of<L: PackLevel>(levels: &[L]) -> Self {
        let (mut misses, mut holders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for level in levels.iter().filter(|level| !level.info().is_lesson()) {
            let measured = level.trusted_measurement().filter(|it| it.verdict != Verdict::TooFew);
            let Some((measured, rating)) = measured.zip(level.trusted_rating()) else { continue };
            for name in traits(level.family(), &level.info().chapter, level.mechanics()) {
                holders.entry(name).or_default().push(misses.len());
            }
            misses.push(measured.score - f64::from(rating.score));
        }
        // Ridge regression: each trait in turn takes up what is still unexplained of its levels.
        let mut points = vec![0.0; holders.len()];
        for _ in 0..ROUNDS {
            for (own, points) in holders.values().zip(&mut points) {
                let left: f64 = own.iter().map(|&level| misses[level]).sum();
                let step = (left - DOUBT * *points) / (own.len() as f64 + DOUBT);
                own.iter().for_each(|&level| misses[level] -= step);
                *points += step;
            }
        }
        let effects = holders.into_iter().zip(points);
        Self { effects: effects.map(|((name, own), points)| (name, (points, own.len()))).collect() }
    }

    /// How many points harder than its score such a level is likely to be.
    pub fn points(&self, family: &str, chapter: &str, mechanics: Mechanics) -> f64 {
        traits(family, chapter, mechanics).filter_map(|it| Some(self.effects.get(&it)?.0)).sum()
    }

    /// Each trait in words, with its points and the number of levels that have it.
    pub fn effects(&self) -> impl Iterator<Item = (&str, f64, usize)> {
        self.effects.iter().map(|(name, &(points, levels))| (name.as_str(), points, levels))
    }
}

fn traits(family: &str, chapter: &str, mechanics: Mechanics) -> impl Iterator<Item = String> {
    let chapter = (!chapter.is_empty()).then(|| format!("the chapter {chapter}"));
    let mechanics = mechanics.iter().map(move |mechanic| format!("{family} with {mechanic}"));
    std::iter::once(format!("the family {family}")).chain(chapter).chain(mechanics)
}
