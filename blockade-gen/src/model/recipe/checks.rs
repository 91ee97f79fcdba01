//! The checks of a section that need no search.

use blockade_engine::grid::Board;
use serde::de::DeserializeOwned;

use super::error::RecipeError;
use super::field::Field;
use super::section::Section;
use super::size::Size;

/// The most levels in a section.
const MAX_COUNT: u32 = 100_000;
/// The most candidates for a level.
const MAX_EFFORT: u32 = 1_000;

impl Section {
    /// Checks the numbers that mean the same in every family.
    pub(crate) fn check_numbers(&self) -> Result<(), RecipeError> {
        let limits =
            [(Field::Count, self.count, MAX_COUNT), (Field::Effort, self.effort, MAX_EFFORT)];
        for (field, number, most) in limits {
            if number == 0 {
                return Err(RecipeError::Zero(field));
            } else if number > most {
                return Err(RecipeError::Limit { field, limit: format!("the limit is {most}") });
            }
        }
        for (field, span) in [(Field::Moves, self.moves), (Field::Pieces, self.pieces)] {
            if span.is_some_and(|span| span.max < span.min.max(1)) {
                return Err(RecipeError::Zero(field));
            }
        }
        if self.board.is_some() && self.sketch.is_some() {
            return Err(RecipeError::conflict(
                Field::Sketch,
                "a section has a `board` or a `sketch`, not both",
            ));
        }
        if (self.edits == 0) != self.original.is_none() {
            let reason = "`edits` needs a number of 1 or more, and a whole level to edit";
            return Err(RecipeError::conflict(Field::Edits, reason));
        }
        Ok(())
    }

    /// The fields that are set, of those that only some families take.
    pub(crate) fn family_fields(&self) -> impl Iterator<Item = Field> {
        let fields = [
            (Field::Pieces, self.pieces.is_some()),
            (Field::Game, self.game.is_some()),
            (Field::Plates, self.plates.is_some()),
            (Field::Parts, self.parts.is_some()),
            (Field::Shape, !self.shape.is_empty()),
            (Field::Colors, !self.colors.is_empty()),
            (Field::CarLengths, !self.car_lengths.is_empty()),
            (Field::AllowDeadEnds, self.allow_dead_ends),
            (Field::Sketch, self.sketch.is_some()),
            (Field::Options, !self.options.is_empty()),
        ];
        fields.into_iter().filter_map(|(field, is_set)| is_set.then_some(field))
    }

    /// [`Section::options`] as an outside family's own type.
    pub fn options_as<T: DeserializeOwned>(&self) -> Result<T, RecipeError> {
        serde_json::from_value(self.options.clone().into_iter().collect())
            .map_err(|why| RecipeError::conflict(Field::Options, format!("in `options`: {why}")))
    }

    /// The walls that a designer drew, as a board or in a sketch.
    pub(crate) fn drawn(&self) -> Option<&Board> {
        self.sketch.as_ref().map(|sketch| &sketch.base.board).or(self.board.as_ref())
    }

    /// The size that `size` or a drawn board settles, if neither side is past `limit`.
    pub(crate) fn settled_size(
        &self,
        family: &str,
        limit: u32,
    ) -> Result<Option<Size>, RecipeError> {
        let drawn = self.drawn().map(Size::of);
        if let Some((drawn, size)) = drawn.zip(self.size).filter(|(drawn, size)| drawn != size) {
            let reason = format!("`size` is {size}, but the drawn board is {drawn}");
            return Err(RecipeError::conflict(Field::Size, reason));
        }
        match drawn.or(self.size) {
            Some(size) if size.width.max(size.height) > limit => {
                let limit =
                    format!("{family} boards are generated up to {limit}x{limit}, not {size}");
                Err(RecipeError::Limit { field: Field::Size, limit })
            }
            size => Ok(size),
        }
    }
}
