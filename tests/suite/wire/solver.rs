//! The solver against brute force, and at its limits.

use blockade_gen::engine::grid::Symmetry;
use blockade_gen::engine::search::{Budget, GaveUp};
use blockade_gen::engine::wire::{Draft, Level, Solver};

use super::checker::{Checked, check};
use super::random_levels::random_level;
use super::sketch::sketch;

/// What the solver says of `level`. Every win that it gives is played.
pub fn solved(level: &Level) -> Checked {
    let budget = &mut Budget::default();
    let solver = Solver::new(level, budget).unwrap();
    let (shortest, wins) = (solver.shortest(budget).unwrap(), solver.wins(1000, budget).unwrap());
    for win in wins.iter().chain(&shortest) {
        let mut placed = Vec::new();
        win.iter().for_each(|&part| level.place(&mut placed, part).unwrap());
        assert!(level.run(&placed).is_won(), "{level:?} {win:?}");
    }
    let tight =
        shortest.as_ref().is_some_and(|win| solver.idle_elements(win, budget).next().is_none());
    Checked { optimum: shortest.map(|win| win.len()), routes: wins.len(), tight }
}

#[test]
fn it_agrees_with_brute_force_on_random_levels() {
    let (mut unsolvable, mut tight, mut several_routes) = (0, 0, 0);
    for seed in 0..600 {
        let level = random_level(seed, 8);
        let expected = check(&level);
        assert_eq!(solved(&level), expected, "seed {seed}: {level:?}");
        unsolvable += u32::from(expected.routes == 0);
        tight += u32::from(expected.tight);
        several_routes += u32::from(expected.routes > 1);
    }
    assert!(unsolvable.min(tight).min(several_routes) > 50, "the levels are too alike");
}

#[test]
fn it_agrees_with_brute_force_on_oddities() {
    let oddities: &[(&str, &[&str], &str, Option<usize>)] = &[
        ("the only way is a ring", &["S> . . R<", "# . . #"], "ttcc", None),
        ("a gate may close a loop", &["# Sv #", ". . .", ". . .", "# R^ #"], "tacccc", Some(4)),
        (
            "a signal meets its own opposite",
            &["# . . . #", "S>01 . # . R<00", "# . . . #"],
            "tanscccc",
            Some(8),
        ),
        ("diodes close a loop", &["# . . . #", "S> . # . R<", "# . . . #"], "ttddcccc", Some(5)),
        ("one diode cannot join two lines", &["S> . . . S<", "# # R^ # #"], "dst", None),
        ("a fixed diode absorbs a spark", &["S> d> . . S<", "# # R^ # #"], "dst", Some(2)),
        ("a NOT cannot follow a fixed diode", &["S> d> . . . S<", "# # # R^ # #"], "dnt", None),
        (
            "sparks cross between two tees both ways",
            &["S>01 . . . . S<10", "# # R^11 R^11 # #"],
            "ddtt",
            Some(4),
        ),
        (
            "a diode parts two tees",
            &["S>01 . . . . . S<10", "# # R^01 # R^11 # #"],
            "ddstt",
            Some(5),
        ),
        ("a diode would feed itself", &["S> . . . . R<", "# # . d< . #"], "ddttcc", None),
        ("two NOTs stand in for straights", &["S> . . . R<"], "nnns", Some(3)),
        ("a fixed part is never entered", &["S> . R<", "t^ a> c<"], "s", Some(1)),
        ("terminals face each other", &["S> R< ."], "s", Some(0)),
        ("a receiver faces the edge", &["S> . R>"], "ssccta", None),
        ("currents cannot cross", &[". Sv/2 .", "S> . R<", ". R^/2 ."], "ssttcc", None),
        ("currents cannot share a gate", &["S> . S</2", ". R^ ."], "ao", None),
    ];
    for (what, rows, stock, optimum) in oddities {
        let level = sketch(rows, stock);
        let expected = check(&level);
        assert_eq!(expected.optimum, *optimum, "{what}");
        for symmetry in Symmetry::ALL {
            assert_eq!(solved(&level.transformed(symmetry)), expected, "{what}");
        }
    }
}

#[test]
fn it_solves_a_level_with_too_many_terminals_to_plan_for() {
    let comb = sketch(
        &[&format!("S> {}R<", ". ".repeat(14)), &format!("# {}#", "R^ ".repeat(14))],
        &"t".repeat(14),
    );
    assert_eq!(solved(&comb), Checked { optimum: Some(14), routes: 1, tight: true });
    let rows = sketch(&["S> . . R<"; 9], &"s".repeat(18));
    assert_eq!(solved(&rows), Checked { optimum: Some(18), routes: 1, tight: true });
}

#[test]
fn endless_stock_on_the_largest_board_is_solved_or_given_up_in_bounded_work() {
    let open = ". ".repeat(16);
    let (top, bottom) = (format!("S>01 {}", &open[2..]), format!("{}R<10", &open[2..]));
    let rows = [&[top.as_str()][..], &[open.as_str(); 14], &[bottom.as_str()]].concat();
    let mut draft = Draft::from(sketch(&rows, "sctdnao"));
    draft.inventory.iter().for_each(|(part, _)| draft.inventory[part] = u32::MAX);
    let level = Level::new(draft.clone()).unwrap();
    assert_eq!(solved(&level), Checked { optimum: Some(29), routes: 1000, tight: false });

    draft.inventory.not = 0;
    let level = Level::new(draft).unwrap();
    assert_eq!(solved(&level).optimum, None);

    let level = sketch(&["S> . . .", ". . . .", ". . . R<"], "ssssscccc");
    let solver = Solver::new(&level, &mut Budget::default()).unwrap();
    assert_eq!(solver.wins(1000, &mut Budget::new(5)), Err(GaveUp));
}
