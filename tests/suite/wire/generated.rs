//! Generated wire levels, judged by brute force.

use blockade_gen::engine::grid::{Board, Symmetry};
use blockade_gen::engine::search::Budget;
use blockade_gen::engine::wire::{Draft, Level, Signal};
use blockade_gen::family::Family;
use blockade_gen::{Band, Curve, Entry, FamilyKind, Mechanic, Mechanics, Recipe, Section, Wire};

use super::checker::{Checked, check};
use super::sketch::sketch;
use super::solver::solved;

const MECHANICS: [Mechanic; 7] = {
    use Mechanic::*;
    [Tee, Diode, Not, And, Or, Currents, Fixed]
};

pub fn section(count: u32) -> Section {
    Section { family: FamilyKind::Wire, count, curve: Curve::Flat, effort: 1, ..Section::default() }
}

pub fn generate(section: Section) -> Vec<Entry<Wire>> {
    let pack = Recipe::of_sections("wire", vec![section]).generate().unwrap();
    let entry = |level| match level {
        blockade_gen::Level::Wire(entry) => entry,
        other => panic!("{other:?} is not a wire level"),
    };
    pack.levels.into_iter().map(entry).collect()
}

fn tight(entry: &Entry<Wire>) -> Checked {
    Checked { optimum: entry.info.rating.map(|it| it.moves as usize), routes: 1, tight: true }
}

fn changed(level: &Level, change: impl FnOnce(&mut Draft)) -> Level {
    let mut draft = Draft::clone(level);
    change(&mut draft);
    Level::new(draft).unwrap()
}

/// Every set of mechanics that a level can have.
fn combinations() -> impl Iterator<Item = Mechanics> {
    let set = |bits: u32| (0..7).filter(|it| bits >> it & 1 == 1).map(|it| MECHANICS[it]).collect();
    (0..128).map(set).filter(|it: &Mechanics| it.has(Mechanic::Tee) || !it.has(Mechanic::Diode))
}

#[test]
fn small_levels_of_up_to_four_mechanics_are_tight_by_brute_force() {
    for with in combinations().filter(|with| with.len() <= 4) {
        let moves = Some((6..=8).into());
        for entry in generate(Section { with: Some(with), moves, ..section(2) }) {
            assert_eq!(check(&entry.puzzle), tight(&entry), "{entry:?}");
            assert_eq!(Wire::mechanics(&entry.puzzle), with);
        }
    }
}

#[test]
fn every_combination_makes_tight_levels_with_no_idle_obstacle() {
    for with in combinations() {
        let difficulty = Some(Band::Medium.into());
        let entry = generate(Section { with: Some(with), difficulty, ..section(1) }).remove(0);
        let level = &entry.puzzle;
        assert_eq!(solved(level), tight(&entry), "{entry:?}");
        assert_eq!(Wire::mechanics(level), with);
        let has_gates = with.has_any(Mechanics::of(&[Mechanic::Not, Mechanic::And, Mechanic::Or]));
        assert_eq!(level.sources.iter().all(|it| it.signal == Signal::ON), !has_gates);
        for wall in level.board.walls() {
            assert!(
                !solved(&changed(level, |it| it.board.set_wall(wall, false))).tight,
                "{entry:?}"
            );
        }
    }
}

#[test]
fn the_stock_and_not_a_corridor_forces_the_route() {
    let plain =
        Section { with: Some(Mechanics::NONE), moves: Some((10..=14).into()), ..section(40) };
    for Entry { puzzle, .. } in generate(plain) {
        assert!(puzzle.board.walls().count() * 4 < puzzle.board.area(), "{puzzle:?}");
        let generous = changed(&puzzle, |it| {
            it.inventory.straight += 4;
            it.inventory.curve += 4;
        });
        assert!(solved(&generous).routes > 1, "{puzzle:?}");
    }
}

#[test]
fn each_band_has_its_typical_number_of_parts() {
    for (band, parts) in Band::ALL.into_iter().zip([1..=5, 6..=10, 11..=16, 17..=24, 25..=60]) {
        let levels =
            generate(Section { difficulty: Some(band.into()), curve: Curve::Ramp, ..section(9) });
        let mut moves: Vec<_> = levels.iter().map(|it| it.info.rating.unwrap().moves).collect();
        moves.sort_unstable();
        assert!(parts.contains(&moves[4]), "{band}: {moves:?}");
    }
}

