//! A level as one of a pack.

use super::traffic::TrafficScene;
use super::{Scene, printable};
use crate::builtin::Level;
use crate::model::PackLevel;

/// A level to draw, with what its pack calls it.
#[derive(Clone, Debug)]
pub struct Card<'a> {
    /// The level.
    pub level: &'a Level,
    /// Its number in its pack, from 1.
    pub number: usize,
    /// The letters of a traffic level's cars, in order. Left empty, they run from `A`.
    pub letters: Vec<char>,
}

impl<'a> Card<'a> {
    /// The card of the level that is `number` in its pack.
    pub const fn new(level: &'a Level, number: usize) -> Self {
        Self { level, number, letters: Vec::new() }
    }

    /// A card for each of a pack's levels.
    pub fn all(levels: &'a [Level]) -> Vec<Self> {
        (1..).zip(levels).map(|(number, level)| Self::new(level, number)).collect()
    }

    pub(crate) fn title(&self) -> String {
        match self.level.info().name.as_str() {
            "" => format!("Level {}", self.number),
            name => format!("{}. {}", self.number, printable(name)),
        }
    }

    /// The level's family and rating, a phrase each.
    pub(crate) fn facts(&self) -> Vec<String> {
        let mut facts = vec![self.level.family().to_owned()];
        if let Some(rating) = self.level.trusted_rating() {
            facts.push(format!("{} {}", rating.band(), rating.score));
            facts.push(self.moves(rating.moves as usize));
        }
        facts
    }

    /// A count of the level's moves, which in wire are parts.
    pub(crate) fn moves(&self, count: usize) -> String {
        super::words::counted(count, if let Level::Wire(_) = self.level { "part" } else { "move" })
    }

    pub(crate) fn start(&self) -> Scene<'_> {
        match Scene::from(self.level) {
            Scene::Traffic(scene) => {
                Scene::Traffic(TrafficScene { letters: &self.letters, ..scene })
            }
            scene => scene,
        }
    }
}
