//! Curating levels that already exist.

use blockade_gen::engine::grid::Symmetry;
use blockade_gen::{
    Cause, Curation, Curator, Curve, Dropped, Entry, Error, Level, Pack, PackLevel, Recipe, Section,
};

use super::{assert_distinct, make, rating, scores};

fn pool() -> Vec<Level> {
    make(&Recipe::new("pool").with(&[]).moves(3..=14).count(48).effort(1).curve(Curve::Waves))
        .levels
}

fn curate(levels: &[Level], curation: Curation) -> Result<(Pack, Dropped), Error> {
    let mut curator = Curator::new(curation)?;
    levels.iter().cloned().enumerate().for_each(|(position, level)| curator.add(position, level));
    curator.finish(2)
}

#[test]
fn boards_that_differ_in_one_wall_or_one_car_have_different_digests() {
    let board = |number: usize| {
        let walls = (0..12).map(|bit| if number >> bit & 1 == 1 { 'x' } else { 'o' });
        let cars = ["BBoooo", "oBBooo", "BBBooo", "BBCCoo", "CCBBoo"][number >> 12];
        format!("{}AAoooo{cars}oooooooooooo\n", String::from_iter(walls))
    };
    let text: String = (0..5 << 12).map(board).collect();
    let levels = blockade_gen::formats::read(&text).unwrap().pack.levels;
    let digests: std::collections::HashSet<_> = levels.iter().map(PackLevel::digest).collect();
    assert_eq!(digests.len(), 5 << 12);
}

#[test]
fn merging_drops_only_duplicates_and_orders_the_rest() {
    let mut levels = pool();
    let Level::Ice(first) = levels[0].clone() else { panic!("not ice") };
    levels.push(Level::Ice(Entry::new(first.puzzle.transformed(Symmetry::HALF_TURN))));
    levels.push(levels[7].clone());
    let (pack, dropped) = curate(&levels, Curation::default()).unwrap();
    assert_eq!((pack.levels.len(), dropped), (48, Dropped { duplicates: 2, ..Dropped::default() }));
    assert!(scores(&pack).is_sorted());
    assert_distinct(&pack.levels);
}

#[test]
fn a_target_is_spread_over_and_pins_stay_put() {
    let mut levels = pool();
    levels[1].info_mut().pinned = true;
    let section = Section { moves: Some((8..=13).into()), ..Section::default() };
    let curation = Curation { count: Some(7), section, ..Curation::default() };
    let (mut pack, _) = curate(&levels, curation.clone()).unwrap();
    assert_eq!(pack.levels.remove(1), levels[1]);
    assert_eq!(
        pack.levels.iter().map(|it| rating(it).moves).collect::<Vec<_>>(),
        [8, 9, 10, 11, 12, 13]
    );

    let excluded = pack.levels.iter().map(|level| level.identity().puzzle).collect();
    let (update, _) = curate(&levels, Curation { excluded, ..curation.clone() }).unwrap();
    assert_distinct(pack.levels.iter().chain(&update.levels));

    let error = curate(&levels, Curation { count: Some(48), ..curation }).unwrap_err();
    assert!(
        matches!(error.cause, Cause::TooFew { found, .. } if found == error.partial.levels.len())
    );
}
