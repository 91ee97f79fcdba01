//! The files of `data/api`, and the shared traces.

use blockade_gen::api::{self, Error, ErrorKind, Options, Session, SessionOptions, json};
use blockade_gen::{Level, Recipe};
use serde_json::{Value, json};

use super::{data, session, typed};

const SESSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/api/sessions.jsonl");

/// Gems on cracked floor with a portal, a door on a countdown, traffic and wire.
const CODES: [&str; 4] = [
    "B14ovOEGCHNGh0aqCTSgA7Ji_-",
    "B1CC7ABDBBBA1iNzuxYIo0vpk",
    "B1SlJDFQgqlMH83Q",
    "B1hjBIFSGn8NtH4Bg",
];

#[test]
fn recipes_give_the_librarys_own_packs() {
    let recipes: Vec<Value> = json::read(include_str!("../../data/api/recipes.json")).unwrap();
    for recipe in recipes {
        let pack = api::generate(&typed(&recipe), &Options::default()).unwrap();
        let own = Recipe::parse(&recipe.to_string()).unwrap().generate().unwrap();
        let carried = json::read_pack(&json::write(&pack)).unwrap();
        let text = api::write_pack(&carried, "ron", &Options::default()).unwrap();
        assert_eq!(text, own.to_ron().unwrap());
        assert_eq!(api::read_pack(&text).unwrap().pack, own);
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let cases: Vec<Value> = json::read(include_str!("../../data/api/refusals.json")).unwrap();
    for case in cases {
        let (text, word) = (case["with"].to_string(), case["with"].as_str().unwrap_or_default());
        let error = match case["call"].as_str().unwrap() {
            "generate" => {
                json::read(&text).and_then(|it| api::generate(&it, &Options::default())).err()
            }
            "session" => json::read::<Level>(&text).err(),
            "read_pack" => api::read_pack(word).err(),
            "level_from_code" => api::level_from_code(word).err(),
            other => panic!("there is no call {other}"),
        };
        let error = data(&error.unwrap());
        assert_eq!([&error["kind"], &error["field"]], [&case["kind"], &case["field"]], "{error}");
        assert!(
            error["message"].as_str().unwrap().contains(case["says"].as_str().unwrap()),
            "{error}"
        );
    }
}

fn call(session: &mut Session, name: &str, with: &Value) -> Result<Value, Error> {
    Ok(match name {
        "play" => data(&session.play(json::read(&with.to_string())?)?),
        "undo" => data(&session.undo()),
        "redo" => data(&session.redo()),
        "reset" => data(&session.reset()),
        "state" => data(&session.state()),
        "legal_moves" => data(&session.legal_moves()),
        "history" => data(&session.history()),
        "can_undo" => data(&session.can_undo()),
        "can_redo" => data(&session.can_redo()),
        "is_won" => data(&session.is_won()),
        "moves" => data(&session.moves()),
        "hint" => data(&session.hint()?),
        "distance" => data(&session.distance()?),
        "is_stuck" => data(&session.is_stuck()?),
        "way_to_win" => data(&session.way_to_win()?),
        "rating" => data(&session.rating()?),
        "par" => data(&session.par()?),
        "stars" => data(&session.stars()?),
        "save" => data(&session.save()),
        other => panic!("there is no call {other}"),
    })
}

/// A game that makes every call: some mistakes, the hints to a win, and back.
fn record(code: &str) -> String {
    let (mut session, mut calls) = (session(&api::level_from_code(code).unwrap()), Vec::new());
    let mut make = |name: &str, with: Value| {
        let (key, result) = match call(&mut session, name, &with) {
            Ok(value) => ("gives", value),
            Err(error) => ("fails", data(&error)),
        };
        calls.push(match with {
            Value::Null => json!({"call": name, key: result}),
            _ => json!({"call": name, "with": with, key: result}),
        });
        result
    };
    for name in
        "state legal_moves undo redo can_undo stars distance way_to_win par rating".split(' ')
    {
        make(name, Value::Null);
    }
    for wrong in [json!({"piece": 9, "dir": "up"}), json!({"take": [0, 0]}), json!({"piece": 0})] {
        make("play", wrong);
    }
    let first = make("hint", Value::Null);
    make("play", first.clone());
    while let hint @ Value::Object(_) = make("hint", Value::Null) {
        make("play", hint);
    }
    make("play", first);
    let rest =
        "is_won state moves stars undo is_won can_redo is_stuck history save redo reset state";
    rest.split(' ').for_each(|name| drop(make(name, Value::Null)));
    format!("{}\n", json!({"code": code, "calls": calls}))
}

#[test]
fn the_recorded_sessions_are_fresh() {
    let text = CODES.map(record).concat();
    if std::env::var_os("BLOCKADE_REPIN").is_some() {
        std::fs::write(SESSIONS, &text).unwrap();
    }
    assert!(std::fs::read_to_string(SESSIONS).unwrap().lines().eq(text.lines()), "{text}");
}

#[test]
fn the_shared_traces_replay() {
    let traces = include_str!("../../data/ice-traces.jsonl").lines();
    for line in traces.chain(include_str!("../../data/terrain-traces.jsonl").lines()) {
        let trace: Value = line.parse().unwrap();
        let level = typed(&json!({"ice": {"puzzle": trace["puzzle"]}}));
        let mut session = Session::new(&level, &SessionOptions { past_win: true, budget: None });
        for step in trace["steps"].as_array().unwrap() {
            let refusal = step.get("move").and_then(|it| session.play(typed(it)).err());
            let illegal = step.get("illegal").map(|_| ErrorKind::IllegalMove);
            assert_eq!(refusal.map(|error| error.kind), illegal, "{step}");
            if illegal.is_none() {
                let state = data(&session.state());
                let firsts: Vec<_> =
                    state["pieces"].as_array().unwrap().iter().map(|it| &it[0]).collect();
                assert_eq!(
                    json!([firsts, session.is_won()]),
                    json!([step["first_blocks"], step["won"]])
                );
            }
        }
    }
}
