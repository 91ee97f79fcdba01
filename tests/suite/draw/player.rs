use blockade_gen::draw::Layout;
use blockade_gen::engine::search::Budget;
use blockade_gen::player::{Input, Player, Save, SaveError, Spot};
use blockade_gen::{Level, Move, Pack, PackLevel, Random};

use super::{cases, stale, tiny};

pub fn playing(index: usize) -> Player {
    let mut player = Player::new(tiny(), Save::default()).unwrap();
    player.input(Input::Open(index));
    player
}

/// Presses keys, in which `_` is the space bar, and watches any run to its end.
pub fn press(player: &mut Player, keys: &str) {
    for key in keys.split(' ') {
        player.input(player.key(&key.replace('_', " ")).unwrap());
    }
    while player.status().running {
        player.input(Input::Tick);
    }
}

/// Plays a shortest solution of an ice or traffic level, with no hint.
pub fn win(player: &mut Player) {
    for step in player.level().solve(&mut Budget::default()).solved().unwrap() {
        let (piece, dir, presses) = match step {
            Move::Ice(step) => (step.piece, step.dir, 1),
            Move::Traffic(step) => (step.piece, step.dir, step.steps),
            Move::Wire(_) => unreachable!(),
        };
        player.input(Input::Pick(piece));
        (0..presses).for_each(|_| player.input(Input::Arrow(dir)));
    }
}

pub fn spot((x, y): (u8, u8)) -> Spot {
    Spot { x: f32::from(x) * 48.0 + 24.0, y: f32::from(y) * 48.0 + 24.0 }
}

pub fn stroke(player: &mut Player, cells: &[(u8, u8)]) {
    player.input(Input::Press(spot(cells[0])));
    cells.iter().for_each(|&cell| player.input(Input::Point(spot(cell))));
    player.input(Input::Release);
}

pub fn picture(player: &Player) -> String {
    player.scene().text(Layout::default()).to_string()
}

#[test]
fn a_block_is_swiped_once_or_sent_by_two_taps() {
    let mut player = playing(0);
    stroke(&mut player, &[(0, 1), (1, 1), (1, 0)]);
    assert_eq!(player.status().moves, 1);
    stroke(&mut player, &[(0, 0)]);
    stroke(&mut player, &[(1, 0)]);
    assert_eq!(player.status().stars, Some(3));
}

#[test]
fn driving_cell_by_cell_is_one_move_and_driving_back_is_none() {
    let mut player = playing(1);
    press(&mut player, "ArrowRight ArrowRight");
    assert_eq!((player.status().moves, &*player.status().message), (1, "That way is blocked."));
    press(&mut player, "ArrowLeft");
    assert_eq!(player.status().moves, 0);
    press(&mut player, "B ArrowDown ArrowLeft ArrowRight ArrowRight");
    assert_eq!((player.status().moves, player.status().stars), (2, Some(3)));
}

#[test]
fn a_dragged_car_stops_at_what_is_in_its_way() {
    let mut player = playing(1);
    stroke(&mut player, &[(0, 0), (3, 0)]);
    assert_eq!((player.status().moves, player.status().stars), (1, None));
    stroke(&mut player, &[(3, 1)]);
    stroke(&mut player, &[(3, 2)]);
    stroke(&mut player, &[(1, 0), (9, 0)]);
    assert_eq!((player.status().moves, player.status().stars), (3, Some(2)));
}

#[test]
fn a_stroke_lays_wire_and_going_back_rubs_it_out() {
    let mut player = playing(2);
    stroke(&mut player, &[(0, 0), (1, 0), (1, 1), (1, 0), (0, 0)]);
    assert_eq!(player.status().moves, 0);
    stroke(&mut player, &[(0, 0), (2, 0), (2, 1)]);
    assert!(player.status().running);
    assert_eq!(player.save().best(player.level().id()), Some(2));
}

