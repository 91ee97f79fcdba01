//! The formats that are only written: CSV and traces.

use blockade_gen::engine::search::Budget;
use blockade_gen::engine::session::Game;
use blockade_gen::formats::{Format, WriteOptions};
use blockade_gen::{Level, Pack, PackLevel};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{fixtures, levels, written};

#[test]
fn a_table_rates_what_is_unrated_and_holds_no_formula() {
    let mut both = levels("oooBAAoBoooooooo\nooooAAoxoooooooo");
    both[0].info_mut().name = "=1+1, \"twice\"".into();
    both[0].info_mut().chapter = "\t@home\u{1b}".into();
    let score = both[0].rate(Budget::default()).solved().unwrap().rating.score;
    let expected = format!(
        "index,id,name,chapter,band,par,three_stars,two_stars,score,family\n\
         1,{},\"'=1+1, \"\"twice\"\"\",' @home ,tutorial,2,2,4,{score},traffic\n\
         2,{},,,,,,,,traffic\n",
        both[0].id(),
        both[1].id()
    );
    assert_eq!(written(&both, Format::Csv).unwrap(), expected);
}

/// Plays a trace's steps and checks each. Returns the legal moves.
fn replay<G: Game + DeserializeOwned>(
    puzzle: &Value,
    steps: &Value,
    action: impl Fn(&Value) -> G::Action,
    check: impl Fn(&G, &G::State, &Value),
) -> Vec<Value> {
    let level: G = serde_json::from_value(puzzle.clone()).unwrap();
    let (mut state, mut legal) = (level.start(), Vec::new());
    for step in steps.as_array().unwrap() {
        if let Some(given) = step.get("move") {
            if level.play(&mut state, action(given)).is_err() {
                assert_eq!(*step, json!({"move": given, "illegal": true}));
                continue;
            }
            legal.push(given.clone());
        }
        assert_eq!(step["won"], level.is_won(&state), "{step}");
        check(&level, &state, step);
    }
    legal
}

fn replay_any(line: &Value, steps: &Value) -> Vec<Value> {
    use blockade_gen::engine::{ice, traffic, wire};
    fn typed<T: DeserializeOwned>(value: &Value) -> T {
        serde_json::from_value(value.clone()).unwrap()
    }
    let puzzle = &line["puzzle"];
    match line["family"].as_str().unwrap() {
        "ice" => replay(puzzle, steps, typed, |level: &ice::Level, state, step| {
            for piece in 0..level.pieces.len() {
                assert_eq!(step["first_blocks"][piece], json!(level.cells_of(state, piece).next()));
            }
            for (index, part) in level.circuit.parts.iter().enumerate() {
                let is_listed = step["on"].as_array().unwrap().contains(&json!(part.id));
                assert_eq!(is_listed, state.circuit().is_on(index));
            }
        }),
        "traffic" => replay(puzzle, steps, typed, |_: &traffic::Level, cars, step| {
            assert_eq!(step["cars"], json!(cars.iter().map(|car| car.at).collect::<Vec<_>>()));
        }),
        _ => {
            let place = |value: &Value| wire::Action::Place(typed(value));
            replay(puzzle, steps, place, |level: &wire::Level, placed, step| {
                assert_eq!(step["stock"], json!(level.stock_left(placed)));
                assert_eq!(step["verdict"], json!(level.run(placed).verdict));
            })
        }
    }
}

#[test]
fn a_trace_has_the_solution_with_illegal_and_wrong_moves() {
    let pack: Vec<Level> = fixtures::pack().levels;
    let text = written(&pack, Format::Traces).unwrap();
    assert_eq!(text.lines().count(), pack.len());
    for (line, level) in text.lines().zip(&pack) {
        let (line, solution): (Value, _) = (line.parse().unwrap(), level.solution().unwrap());
        let legal = replay_any(&line, &line["steps"]);
        assert_eq!(json!(legal[..solution.len()]), json!(solution));
        assert!(legal.len() + 1 < line["steps"].as_array().unwrap().len());
        let wrong = replay_any(&line, &line["wander"]);
        assert!(!wrong.is_empty() && json!(wrong) != json!(solution));
    }
    let options = |seed: &str| WriteOptions { seed: seed.into(), threads: 2, ..Default::default() };
    let traces = |seed| Format::Traces.write(&Pack::new(pack.clone()), &options(seed)).unwrap();
    assert!(traces("") == text && traces("other") != text);
}

#[test]
fn a_trace_lists_the_gems_that_are_left_and_the_cells_that_have_broken() {
    let level = levels(
        r#"(format: 1, levels: [ice(puzzle: (board: ["xx.", "x.."], gems: [(2, 1), (1, 1), (2, 0)],
            pieces: [(blocks: [(at: (0, 1), kind: wildcard)])]))])"#,
    );
    let line: Value = written(&level, Format::Traces).unwrap().parse().unwrap();
    replay_any(&line, &line["wander"]);
    let steps = line["steps"].as_array().unwrap();
    let start =
        json!({"first_blocks": [[0, 1]], "on": [], "won": false, "gems": [[1, 1], [2, 0], [2, 1]]});
    let end = json!({"move": {"piece": 0, "dir": "up"}, "first_blocks": [[2, 0]], "on": [], "won": true, "broken": [[0, 1]]});
    assert_eq!((&steps[0], steps.iter().find(|step| step["won"] == true)), (&start, Some(&end)));
}

#[test]
fn a_spreadsheet_takes_no_id_or_name_for_a_number() {
    let mut level = levels("oooBAAoBoooooooo");
    for (name, cell) in
        [("1-2", r#""=""1-2""""#), ("12e45", r#""=""12e45""""#), ("2 Doors", "2 Doors")]
    {
        level[0].info_mut().name = name.into();
        assert!(written(&level, Format::Csv).unwrap().contains(&format!(",{cell},")), "{name}");
    }
}
