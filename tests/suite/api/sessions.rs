//! Sessions: events that keep a game's picture true, saving, and ratings.

use blockade_gen::api::{self, ErrorKind, Event, Session, SessionOptions};
use blockade_gen::engine::grid::{Cell, Dir};
use blockade_gen::{Ice, Level, Pack, PackLevel, Random, Wire};
use serde_json::{Value, json};

use super::{data, session, stored, typed};

/// A state without what events do not tell, and with its sets in order.
fn picture(mut state: Value) -> Value {
    let fields = state.as_object_mut().unwrap();
    fields.retain(|name, _| !["sparks", "stock", "painted"].contains(&name.as_str()));
    for (name, list) in fields.iter_mut().filter_map(|(name, it)| Some((name, it.as_array_mut()?)))
    {
        match name.as_str() {
            "gems" | "broken" | "placed" => list.sort_by_key(Value::to_string),
            "parts" => list.iter_mut().for_each(|part| part["count"] = json!(0)),
            _ => {}
        }
    }
    state
}

/// What a game that follows events does to its picture.
fn follow(state: &mut Value, event: &Event) {
    fn shift(state: &mut Value, piece: usize, by: impl Fn(Cell) -> Cell) {
        let cells = match state["family"] == "ice" {
            true => state["pieces"][piece].as_array_mut().unwrap().iter_mut().collect(),
            false => vec![&mut state["cars"][piece]["at"]],
        };
        cells.into_iter().for_each(|cell| *cell = json!(by(typed(cell))));
    }
    fn add(list: &mut Value, item: Value) {
        list.as_array_mut().unwrap().push(item);
    }
    fn remove(list: &mut Value, item: Value) {
        let list = list.as_array_mut().unwrap();
        list.remove(list.iter().position(|it| *it == item).unwrap());
    }
    match *event {
        Event::Slid { piece, dir, steps } | Event::Pushed { piece, dir, steps, .. } => {
            shift(state, piece, |cell| cell.stepped(dir, steps));
        }
        Event::Jumped { piece, from, to } | Event::Returned { piece, from, to } => {
            shift(state, piece, |cell| to.plus(cell.minus(from)));
        }
        Event::Gem { at, .. } => remove(&mut state["gems"], json!(at)),
        Event::Restored { at } => add(&mut state["gems"], json!(at)),
        Event::Broke { at } => add(&mut state["broken"], json!(at)),
        Event::Mended { at } => remove(&mut state["broken"], json!(at)),
        Event::Plate { plate, on } => state["plates"][plate] = on.into(),
        Event::Part { part, on } => state["parts"][part]["on"] = on.into(),
        Event::Door { part, open } => state["parts"][part]["open"] = open.into(),
        Event::Wire { wire, on } => state["wires"][wire] = on.into(),
        Event::Placed { at, part, facing } => {
            add(&mut state["placed"], json!({"at": at, "part": part, "facing": facing}));
        }
        Event::Removed { at, part, facing } => {
            remove(&mut state["placed"], json!({"at": at, "part": part, "facing": facing}));
        }
        Event::Ran { fault: Some(ref fault) } => state["fault"] = data(fault),
        Event::Ran { fault: None } => drop(state.as_object_mut().unwrap().remove("fault")),
        _ => {}
    }
}

#[test]
fn the_events_of_play_undo_redo_and_reset_lead_to_the_state() {
    let terrain = Pack::parse(include_str!("../../data/terrain.json")).unwrap().levels;
    let (mut random, mut seen) = (Random::new(&["events"], &[]), std::collections::BTreeSet::new());
    for level in stored().iter().chain(&terrain) {
        let mut session = session(level);
        let mut shown = data(&session.state());
        for _ in 0..40 {
            let events = match (random.below(10), random.choose(session.legal_moves().into_iter()))
            {
                (0..6, Some(step)) => session.play(step).unwrap(),
                (0..8, _) => session.undo(),
                (8, _) => session.redo(),
                _ => session.reset(),
            };
            events.iter().for_each(|event| follow(&mut shown, event));
            assert_eq!(picture(shown.clone()), picture(data(&session.state())), "{}", level.code());
            seen.extend(events.iter().map(|event| data(event)["event"].to_string()));
        }
    }
    assert_eq!(seen.len(), 17, "every event but a fall: {seen:?}");
}

