//! The checks that every built-in family makes of a section.

use super::{RecipeError, Section, Size};

impl Section {
    /// Refuses the options that belong to some families, apart from those in `own`.
    pub(crate) fn refuse_foreign(
        &self,
        family: &'static str,
        own: &[&str],
    ) -> Result<(), RecipeError> {
        let options = [
            ("pieces", self.pieces.is_some()),
            ("colors", !self.colors.is_empty()),
            ("car-lengths", !self.car_lengths.is_empty()),
            ("allow-dead-ends", self.allow_dead_ends),
        ];
        match options.into_iter().find(|&(option, given)| given && !own.contains(&option)) {
            Some((option, _)) => Err(RecipeError::ForeignOption { option, family }),
            None => Ok(()),
        }
    }

    /// The size that `size` or a drawn board settles, if neither side is past `limit`.
    pub(crate) fn settled_size(
        &self,
        family: &str,
        limit: u32,
    ) -> Result<Option<Size>, RecipeError> {
        let drawn = self.board.as_ref().map(Size::of);
        if let Some((drawn, size)) = drawn.zip(self.size).filter(|(drawn, size)| drawn != size) {
            let reason = format!("--size is {size}, but the drawn board is {drawn}");
            return Err(RecipeError::Contradiction(reason));
        }
        match drawn.or(self.size) {
            Some(size) if size.width.max(size.height) > limit => {
                let limit =
                    format!("{family} boards are generated up to {limit}x{limit}, not {size}");
                Err(RecipeError::Limit { option: "size", limit })
            }
            size => Ok(size),
        }
    }
}
