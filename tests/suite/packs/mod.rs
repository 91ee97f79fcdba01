//! The generation loop, for every family.

mod campaign;
mod curate;
mod determinism;
mod revise;
mod soak;
mod targets;

use blockade_gen::{Generator, Level, Pack, PackLevel, Rating, Recipe};

fn make(recipe: &Recipe) -> Pack {
    Generator::new(recipe).unwrap().threads(2).finish().unwrap()
}

fn rating(level: &Level) -> Rating {
    level.info().rating.unwrap()
}

fn scores(pack: &Pack) -> Vec<u8> {
    pack.levels.iter().map(|level| rating(level).score).collect()
}

fn assert_distinct<'a>(levels: impl IntoIterator<Item = &'a Level>) {
    let mut seen = std::collections::HashSet::new();
    for level in levels {
        assert!(seen.insert(level.identity().puzzle), "repeated: {level:?}");
    }
}
