//! Which section each level stands in.

use super::labels::section_name;
use crate::model::{PackLevel, Section};

/// What ties a level to a section, apart from its neighbours.
#[derive(Clone, Copy, Default)]
pub struct Ties {
    /// The section that made it.
    pub maker: Option<usize>,
    /// The section that its chapter names.
    claimed: Option<usize>,
    has_chapter: bool,
}

impl Ties {
    pub fn of(level: &impl PackLevel, made_by: Option<&str>, sections: &[Section]) -> Self {
        let named = |name: &str| sections.iter().position(|section| section.name == name);
        Self {
            maker: made_by.and_then(named),
            claimed: named(&level.info().chapter).or_else(|| named(section_name(level))),
            has_chapter: !level.info().chapter.is_empty(),
        }
    }

    /// Those of a level that `section` is about to make.
    pub fn new(section: usize) -> Self {
        Self { maker: Some(section), ..Self::default() }
    }
}

/// The section of each level of a pack. One that none of the `sections` made goes by its chapter,
/// or its neighbours.
pub fn sections(levels: &[Ties], sections: usize) -> Vec<usize> {
    let mut has_own = vec![false; sections];
    levels.iter().filter_map(|it| it.maker).for_each(|section| has_own[section] = true);
    let mut nexts: Vec<_> = levels.iter().map(|it| it.maker).collect();
    (1..nexts.len()).rev().for_each(|index| nexts[index - 1] = nexts[index - 1].or(nexts[index]));

    let mut previous = None;
    let section = |(ties, next): (&Ties, Option<usize>)| {
        // A level with no chapter claims nothing, unless the section with no name is near.
        let claimed =
            ties.claimed.filter(|&it| ties.has_chapter || Some(it) == next || !has_own[it]);
        previous = ties.maker.or(claimed).or(previous).or(next);
        previous.unwrap_or(0)
    };
    levels.iter().zip(nexts).map(section).collect()
}
