//! A section's options, checked.

use super::Wire;
use crate::model::family::Family;
use crate::model::{Field, Mechanic, Mechanics, RecipeError, Section, Size};

/// The most columns or rows of a generated board.
pub const MAX_SIDE: u32 = 12;

impl Wire {
    pub(super) fn from_section(section: &Section) -> Result<Self, RecipeError> {
        let open = section.settled_size(Self::NAME, MAX_SIDE)?.map(Size::open_board).transpose()?;
        Ok(Self { board: section.board.or(open), drawn: section.board.is_some() })
    }

    /// The most cells that a level can use.
    pub(super) fn floor(&self) -> u32 {
        self.board.map_or(MAX_SIDE * MAX_SIDE, |board| board.floor_count() as u32)
    }

    pub(super) fn with_needs(
        &self,
        mut with: Mechanics,
        available: Mechanics,
    ) -> Result<Mechanics, RecipeError> {
        if with.has(Mechanic::Diode) {
            if !available.has(Mechanic::Tee) {
                let reason = "a diode matters only where a tee joins two lines; allow `tee` too";
                return Err(RecipeError::conflict(Field::Only, reason));
            }
            with |= Mechanic::Tee;
        }
        let least = least_cells(with);
        if least > self.floor() {
            let what = if with.is_empty() {
                "a wire level".into()
            } else {
                format!("a level with {with}")
            };
            let reason = format!("{what} needs {least} cells of floor or more; raise `size`");
            return Err(RecipeError::conflict(Field::Size, reason));
        }
        Ok(with)
    }
}

/// The cells that the parts and terminals of `mechanics` take, with no wire between them.
pub fn least_cells(mechanics: Mechanics) -> u32 {
    let cells = |mechanic| match mechanic {
        Mechanic::Not | Mechanic::Fixed => 1,
        _ => 2,
    };
    let own: u32 = mechanics.iter().map(cells).sum();
    let has_part = !(mechanics - Mechanic::Fixed - Mechanic::Currents).is_empty();
    2 + own + u32::from(!has_part)
}