#[test]
fn a_tapped_part_turns_to_its_neighbours_and_a_turn_is_one_undo() {
    let mut player = playing(2);
    player.input(Input::Pick(1));
    stroke(&mut player, &[(2, 0)]);
    let placed = picture(&player);
    assert!(placed.contains("─╮"), "{placed}");
    press(&mut player, "t");
    let turned = picture(&player);
    assert_ne!(turned, placed);
    press(&mut player, "u");
    assert_eq!(picture(&player), placed);
    press(&mut player, "r u");
    assert_eq!(picture(&player), placed);
    press(&mut player, "t u y");
    assert_eq!(picture(&player), turned);
}

#[test]
fn a_run_shows_the_spark_and_then_the_fault() {
    let mut player = playing(2);
    press(&mut player, "_");
    player.input(Input::Run);
    player.input(Input::Tick);
    assert!(picture(&player).contains("S1 ━━━✶──"), "{}", picture(&player));
    press(&mut player, "Enter");
    assert_eq!(player.status().message, "A spark runs out of wire at the mark.");
}

#[test]
fn after_any_fumbling_hints_win_or_say_why_not() {
    let mut levels = cases();
    levels.retain(|level| level.solve(&mut Budget::new(20_000)).solved().is_some());
    levels.extend(tiny());
    let (count, mut random) = (levels.len(), Random::new(&["fumble"], &[]));
    let keys =
        ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", " ", "+", "t", "x", "u", "y", "3"];
    let mut player = Player::new(levels, Save::default()).unwrap();
    for index in 0..count {
        player.input(Input::Open(index));
        for _ in 0..30 {
            let [x, y] = [(); 2].map(|()| random.below(400) as f32 - 30.0);
            let pointer =
                [Input::Press(Spot { x, y }), Input::Point(Spot { x, y }), Input::Release];
            player.input(*random.pick(&pointer).unwrap());
            player.key(random.pick(&keys).unwrap()).into_iter().for_each(|key| player.input(key));
            assert!(picture(&player).starts_with('╭'));
        }
        for _ in 0..200 {
            if player.status().stars.is_none() {
                let is_stuck = player.status().message.starts_with("No win is left");
                press(&mut player, if is_stuck { "r" } else { "h" });
            }
        }
        assert!(player.status().stars.is_some(), "{:?}\n{}", player.status(), picture(&player));
    }
}

#[test]
fn par_and_stars_are_those_of_the_puzzle_as_it_is_now() {
    let mut player = Player::new(stale(), Save::default()).unwrap();
    assert_eq!((player.status().par, &*player.status().about), (Some(8), "ice"));
    win(&mut player);
    assert_eq!((player.status().stars, player.stars()), (Some(3), vec![3]));
}

#[test]
fn a_level_with_no_rating_gets_three_stars_at_par_however_long_its_search() {
    let puzzle = serde_json::json!({"ice": {"puzzle": {
        "board": vec![".".repeat(13); 13],
        "pieces": ([[0, 0], [12, 0], [0, 12], [12, 12]].map(|at| {
            serde_json::json!({"blocks": [{"at": at, "kind": "wildcard"}]})
        })),
        "plates": [{"at": [6, 6]}],
    }}});
    let long: Level = serde_json::from_value(puzzle).unwrap();
    let unrated = Player::new(vec![long.clone()], Save::default()).unwrap().status().par;
    assert_eq!(unrated, None, "the brief search should not be enough for this one");
    for level in [long, Level::from_code(&tiny()[1].code()).unwrap()] {
        let mut player = Player::new(vec![level], Save::default()).unwrap();
        win(&mut player);
        let reopened = Player::new(player.levels().to_vec(), player.save().clone()).unwrap();
        assert_eq!((player.status().stars, reopened.stars()), (Some(3), vec![3]));
    }
}

#[test]
fn a_reset_is_undone_and_redone_as_one_step() {
    let mut player = playing(1);
    press(&mut player, "ArrowRight B ArrowDown r");
    assert_eq!((player.status().moves, player.status().can_undo), (0, true));
    for (key, moves, can_redo) in [("u", 2, true), ("u", 1, true), ("y", 2, true), ("y", 0, false)]
    {
        press(&mut player, key);
        assert_eq!((player.status().moves, player.status().can_redo), (moves, can_redo));
    }
}

