//! Levels lie in their targets, and curves have their shapes.

use blockade_gen::engine::search::Budget;
use blockade_gen::{Band, Cause, Curve, Difficulty, FamilyKind, Mechanic, PackLevel, Recipe, Span};

use super::{make, rating, scores};

#[test]
fn every_level_lies_in_its_band_and_verifies() {
    for &family in FamilyKind::ALL {
        for band in Band::ALL {
            let count = if band < Band::Hard { 4 } else { 1 };
            let recipe =
                Recipe::new("bands").family(family).difficulty(band).count(count).effort(1);
            for level in make(&recipe).levels {
                assert_eq!(rating(&level).band(), band, "{family}");
                assert_eq!(level.verify(&mut Budget::default()), [], "{family} {band}");
            }
        }
    }
}

#[test]
fn a_ramp_spreads_evenly_and_never_steps_down() {
    for &family in FamilyKind::ALL {
        let recipe = Recipe::new("ramp").family(family).effort(1);
        let by_moves = make(&recipe.clone().moves(5..).count(12));
        let moves: Vec<_> = by_moves.levels.iter().map(|level| rating(level).moves).collect();
        assert_eq!(moves, [5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10], "{family}");

        let scores = scores(&make(&recipe.difficulty(Band::Easy..=Band::Medium).count(10)));
        assert!(scores.is_sorted(), "{family}: {scores:?}");
        assert!(
            scores.iter().zip((22..).step_by(4)).all(|(score, aim)| score.abs_diff(aim) <= 5),
            "{family}: {scores:?}"
        );
    }
}

#[test]
fn waves_rise_with_breathers() {
    let scores = scores(&make(
        &Recipe::new("waves")
            .curve(Curve::Waves)
            .difficulty(Band::Easy..=Band::Medium)
            .count(15)
            .effort(1),
    ));
    let waves: Vec<_> = scores.chunks(5).collect();
    for pair in waves.windows(2) {
        assert!(
            pair[1].is_sorted() && pair[1][0] < pair[0][4] && pair[1][4] > pair[0][4],
            "{scores:?}"
        );
    }
}

#[test]
fn difficulty_and_moves_both_hold() {
    let (difficulty, moves) = (Difficulty::between(30, 45).unwrap(), Span::new(9, 11));
    for &family in FamilyKind::ALL {
        let pack = make(
            &Recipe::new("both")
                .family(family)
                .difficulty(difficulty)
                .moves(moves)
                .count(5)
                .effort(1),
        );
        assert!(scores(&pack).is_sorted());
        for rating in pack.levels.iter().map(rating) {
            assert!(
                moves.contains(rating.moves) && difficulty.scores().contains(rating.score.into())
            );
        }
    }
}

#[test]
fn a_relaxed_aim_stays_long_enough_for_the_mechanics() {
    // Fresh boards with open edges mostly take one move, in which no flip-flop can matter.
    for seed in ["february-3", "february-5"] {
        let recipe = Recipe::new(seed).with(&[Mechanic::OpenEdges, Mechanic::FlipFlop]).count(2);
        assert_eq!(make(&recipe).levels.len(), 2);
    }
}

#[test]
fn an_impossible_target_names_the_closest_and_the_cure() {
    let error = Recipe::new("no").size(3, 3).pieces(1).moves(40).generate().unwrap_err();
    let Cause::TargetNotMet { closest, advice, .. } = error.cause else { panic!("{error}") };
    assert!(closest.moves.is_some_and(|moves| (3..40).contains(&moves)), "{closest}");
    assert!(advice.contains("lower `moves`") && advice.contains("raise `size`"), "{advice}");
}

#[test]
fn more_moves_than_a_board_can_hold_is_an_unmet_target_in_every_family() {
    for family in [FamilyKind::Traffic, FamilyKind::Wire] {
        let error = Recipe::new("no").family(family).size(4, 4).moves(40).generate().unwrap_err();
        let Cause::TargetNotMet { closest, .. } = error.cause else { panic!("{error}") };
        assert!(closest.moves.is_some_and(|moves| (1..15).contains(&moves)), "{family}: {closest}");
    }
}

#[test]
fn a_ramp_moves_on_when_its_shortest_levels_are_used_up() {
    for &family in FamilyKind::ALL {
        let recipe = Recipe::new("short").family(family).count(40).effort(1);
        for recipe in [recipe.clone().moves(1..=5), recipe.difficulty(Band::Tutorial)] {
            assert_eq!(make(&recipe).levels.len(), 40);
        }
    }
}

#[test]
fn running_out_of_distinct_levels_keeps_those_found() {
    let error = Recipe::new("few")
        .with(&[])
        .size(2, 2)
        .pieces(1)
        .moves(1..=2)
        .count(30)
        .generate()
        .unwrap_err();
    assert!(matches!(error.cause, Cause::OnlyDuplicates { .. }), "{error}");
    assert!(!error.partial.levels.is_empty() && error.partial.recipe.is_none());
}
