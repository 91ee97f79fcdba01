//! `solve --after`.

use serde_json::{Value, json};

use crate::shell::Shell;

/// The answer for `level` once `moves` are made.
#[track_caller]
fn after(shell: &Shell, level: &str, moves: &[Value], code: i32) -> Value {
    let ran = shell.run(&format!("solve --json {level} --after {}", json!(moves)));
    ran.ends(code, &[]).json_lines().remove(0)
}

fn pack_of(puzzle: Value) -> String {
    json!({"format": 1, "levels": [{"ice": {"puzzle": puzzle}}]}).to_string()
}

fn slides(dirs: &str) -> Vec<Value> {
    dirs.split(' ').map(|dir| json!({"piece": 0, "dir": dir})).collect()
}

#[test]
fn what_remains_of_a_solution_wins_in_every_family() {
    let shell = Shell::new();
    for family in ["ice", "traffic", "wire"] {
        let file = format!("{family}.json");
        shell.ok(&format!("generate --family {family} --seed 1 --count 1 --moves 5 -o {file}"));
        let solution = after(&shell, &file, &[], 0)["solution"].as_array().unwrap().clone();
        assert_eq!(solution.len(), 5);
        for made in 1..5 {
            let rest = after(&shell, &file, &solution[..made], 0);
            assert_eq!(rest["moves"], 5 - made);
            let whole = [&solution[..made], rest["solution"].as_array().unwrap()].concat();
            assert_eq!(after(&shell, &file, &whole, 0)["solution"], json!([]));
        }
    }
}

#[test]
fn a_running_countdown_counts() {
    let shell = Shell::new();
    let puzzle = json!({
        "board": ["...", "..."],
        "pieces": [{"blocks": [{"at": [0, 1], "kind": "wildcard"}]}],
        "plates": [{"at": [2, 1]}],
        "circuit": {
            "parts": [
                {"id": "s", "kind": "switch", "at": [0, 0]},
                {"id": "c", "kind": "countdown", "moves": 3},
                {"id": "v", "kind": "victory"},
            ],
            "wires": [{"from": "s", "to": "c"}, {"from": "c", "to": "v"}],
        },
    });
    shell.write("timed", pack_of(puzzle));
    // Both end in the top right corner, but only the first has passed the switch.
    assert_eq!(after(&shell, "timed", &slides("up right"), 0)["solution"], json!(slides("down")));
    assert_eq!(after(&shell, "timed", &slides("right up"), 0)["moves"], 3);
}

#[test]
fn a_wrong_turn_may_have_no_way_back_or_need_a_part_taken() {
    let shell = Shell::new();
    let ice = json!({
        "board": [".x."],
        "pieces": [{"blocks": [{"at": [1, 0], "kind": "wildcard"}]}],
        "plates": [{"at": [0, 0]}],
    });
    shell.write("ice", pack_of(ice));
    assert_eq!(after(&shell, "ice", &slides("right"), 1)["status"], "unsolvable");

    shell.ok("generate --family wire --with none --seed 1 --count 1 --moves 5 -o wire.json");
    let mut turned = after(&shell, "wire.json", &[], 0)["solution"][0].clone();
    turned["facing"] =
        json!(if matches!(turned["facing"].as_str(), Some("up" | "down")) { "left" } else { "up" });
    let rest = after(&shell, "wire.json", &[turned.clone()], 0);
    assert!(rest["solution"].as_array().unwrap().contains(&json!({"take": turned["at"]})));
}

#[test]
fn a_bad_move_is_named_with_its_reason() {
    let shell = Shell::new();
    let run = |rest: &str| shell.run(&format!("solve ...QAA.Q........ --after {rest}"));
    let down = r#"{"piece":1,"dir":"down","steps":1}"#;
    run(&format!("[{down}]")).ends(0, &[]).prints(&["2 moves", "Q+1 A+2"]);
    let blocked = format!(r#"[{down},{{"piece":0,"dir":"right","steps":2}}]"#);
    run(&blocked).ends(2, &["level 1", "move 2", "would run into car 1"]);
    run(r#"[{"piece":0,"dir":"right"}]"#).ends(2, &["move 1", "`steps`"]);
    run(r#"[{"piece":0,"dir":"north"}]"#).ends(2, &["--after", "[0].dir", "north"]);
    run("[] -o out.ron").ends(2, &["--after", "--json"]);
    assert!(shell.list(".").is_empty());
}
