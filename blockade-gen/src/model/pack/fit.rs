//! Whether a level keeps to what a game implements.

use blockade_engine::ice::Color;

use super::PackLevel;
use crate::builtin::Level;
use crate::model::{Mechanics, Section, Size};

impl Level {
    /// The mechanics that it has beyond `only`.
    pub fn mechanics_beyond(&self, only: Mechanics) -> Mechanics {
        self.mechanics() - only
    }

    /// The colours that it has beyond `colors`.
    pub fn colors_beyond(&self, colors: &[Color]) -> Vec<Color> {
        match self {
            Self::Ice(entry) => entry.puzzle.colors().filter(|it| !colors.contains(it)).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it fits a section's size, pieces, mechanics, colours and car lengths.
    pub(crate) fn fits(&self, section: &Section) -> bool {
        let Section { size, pieces, with, only, colors, car_lengths, .. } = section;
        let own_size = self.board().map(Size::of);
        let (own_pieces, cars) = match self {
            Self::Ice(entry) => (Some(entry.puzzle.pieces.len()), &[][..]),
            Self::Traffic(entry) => (Some(entry.puzzle.cars.len()), &entry.puzzle.cars[..]),
            Self::Wire(_) => (None, &[][..]),
        };
        let has = |with: Mechanics| match with {
            Mechanics::NONE => self.mechanics().is_empty(),
            _ => self.mechanics().has_all(with),
        };
        (size.is_none() || *size == own_size)
            && pieces.zip(own_pieces).is_none_or(|(pieces, own)| pieces.contains(own as u32))
            && with.is_none_or(has)
            && only.is_none_or(|only| self.mechanics_beyond(only).is_empty())
            && (colors.is_empty() || self.colors_beyond(colors).is_empty())
            && (car_lengths.is_empty() || cars.iter().all(|car| car_lengths.contains(&car.length)))
    }
}
