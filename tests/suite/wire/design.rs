//! What makes generated wire levels look designed: links that compete, full boards, small lessons.

use std::collections::BTreeSet;

use blockade_gen::engine::grid::Cell;
use blockade_gen::engine::wire::{Draft, Level, Part, Placement};
use blockade_gen::player::{Player, Save};
use blockade_gen::{Band, Curve, Entry, Mechanic, Mechanics, Section, Wire};

use super::generated::{generate, section};
use super::solver::solved;

/// The cells of each separate circuit of the stored solution.
fn links(Entry { puzzle, solution, .. }: &Entry<Wire>) -> Vec<BTreeSet<Cell>> {
    let mut links: Vec<BTreeSet<Cell>> = Vec::new();
    for spark in puzzle.run(solution.as_ref().unwrap()).sparks() {
        let ends = BTreeSet::from([spark.from, spark.to()]);
        let touched = links.extract_if(.., |link| !link.is_disjoint(&ends));
        let joined = touched.flatten().chain(ends.clone()).collect();
        links.push(joined);
    }
    links
}

fn assert_links_compete(entry: &Entry<Wire>) {
    let links = links(entry);
    for link in &links {
        assert!(entry.solution.iter().flatten().any(|it| link.contains(&it.at)), "{entry:?}");
        let mut alone = Draft::clone(&entry.puzzle);
        alone.sources.retain(|it| link.contains(&it.at));
        alone.receivers.retain(|it| link.contains(&it.at));
        assert!(links.len() == 1 || solved(&Level::new(alone).unwrap()).routes > 1, "{entry:?}");
    }
}

#[test]
fn no_link_comes_solved_and_each_would_have_another_route_alone() {
    use Mechanic::*;
    for (with, moves) in [
        (&[Currents][..], 6..=9),
        (&[Currents, Fixed], 8..=14),
        (&[Currents, And], 10..=16),
        (&[Fixed], 18..=24),
    ] {
        let levels = generate(Section {
            with: Some(Mechanics::of(with)),
            moves: Some(moves.into()),
            ..section(20)
        });
        assert!(levels.iter().any(|entry| links(entry).len() > 1));
        levels.iter().for_each(assert_links_compete);
    }
}

#[test]
fn variants_keep_their_links_competing() {
    let with = Some(Mechanic::Currents.into());
    let original = generate(Section { with, moves: Some(12.into()), ..section(1) }).remove(0);
    let variants = Section {
        original: Some(blockade_gen::Level::from(original).into()),
        edits: 2,
        ..section(5)
    };
    generate(Section { moves: Some((6..=16).into()), ..variants })
        .iter()
        .for_each(assert_links_compete);
}

#[test]
fn the_board_is_cut_to_the_circuit() {
    let difficulty = Some((Band::Easy..=Band::Hard).into());
    for entry in generate(Section { difficulty, ..section(40) }) {
        let (board, cells) =
            (entry.puzzle.board, Vec::from_iter(links(&entry).into_iter().flatten()));
        let (columns, rows): (BTreeSet<_>, BTreeSet<_>) =
            cells.iter().map(|it| (it.x, it.y)).unzip();
        for (used, side) in [(columns, board.width()), (rows, board.height())] {
            assert!(side == 3 || used.contains(&0) && used.contains(&(side - 1)), "{entry:?}");
        }
        assert!(2 * cells.len() >= board.area(), "{entry:?}");
    }
}

#[test]
fn lessons_are_small_whatever_the_section_and_do_what_they_say() {
    for size in [None, Some("12x12"), Some("12x4")] {
        let size = size.map(|it| it.parse().unwrap());
        let difficulty = Some((Band::Tutorial..=Band::Easy).into());
        let mut lessons = generate(Section {
            campaign: true,
            size,
            difficulty,
            curve: Curve::Ramp,
            ..section(16)
        });
        lessons.retain(|entry| !entry.info.text.is_empty());
        assert_eq!(lessons.len(), 8);
        for entry @ Entry { info, puzzle, solution } in &lessons {
            let solution = solution.as_ref().unwrap();
            assert!(puzzle.board.floor_count() <= 25 && solution.len() <= 8, "{entry:?}");
            assert_links_compete(entry);
            let count = |part| solution.iter().filter(|it: &&Placement| it.part == part).count();
            for (word, is_true) in [
                ("fixed", !puzzle.fixed.is_empty()),
                ("tee", count(Part::Tee) == 1),
                ("two receivers", (puzzle.sources.len(), puzzle.receivers.len()) == (1, 2)),
                ("two currents", puzzle.sources.iter().any(|it| it.current == 2)),
                ("diode", count(Part::Diode) == 2),
                ("NOT", count(Part::Not) == 1),
                ("OR", count(Part::Or) == 1),
                ("AND", count(Part::And) == 1),
            ] {
                assert_eq!(info.text.contains(word), is_true, "{word}: {entry:?}");
            }
        }
        let first = lessons.remove(0);
        assert!(!first.info.text.contains("computer"));
        let told = Player::new(vec![first.clone().into()], Save::default()).unwrap().status().text;
        assert!(told.starts_with("The computer is dark") && told.ends_with(&first.info.text));
    }
}
