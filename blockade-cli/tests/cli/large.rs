//! Files of several batches, which must give what the library gives for the whole.

use blockade_gen::formats::{self, BatchWriter, Format, Source, WriteOptions};
use blockade_gen::{Meta, Pack, PackLevel, Span};

use crate::shell::Shell;

const BATCH: usize = 4096;
const COUNT: usize = 2 * BATCH + 1;
const MAZE: &str = "#..E.\nS..:#\n\n";

/// A board that is won in one move, with its number in binary as walls.
fn board(number: usize) -> String {
    let walls = (0..18).map(|bit| if number >> bit & 1 == 1 { 'x' } else { 'o' });
    format!("01 ooooooooooooAAoooo{} 5\n", String::from_iter(walls))
}

fn shell_with(count: usize) -> Shell {
    let shell = Shell::new();
    shell.write("boards.txt", (1..=count).map(board).collect::<String>());
    shell
}

fn whole(format: Format, pack: &Pack) -> String {
    format.write(pack, &WriteOptions::default()).unwrap()
}

/// A pack with a `meta`, chapters, and a name in its last batch that is not ASCII.
fn named_pack() -> Pack {
    let mut pack = shell_with(COUNT).pack("boards.txt");
    pack.meta = Some(Meta::parse(r#"{"levels": [[1], [2]]}"#));
    for (index, level) in pack.levels.iter_mut().enumerate() {
        level.info_mut().rating = None;
        level.info_mut().chapter = ["Odd", "Even"][index % 2].into();
        level.info_mut().name = if index + 1 == COUNT { "Café" } else { "], (\"{" }.into();
    }
    pack.levels[BATCH].info_mut().meta = Some(Meta::parse("[1, 2]"));
    pack
}

#[test]
fn every_format_is_written_in_batches_as_it_is_whole() {
    let (shell, pack) = (Shell::new(), named_pack());
    shell.write("pack.json", pack.to_json().unwrap());
    for &format in Format::ALL.iter().filter(|it| ![Format::Maze, Format::Tmx].contains(it)) {
        let written = shell.ok(&format!("convert pack.json --format {format}"));
        assert!(written == whole(format, &pack), "{format}");
    }
    shell.run("convert pack.json -o pack.ron").ends(0, &["wrote 8193 levels"]);
    assert!(shell.ok("convert pack.ron --format json") == shell.read("pack.json"));
    shell.ok("convert pack.json -o pack.dat");
    assert!(shell.ok("convert pack.dat --format dat") == shell.read("pack.dat"));

    shell.write("mazes.txt", MAZE.repeat(COUNT));
    assert!(
        shell.ok("convert mazes.txt --format txt")
            == MAZE.repeat(COUNT).trim_end().to_owned() + "\n"
    );
}

#[test]
fn picks_are_those_of_the_whole_pack() {
    let (shell, pack) = (Shell::new(), named_pack());
    shell.write("pack.json", pack.to_json().unwrap());
    for (chapter, list) in
        [("", "8193,4096..4098,2,4097"), ("", "2.."), ("", "4000..,1.."), ("odd", "1..")]
    {
        let numbers: Vec<Span> = list.split(',').map(|it| it.parse().unwrap()).collect();
        let chapters = Vec::from_iter((!chapter.is_empty()).then(|| chapter.to_owned()));
        let flags =
            chapters.iter().fold(format!("--levels {list}"), |all, it| all + " --chapter " + it);
        let part = pack.clone().pick(&chapters, &numbers).unwrap();
        assert!(
            shell.ok(&format!("convert pack.json {flags}")) == whole(Format::Ron, &part),
            "{flags}"
        );
    }
}

#[test]
fn a_long_pack_is_read_as_a_short_one_is_and_keeps_its_comments() {
    let (shell, pack) = (Shell::new(), named_pack());
    let text = pack.to_ron().unwrap().replace("    traffic(", "    // ], mine\n    traffic(");
    assert!(text.len() > 2 << 20 && text.contains("mine"));
    assert!(formats::read(&text).unwrap().pack == pack);
    shell.write("pack.ron", &text);
    let plain = pack.to_ron().unwrap();
    let (last, marked) = (plain.rfind("    traffic(").unwrap(), "    // Last\n");
    let commented = [&plain[..last], marked, &plain[last..]].concat();
    let writer = BatchWriter::new(Format::Ron);
    assert!(writer.can_rewrite(&[Source::new(&plain)]));
    assert!(BatchWriter::new(Format::Json).can_rewrite(&[Source::new(&pack.to_json().unwrap())]));
    for text in [plain, commented] {
        shell.write("other.ron", &text);
        assert!(shell.ok("convert other.ron") == text);
    }
    assert_eq!(shell.ok("convert pack.ron --levels 2..").matches("mine").count(), COUNT - 1);
    for broken in [&text.replace("\"Café\"", "7"), &text[..text.len() - 9]] {
        assert_eq!(formats::read(broken).unwrap_err(), Pack::parse(broken).unwrap_err());
    }
}

#[test]
fn reports_number_levels_and_find_repeats_across_batches() {
    let shell = Shell::new();
    let boards: String = (1..=2 * BATCH).chain([BATCH]).map(board).collect();
    shell.write("boards.txt", boards);
    let ran = shell.run("verify boards.txt").ends(1, &["1 of 8193 levels failed"]);
    assert!(ran.out.starts_with("level 8193: ") && ran.out.contains("level 4096"), "{ran:?}");
    assert!(shell.ok("solve boards.txt").ends_with("level 8193: 1 move\n  A+4\n"));
    shell.ok("rate boards.txt --json -o rated.json");
    assert_eq!(shell.read("rated.json").lines().count(), COUNT);
}

#[test]
fn a_late_fault_is_bad_input_and_leaves_the_old_file() {
    let shell = shell_with(COUNT);
    shell.write("bad.txt", shell.read("boards.txt") + &board(1).replace("AAo", "AoA"));
    shell.run("solve bad.txt").ends(2, &["line 8194"]).prints(&["level 1: "]);
    shell.run("show bad.txt --levels 1").ends(2, &["line 8194"]);
    shell.write("maze.txt", MAZE);
    shell.write("old.txt", board(1));
    shell
        .run("convert boards.txt --levels 2.. maze.txt -o old.txt")
        .ends(2, &["level 8193 cannot"]);
    assert_eq!(shell.read("old.txt"), board(1));
    assert_eq!(shell.list("."), ["bad.txt", "boards.txt", "maze.txt", "old.txt"]);
}

#[test]
fn batches_are_guarded_as_any_write_is() {
    let shell = shell_with(COUNT);
    shell.ok("convert boards.txt --levels 8193 -o mine.dat");
    shell.ok("convert boards.txt -o mine.dat");
    shell.edit("mine.dat", "&", "# Mine\n&");
    let mine = shell.read("mine.dat");
    shell.run("convert mine.dat --levels 2.. -o mine.dat").ends(2, &["would lose", "Mine"]);
    shell.run("solve boards.txt --json -o boards.txt").ends(2, &["would lose the levels"]);
    shell.ok("convert mine.dat -o mine.dat");
    assert!(shell.read("mine.dat") == mine);
}

#[test]
fn what_needs_all_levels_at_once_refuses_too_many() {
    let shell = shell_with(100_001);
    for command in
        ["show -o sheet.html", "convert -o maps/", "convert --levels 2..,1", "rate -o a.ron"]
    {
        shell.run(&format!("{command} boards.txt")).ends(2, &["100001 levels", "--levels"]);
    }
    shell.run("curate boards.txt").ends(2, &["limit of 100000", "--count"]);
    let level = r#"traffic(puzzle: (board: ["..."], cars: [(at: (0, 0), length: 2, axis: horizontal)], exit: right)),"#;
    shell.write("pack.ron", format!("(format: 1, levels: [{}])", level.repeat(100_001)));
    shell.run("generate --recipe pack.ron").ends(2, &["100001 levels", "limit"]);
    shell.run("show boards.txt --levels 100001").ends(0, &[]).prints(&["100001"]);
    shell.ok("convert boards.txt -o all.dat");
    shell
        .run("convert boards.txt --levels 1 -o all.dat")
        .ends(2, &["too many to check", "--force"]);
    std::fs::File::create(shell.path("huge.ron")).unwrap().set_len((256 << 20) + 1).unwrap();
    shell.run("convert boards.txt --levels 1 -o huge.ron").ends(2, &["too large to check"]);
}

#[test]
fn a_fault_in_a_long_pack_is_placed_as_in_a_short_one() {
    let pack = named_pack();
    let (ron, json) = (pack.to_ron().unwrap(), pack.to_json().unwrap());
    let minified = json.split('\n').map(str::trim).collect::<String>();
    for text in [ron, json, minified] {
        let middle = text.len() / 2 + text[text.len() / 2..].find("right").unwrap();
        let bracket = middle + text[middle..].find([')', '}']).unwrap();
        let with = |at: usize, word: &str| [&text[..at], word, &text[at + 1..]].concat();
        let cut_off = text[..middle].to_owned();
        for broken in [with(middle, "n"), with(bracket, ""), with(bracket, "]]"), cut_off] {
            assert_eq!(formats::read(&broken).unwrap_err(), Pack::parse(&broken).unwrap_err());
        }
    }
}

#[test]
fn an_excerpt_of_a_long_pack_is_rewritten_as_the_whole_is() {
    let pack = named_pack();
    let ron = pack.to_ron().unwrap().replacen("\n    ),\n", "\n    ), // after\n", 5000);
    let ron = ron.replacen("    traffic(", "    // before\n    traffic(", 3000);
    let json = pack.to_json().unwrap().replace('\n', "\r\n");
    let part = pack.pick(&[], &[7000.into(), 2.into(), 4097.into()]).unwrap();
    for (format, text) in [(Format::Ron, &ron), (Format::Json, &json)] {
        for replaces_sources in [false, true] {
            let options = WriteOptions { replaces_sources, ..WriteOptions::default() };
            let excerpt = format.excerpt(&part, &options, text);
            assert!(excerpt.len() < if replaces_sources { text.len() * 2 / 3 } else { 10_000 });
            let rewritten = |text| format.rewrite(&part, &options, &[Source::new(text)]).unwrap();
            assert!(rewritten(&excerpt) == rewritten(text), "{format}");
        }
    }
}

#[test]
fn boards_in_rows_read_alike_with_gaps_titles_or_neither() {
    let shell = shell_with(1500);
    let expected = shell.ok("convert boards.txt --format codes");
    for (between, warning) in
        [("\n", ""), ("", ""), ("Next level!\n", "and 1490 more"), ("Level\n", "")]
    {
        let drawing = |number| {
            let cells = board(number)[3..39].replace('o', ".");
            (0..6).fold(between.to_owned(), |all, row| all + &cells[row * 6..][..6] + "\n")
        };
        shell.write("rows.txt", (1..=1500).map(drawing).collect::<String>());
        let ran = shell.run("convert rows.txt --format codes").ends(0, &[warning]);
        assert!(ran.out == expected, "{between:?}");
    }
}
