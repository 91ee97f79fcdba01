//! Campaigns teach one mechanic at a time.

use blockade_gen::engine::ice::{Event, PartKind};
use blockade_gen::{FamilyKind, Level, Mechanic, Mechanics, Pack, PackLevel, Recipe};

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
        assert!(entry.puzzle.board.area() <= 42);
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
