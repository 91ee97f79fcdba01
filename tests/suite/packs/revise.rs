//! Replacing, pinning, excluding and editing.

use blockade_gen::engine::search::Budget;
use blockade_gen::{FamilyKind, Generator, Info, Level, Pack, PackLevel, Recipe, RecipeError};

use super::{assert_distinct, make, rating, scores};

fn recipe() -> Recipe {
    Recipe::new("revise").count(8).difficulty(blockade_gen::Band::Easy).effort(1)
}

fn remade(pack: &Pack) -> Pack {
    Generator::remaking(pack).unwrap().threads(2).finish().unwrap()
}

fn replaced(pack: &Pack, levels: &[usize]) -> Pack {
    Generator::replacing(pack, levels).unwrap().finish().unwrap()
}

fn hand_made(seed: &str) -> Level {
    let mut level = Recipe::new(seed).count(1).moves(3).level(0).unwrap();
    *level.info_mut() = Info { name: seed.into(), pinned: true, ..Info::default() };
    level
}

#[test]
fn replacing_touches_nothing_else_and_is_recorded() {
    let first = make(&recipe());
    let second = replaced(&first, &[3, 4]);
    let third = replaced(&second, &[3, 8]);
    for (before, after, changed) in [(&first, &second, [2, 3]), (&second, &third, [2, 7])] {
        let differing = (0..8).filter(|&index| before.levels[index] != after.levels[index]);
        assert_eq!(differing.collect::<Vec<_>>(), changed);
        assert!(scores(after).is_sorted());
        assert_eq!(remade(after), *after);
    }
    assert_distinct(
        first.levels.iter().chain(&second.levels[2..4]).chain([&third.levels[2], &third.levels[7]]),
    );
    assert_eq!(third.recipe.as_ref().unwrap().level(2).unwrap(), third.levels[2]);
}

#[test]
fn pinned_levels_stay_as_and_where_they_are() {
    let mut pack = make(&recipe());
    pack.levels.insert(0, hand_made("added first"));
    pack.levels[4] = hand_made("in place of another");
    pack.levels[6].info_mut().pinned = true;
    pack.levels[6].info_mut().name = "a favourite".into();
    pack.levels.push(hand_made("added last"));
    assert_eq!(remade(&pack), pack);

    let revised = replaced(&pack, &[6]);
    assert_eq!(
        (0..10).filter(|&it| revised.levels[it] != pack.levels[it]).collect::<Vec<_>>(),
        [5]
    );
    assert_eq!(remade(&revised), revised);
    for (level, reason) in [(5, "it is pinned"), (11, "levels 1 to 10"), (0, "levels 1 to 10")] {
        let error = Generator::replacing(&pack, &[level]).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn another_generator_is_refused() {
    let pack = Pack { generator: Some(99), ..make(&recipe().count(1)) };
    assert_eq!(Generator::remaking(&pack).err(), Some(RecipeError::OtherGenerator(99)));
}

#[test]
fn an_update_repeats_nothing_even_from_the_same_seed() {
    let first = make(&recipe());
    let update = make(&recipe().exclude(&first.levels));
    assert_distinct(first.levels.iter().chain(&update.levels));
    assert_eq!(remade(&update), update);
}

#[test]
fn variants_with_no_target_are_harder() {
    let original = Recipe::new("original").with(&[]).count(1).moves(7).level(0).unwrap();
    let pack = make(&Recipe::new("harder").variants_of(original.clone(), 3).count(3));
    assert!(scores(&pack).iter().all(|&score| score > rating(&original).score));
}

#[test]
fn variants_list_their_changes_and_keep_the_guarantees() {
    for &family in FamilyKind::ALL {
        let original = Recipe::new("original").family(family).count(1).moves(8).level(0).unwrap();
        let pack =
            make(&Recipe::new("variants").variants_of(original.clone(), 3).count(2).effort(1));
        assert_distinct(pack.levels.iter().chain([&original]));
        for variant in &pack.levels {
            assert!((1..=3).contains(&variant.info().changes.len()));
            let report = variant.rate(Budget::default()).solved().unwrap();
            assert_eq!((report.rating, report.tight), (rating(variant), Some(true)));
        }
        assert_eq!(remade(&pack), pack);
    }
}
