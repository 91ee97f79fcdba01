//! Storing measurements, reordering and replacing.

use blockade_gen::engine::search::Budget;
use blockade_gen::formats::{self, Format, WriteOptions};
use blockade_gen::{Band, Generator, Level, Mechanic, Pack, PackLevel, Random, Recipe, Revision};

use super::simulation::{CROWD, Crowd, measure, normal, pack, scores};

/// `pack` with the measurements of a large playtest, in which levels are `miss` harder than rated.
fn tested(mut pack: Pack, mut miss: impl FnMut(&Level) -> f64) -> Pack {
    let truth = scores(&pack).into_iter().zip(&pack.levels).map(|(score, it)| score + miss(it));
    let crowd = Crowd { players: 200, patience: 1e9, ..CROWD };
    let rows = crowd.play(&pack, &Vec::from_iter(truth), &mut Random::new(&["acting"], &[]));
    measure(&pack, &rows).store(&mut pack);
    pack
}

fn noisy(pack: Pack) -> Pack {
    let mut random = Random::new(&["noisy"], &[]);
    tested(pack, |_| 15.0 * normal(&mut random))
}

#[test]
fn measurements_stand_beside_the_rating_and_go_with_the_puzzle() {
    let (before, pack) = (pack(6), noisy(pack(6)));
    for (old, new) in before.levels.iter().zip(&pack.levels) {
        assert!(new.trusted_measurement().is_some() && old.info().rating == new.info().rating);
        assert_eq!(new.verify(&mut Budget::default()), []);
    }
    assert!(!pack.designers_levels().contains(&true));
    assert_eq!(Generator::revising(&pack, Revision::default()).unwrap().finish().unwrap(), pack);
    let first = Pack::new(pack.levels[..1].to_vec());
    for format in [Format::Ron, Format::Json, Format::Tmx] {
        let text = format.write(&first, &WriteOptions::default()).unwrap();
        assert_eq!(formats::read(&text).unwrap().pack, first, "{format}");
    }

    let mut edited = pack.levels[1].clone();
    *edited.info_mut() = pack.levels[0].info().clone();
    assert_eq!(edited.trusted_measurement(), None);
    edited.prove(&mut Budget::default()).solved().unwrap();
    assert_eq!(edited.info().measured, None);
}

#[test]
fn reordering_sorts_each_chapter_round_its_lessons_and_pins() {
    let recipe = Recipe::new("order").count(24).effort(1).only(&[Mechanic::Hollow]).campaign();
    let mut before = noisy(recipe.generate().unwrap());
    before.levels[4].info_mut().pinned = true;
    let mut pack = before.clone();
    assert!(pack.reorder_as_measured() > 10);

    let is_fixed = |level: &Level| level.info().is_lesson() || level.info().pinned;
    for (old, new) in before.levels.iter().zip(&pack.levels) {
        assert!(old.info().chapter == new.info().chapter && pack.levels.contains(old));
        assert!(old == new || !is_fixed(old));
    }
    for chapter in pack.levels.chunk_by(|one, next| one.info().chapter == next.info().chapter) {
        let free = chapter.iter().filter(|level| !is_fixed(level));
        assert!(free.map(|level| level.info().measured.unwrap().score).is_sorted());
    }
    assert_eq!(pack.reorder_as_measured(), 0);
    assert_eq!(Generator::revising(&pack, Revision::default()).unwrap().finish().unwrap(), pack);
}

#[test]
fn replacements_are_aimed_by_what_such_levels_showed() {
    let only = [Mechanic::Hollow, Mechanic::Colors, Mechanic::Door];
    let recipe = Recipe::new("doors").count(32).effort(1).only(&only).difficulty(Band::Medium);
    let miss = |level: &Level| if level.mechanics().has(Mechanic::Door) { 20.0 } else { 0.0 };
    let mut before = tested(recipe.generate().unwrap(), miss);
    let has_missed = |level: &Level| level.info().measured.unwrap().verdict.is_miss();
    let pinned = before.levels.iter().position(has_missed).unwrap();
    before.levels[pinned].info_mut().pinned = true;

    let revision = Revision { replace_missed: true, ..Revision::default() };
    let generator = Generator::revising(&before, revision).unwrap();
    assert_eq!(generator.spared(), [pinned + 1]);
    let after = generator.finish().unwrap();
    for (old, new) in before.levels.iter().zip(&after.levels) {
        assert_eq!(old != new, has_missed(old) && !old.info().pinned);
    }
    // How unevenly people would find the levels off the planned curve.
    let unevenness = |pack: &Pack| {
        let felt = scores(pack).into_iter().zip(&pack.levels).map(|(score, it)| score + miss(it));
        let offs: Vec<_> =
            felt.zip(scores(&before)).map(|(felt, planned)| felt - planned).collect();
        let mean = offs.iter().sum::<f64>() / offs.len() as f64;
        offs.iter().map(|off| (off - mean).abs()).sum::<f64>() / offs.len() as f64
    };
    let figures = [unevenness(&before), unevenness(&after)];
    assert!(figures[1] < 0.5 * figures[0], "{figures:?}");
    assert_eq!(Generator::revising(&after, Revision::default()).unwrap().finish().unwrap(), after);
}
