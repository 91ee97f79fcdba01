//! The known answers in `data/`.

use blockade_gen::engine::grid::Cell;
use blockade_gen::engine::ice::Level;
use blockade_gen::engine::search::{Budget, Outcome};
use blockade_gen::engine::session::Game;
use blockade_gen::family::{Family, Figures};
use blockade_gen::{Entry, Ice, Pack, PackLevel};
use serde_json::{Value, json};

use super::simple;

pub fn cases() -> Vec<(Entry<Ice>, Value)> {
    let files = [
        (include_str!("../../data/ice.json"), include_str!("../../data/ice.answers")),
        (include_str!("../../data/terrain.json"), include_str!("../../data/terrain.answers")),
    ];
    let levels = files.iter().flat_map(|it| serde_json::from_str::<Pack>(it.0).unwrap().levels);
    let answers = files.iter().flat_map(|it| it.1.lines()).map(|line| line.parse().unwrap());
    let entry = |level| match level {
        blockade_gen::Level::Ice(entry) => entry,
        other => panic!("not ice: {other:?}"),
    };
    let cases: Vec<_> = levels.map(entry).zip(answers).collect();
    assert_eq!(cases.len(), 169 + 230);
    cases
}

#[test]
fn ratings_agree() {
    for (level, answer) in cases() {
        let solved = level.solve(&mut Budget::default());
        match level.rate(Budget::default()) {
            Outcome::Solved(report) => {
                assert_eq!(report.rating.moves, answer["moves"], "{answer}");
                assert_eq!(report.tight, answer["tight"].as_bool(), "{answer}");
                assert_eq!(
                    report.figures,
                    Figures::OneWay { dead_ends: answer["dead_ends"].as_bool() },
                    "{answer}"
                );
                let solution = solved.solved().unwrap();
                assert_eq!(solution.len(), answer["moves"], "{answer}");
                assert_eq!(Ice::replay(&level.puzzle, &solution), Ok(()), "{answer}");
            }
            other => {
                assert_eq!((other, solved), (Outcome::Unsolvable, Outcome::Unsolvable), "{answer}");
                assert_eq!(answer["status"], "unsolvable");
            }
        }
    }
}

#[test]
fn the_simple_checker_agrees_too() {
    for (level, answer) in cases() {
        let game = simple::Game::new(&level.puzzle);
        let optimum = game.optimum(u32::MAX);
        assert_eq!(json!(optimum), answer["moves"], "{answer}");
        let mechanics = Ice::mechanics(&level.puzzle).iter().map(|it| it.to_string()).collect();
        assert_eq!(game.mechanics(), mechanics, "{answer}");
        if let Some(optimum) = optimum {
            assert_eq!(game.is_tight(optimum), answer["tight"], "{answer}");
            assert_eq!(game.has_dead_end(), answer["dead_ends"], "{answer}");
        }
    }
}

#[test]
fn traces_agree() {
    let traces = include_str!("../../data/ice-traces.jsonl").lines();
    let traces = traces.chain(include_str!("../../data/terrain-traces.jsonl").lines());
    assert_eq!(traces.clone().count(), 100 + 200);
    for (line, trace) in traces.map(|line| line.parse::<Value>().unwrap()).enumerate() {
        let level: Level = serde_json::from_value(trace["puzzle"].clone()).unwrap();
        let mut state = level.start();
        for step in trace["steps"].as_array().unwrap() {
            if let Some(action) = step.get("move") {
                let action = serde_json::from_value(action.clone()).unwrap();
                let listed = level.actions(&state).contains(&action);
                let legal = level.play(&mut state, action).is_ok();
                assert_eq!([legal, listed], [step["illegal"] != true; 2], "line {line}: {step}");
                if !legal {
                    continue;
                }
            }
            let firsts: Vec<_> =
                (0..level.pieces.len()).map(|it| level.cells_of(&state, it).next()).collect();
            let parts = level.circuit.parts.iter().enumerate();
            let mut on: Vec<_> =
                parts.filter(|it| state.circuit().is_on(it.0)).map(|it| &it.1.id).collect();
            on.sort();
            let mut expected: Vec<String> = serde_json::from_value(step["on"].clone()).unwrap();
            expected.sort();
            assert_eq!(
                json!([firsts, on, level.is_won(&state)]),
                json!([step["first_blocks"], expected, step["won"]]),
                "line {line}"
            );
            for (field, cells) in [("gems", state.gems()), ("broken", state.broken())] {
                let listed = step.get(field).cloned().unwrap_or(json!([]));
                let mut listed: Vec<Cell> = serde_json::from_value(listed).unwrap();
                listed.sort();
                assert_eq!(cells, listed, "line {line}: {step}");
            }
        }
    }
}
