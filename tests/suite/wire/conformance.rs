//! The levels of `data/wire.json` against their known answers.

use blockade_gen::engine::wire::Level;
use serde_json::Value;

use super::checker::{Checked, check};
use super::solver::solved;

fn cases() -> Vec<(String, Level, Checked)> {
    let pack: Value = serde_json::from_str(include_str!("../../data/wire.json")).unwrap();
    let answers = include_str!("../../data/wire.answers").lines();
    let case = |(entry, answer): (&Value, &str)| {
        let answer: Value = serde_json::from_str(answer).unwrap();
        assert_eq!(entry["wire"]["name"], answer["name"]);
        let number = |field: &str| answer[field].as_u64().map(|number| number as usize);
        let expected = Checked {
            optimum: number("moves"),
            routes: number("routes").unwrap_or(0),
            tight: answer["tight"] == true,
        };
        let level = serde_json::from_value(entry["wire"]["puzzle"].clone()).unwrap();
        (answer["name"].to_string(), level, expected)
    };
    let cases: Vec<_> = pack["levels"].as_array().unwrap().iter().zip(answers).map(case).collect();
    assert_eq!(cases.len(), 136);
    cases
}

#[test]
fn the_solver_gives_the_known_answers() {
    for (name, level, expected) in cases() {
        assert_eq!(solved(&level), expected, "{name}");
    }
}

#[test]
fn brute_force_gives_the_known_answers() {
    for (name, level, expected) in cases() {
        assert_eq!(check(&level), expected, "{name}");
    }
}
