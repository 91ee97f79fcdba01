//! Generated levels, checked by the simple rules.

use blockade_gen::engine::grid::{Board, Dir};
use blockade_gen::engine::search::Budget;
use blockade_gen::engine::traffic::Axis;
use blockade_gen::family::Family;
use blockade_gen::formats::dat;
use blockade_gen::{
    Band, Curve, Entry, FamilyKind, Generator, Mechanic, PackLevel, Random, Recipe, Section,
    Traffic,
};

use super::simple::Game;

fn quick(seed: &str) -> Recipe {
    Recipe::new(seed).family(FamilyKind::Traffic).count(3).effort(1).curve(Curve::Flat)
}

/// The recipe's levels, each checked to be tight and as long as it says.
fn make(recipe: &Recipe) -> Vec<Entry<Traffic>> {
    let generator = Generator::<Entry<Traffic>>::for_family(recipe).unwrap();
    let levels = generator.threads(2).finish().unwrap().levels;
    for level in &levels {
        Game::new(&level.puzzle).assert_guarantees(level.info.rating.unwrap().moves);
    }
    levels
}

#[test]
fn every_band_gives_classic_levels() {
    for band in Band::ALL {
        for Entry { info, puzzle, .. } in make(&quick("bands").count(2).difficulty(band)) {
            assert_eq!(info.rating.unwrap().band(), band);
            assert_eq!((puzzle.board, puzzle.exit), (Board::open(6, 6).unwrap(), Dir::Right));
            let player = puzzle.cars[0];
            assert_eq!((player.length, player.axis, player.at.y), (2, Axis::Horizontal, 2));
            assert!(puzzle.cars.iter().all(|car| [2, 3].contains(&car.length)));
        }
    }
}

#[test]
fn one_move_is_a_level_only_where_asked_for_or_all_that_fits() {
    let moves = |recipe: Recipe| make(&recipe.count(1))[0].info.rating.unwrap().moves;
    assert_eq!(moves(quick("short").moves(1)), 1);
    assert_eq!(moves(quick("short").difficulty(Band::Tutorial).size(3, 3)), 1);
    let ramp = make(&quick("short").difficulty(Band::Tutorial).curve(Curve::Ramp).count(10));
    assert_eq!(ramp[0].info.rating.unwrap().moves, 2);
}

#[test]
fn sizes_pieces_and_lengths_are_honoured() {
    for (width, height) in [(4, 4), (5, 7), (8, 4), (8, 8), (3, 8)] {
        for Entry { puzzle, .. } in make(&quick("sizes").count(1).size(width, height).moves(2..=5))
        {
            assert_eq!(puzzle.board, Board::open(width as usize, height as usize).unwrap());
        }
    }
    for Entry { info, puzzle, .. } in make(&quick("pieces").pieces(8).moves(12)) {
        assert_eq!((puzzle.cars.len(), info.rating.unwrap().moves), (8, 12));
    }
    for lengths in [&[2][..], &[3], &[1, 2, 4]] {
        for Entry { puzzle, .. } in make(&quick("lengths").car_lengths(lengths).moves(4..=7)) {
            assert!(puzzle.cars.iter().all(|car| lengths.contains(&car.length)));
        }
    }
}

#[test]
fn every_wall_matters() {
    for Entry { info, puzzle, .. } in make(&quick("walls").with(&[Mechanic::Walls]).moves(6..=12)) {
        assert_ne!(puzzle.board.walls().count(), 0);
        for wall in puzzle.board.walls() {
            let mut draft = (*puzzle).clone();
            draft.board.set_wall(wall, false);
            assert!(Game::new(&draft).optimum().unwrap() < info.rating.unwrap().moves);
        }
    }
}

#[test]
fn a_drawn_board_is_kept_even_if_its_exit_must_be_elsewhere() {
    let board =
        Board::from_rows(&["######", "#....#", "#....#", "#....#", "#....#", "##.###"]).unwrap();
    for Entry { puzzle, .. } in make(&quick("drawn").board(board).moves(3..=6)) {
        assert_eq!((puzzle.board, puzzle.exit), (board, Dir::Down));
    }
}

#[test]
fn edits_change_the_level_and_say_how() {
    let (family, mut random) =
        (Traffic::new(&Section::default()).unwrap(), Random::new(&["edits"], &[]));
    let level = super::board("BBoooCDooEoCDAAEoCDooEoxFoooGGFoHHHo");
    let edits: Vec<_> = (0..200).filter_map(|_| family.edit(&level, &mut random)).collect();
    assert!(edits.iter().all(|(edited, _)| *edited != level));
    for words in ["added a wall", "removed the wall", "added a vertical car", "replaced", "slid"] {
        assert!(edits.iter().any(|(_, change)| change.starts_with(words)), "{words}");
    }
}

#[test]
fn impossible_options_are_refused_with_the_reason() {
    let closed = Board::from_rows(&["####", "#..#", "####"]).unwrap();
    for (recipe, reason) in [
        (quick("").size(9, 6), "up to 8x8, not 9x6; lower `size`"),
        (quick("").pieces(18), "room for 17 cars at most; lower `pieces`"),
        (quick("").car_lengths(&[2, 6]), "length 6 could not move on this board"),
        (quick("").car_lengths(&[0]), "`car_lengths` must be at least 1"),
        (quick("").allow_dead_ends(), "`allow_dead_ends` does not apply to traffic"),
        (quick("").with(&[Mechanic::Door]), "no mechanic `door`"),
        (quick("").board(closed), "no room for an exit"),
    ] {
        let error = Generator::new(&recipe).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_length_past_the_record_is_refused() {
    let recipe = || Recipe::new("record").family(FamilyKind::Traffic);
    let refusal = recipe().size(6, 6).moves(52..).generate().unwrap_err().to_string();
    assert!(refusal.contains("the closest reached was") && refusal.contains("known has 51"));
}

#[test]
fn lessons_are_small_whatever_the_section_and_still_fit_a_levels_dat() {
    let campaign =
        || Recipe::new("lessons").family(FamilyKind::Traffic).campaign().count(4).effort(1);
    let easy = || campaign().difficulty(Band::Tutorial..=Band::Easy);
    for recipe in [
        easy(),
        easy().size(8, 8),
        easy().size(8, 4),
        easy().car_lengths(&[1, 2]),
        easy().pieces(8),
    ] {
        let mut lessons = make(&recipe);
        lessons.retain(|level| !level.info.text.is_empty());
        assert_eq!(lessons.len(), 2);
        for (Entry { puzzle, solution, .. }, walls) in lessons.into_iter().zip([false, true]) {
            let solution = solution.unwrap();
            assert!(puzzle.board.floor_count() <= 25 && solution.len() <= 8, "{puzzle:?}");
            assert!(solution.iter().any(|step| step.piece != 0), "{puzzle:?}");
            assert_eq!(puzzle.board.walls().next().is_some(), walls);
        }
    }
    // No wall can matter on so small a board among such cars, so that lesson is left out.
    let long_cars = make(&campaign().car_lengths(&[3]).moves(2..=5));
    assert_eq!(long_cars.iter().filter(|level| !level.info.text.is_empty()).count(), 1);
    let levels = easy().generate().unwrap().levels;
    let (read, _) = dat::read(&dat::write(&levels).unwrap()).unwrap();
    let optimum =
        |level: &blockade_gen::Level| level.solve(&mut Budget::default()).map(|it| it.len());
    assert!(read.levels.iter().map(optimum).eq(levels.iter().map(optimum)));
}
