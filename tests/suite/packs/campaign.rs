//! Campaigns teach one mechanic at a time.

use blockade_gen::Mechanic::{Cluster, Colors, Door, Hollow, Not};
use blockade_gen::engine::ice::{Event, PartKind};
use blockade_gen::{
    FamilyKind, Generator, Level, Mechanic, Mechanics, Pack, PackLevel, Recipe, Revision, Section,
};

use super::{make, rating};

/// Checks the order of teaching, and gives what was taught.
fn taught(pack: &Pack) -> Mechanics {
    assert!(pack.levels[0].mechanics().is_empty() && rating(&pack.levels[0]).moves <= 3);
    let mut taught = Mechanics::NONE;
    for chapter in pack.levels.chunk_by(|a, b| a.info().chapter == b.info().chapter) {
        let opening = chapter[0].info();
        assert!(!opening.text.is_empty() && chapter.len() >= 2, "{}", opening.chapter);
        let new: Mechanics = opening.teaches.into_iter().collect();
        assert_eq!(chapter[0].mechanics() - taught, new, "{}", opening.chapter);
        taught |= new;
        assert!(
            chapter
                .iter()
                .all(|level| level.mechanics().has_all(new) && taught.has_all(level.mechanics()))
        );
    }
    taught
}

#[test]
fn each_family_teaches_all_its_mechanics() {
    for (family, mechanics) in
        [(FamilyKind::Ice, 17), (FamilyKind::Traffic, 1), (FamilyKind::Wire, 7)]
    {
        let pack = make(
            &Recipe::new("school").family(family).campaign().count(3 * (mechanics + 1)).effort(1),
        );
        assert_eq!(taught(&pack).len(), mechanics as usize);
        let combined = pack.levels.iter().filter(|level| level.mechanics().len() > 1).count();
        assert!(combined >= (mechanics as usize - 1) / 2, "{family}");
    }
}

#[test]
fn lessons_respect_only_and_really_use_their_mechanic() {
    let only = [Mechanic::Lightweight, Mechanic::Door, Mechanic::Latch];
    let pack = make(&Recipe::new("lessons").campaign().only(&only).count(8).effort(1));
    assert_eq!(taught(&pack), Mechanics::of(&only));

    let lesson = |mechanic| {
        let level = pack.levels.iter().find(|level| level.info().teaches == Some(mechanic));
        let Some(Level::Ice(entry)) = level else { panic!("no lesson") };
        assert!(entry.puzzle.board.floor_count() <= 25);
        let mut session = blockade_gen::engine::session::Session::new(entry.puzzle.clone());
        let events: Vec<_> =
            entry.solution.iter().flatten().flat_map(|&it| session.play(it).unwrap()).collect();
        (&entry.puzzle, events)
    };
    assert!(
        lesson(Mechanic::Lightweight).1.iter().any(|event| matches!(event, Event::Pushed { .. }))
    );
    let (puzzle, events) = lesson(Mechanic::Latch);
    let part = puzzle
        .circuit
        .parts
        .iter()
        .position(|it| matches!(it.kind, PartKind::Latch { .. }))
        .unwrap();
    assert!(events.contains(&Event::Part { part, on: false }));
}

fn lessons(pack: &Pack) -> Vec<&Level> {
    pack.levels.iter().filter(|level| !level.info().text.is_empty()).collect()
}

fn world(name: &str, recipe: Recipe) -> Section {
    Section { name: name.into(), ..recipe.effort(1).sections.remove(0) }
}

#[test]
fn a_later_campaign_teaches_only_what_is_new() {
    let campaign = |only| Recipe::new("").campaign().only(only).count(8).moves(2..=9);
    let sections = vec![
        world("one", campaign(&[Colors])),
        world("two", Recipe::new("").with(&[Hollow]).count(1).moves(5)),
        world("three", campaign(&[Colors, Hollow, Cluster])),
        world("four", campaign(&[Colors, Cluster])),
    ];
    let pack = make(&Recipe::of_sections("worlds", sections));
    let given: Vec<_> = lessons(&pack).iter().map(|it| it.info().chapter.as_str()).collect();
    assert_eq!(given, ["one: First Ice", "one: Teamwork", "one: Colours", "three: Clusters"]);
    assert_eq!(pack.levels.len(), 25);
}

#[test]
fn a_section_opens_with_small_lessons_whatever_its_size_and_target() {
    let second = Recipe::new("").teach(&[Not, Hollow]).size(8, 8).moves(10..=13).count(6);
    let sections =
        vec![world("one", Recipe::new("").with(&[Door]).count(1).moves(5)), world("two", second)];
    let pack = make(&Recipe::of_sections("teach", sections));
    let (opening, rest) = pack.levels[1..].split_at(2);
    assert_eq!(lessons(&pack), opening.iter().collect::<Vec<_>>());
    for (lesson, mechanics) in opening.iter().zip([&[Not, Door][..], &[Hollow]]) {
        assert_eq!(
            (lesson.info().teaches, lesson.mechanics()),
            (Some(mechanics[0]), Mechanics::of(mechanics))
        );
        assert!(lesson.board().unwrap().floor_count() <= 25 && rating(lesson).moves <= 8);
    }
    assert!(rest.is_sorted_by_key(|level| rating(level).moves) && rating(&rest[0]).moves >= 10);
    assert!(
        rest.iter().all(|level| Mechanics::of(&[Door, Not, Hollow]).has_all(level.mechanics()))
    );

    // A lesson that is asked for later goes in front, and the stored levels stay.
    let mut recipe = pack.recipe.clone().unwrap();
    (recipe.sections[1].teach, recipe.sections[1].count) = (vec![Not, Hollow, Colors], 7);
    let revision = Revision { recipe: Some(recipe), ..Revision::default() };
    let mut revised = Generator::revising(&pack, revision).unwrap().finish().unwrap();
    assert_eq!(revised.levels.remove(3).info().teaches, Some(Colors));
    assert_eq!(revised.levels, pack.levels);
}

#[test]
fn the_curve_is_back_two_levels_after_a_lesson() {
    let recipe = Recipe::new("back").campaign().only(&[Colors, Hollow]).moves(4..=16).count(24);
    let pack = make(&recipe.effort(1));
    let chapters: Vec<_> =
        pack.levels.chunk_by(|a, b| a.info().chapter == b.info().chapter).collect();
    for pair in chapters.windows(2) {
        let (left, back) = (rating(pair[0].last().unwrap()).moves, rating(&pair[1][2]).moves);
        assert!(back + 1 >= left, "{} falls from {left} to {back}", pair[1][0].info().chapter);
    }
}
