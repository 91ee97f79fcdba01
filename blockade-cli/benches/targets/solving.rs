//! Solving and rating files with known answers.

use std::path::Path;

use serde_json::Value;

use crate::process::{Run, best, blockade, blockade_exiting, data, peer, shared};
use crate::report;

fn figures(lines: &str, field: &str) -> Vec<u64> {
    lines.lines().map(|line| line.parse::<Value>().unwrap()[field].as_u64().unwrap()).collect()
}

/// Times a command on `file`, beside the fastest of the peers named.
fn race(command: &str, file: &Path, peers: &[&str]) -> Run {
    let ours = best(|| Some(blockade(&format!("{command} --json --threads 1"), &[file]))).unwrap();
    let theirs = peers.iter().filter_map(|name| best(|| peer(name, file))).map(|run| run.cpu);
    let ratio = |peer: f64| format!("; peer {peer:.3} s, {:.1}x", peer / ours.cpu);
    let beside = theirs.min_by(f64::total_cmp).map(ratio).unwrap_or_default();
    report(&format!("{command} {}", file.file_name().unwrap().display()), ours.cost() + &beside);
    ours
}

pub fn ice() {
    for name in ["ice-16x16-short", "ice-16x16-long", "ice-fenced-short", "ice-fenced-long"] {
        let run = race(
            "solve",
            &data(&format!("{name}.json")),
            &["PEER_RICOCHET_C", "PEER_RICOCHET_RUST"],
        );
        let answers = std::fs::read_to_string(data(&format!("{name}.answers"))).unwrap();
        assert_eq!(figures(&run.output, "moves"), figures(&answers, "moves"));
    }
    if let Some(file) = shared("real/blockade/phase-shift.json") {
        assert_eq!(figures(&race("solve", &file, &[]).output, "moves"), [27]);
    }
}

pub fn traffic() {
    let Some(file) = shared("bench/traffic-300.txt") else { return };
    let rows = std::fs::read_to_string(&file).unwrap();
    let column = |index| -> Vec<u64> {
        rows.lines().map(|row| row.split(' ').nth(index).unwrap().parse().unwrap()).collect()
    };
    assert_eq!(figures(&race("solve", &file, &["PEER_RUSH_SOLVE"]).output, "moves"), column(0));
    let rated = race("rate", &file, &["PEER_RUSH_RATE"]).output;
    assert_eq!([figures(&rated, "hardest"), figures(&rated, "positions")], [column(0), column(2)]);
}

/// Hand-made boards that are far too large for a table.
pub fn large_traffic() {
    let Some(file) = shared("real/cars-12x12.csv") else { return };
    let run = blockade_exiting(1, "solve --json --threads 1", &[&file]);
    let line: Value = run.output.parse().unwrap();
    let (found, at_least) = (line["solution"].as_array().unwrap().len(), &line["at_least"]);
    report("solve cars-12x12.csv", format!("{}; {found} moves, at least {at_least}", run.cost()));
    assert!(found <= 48);
}
