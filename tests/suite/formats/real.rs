//! Other people's files, which are not in this repository.

use blockade_gen::PackLevel;
use blockade_gen::formats::Format;
use serde_json::Value;

use super::{levels, optimum, written};

fn real(name: &str) -> String {
    crate::shared(&format!("real/{name}"))
}

#[test]
#[ignore = "needs the shared data"]
fn the_original_games_levels_have_their_optima() {
    let answers = real("blockade.answers");
    for answer in answers.lines().map(|line| line.parse::<Value>().unwrap()) {
        let level =
            &levels(&real(&format!("blockade/{}.json", answer["name"].as_str().unwrap())))[0];
        assert_eq!(optimum(level).map(|it| it as u64), answer["moves"].as_u64(), "{answer}");
    }
    assert_eq!(answers.lines().count(), 20);
}

#[test]
#[ignore = "needs the shared data"]
fn the_clones_levels_have_their_optima_and_survive_a_round_trip() {
    let read = levels(&real("levels.dat"));
    let optima: Vec<_> = read.iter().filter_map(optimum).collect();
    assert_eq!(optima, [15, 17, 14, 16, 14, 18, 14, 20, 15, 17]);
    assert_eq!(read[9].info().name, "Level 10");
    assert_eq!(levels(&written(&read, Format::Dat).unwrap()), read);
}

#[test]
#[ignore = "needs the shared data"]
fn the_databases_lines_are_written_back_with_the_same_numbers() {
    let text = real("rush-database-sample.txt");
    let rewritten = written(&levels(&text), Format::Lines).unwrap();
    let numbers = |text: &str| {
        let columns = text.split_whitespace().filter_map(|field| field.parse::<u32>().ok());
        columns.collect::<Vec<_>>()
    };
    assert_eq!(numbers(&rewritten), numbers(&text));
    assert_eq!(levels(&rewritten), levels(&text));
}

#[test]
#[ignore = "needs the shared data"]
fn other_peoples_tables_are_read() {
    let loaded = blockade_gen::formats::read(&real("cars-12x12.csv")).unwrap();
    assert_eq!((loaded.letters[0].player(), loaded.letters[0].names().count()), ("X", 44));
    assert_eq!(loaded.pack.levels[0].board().unwrap().area(), 144);
    let table = real("human-solve-times.csv");
    let stated = table.lines().skip(1).map(|row| row.split(',').nth(1).unwrap().parse().ok());
    assert!(levels(&table).iter().map(optimum).eq(stated));
}
