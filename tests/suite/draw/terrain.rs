//! Terrain in pictures and in play.

use blockade_gen::draw::{Layout, Scene, Solutions};
use blockade_gen::engine::search::Budget;
use blockade_gen::player::{Input, Player, Save};
use blockade_gen::{Level, Pack, PackLevel};
use serde_json::json;

use super::pictures::{svg_text, text};
use super::player::{picture, press, stroke};

/// A level with every terrain mechanic but paint, and one with paint.
fn levels() -> Vec<Level> {
    let mut levels = Pack::parse(include_str!("../../data/tiny-terrain.json")).unwrap().levels;
    levels.iter_mut().for_each(|level| drop(level.prove(&mut Budget::default())));
    levels
}

fn playing(index: usize) -> Player {
    Player::new(vec![levels().remove(index)], Save::default()).unwrap()
}

#[test]
fn every_mechanic_has_a_mark_and_a_word_without_colour() {
    let expected = "\
╭┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄╮
┆┏1 R┓       ↓↓↓↓↓ █████       :::::┆
┆┗━━━┛   ◆   ↓↓↓↓↓ █████  @A   :::::┆
┆                       ╻           ┆
┆╭─▣─╮       ╳╳╳╳╳      ┃           ┆
┆╰───╯   ·   ╳╳╳╳╳   ·  ┃  ·     ·  ┆
┆                       ╹           ┆
┆~~~~~                         :::::┆
┆~~~~~   ·    @A     ·     ·   :{R}:┆
╰┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄━━━━━┄┄┄┄┄┄╯
R red  { } exit  ◆ gem  : rough  ~ pit  ┄ open edge  ╳ cracked  → arrow  @ portal  ━ fence  ▣ box

Solution in 2 moves
1. #1 right (down, jump) 2. #1 right
";
    let drawn = text(&levels()[0], Solutions::Listed);
    assert!(drawn.ends_with(expected), "{drawn}");
    let words = svg_text(&levels(), Solutions::Listed);
    for word in [
        "exit",
        "gem",
        "painted",
        "rough",
        "pit",
        "open edge",
        "cracked",
        "arrow",
        "portal",
        "fence",
        "box",
    ] {
        assert!(words.contains(&word.to_owned()), "{word}");
    }
}

#[test]
fn a_move_is_animated_along_its_turns_and_jumps_once() {
    let mut player = playing(0);
    press(&mut player, "ArrowRight");
    let animation = player.scene().animation().unwrap();
    let cells = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (4, 0), (4, 1), (4, 2)];
    assert_eq!(animation.tracks, [(1, cells.map(|(x, y)| (x * 48 + 24, y * 48 + 24)).to_vec())]);
    assert_eq!((animation.jumps, animation.taken), (vec![5], vec![("g1,0".into(), 1)]));

    let during =
        |beat| player.scene().during(beat).map(|it| it.text(Layout::default()).to_string());
    assert!(during(0).unwrap().contains('◆') && !during(1).unwrap().contains('◆'));
    assert!(during(7).unwrap().contains('╳') && !picture(&player).contains('╳'));
    assert_eq!(during(8), None);
    player.input(Input::Tick);
    assert_eq!(player.scene().animation(), None);

    press(&mut player, "u");
    assert_eq!(player.scene().animation(), None);
    for keys in ["y", "u h h"] {
        press(&mut player, keys);
        assert_eq!(player.scene().animation().unwrap().jumps, [5], "{keys}");
    }
}

#[test]
fn a_fall_is_shown_and_costs_nothing() {
    let mut player = playing(0);
    let start = picture(&player);
    for (key, fallen, end) in [("ArrowDown", 0, (24, 120)), ("ArrowUp", 1, (24, -24))] {
        press(&mut player, key);
        let animation = player.scene().animation().unwrap();
        assert_eq!((animation.tracks[0].1.last(), animation.fallen), (Some(&end), vec![fallen]));
        player.input(Input::Tick);
        assert!(player.status().moves == 0 && player.status().message.contains("fall"));
        assert_eq!(picture(&player).matches('!').count(), 1, "{}", picture(&player));
    }
    press(&mut player, "r");
    assert_eq!(picture(&player), start);
}

#[test]
fn a_box_cannot_be_picked_by_any_means() {
    let mut player = playing(0);
    let start = picture(&player);
    for keys in ["_", "-", "0"] {
        press(&mut player, keys);
        assert_eq!(picture(&player), start, "{keys}");
    }
    assert!(player.status().message.starts_with("A box cannot be picked"));
    stroke(&mut player, &[(0, 1), (2, 1)]);
    assert!(player.status().message.starts_with("A box cannot be picked"));
    assert_eq!(picture(&player), start);
}

#[test]
fn paint_shows_and_the_player_is_told_only_what_the_level_has() {
    let mut player = playing(1);
    assert_eq!(
        player.status().text,
        "Blocks slide until something stops them. Paint the whole floor."
    );
    press(&mut player, "ArrowRight");
    assert_eq!(picture(&player).matches('░').count(), 2 * 10);
    assert_eq!(player.scene().board().to_string().matches("paint on").count(), 3);
    press(&mut player, "ArrowDown");
    assert_eq!(player.status().stars, Some(3));
}

#[test]
fn the_largest_board_draws_narrow_and_plays() {
    let level: Level = serde_json::from_value(json!({"ice": {"puzzle": {
        "board": vec![".".repeat(64); 64],
        "pieces": [{"blocks": [{"at": [0, 0], "kind": "wildcard"}]}],
        "plates": [{"at": [63, 63]}],
    }}}))
    .unwrap();
    let drawn = Scene::from(&level).text(Layout::default());
    assert_eq!((drawn.width(), drawn.height()), (130, 66));
    let mut player = Player::new(vec![level], Save::default()).unwrap();
    stroke(&mut player, &[(30, 30), (31, 30)]);
    assert_eq!(player.status().moves, 0, "on so large a board, that is only a tap");
    stroke(&mut player, &[(30, 30), (40, 30)]);
    press(&mut player, "ArrowDown");
    assert_eq!(player.status().stars, Some(3));
    assert_eq!(player.scene().text(Layout::default()).focus(), Some((127, 64)));
}
