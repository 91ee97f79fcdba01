//! What a finger means on an ice or traffic board.

use blockade_gen::player::{Input, Player, Spot};
use serde_json::{Value, json};

use super::player::{picture, playing, press, spot, stroke};
use super::playing_puzzle;

/// Drags between two points that are given in cells.
fn drag(player: &mut Player, from: (f32, f32), to: (f32, f32)) {
    let [from, to] = [from, to].map(|(x, y)| Spot { x: x * 48.0, y: y * 48.0 });
    for input in [Input::Press(from), Input::Point(from), Input::Point(to), Input::Release] {
        player.input(input);
    }
}

/// A bare 7×7 room with pieces of these cells.
fn room(pieces: &[&[[u8; 2]]]) -> Player {
    let block = |at: &[u8; 2]| json!({"at": at, "kind": "wildcard"});
    let piece = |cells: &&[[u8; 2]]| json!({"blocks": Vec::from_iter(cells.iter().map(block))});
    let pieces: Vec<Value> = pieces.iter().map(piece).collect();
    let board = vec!["......."; 7];
    playing_puzzle("ice", json!({"board": board, "pieces": pieces, "plates": [{"at": [3, 5]}]}))
}

/// The piece that the last input moved, and the cell in which its first block stopped.
fn moved(player: &Player) -> (usize, (i32, i32)) {
    let (piece, track) = player.scene().animation().unwrap().tracks.remove(0);
    (piece, track.last().map(|(x, y)| (x / 48, y / 48)).unwrap())
}

#[test]
fn a_swipe_just_off_a_block_moves_that_block_and_one_far_off_the_chosen_one() {
    for (from, piece) in [((5.2, 4.5), 1), ((3.7, 3.8), 1), ((1.2, 0.5), 0), ((0.5, 5.5), 0)] {
        let mut player = room(&[&[[0, 0]], &[[4, 4]]]);
        player.input(Input::Press(Spot { x: from.0 * 48.0, y: from.1 * 48.0 }));
        player.input(Input::Point(Spot { x: from.0 * 48.0, y: from.1 * 48.0 + 40.0 }));
        assert_eq!(moved(&player).0, piece, "{from:?}");
    }
}

#[test]
fn a_drag_just_off_a_car_moves_that_car() {
    let (mut player, mut keyed) = (playing(1), playing(1));
    // It starts in the lane of the chosen car, which must stay.
    drag(&mut player, (2.8, 0.5), (2.8, 1.5));
    press(&mut keyed, "B ArrowDown");
    assert_eq!(picture(&player), picture(&keyed));
}

#[test]
fn a_cluster_goes_the_way_from_the_block_that_was_tapped() {
    // (3, 2) is right of the first block, and above the last.
    for (tapped, end) in [((2, 2), (5, 2)), ((3, 3), (2, 0))] {
        let mut player = room(&[&[[2, 2], [2, 3], [3, 3]]]);
        stroke(&mut player, &[tapped]);
        stroke(&mut player, &[(3, 2)]);
        assert_eq!(moved(&player), (0, end));
    }
}

#[test]
fn a_pinch_takes_back_what_its_first_finger_did_and_keeps_the_redo() {
    for (level, key, cells) in [
        (0, "ArrowRight", [(0, 0), (1, 0)]),
        (1, "ArrowRight", [(3, 0), (3, 1)]),
        (2, "_", [(1, 0), (1, 1)]),
    ] {
        let mut player = playing(level);
        press(&mut player, &format!("{key} u"));
        let first = if level == 2 { (0, 0) } else { cells[0] };
        player.input(Input::Press(spot(first)));
        cells.iter().for_each(|&cell| player.input(Input::Point(spot(cell))));
        assert_eq!(player.status().moves, 1);
        for input in [Input::Cancel, Input::Point(spot((2, 1))), Input::Release] {
            player.input(input);
        }
        let status = player.status();
        assert_eq!((status.moves, status.can_undo, status.can_redo), (0, false, true));
    }
}

#[test]
fn a_right_click_does_not_leave_the_pointer_down() {
    for level in 0..3 {
        let mut player = playing(level);
        for input in [Input::Press(spot((0, 0))), Input::Erase, Input::Point(spot((2, 0)))] {
            player.input(input);
        }
        assert_eq!(player.status().moves, 0);
    }
}