#[test]
fn a_win_with_hints_is_marked_as_helped_and_sets_no_best() {
    let mut player = playing(0);
    press(&mut player, "h h h h");
    let (status, standing) = (player.status(), player.standings()[0]);
    assert_eq!(status.message, "Solved in 2 moves, helped by 2 hints.");
    assert_eq!(
        (status.stars, status.best, standing.stars, standing.helped),
        (Some(1), None, 1, true)
    );
    // Neither undoing nor an undone reset wipes the hints out.
    press(&mut player, "r u u u y y");
    assert_eq!((player.status().stars, player.save()), (Some(1), &Save::default()));
    press(&mut player, "r");
    win(&mut player);
    assert_eq!((player.status().best, player.standings()[0].helped), (Some(2), false));
}

#[test]
fn a_hint_finishes_the_move_of_a_car_at_no_cost() {
    // Either car in the way can go first, and each must go two cells.
    let cars = serde_json::json!([
        {"at": [0, 1], "length": 2, "axis": "horizontal"},
        {"at": [2, 0], "length": 2, "axis": "vertical"},
        {"at": [3, 0], "length": 2, "axis": "vertical"},
    ]);
    for x in [2, 3] {
        let board = vec!["...."; 4];
        let puzzle = serde_json::json!({"board": board, "cars": cars, "exit": "right"});
        let mut player = super::playing_puzzle("traffic", puzzle);
        stroke(&mut player, &[(x, 0), (x, 1)]);
        press(&mut player, "h h");
        assert_eq!(player.status().moves, 1);
        press(&mut player, "h h h h");
        assert_eq!((player.status().moves, player.status().stars.is_some()), (3, true));
    }
}

#[test]
fn the_help_says_that_a_car_is_picked_with_shift() {
    let player = playing(1);
    assert!(player.status().keys.contains(&["shift+letter", "pick a car"]));
    for (letter, car) in [("D", 3), ("H", 7), ("N", 13), ("R", 17)] {
        assert_eq!(player.key(letter), Some(Input::Pick(car)));
    }
}

#[test]
fn no_words_name_what_the_screen_does_not_show() {
    let mut player = Player::new(cases(), Save::default()).unwrap();
    for index in 0..player.levels().len() {
        player.input(Input::Open(index));
        if player.level().solve(&mut Budget::new(20_000)).solved().is_none() {
            continue;
        }
        for key in ["Enter", "_", "ArrowLeft", "_", "Enter", "h", "h", "h"] {
            if player.status().stars.is_none() && player.key(&key.replace('_', " ")).is_some() {
                press(&mut player, key);
            }
            let words = player.status().text + &player.status().message;
            assert!(
                !["[", "piece", "victory block"].iter().any(|it| words.contains(it)),
                "{words}"
            );
        }
    }
    let lesson = blockade_gen::Recipe::new("1").count(3).teach(&[blockade_gen::Mechanic::Victory]);
    let mut levels = lesson.generate().unwrap().levels;
    levels.retain(|level| level.info().text.contains("victory block"));
    assert!(
        Player::new(levels, Save::default()).unwrap().status().text.contains("marked “victory”")
    );
}

#[test]
fn progress_of_format_1_opens_at_the_first_level_not_won() {
    let stored = include_str!("../../data/format-1/progress.json");
    let save = Save::parse(stored).unwrap();
    assert_eq!(save.to_json(), stored.replace('\r', ""));
    let levels = Pack::parse(include_str!("../../data/format-1/pack.json")).unwrap().levels;
    let player = Player::new(levels, save).unwrap();
    assert_eq!((player.status().index, &player.stars()[..3]), (2, &[3, 2, 0][..]));
    assert!(matches!(Save::parse(r#"{"format": 2, "new": 1}"#), Err(SaveError::Newer(2))));
}