#[test]
fn a_stored_solution_wins_three_stars_and_ends_the_game() {
    for level in stored() {
        let (mut session, solution) = (session(&level), data(&level.solution()));
        let steps = solution.as_array().unwrap();
        for (played, step) in steps.iter().enumerate() {
            assert_eq!(session.stars(), Ok(None));
            assert_eq!(session.distance(), Ok(Some(steps.len() - played)));
            let events = session.play(typed(step)).unwrap();
            assert_eq!(events.contains(&Event::Won), played + 1 == steps.len());
        }
        assert_eq!((session.stars(), session.hint()), (Ok(Some(3)), Ok(None)));
        assert_eq!(session.play(typed(&steps[0])).unwrap_err().kind, ErrorKind::IllegalMove);
    }
}

#[test]
fn a_level_from_a_code_has_its_rating() {
    for level in stored() {
        let bare = api::level_from_code(&api::level_code(&level)).unwrap();
        assert_eq!(session(&bare).rating(), Ok(level.info().rating));
    }
}

#[test]
fn a_saved_game_resumes_with_its_undo_and_redo() {
    for level in stored() {
        let mut first = session(&level);
        while let Some(hint) = first.hint().unwrap() {
            first.play(hint).unwrap();
        }
        first.undo();
        let mut saved = data(&first.save());
        let mut second = Session::resume(&typed(&saved)).unwrap();
        assert_eq!((second.state(), second.history()), (first.state(), first.history()));
        assert_eq!((second.redo(), second.reset()), (first.redo(), first.reset()));

        saved["moves"] = json!([{"take": [0, 0]}]);
        let error = Session::resume(&typed(&saved)).err().unwrap();
        assert!(error.kind == ErrorKind::BadInput && error.message.starts_with("move 1: "));
        saved["format"] = json!(2);
        assert!(Session::resume(&typed(&saved)).err().unwrap().message.contains("`format` 2"));
    }
}

fn corridor(row: &str) -> Level {
    let pieces = json!([{"blocks": [{"at": [1, 0], "kind": "standard", "color": "red"}]}]);
    typed(
        &json!({"ice": {"puzzle": {"board": [row], "pieces": pieces, "plates": [{"at": [3, 0]}]}}}),
    )
}

#[test]
fn a_fall_is_an_error_that_tells_its_path() {
    let error = session(&corridor("o...")).play(typed(&json!({"piece": 0, "dir": "left"})));
    let path = [Event::Slid { piece: 0, dir: Dir::Left, steps: 1 }, Event::Fell { piece: 0 }];
    assert_eq!(error.unwrap_err().events, path);
}

#[test]
fn being_stuck_is_told_from_giving_up() {
    let mut stuck = session(&corridor("....."));
    assert_eq!((stuck.hint(), stuck.is_stuck(), stuck.par()), (Ok(None), Ok(true), Ok(None)));
    let mut hurried =
        Session::new(&stored()[4], &SessionOptions { budget: Some(1), past_win: false });
    assert_eq!(hurried.hint().unwrap_err().kind, ErrorKind::GaveUp);
}

#[test]
fn a_session_of_one_family_takes_no_other() {
    let (level, options) = (&stored()[0], &SessionOptions::default());
    assert_eq!(Session::for_family::<Ice>(level, options).unwrap().state(), session(level).state());
    assert_eq!(
        Session::for_family::<Wire>(level, options).err().unwrap().kind,
        ErrorKind::BadInput
    );
}
