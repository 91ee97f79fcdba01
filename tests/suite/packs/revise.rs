//! Replacing, pinning, excluding and editing.

use blockade_gen::engine::search::Budget;
use blockade_gen::{
    Curve, FamilyKind, GENERATOR, Generator, Info, Level, Pack, PackLevel, Recipe, Revision,
    Section,
};

use super::{assert_distinct, make, rating, scores};

fn recipe() -> Recipe {
    Recipe::new("revise").count(8).difficulty(blockade_gen::Band::Easy).effort(1)
}

fn revised(pack: &Pack, revision: Revision) -> Pack {
    let revised = Generator::revising(pack, revision).unwrap().threads(2).finish().unwrap();
    let again = Generator::revising(&revised, Revision::default()).unwrap();
    assert_eq!((again.progress().total, again.departures()), (0, &[][..]), "it is not settled");
    revised
}

fn with_recipe(pack: &Pack, recipe: Recipe) -> Pack {
    revised(pack, Revision { recipe: Some(recipe), ..Revision::default() })
}

fn replacing(levels: &[u32]) -> Revision {
    Revision { replace: levels.iter().map(|&level| level.into()).collect(), ..Revision::default() }
}

fn remade(pack: &Pack) -> Pack {
    revised(pack, Revision::default())
}

