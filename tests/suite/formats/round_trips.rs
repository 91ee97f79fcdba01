//! What is written reads back, in every format and for random levels.

use std::collections::BTreeSet;

use blockade_gen::engine::grid::Dir;
use blockade_gen::formats::{self, Format};
use blockade_gen::{Level, Pack, PackLevel};

use super::{arbitrary, levels, written};

#[test]
fn packs_keep_everything_and_stock_readers_agree() {
    let pack = Pack::new(arbitrary::levels(150).collect());
    let (ron, json) = (pack.to_ron().unwrap(), pack.to_json().unwrap());
    assert_eq!(levels(&ron), pack.levels);
    assert_eq!(levels(&json), pack.levels);
    assert_eq!(ron::from_str::<Pack>(&ron).unwrap(), pack);
    assert_eq!(serde_json::from_str::<Pack>(&json).unwrap(), pack);
}

#[test]
fn codes_keep_the_puzzle() {
    let all: Vec<_> = arbitrary::levels(300).collect();
    let ids = |levels: &[Level]| levels.iter().map(Level::id).collect::<Vec<_>>();
    assert_eq!(ids(&levels(&written(&all, Format::Codes).unwrap())), ids(&all));
}

#[test]
fn maps_keep_everything() {
    for level in arbitrary::levels(300) {
        let loaded = formats::read(&written(std::slice::from_ref(&level), Format::Tmx).unwrap());
        let loaded = loaded.unwrap_or_else(|error| panic!("{error}: {level:?}"));
        assert_eq!((loaded.pack.levels, loaded.warnings), (vec![level], vec![]));
    }
}

#[test]
fn levels_dat_keeps_every_level_that_it_takes() {
    let mut taken = 0;
    for seed in 0..600 {
        let exit = [Dir::Left, Dir::Right][seed as usize % 2];
        let mut level = arbitrary::square_traffic(6, exit, &[1, 2, 2, 2, 3, 4], seed);
        level.info_mut().name = format!("#{seed} &= ^");
        let Ok(text) = written(std::slice::from_ref(&level), Format::Dat) else { continue };
        // The file does not number the cars.
        let parts = |level: &Level| {
            let Level::Traffic(entry) = level else { panic!("{level:?}") };
            let (puzzle, cars) = (&entry.puzzle, BTreeSet::from_iter(entry.puzzle.cars.clone()));
            (entry.info.name.clone(), puzzle.board, puzzle.exit, puzzle.cars[0], cars)
        };
        assert_eq!(levels(&text).iter().map(parts).collect::<Vec<_>>(), [parts(&level)]);
        taken += 1;
    }
    assert!(taken > 100, "{taken}");
}

#[test]
fn rush_hour_lines_keep_the_puzzle_with_or_without_numbers() {
    for seed in 0..300 {
        let side = 3 + seed as u32 % 14;
        let level = arbitrary::square_traffic(side, Dir::Right, &[2, 3, 5], seed);
        let format = if side <= 5 && seed % 3 == 0 { Format::Lines } else { Format::Boards };
        let text = written(std::slice::from_ref(&level), format).unwrap();
        assert_eq!(levels(&text).iter().map(Level::id).collect::<Vec<_>>(), [level.id()]);
    }
}

#[test]
fn files_read_the_same_with_any_line_ends() {
    let all = [0, 1, 2].map(|seed| arbitrary::square_traffic(6, Dir::Right, &[2], seed));
    let playable = all.iter().find(|it| written(&[(*it).clone()], Format::Dat).is_ok()).unwrap();
    for format in
        [Format::Ron, Format::Json, Format::Codes, Format::Dat, Format::Lines, Format::Tmx]
    {
        let text = written(std::slice::from_ref(playable), format).unwrap();
        let saved = format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"));
        assert_eq!(levels(&saved), levels(&text), "{format}");
        assert_eq!(levels(&text.replace('\n', "\r")), levels(&text), "{format}");
    }
}
