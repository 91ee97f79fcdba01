//! Each limit, from both sides.

use serde_json::{Value, json};

use crate::shell::Shell;

fn open_board(side: usize) -> Vec<String> {
    vec![".".repeat(side); side]
}

fn ice(side: usize, pieces: usize, parts: usize) -> Value {
    // Down the diagonal, so that the first is one slide from its plate.
    let piece = |n: usize| json!({"blocks": [{"at": [n % side, (n + n / side) % side], "kind": "wildcard"}]});
    let part = |n: usize| json!({"id": n.to_string(), "kind": "not"});
    json!({"ice": {"puzzle": {
        "board": open_board(side),
        "pieces": (0..pieces).map(piece).collect::<Vec<_>>(),
        "plates": [{"at": [side - 1, 0]}],
        "circuit": {"parts": (0..parts).map(part).collect::<Vec<_>>()},
    }}})
}

fn traffic(side: usize) -> Value {
    let cars = json!([{"at": [0, 0], "length": 2, "axis": "horizontal"}]);
    json!({"traffic": {"puzzle": {"board": open_board(side), "cars": cars, "exit": "right"}}})
}

fn wire(side: usize) -> Value {
    let end = |x, facing| json!([{"at": [x, 0], "facing": facing, "current": 1, "signal": "1"}]);
    json!({"wire": {"puzzle": {"board": open_board(side), "inventory": {"straight": 1},
                               "sources": end(0, "right"), "receivers": end(2, "left")}}})
}

#[test]
fn a_level_at_a_limit_is_solved_and_one_past_it_refused() {
    let shell = Shell::new();
    let solve = |level: Value| {
        shell.write("level.json", json!({"format": 1, "levels": [level]}).to_string());
        shell.run("solve level.json")
    };
    for level in [ice(64, 32, 64), traffic(16), wire(16)] {
        solve(level).ends(0, &[]).prints(&["1 move\n"]);
    }
    solve(ice(65, 1, 0)).ends(2, &["limit of 64x64"]);
    solve(ice(32, 33, 0)).ends(2, &["33 pieces", "limit of 32"]);
    solve(ice(32, 1, 65)).ends(2, &["65 parts", "limit of 64"]);
    solve(traffic(17)).ends(2, &["limit of 16x16"]);
    solve(wire(17)).ends(2, &["limit of 16x16"]);
}

#[test]
fn the_largest_board_is_generated_and_a_larger_refused() {
    let shell = Shell::new();
    for (family, side) in [("ice", 16), ("traffic", 8), ("wire", 12)] {
        let options =
            format!("--family {family} --seed 1 --count 1 --with none --moves 3..9 --effort 1");
        shell.ok(&format!("generate {options} --size {side}x{side}"));
        let past = shell.run(&format!("generate {options} --size {side}x{}", side + 1));
        past.ends(2, &[&format!("{side}x{side}"), "--size"]);
    }
    shell.run("generate --size 16x16 --pieces 9").ends(2, &["--pieces"]);
}

#[test]
fn a_file_of_256_mib_is_read_and_a_longer_refused() {
    let shell = Shell::new();
    shell.write("big.json", "{\"format\": 2");
    let file = std::fs::File::options().write(true).open(shell.path("big.json")).unwrap();
    file.set_len(256 << 20).unwrap();
    shell.run("solve big.json").ends(2, &["`format` 2"]);
    file.set_len((256 << 20) + 1).unwrap();
    shell.run("solve big.json").ends(2, &["big.json", "limit of 256 MiB"]);
    shell.run_on("big.json", "solve -").ends(2, &["standard input", "limit of 256 MiB"]);
}
