//! Laying wire.

use blockade_gen::engine::grid::Cell;
use blockade_gen::player::{Input, Player, Save};
use blockade_gen::{FamilyKind, Level, Recipe};
use serde_json::{Value, json};

use super::player::{picture, press, spot, stroke};
use super::playing_puzzle;

/// A source that sends 01 and a receiver that wants 10, facing each other along a row of `width`.
fn row(width: usize, is_leftward: bool, inventory: Value) -> Player {
    let mut ends = [(0, "right"), (width - 1, "left")];
    ends.rotate_left(is_leftward.into());
    let end = |(x, facing), signal| json!([{"at": [x, 0], "facing": facing, "current": 1, "signal": signal}]);
    let puzzle = json!({
        "board": vec![".".repeat(width); 2],
        "sources": end(ends[0], "01"),
        "receivers": end(ends[1], "10"),
        "inventory": inventory,
    });
    playing_puzzle("wire", puzzle)
}

fn is_won(player: &Player) -> bool {
    player.has_won(player.ids()[player.status().index])
}

/// The cell that the board marks for a hint.
fn hinted(player: &Player) -> (u8, u8) {
    let board = player.scene().board().to_string();
    let (_, rest) = board.split_once(r#""pointer hinted" transform="translate("#).unwrap();
    let mut cell = rest.split([' ', ')']).map(|at| (at.parse::<u32>().unwrap() / 48) as u8);
    (cell.next().unwrap(), cell.next().unwrap())
}

#[test]
fn clicking_each_hinted_cell_wins_at_par_wherever_the_pointer_has_been() {
    let recipe = Recipe::new("hints").family(FamilyKind::Wire).count(12);
    let mut player = Player::new(recipe.generate().unwrap().levels, Save::default()).unwrap();
    for index in 0..12 {
        player.input(Input::Open(index));
        let Level::Wire(entry) = player.level() else { unreachable!() };
        let cells: Vec<Cell> = entry.puzzle.board.cells().collect();
        for _ in 0..player.status().par.unwrap() {
            player.input(Input::Hint);
            let marked = hinted(&player);
            cells.iter().for_each(|at| player.input(Input::Point(spot((at.x, at.y)))));
            assert_eq!(hinted(&player), marked);
            stroke(&mut player, &[marked]);
        }
        assert!(is_won(&player), "{}", picture(&player));
    }
}

#[test]
fn an_erase_hint_picks_the_eraser() {
    let mut player = row(3, false, json!({"not": 1}));
    stroke(&mut player, &[(1, 1)]);
    press(&mut player, "h");
    assert!(player.status().message.starts_with("Erase") && picture(&player).contains("» ✕ erase"));
    let marked = hinted(&player);
    stroke(&mut player, &[marked]);
    assert_eq!((marked, player.status().moves), ((1, 1), 0));
}

#[test]
fn a_chosen_gate_takes_the_place_of_a_wire_and_faces_away_from_the_source() {
    for is_leftward in [false, true] {
        let mut player = row(5, is_leftward, json!({"straight": 3, "not": 1}));
        stroke(&mut player, &[(0, 0), (4, 0)]);
        player.input(Input::Pick(1));
        stroke(&mut player, &[(2, 0)]);
        assert!(is_won(&player), "{}", picture(&player));
    }
}

#[test]
fn a_gate_lines_up_with_the_source_at_the_first_tap_or_key_and_beyond_a_wire() {
    let tap = |player: &mut Player| stroke(player, &[(4, 0)]);
    let key = |player: &mut Player| press(player, "_");
    let later = |player: &mut Player| {
        stroke(player, &[(5, 0), (3, 0)]);
        stroke(player, &[(3, 0)]);
    };
    for place in [&tap as &dyn Fn(&mut Player), &key, &later] {
        let mut player = row(6, true, json!({"straight": 3, "not": 1}));
        player.input(Input::Pick(1));
        place(&mut player);
        assert!(picture(&player).contains("◄(!)"), "{}", picture(&player));
    }
}

#[test]
fn a_second_tap_turns_the_last_part_of_its_kind_though_the_hand_has_moved_on() {
    let mut player = row(5, false, json!({"straight": 1, "not": 1}));
    stroke(&mut player, &[(1, 0)]);
    stroke(&mut player, &[(1, 0)]);
    let drawn = picture(&player);
    assert!(drawn.contains("» │ «") && drawn.contains("not      ×1"), "{drawn}");
}

#[test]
fn a_drag_stops_where_the_stock_runs_out_and_says_so_until_the_next_press() {
    let mut player = row(5, false, json!({"straight": 1, "curve": 3}));
    stroke(&mut player, &[(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (4, 1), (4, 0)]);
    player.input(Input::Point(spot((0, 1))));
    let status = player.status();
    assert_eq!(status.message, "No straight is left in stock. The wire stops at the mark.");
    assert_eq!((status.moves, picture(&player).matches('!').count()), (1, 2));

    // Back where it stopped, the same drag can go on another way. All of it is one undo.
    press(&mut player, "r");
    stroke(&mut player, &[(0, 0), (4, 0), (2, 0), (2, 1), (3, 1)]);
    assert_eq!((player.status().moves, &*player.status().message), (3, ""));
    press(&mut player, "u");
    assert_eq!(player.status().moves, 0);
}

#[test]
fn enter_leaves_a_level_only_once_its_run_has_ended() {
    let mut player = row(3, false, json!({"not": 1}));
    player.input(Input::Place);
    assert!(player.status().running && player.key("Enter") != Some(Input::Next));
    press(&mut player, "Enter");
    assert_eq!((player.status().stars, player.key("Enter")), (Some(3), Some(Input::Next)));
}

#[test]
fn each_wire_shows_its_signal_before_the_circuit_is_whole() {
    let end = |x, y, facing, current| json!({"at": [x, y], "facing": facing, "current": current, "signal": "0011"});
    let puzzle = json!({
        "board": vec!["......"; 2],
        "sources": [end(0, 0, "right", 1), end(0, 1, "right", 2)],
        "receivers": [end(5, 0, "left", 1), end(5, 1, "left", 2)],
        "inventory": {"straight": 6, "not": 2},
    });
    // The first current ends in the open at once, which would stop a run.
    let mut player = playing_puzzle("wire", puzzle);
    stroke(&mut player, &[(0, 1), (4, 1)]);
    player.input(Input::Pick(1));
    stroke(&mut player, &[(2, 1)]);
    let drawn = picture(&player);
    assert!(
        drawn.contains("0011═") && drawn.contains("1100═") && drawn.contains("carries 1100"),
        "{drawn}"
    );
    let board = player.scene().board().to_string();
    assert_eq!((board.matches("plaque").count(), board.matches(">1100<").count()), (3, 2));
}
