//! A section's options, checked.

use blockade_engine::grid::Board;

use super::Wire;
use crate::family::Family;
use crate::{Mechanic, Mechanics, RecipeError, Section, Size};

/// The most columns or rows of a generated board.
pub const MAX_SIDE: u32 = 12;

impl Wire {
    pub(super) fn from_section(section: &Section) -> Result<Self, RecipeError> {
        let foreign = [
            ("pieces", section.pieces.is_some()),
            ("colors", !section.colors.is_empty()),
            ("car-lengths", !section.car_lengths.is_empty()),
            ("allow-dead-ends", section.allow_dead_ends),
        ];
        if let Some((option, _)) = foreign.into_iter().find(|&(_, given)| given) {
            return Err(RecipeError::ForeignOption { option, family: Self::NAME });
        }
        let drawn = section.board.map(|it| Size::new(it.width().into(), it.height().into()));
        if let Some((drawn, size)) = drawn.zip(section.size).filter(|(drawn, size)| drawn != size) {
            let reason = format!("--size is {size}, but the board to keep is {drawn}");
            return Err(RecipeError::Contradiction(reason));
        }
        let size = drawn.or(section.size);
        if let Some(size) = size.filter(|size| size.width.max(size.height) > MAX_SIDE) {
            let limit =
                format!("wire boards are generated up to {MAX_SIDE}x{MAX_SIDE}, not {size}");
            return Err(RecipeError::Limit { option: "size", limit });
        }
        let open = size.map(|size| Board::open(size.width as usize, size.height as usize));
        let open =
            open.transpose().map_err(|error| RecipeError::Contradiction(error.to_string()))?;
        let wire = Self { board: section.board.or(open), drawn: drawn.is_some() };
        let most = wire.floor().saturating_sub(2);
        if most > 0 && section.moves.is_some_and(|moves| moves.min > most) {
            let limit = format!("the board has room for {most} parts at most");
            return Err(RecipeError::Limit { option: "moves", limit });
        }
        Ok(wire)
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
                return Err(RecipeError::Contradiction(reason.into()));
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
            let reason = format!("{what} needs {least} cells of floor or more; raise --size");
            return Err(RecipeError::Contradiction(reason));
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