fn replaced(pack: &Pack, levels: &[u32]) -> Pack {
    revised(pack, replacing(levels))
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
    let anew = revised(&third, Revision { fresh: true, ..Revision::default() });
    assert_distinct(anew.levels.iter().chain(&first.levels[2..4]).chain([&second.levels[2]]));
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
        let error = Generator::revising(&pack, replacing(&[level])).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_level_whose_new_neighbours_put_it_in_another_section_is_an_extra() {
    let section = |name: &str, moves: std::ops::RangeInclusive<u32>| Section {
        name: name.into(),
        count: 3,
        moves: Some(moves.into()),
        with: Some(Default::default()),
        effort: 1,
        ..Section::default()
    };
    let sections = |seed: &str, sections: &[&Section]| {
        let mut recipe = Recipe::new(seed);
        recipe.sections = sections.iter().copied().cloned().collect();
        recipe
    };
    let (first, second) = (section("A", 3..=5), section("B", 4..=8));

    // It stands in at the head of the pack, and then a section is added before it.
    let mut pack = make(&sections("strays", &[&second]));
    pack.levels[0] = hand_made("pasted");
    assert_eq!(remade(&pack), pack);
    assert_eq!(with_recipe(&pack, sections("strays", &[&first, &second])).levels.len(), 7);

    // The level before it, which tied it to its section, no longer fits.
    let mut pack = make(&sections("strays", &[&first, &second]));
    pack.levels[4] = hand_made("pasted");
    assert_eq!(remade(&pack), pack);
    let longer = section("B", rating(&pack.levels[3]).moves + 1..=9);
    assert!(with_recipe(&pack, sections("strays", &[&first, &longer])).levels.len() >= 6);

    // Under another seed, only its chapter could have told which section made it.
    let mut pack = make(&sections("strays", &[&first, &second]));
    pack.levels[3].info_mut().chapter = "Bonus".into();
    assert_eq!(with_recipe(&pack, sections("another", &[&first, &second])).levels.len(), 7);
}

#[test]
fn a_removed_section_takes_its_levels_though_one_of_their_slots_was_once_replaced() {
    let mut both = recipe().count(2);
    both.sections.push(Section { name: "B".into(), ..both.sections[0].clone() });
    let pack = replaced(&make(&both), &[3]);
    both.seed = "another".into();
    let mut pack = with_recipe(&pack, both);
    pack.recipe.as_mut().unwrap().sections.pop();
    assert_eq!(remade(&pack).levels, pack.levels[..2]);
}

#[test]
fn a_pack_of_any_generator_is_kept_grown_and_replaced_in() {
    let pack = Pack { generator: Some(99), ..make(&recipe()) };
    assert_eq!(remade(&pack), pack);
    assert_eq!(with_recipe(&replaced(&pack, &[2]), recipe().count(9)).levels.len(), 9);
    let anew = revised(&pack, Revision { fresh: true, ..Revision::default() });
    assert_eq!(anew, Pack { generator: Some(GENERATOR), ..pack });
}

/// The levels of `pack` that `other` has too, in order.
fn shared(pack: &Pack, other: &Pack) -> Vec<Level> {
    pack.levels.iter().filter(|level| other.levels.contains(level)).cloned().collect()
}

#[test]
fn every_curve_grows_and_shrinks_around_its_levels() {
    let campaign =
        Recipe::new("revise").only(&[blockade_gen::Mechanic::Hollow]).moves(2..=8).campaign();
    let curves = [Curve::Ramp, Curve::Flat, Curve::Waves].map(|curve| recipe().curve(curve));
    for recipe in curves.into_iter().chain([campaign.count(8).effort(1)]) {
        let pack = make(&recipe);
        let grown = with_recipe(&pack, recipe.clone().count(13));
        assert_eq!((grown.levels.len(), shared(&grown, &pack)), (13, pack.levels.clone()));
        assert_distinct(&grown.levels);
        let shrunk = with_recipe(&grown, recipe.clone().count(7));
        assert_eq!((shrunk.levels.len(), shared(&grown, &shrunk)), (7, shrunk.levels.clone()));
        let lessons =
            |pack: &Pack| pack.levels.iter().filter(|it| !it.info().text.is_empty()).count();
        match recipe.sections[0] {
            Section { campaign: true, .. } => {
                assert_eq!([&grown, &shrunk].map(lessons), [lessons(&pack); 2])
            }
            Section { curve: Curve::Ramp, .. } => assert!(scores(&grown).is_sorted()),
            Section { curve: Curve::Flat, .. } => assert_eq!(grown.levels[..8], pack.levels),
            _ => {}
        }
    }
}

#[test]
fn only_levels_that_no_longer_fit_leave_a_changed_section() {
    let recipe = Recipe::new("narrowed").with(&[]).count(8).moves(3..=10).effort(1);
    let mut pack = make(&recipe);
    pack.levels[0].info_mut().text = "mine".into();
    let narrowed = with_recipe(&pack, recipe.moves(6..=10));
    let stays = |level: &&Level| rating(level).moves >= 6 || level.info().text == "mine";
    assert_eq!(
        shared(&narrowed, &pack),
        pack.levels.iter().filter(stays).cloned().collect::<Vec<_>>()
    );
    assert_eq!(narrowed.levels.len(), 8);
    assert!(narrowed.levels[1..].iter().all(|level| rating(level).moves >= 6));
}

#[test]
fn levels_with_dead_ends_leave_once_those_are_not_allowed() {
    let strict =
        Recipe::new("risky").with(&[]).pieces(1).size(8, 8).count(40).moves(5..=8).effort(1);
    let is_risky = |level: &Level| {
        level.rate(Budget::default()).solved().unwrap().figures.dead_ends().unwrap()
    };
    let pack = make(&strict.clone().allow_dead_ends());
    assert!(pack.levels.iter().any(is_risky));
    assert!(!with_recipe(&pack, strict).levels.iter().any(is_risky));
}

#[test]
fn another_seed_keeps_only_the_designers_levels_however_it_is_given() {
    let mut pack = make(&recipe());
    pack.levels[2].info_mut().pinned = true;
    pack.levels[7].info_mut().name = "the last".into();
    pack.levels[4].info_mut().rating.as_mut().unwrap().score += 1;
    pack.levels.insert(4, make(&recipe().count(1).moves(7)).levels.remove(0));
    pack.levels[4].info_mut().name = "Amber Arch".into();
    let mut reseeded = recipe();
    reseeded.seed = "another".into();
    let edited_in_place = Pack { recipe: Some(reseeded.clone()), ..pack.clone() };
    for anew in [with_recipe(&pack, reseeded), remade(&edited_in_place)] {
        let same = (0..9).filter(|&index| anew.levels[index] == pack.levels[index]);
        assert_eq!((anew.levels.len(), same.collect::<Vec<_>>()), (9, vec![2, 4, 5, 8]));
    }
}

#[test]
fn a_replacement_can_be_aimed_outside_its_section() {
    let pack = revised(&make(&recipe()), Revision { moves: Some(2.into()), ..replacing(&[5]) });
    assert_eq!(
        (rating(&pack.levels[4]).moves, &pack.recipe.unwrap().sections),
        (2, &recipe().sections)
    );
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
