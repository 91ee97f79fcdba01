//! The log of plays, and going on from where a level was left.

use std::time::Duration;

use blockade_gen::player::{Input, Journal, Player, Save, SaveError};

use super::player::{picture, playing, press, stroke, win};
use super::tiny;

/// The same pack, opened again from what was stored.
fn reloaded(player: &Player) -> Player {
    let journal = Journal::parse(&player.journal().to_json()).unwrap();
    Player::resume(tiny(), Save::parse(&player.save().to_json()).unwrap(), journal).unwrap()
}

/// Each row without its tester, and with its level's number for an id.
fn rows(player: &Player) -> Vec<String> {
    let mut csv = player.journal().to_csv(|_| true);
    for (number, id) in (1..).zip(player.ids()) {
        csv = csv.replace(&format!("{},{id}", player.journal().tester()), &number.to_string());
    }
    csv.lines().skip(1).map(String::from).collect()
}

fn wait(player: &mut Player, seconds: f32) {
    player.elapse(Duration::from_secs_f32(seconds));
}

#[test]
fn each_level_keeps_its_position_across_a_change_of_level_and_a_reload() {
    for (level, keys) in [(0, "ArrowRight"), (1, "ArrowRight"), (2, "_ t t")] {
        let mut player = playing(level);
        press(&mut player, keys);
        let drawn = picture(&player);
        player.input(Input::Open((level + 1) % 3));
        assert!(player.standings()[level].begun);
        player.input(Input::Open(level));
        for mut player in [reloaded(&player), player] {
            assert_eq!((player.status().index, picture(&player)), (level, drawn.clone()));
            press(&mut player, "u");
            assert_eq!(player.status().moves, 0);
        }
    }
}

#[test]
fn after_a_win_play_resumes_at_the_next_level_and_hints_outlast_a_reload() {
    let mut player = playing(1);
    press(&mut player, "h h");
    let mut player = reloaded(&player);
    stroke(&mut player, &[(0, 0), (3, 0)]);
    assert_eq!((player.status().stars, player.status().best), (Some(1), None));
    let player = reloaded(&player);
    assert_eq!((player.status().index, player.standings()[1].helped), (2, true));
}

#[test]
fn the_log_has_give_ups_and_retries_but_no_glances() {
    let mut player = playing(0);
    press(&mut player, "ArrowRight");
    wait(&mut player, 12.25);
    press(&mut player, "n");
    wait(&mut player, 1.0);
    press(&mut player, "n");
    wait(&mut player, 30.0);
    press(&mut player, "p p r h");
    wait(&mut player, 2.0);
    let mut player = reloaded(&player);
    wait(&mut player, 3.0);
    win(&mut player);
    // Neither the time at a win nor undoing and redoing it counts.
    wait(&mut player, 60.0);
    press(&mut player, "u y r u r");
    wait(&mut player, 4.0);
    win(&mut player);
    let expected = ["1,12.3,false,1,0", "3,30.0,false,0,0", "1,5.0,true,2,1", "1,4.0,true,2,0"];
    assert_eq!(rows(&player), expected);
    assert_eq!(player.journal().to_csv(|id| id == player.ids()[2]).lines().count(), 2);
}

#[test]
fn two_windows_merge_into_one_log_under_one_name() {
    let open = |random| Player::resume(tiny(), Save::default(), Journal::new(random)).unwrap();
    let (mut first, mut second) = (open(1), open(2));
    assert_ne!(first.journal().tester(), second.journal().tester());
    win(&mut first);
    press(&mut second, "n ArrowRight");
    for _ in 0..2 {
        second.merge(first.save(), first.journal());
        first.merge(second.save(), second.journal());
    }
    assert_eq!(first.journal(), second.journal());
    assert_eq!((rows(&second).len(), second.stars()), (2, vec![3, 0, 0]));

    first.rename(" =O'Neil, \"Jo\"\n");
    first.merge(second.save(), second.journal());
    first.rename(" ");
    let csv = first.journal().to_csv(|_| true);
    assert!(csv.lines().skip(1).all(|row| row.starts_with(r#""'=O'Neil, ""Jo""","#)), "{csv}");
}

#[test]
fn a_stored_position_that_is_wrong_is_played_as_far_as_it_goes() {
    let mut player = playing(1);
    press(&mut player, "ArrowRight B ArrowDown");
    let json = player.journal().to_json().replace("\"down\"", "\"sideways\"");
    let player = Player::resume(tiny(), Save::default(), Journal::parse(&json).unwrap()).unwrap();
    assert_eq!((player.status().index, player.status().moves), (1, 1));
    assert!(matches!(Journal::parse(r#"{"format": 2}"#), Err(SaveError::Newer(2))));
}
