//! Undo, redo, and the document as text.

use blockade_gen::Random;
use blockade_gen::api::json;
use blockade_gen::studio::{Family, Studio};
use serde_json::{Value, json};

use super::strokes::any_edit;
use super::{PACK, answer, block, drawn, edit, file, plate, stroke, wall};

/// All that undo must bring back.
fn contents(studio: &Studio) -> Value {
    let view = studio.view();
    let level = |key| {
        let mut studio = studio.clone();
        studio.select(key).unwrap();
        json!([studio.view().draft, studio.view().locks])
    };
    json!([view.modified, view.levels, Vec::from_iter(view.levels.iter().map(|it| level(it.key)))])
}

#[test]
fn undo_and_redo_pass_through_every_state_also_after_a_reload() {
    for seed in 0..12 {
        let mut random = Random::new(&["history"], &[seed]);
        let mut studio = Studio::open(vec![file("pack.ron", PACK)]).unwrap();
        for extra in &studio.view().levels[4..] {
            edit(&mut studio, json!({"edit": "delete", "key": extra.key})).unwrap();
        }
        let (mut states, mut now) = (vec![contents(&studio)], 0);
        for _ in 0..80 {
            let view = studio.view();
            match random.below(12) {
                0 | 1 if now > 0 => now -= usize::from(studio.undo()),
                2 => {
                    assert_eq!(studio.redo(), now + 1 < states.len());
                    now = (now + 1).min(states.len() - 1);
                }
                3 => {
                    studio = Studio::restore(&studio.state()).unwrap();
                    assert_eq!(studio.view(), view);
                }
                4 => studio.select(random.pick(&view.levels).unwrap().key).unwrap(),
                _ if edit(&mut studio, any_edit(&view, &mut random)) == Ok(true) => {
                    now += 1;
                    states.splice(now.., [contents(&studio)]);
                }
                _ => {}
            }
            assert_eq!(contents(&studio), states[now], "seed {seed}");
        }
        assert!(now > 5);
        for earlier in states[..now].iter().rev() {
            assert!(studio.undo());
            assert_eq!(contents(&studio), *earlier, "seed {seed}");
        }
    }
}

#[test]
fn a_gesture_is_one_step_and_none_if_it_ends_where_it_began() {
    let mut studio = drawn(Family::Ice, [4, 1], json!([]));
    let mut draw = |stroke: Value, gesture| {
        let edit = json::read(&json!({"edit": "stroke", "stroke": stroke}).to_string()).unwrap();
        assert_eq!(studio.edit(edit, Some(gesture)), Ok(true));
    };
    for (x, gesture) in [(0, 1), (1, 1), (2, 2), (3, 3)] {
        draw(wall(x, 0), gesture);
    }
    draw(json!({"tool": "erase", "at": [3, 0]}), 3);
    for row in ["###.", "##..", "...."] {
        assert_eq!(studio.view().draft.board().rows(), [row]);
        assert_eq!(studio.undo(), row != "....");
    }
}

#[test]
fn undo_selects_the_level_that_it_changes() {
    let mut studio = Studio::open(vec![file("pack.ron", PACK)]).unwrap();
    let keys = Vec::from_iter(studio.view().levels.iter().map(|it| it.key));
    edit(&mut studio, json!({"edit": "delete", "key": keys[2]})).unwrap();
    stroke(&mut studio, json!({"tool": "lock_drawn"})).unwrap();
    studio.select(keys[4]).unwrap();
    for (name, selected) in [("lock drawn", 0), ("delete", 2)] {
        assert_eq!(studio.view().undo.as_deref(), Some(name));
        studio.undo();
        assert_eq!(studio.view().selected, selected);
    }
    assert!(!studio.view().modified);
}

#[test]
fn history_is_bounded() {
    let mut studio = drawn(Family::Ice, [2, 1], json!([]));
    for step in 0..500 {
        stroke(&mut studio, json!({"tool": "lock", "at": [0, 0], "on": step % 2 == 0})).unwrap();
    }
    assert_eq!(std::iter::from_fn(|| studio.undo().then_some(())).count(), 200);
}

#[test]
fn a_learnt_answer_rates_the_summary_and_the_level_to_play() {
    let mut studio = drawn(Family::Ice, [3, 3], json!([block(0, 0, "red"), plate(2, 2, "red")]));
    assert_eq!(json!(studio.view().levels[0].status), "unrated");
    studio.learn(answer(&studio.view().draft));
    let view = Studio::restore(&studio.state()).unwrap().view();
    assert_eq!(
        (view.levels[0].moves, view.level.unwrap().trusted_solution().map(|it| it.len())),
        (Some(2), Some(2))
    );
    stroke(&mut studio, json!({"tool": "erase", "at": [2, 2]})).unwrap();
    assert_eq!(
        (json!(studio.view().levels[0].status), studio.view().levels[0].moves),
        (json!("invalid"), None)
    );
}

#[test]
fn a_damaged_or_newer_state_is_refused() {
    let state = Studio::open(vec![file("pack.ron", PACK)]).unwrap().state();
    let refusal = |state: &str| Studio::restore(state).unwrap_err().message;
    assert!(refusal(&state[..state.len() / 2]).contains("damaged"));
    assert!(
        refusal(&state.replace("\"stored\":1}", "\"stored\":999}")).contains("a level is missing")
    );
    assert!(refusal(&state.replacen("\"format\":1", "\"format\":2", 1)).contains("format 2"));
}
