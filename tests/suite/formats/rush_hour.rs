//! `levels.dat`, the Rush Hour database's lines, and drawn walls.

use blockade_gen::engine::grid::Dir;
use blockade_gen::engine::traffic::Move;
use blockade_gen::formats::{self, Format, WriteOptions};
use blockade_gen::{Level, PackLevel, Section};

use super::{assert_says, edited, levels, optimum, refusal, written};

const DAT: &str = "\
# A file's title
# Bumper to bumper
&&&&&&&&
&--__*|&
&*****|&
&==***(^
&*****(&
&**&***&
&******&
&&&&&&&&
";
const BOARD: &str = "BBCCoDoooooDAAoooEoooooEooxooooooooo";

fn traffic(board: &str, cars: &str, exit: &str) -> Vec<Level> {
    let puzzle = format!("board: [{board}], cars: [{cars}], exit: {exit}");
    levels(&format!("(format: 1, levels: [traffic(puzzle: ({puzzle}))])"))
}

#[test]
fn both_files_spell_the_same_level() {
    let level = &levels(DAT)[0];
    assert_eq!((&*level.info().name, optimum(level)), ("Bumper to bumper", Some(2)));
    assert_eq!(written(&levels(DAT), Format::Boards), Ok(format!("{BOARD}\n")));
    assert_eq!(written(&levels(DAT), Format::Dat).unwrap(), edited(DAT, "# A file's title\n", ""));
    assert_eq!(
        written(&levels("oooBAAoBoooooooo"), Format::Lines).unwrap(),
        "02 oooBAAoBoooooooo 7\n"
    );
}

#[test]
fn trailing_text_is_ignored_with_a_warning_only_if_it_is_short() {
    let loaded = formats::read(&format!("{DAT}\nThe end\n&&&&&&&&\n")).unwrap();
    assert_eq!((loaded.pack.levels, loaded.warnings[0].line), (levels(DAT), Some(12)));
    assert_says(&refusal(&format!("{DAT}{}", "and so on ".repeat(10))), &["line 11", "level 2"]);
}

#[test]
fn a_faulty_level_dat_names_its_line() {
    let fault = |old, new| refusal(&edited(DAT, old, new));
    assert_says(&fault("&*****|&", "&****|&"), &["line 5", "7 characters"]);
    assert_says(&fault("&*****|&", "&**?**|&"), &["line 5", "'?'"]);
    assert_says(&fault("&*****|&", "&******|"), &["line 5", "border"]);
    assert_says(&fault("(^", "(&"), &["line 3", "0 exits"]);
    assert_says(&fault("&==*", "&=*="), &["2 horizontal runs"]);
    assert_says(&fault("|&\n&==***(^", "|^\n&==***(&"), &["player's row"]);
    assert_says(&fault("# A file's", "A file's"), &["line 1", "comments start with #"]);
}

#[test]
fn a_level_that_the_game_would_misplay_is_refused_with_the_reason() {
    let open = ["\"......\""; 6].join(",");
    let car = |x, length, axis| format!("(at: ({x}, 2), length: {length}, axis: {axis}),");
    let dat = |cars: &str, exit| written(&traffic(&open, cars, exit), Format::Dat);
    let pair = car(0, 2, "horizontal") + &car(3, 2, "horizontal");
    assert_says(&dat(&pair, "right").unwrap_err(), &["level 1", "car 1", "let it win"]);
    assert_says(&dat(&pair, "left").unwrap(), &["^==*--*&"]);
    assert_says(&dat(&car(0, 3, "horizontal"), "right").unwrap_err(), &["length 3"]);
    assert_says(&dat(&car(0, 2, "vertical"), "up").unwrap_err(), &["exit is up"]);
    assert_says(&written(&levels("oooBAAoBoooooooo"), Format::Dat).unwrap_err(), &["4x4"]);
    let line = |cars: &str, exit| written(&traffic(&open, cars, exit), Format::Lines).unwrap_err();
    assert_says(&line(&pair, "left"), &["exit is left"]);
    assert_says(&line(&(pair + &car(2, 1, "vertical")), "right"), &["car 2 has length 1"]);
}

#[test]
fn a_recipe_that_the_format_cannot_hold_is_refused_before_any_work() {
    let check = |format: Format, fields: &str| {
        let section: Section =
            ron::from_str(&format!("#![enable(implicit_some)] ({fields})")).unwrap();
        format.check(&section).map_err(|error| error.to_string())
    };
    assert_eq!(check(Format::Dat, "family: traffic, size: \"6x6\", car_lengths: [1, 2]"), Ok(()));
    assert_eq!(check(Format::Lines, "family: traffic, size: \"7x7\""), Ok(()));
    assert_eq!(check(Format::Maze, "with: [\"exit\"]"), Ok(()));
    for (format, fields, option) in [
        (Format::Lines, "family: ice", "`with`"),
        (Format::Dat, "family: ice", "`family`"),
        (Format::Dat, "family: traffic, size: \"7x7\"", "`size`"),
        (Format::Dat, "family: traffic, car_lengths: [3]", "`car_lengths`"),
        (Format::Lines, "family: traffic, size: \"7x6\"", "`size`"),
        (Format::Boards, "family: traffic, car_lengths: [1, 2]", "`car_lengths`"),
    ] {
        assert_says(&check(format, fields).unwrap_err(), &[option]);
    }
}

#[test]
fn lines_read_however_they_are_spaced() {
    let id = levels(BOARD)[0].id();
    let dots = BOARD.replace('o', ".");
    for text in
        [format!("02 {BOARD} 9"), format!("2\t{dots}"), format!("moves;board\n\"2\";\"{BOARD}\";9")]
    {
        let level = &levels(&text)[0];
        let rating = level.info().rating.unwrap();
        assert_eq!((level.id(), rating.moves, rating.estimated), (id, 2, true), "{text}");
    }
}

#[test]
fn cars_are_numbered_in_letter_order_and_keep_their_letters() {
    let loaded = formats::read("ZZoFAAoFoooooooo").unwrap();
    let step = |piece, dir| loaded.letters[0].notation(Move { piece, dir, steps: 2 });
    assert_eq!(
        [step(0, Dir::Right), step(1, Dir::Down), step(2, Dir::Left)],
        ["A+2", "F+2", "Z-2"]
    );
    assert_eq!(written(&loaded.pack.levels, Format::Boards).unwrap(), "CCoBAAoBoooooooo\n");
    let mut options = WriteOptions::default();
    options.keep_letters(&loaded.pack.levels[0], &loaded.letters[0]);
    assert_eq!(Format::Boards.write(&loaded.pack, &options).unwrap(), "ZZoFAAoFoooooooo\n");
}

#[test]
fn a_faulty_line_is_never_taken_for_a_title() {
    let fault = |old, new| refusal(&format!("{}\n{BOARD}", edited(BOARD, old, new)));
    assert_says(&fault("AA", "oo"), &["line 1", "no car A"]);
    assert_says(&fault("AA", "aa"), &["line 1", "no car A"]);
    assert_says(&fault("AA", "AAo"), &["line 1", "37 cells"]);
    assert_says(&fault("CC", "CB"), &["line 1", "car B is not one straight line"]);
    assert_says(&fault("CC", "Co"), &["line 1", "car C has one cell"]);
    assert_says(&fault("AA", "AA "), &["line 1", "no spaces"]);
    assert_says(&fault("CC", "C?"), &["line 1", "'?'"]);
    assert_says(&refusal(&format!("AA{}", "o".repeat(17 * 17 - 2))), &["limit of 16x16"]);
}

#[test]
fn drawn_walls_are_rows_of_dots_and_hashes() {
    assert_eq!(
        formats::read_sketch("My room\r\n#..\r\n... \r\n").unwrap().walls_alone().unwrap().rows(),
        ["#..", "..."]
    );
    let fault = |text| formats::read_sketch(text).unwrap_err().to_string();
    assert_says(&fault("\n#..\n..\n"), &["line 3", "2 cells"]);
    assert_says(&fault("#..\n.X."), &["line 2", "'X'"]);
}
