//! A seed gives one pack, however it is made.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use blockade_gen::{
    Cause, Curve, FamilyKind, Fingerprint, GENERATOR, Generator, PackLevel, Recipe, Section,
};

use super::{assert_distinct, make};

fn small(family: FamilyKind) -> Recipe {
    Recipe::new("same everywhere").family(family).count(6).moves(4..=9).effort(2)
}

/// If this fails, a seed's output has changed: raise `GENERATOR` along with these.
#[test]
fn output_is_pinned_for_this_generator() {
    let hash = |&family| Fingerprint::of(make(&small(family)).to_ron().unwrap()).to_string();
    let hashes: Vec<_> = FamilyKind::ALL.iter().map(hash).collect();
    assert_eq!(
        (GENERATOR, hashes.join(" ").as_str()),
        (2, "39bd71d534e305ab 9479f3dd8391dd3e 35a7c988989c0750")
    );
}

#[test]
fn threads_and_stepping_change_nothing() {
    for &family in FamilyKind::ALL {
        let recipe = small(family);
        let pack = recipe.generate().unwrap();
        for threads in [2, 7] {
            assert_eq!(Generator::new(&recipe).unwrap().threads(threads).finish().unwrap(), pack);
        }
        let mut stepped = Generator::new(&recipe).unwrap();
        while stepped.step().unwrap().done < 3 {}
        stepped.step().unwrap();
        assert_eq!(stepped.threads(2).finish().unwrap(), pack);
    }
}

#[test]
fn crowded_boards_need_extra_attempts_and_still_agree() {
    let recipe = Recipe::new("crowded").with(&[]).size(3, 3).pieces(2).moves(2..=4).count(60);
    let pack = make(&recipe);
    assert_distinct(&pack.levels);
    assert_eq!(recipe.generate().unwrap(), pack);
}

#[test]
fn a_flat_pack_only_grows() {
    for &family in FamilyKind::ALL {
        let recipe = small(family).curve(Curve::Flat);
        let long = make(&recipe.clone().count(9)).levels;
        assert_eq!(make(&recipe).levels, long[..6]);
        let endless: Result<Vec<_>, _> = recipe.count(2).levels().unwrap().take(9).collect();
        assert_eq!(endless.unwrap(), long);
    }
}

#[test]
fn single_levels_and_the_iterator_match_the_pack() {
    for curve in [Curve::Ramp, Curve::Waves] {
        let recipe = small(FamilyKind::Ice).curve(curve);
        let pack = make(&recipe);
        assert_eq!(recipe.level(3).unwrap(), pack.levels[3]);
        let endless: Vec<_> = recipe.levels().unwrap().take(14).map(Result::unwrap).collect();
        assert_eq!(endless[..6], pack.levels);
        assert_distinct(&endless);
    }
}

#[test]
fn editing_a_section_leaves_the_others_alone() {
    let section = |name: &str, count| Section {
        name: name.into(),
        count,
        ..small(FamilyKind::Ice).sections.remove(0)
    };
    let pack = |middle| {
        make(&Recipe::of_sections(
            "worlds",
            vec![section("a", 3), section("b", middle), section("c", 3)],
        ))
    };
    let (before, after) = (pack(2).levels, pack(5).levels);
    assert_distinct(&after);
    assert_eq!(before[..3], after[..3]);
    for (before, after) in before[5..].iter().zip(&after[8..]) {
        assert_eq!((before.id(), &before.info().name), (after.id(), &after.info().name));
        assert_eq!(after.info().chapter, "c");
    }
}

#[test]
fn cancelling_keeps_the_finished_levels() {
    for threads in [1, 2] {
        let recipe = small(FamilyKind::Ice).curve(Curve::Flat).count(50_000);
        let flag = Arc::new(AtomicBool::new(false));
        let generator =
            Generator::new(&recipe).unwrap().threads(threads).cancel_on(Arc::clone(&flag));
        let error = generator
            .run(|progress| flag.store(progress.done >= 3, Ordering::Relaxed))
            .unwrap_err();
        assert_eq!(error.cause, Cause::Cancelled);
        assert_eq!(error.partial.levels[..3], make(&recipe.count(3)).levels);
    }
}
