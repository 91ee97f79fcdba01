//! `--chapter` and `--levels`, applied as files are read so that only what is picked is kept.

use anyhow::{Result, ensure};
use blockade_gen::formats::Letters;
use blockade_gen::{Level, Pack, Pick, Picker};

use crate::batch::{Levels, MOST_HELD};
use crate::input::{self, Input};

/// What was picked from some files.
pub struct Picked {
    /// The pack without its levels.
    pub rest: Pack,
    pub count: usize,
    /// Whether they are wanted in the order that the files have them.
    pub is_in_order: bool,
    held: Vec<(Pick, Level, Option<Letters>)>,
}

impl Picked {
    /// Reads all of `inputs`, and shows `notice` each level that is wanted.
    pub fn read(
        inputs: &[Input],
        mut picker: Picker,
        mut notice: impl FnMut(&Level),
    ) -> Result<Self> {
        let (mut held, mut count, mut is_in_order, mut last) =
            (Vec::new(), 0, true, Pick::default());
        let rest = input::read_each(inputs, |level, letters| {
            let Some(pick) = picker.offer(&level) else { return };
            notice(&level);
            is_in_order &= last <= pick;
            (count, last) = (count + 1, pick);
            if count <= MOST_HELD {
                held.push((pick, level, letters));
            } else {
                held = Vec::new();
            }
        })?;
        Ok(Self { rest: picker.finish(rest.pack)?, count, is_in_order, held })
    }

    pub fn without_levels(self) -> Self {
        Self { held: Vec::new(), ..self }
    }

    /// The levels in the order asked for, and the numbers that they have in the files.
    pub fn into_levels(mut self) -> Result<(Levels, Vec<u32>)> {
        ensure!(
            self.count <= MOST_HELD,
            "{} levels are past the limit of {MOST_HELD} at once; pick fewer with --levels, which \
             `show` and `convert` take",
            self.count
        );
        self.held.sort_unstable_by_key(|&(pick, ..)| pick);
        let numbers = self.held.iter().map(|(pick, ..)| pick.number).collect();
        let mut levels = Levels { pack: self.rest, letters: Vec::new() };
        self.held.into_iter().for_each(|(_, level, letters)| levels.push(level, letters));
        Ok((levels, numbers))
    }
}