#[test]
fn a_drawn_board_keeps_its_walls_and_gets_fixed_parts_only_if_allowed() {
    let board = Board::from_rows(&["#....#", "......", "..#...", "......", "#....#"]).unwrap();
    let drawn = Section { board: Some(board), moves: Some((7..=9).into()), ..section(6) };
    for with in [&[][..], &[Mechanic::And], &[Mechanic::Fixed]].map(Mechanics::of) {
        for entry in generate(Section { with: Some(with), ..drawn.clone() }) {
            assert_eq!((entry.puzzle.board, Wire::mechanics(&entry.puzzle)), (board, with));
            assert_eq!(check(&entry.puzzle), tight(&entry));
        }
    }
}

#[test]
fn variants_are_tight_and_say_what_changed() {
    let original = generate(Section { moves: Some(8.into()), ..section(1) }).remove(0);
    let variants = Section {
        original: Some(blockade_gen::Level::from(original).into()),
        edits: 2,
        ..section(3)
    };
    for entry in generate(Section { moves: Some((5..=10).into()), ..variants }) {
        assert_eq!(check(&entry.puzzle), tight(&entry));
        assert!((1..=2).contains(&entry.info.changes.len()));
    }
}

#[test]
fn score_and_identity_ignore_orientation_order_and_the_names_of_currents() {
    let with = Some(Mechanics::of(&[Mechanic::Currents, Mechanic::Fixed, Mechanic::And]));
    let levels = generate(Section { with, moves: Some((12..=18).into()), ..section(6) });
    for Entry { puzzle, info, .. } in &levels {
        for symmetry in Symmetry::ALL {
            let twin = changed(&puzzle.transformed(symmetry), |it| {
                it.sources.reverse();
                it.receivers.rotate_left(1);
                it.fixed.reverse();
                let terminals = it.sources.iter_mut().chain(&mut it.receivers);
                terminals.for_each(|terminal| terminal.current = terminal.current % 3 + 1);
            });
            let analysis = Wire::analyze(&twin, &mut Budget::default()).solved().unwrap();
            assert_eq!(Some(analysis.rating()), info.rating);
            assert_eq!(Wire::replay(&twin, &analysis.solution), Ok(()));
            assert_eq!(Wire::identity(&twin), Wire::identity(puzzle));
        }
        let restocked = changed(puzzle, |it| it.inventory.curve += 1);
        assert_ne!(Wire::identity(&restocked).puzzle, Wire::identity(puzzle).puzzle);
    }
}

#[test]
fn a_corridor_scores_below_generated_levels_of_its_length() {
    let corridor = sketch(&[&format!("S> {}R<", ". ".repeat(14))], &"s".repeat(14));
    let score = Wire::analyze(&corridor, &mut Budget::default()).solved().unwrap().score;
    let levels = generate(Section { moves: Some(14.into()), ..section(100) });
    let mut scores: Vec<_> = levels.iter().map(|it| it.info.rating.unwrap().score).collect();
    scores.sort_unstable();
    // About one level in twenty takes hardly more trial and error than a corridor.
    assert!(scores[0] >= score && scores[10] >= score + 3, "{score} {scores:?}");
}

#[test]
fn options_that_no_level_can_meet_are_refused_with_the_reason() {
    let refusal =
        |section| Recipe::of_sections("", vec![section]).generate().unwrap_err().to_string();
    let size = |text: &str| Some(text.parse().unwrap());
    let diode = Some(Mechanic::Diode.into());
    for (section, reason) in [
        (Section { size: size("13x5"), ..section(1) }, "up to 12x12"),
        (Section { size: size("2x1"), ..section(1) }, "needs 3 cells"),
        (Section { pieces: Some(3.into()), ..section(1) }, "`pieces` does not apply"),
        (Section { with: diode, only: diode, ..section(1) }, "allow `tee`"),
    ] {
        let refusal = refusal(section);
        assert!(refusal.contains(reason), "{refusal}");
    }
}
