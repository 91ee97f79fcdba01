//! Rush Hour boards as people draw and list them.

use blockade_gen::engine::grid::Dir;
use blockade_gen::formats::{self, Format, Loaded, ReadErrorKind, Source, WriteOptions};
use blockade_gen::{Level, PackLevel};

use super::{arbitrary, assert_says, edited, levels, optimum, refusal};

const GRID: &str = "...EE.\nJJJ...\nCXX.DF\nC...DF\nH..IIF\nHBBGGG\n";
const CARS: &str = "car,orientation,col,row,length\nX,H,1,3,2\nAB,V,3,2,2\nC,H,4,6,3\n";

#[track_caller]
fn read(text: &str) -> Loaded {
    formats::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn ids(text: &str) -> Vec<String> {
    levels(text).iter().map(|level| level.id().to_string()).collect()
}

fn each_row(change: impl Fn(usize, &str) -> String) -> String {
    GRID.lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
}

fn spaced(row: &str, gap: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn one_board_reads_the_same_however_it_is_drawn() {
    let line = GRID.replace('\n', "");
    for text in [
        line.clone(),
        GRID.trim().replace('\n', "/"),
        GRID.replace('\n', " "),
        GRID.replace('.', "o"),
        GRID.replace('.', "_"),
        GRID.replace('.', "-"),
        GRID.replace('.', "0"),
        GRID.replace('X', "R"),
        GRID.replace('X', "r"),
        GRID.to_lowercase(),
        each_row(|_, row| spaced(row, " ")),
        each_row(|_, row| spaced(row, ",")),
        each_row(|_, row| format!("    \"{row}\",")),
        each_row(|y, row| format!("{} {row}", y + 1)),
        each_row(|y, row| format!("{row}{}", if y == 2 { "  <- exit" } else { "" })),
        format!("+------+\n{}+------+", each_row(|_, row| format!("|{row}|"))),
        format!("Puzzle\n------\n6 6\n{GRID}Solved in 9 moves.\n"),
        format!("# The ninth\nEASY\n{GRID}######### \n"),
        format!("B1\n(c) 2020\n(1) {line}"),
        format!("Card 7 (easy): {line} 9 moves, 1520 positions"),
        format!("name,board,moves\nThe ninth,{line},9\nThat is all\n"),
        format!("#{line}\n#7 {line}\n99999999999 {line}"),
    ] {
        assert_eq!(ids(&text), ids(GRID), "{text}");
    }
    assert_eq!(optimum(&levels(GRID)[0]), Some(9));
}

#[test]
fn a_file_may_have_several_boards_of_any_shape() {
    let (wide, tall) = ("#.B..\nAAB..\n.....\n", "..B\nRRB\n...\n...\n");
    let all = [ids(GRID), ids(wide), ids(tall)].concat();
    assert_eq!(ids(&format!("{GRID}\n{wide}Level 3\n{tall}")), all);
    assert_eq!(ids(&[GRID, wide, tall].map(|it| it.replace('\n', "/") + "\n").concat()), all);
    assert_eq!(ids(&GRID.repeat(3)), [&*all[0]; 3]);
    assert_eq!(ids("..B..AAB.......#...."), ids("..B..\nAAB..\n.....\n#...."));
    assert_says(&refusal("AA......................"), &["several shapes"]);
}

#[test]
fn a_mistake_in_a_grid_is_never_read_as_another_board() {
    let fault = |old, new| refusal(&edited(GRID, old, new));
    assert_says(&fault("C...DF", "C..DF"), &["line 4", "5 cells"]);
    assert_says(&fault("HBBGGG", "HBBGG"), &["line 6", "5 cells"]);
    assert_says(&fault("...EE.", "..?EE."), &["'?'"]);
    assert_says(&fault("...EE.", "...**."), &["'*'"]);
    assert_says(&fault("...EE.", "#.?EE."), &["'?'"]);
    assert_says(&refusal(&each_row(|_, row| format!("{row}  {row}"))), &["one board"]);
    assert_says(&fault("XX", "X."), &["car X has one cell"]);
    assert_says(&fault("H..IIF", "H..IEF"), &["car E is not one straight line"]);
    refusal("......\n\n......\n\nXX..B.\n\n....B.\n");
    refusal("......\n\nXX....\n\n......\n");
}

#[test]
fn the_red_car_is_told_by_its_letter_and_its_row() {
    let board =
        |rows: [&str; 3]| format!("{}\n......\n{}\n......\n{}\n......", rows[0], rows[1], rows[2]);
    for (rows, red) in [
        (["AA....", "XX....", "RRR..."], Some("X")),
        (["RR....", ".XX...", "......"], Some("X")),
        (["AA....", "RR....", "BB...."], Some("R")),
        (["AA....", "rr....", "......"], Some("r")),
        (["RRR...", "AA....", "xx...."], Some("A")),
        (["AA....", "BB....", "......"], Some("A")),
        (["BB....", "PP....", "......"], Some("P")),
        (["AA....", "PP....", "......"], None),
        (["AA....", "......", "XX...."], None),
        (["XX....", "AA....", "......"], None),
        (["XX....", "RR....", "......"], None),
        (["......", "AA.XX.", "......"], None),
        (["......", "BB....", "CC...."], None),
    ] {
        let text = board(rows);
        let taken = formats::read(&text).map(|it| it.letters[0].player().to_owned());
        assert_eq!(
            taken.as_deref().map_err(|it| it.kind),
            red.ok_or(ReadErrorKind::UnclearPlayer),
            "{text}"
        );
        let (mut source, asked) = (Source::new(&text), &rows[1][..1]);
        source.player = Some(asked);
        assert_eq!(
            source.read().ok().map(|it| it.letters[0].player() == asked),
            (asked != ".").then_some(true)
        );
    }
}

#[test]
fn the_databases_eighteenth_car_is_not_red() {
    let letters = "BBCCDDEE FFGGHHII JJKKLLMM AA..RR.. NNOOPPQQ ........ ........ ........";
    assert_eq!(read(&letters.replace(' ', "")).letters[0].player(), "A");
}

#[test]
fn k_marks_the_exit_on_any_side() {
    for (text, exit) in [
        ("3 4\n1\n..AA\nPP..K\n....", Dir::Right),
        ("AA..\n....\nPP.. K\n....", Dir::Right),
        ("AA......PP..K....", Dir::Right),
        ("AA........K.PP............", Dir::Left),
        (" ..AA\nK.PP.\n ....", Dir::Left),
        ("..AA\nK.PP.\n....", Dir::Left),
        (" K\nAA..\n.P..\n.P..", Dir::Up),
        ("  A A . .\n  . P . .\n  . P . .\n    K", Dir::Down),
        ("#####\n#PP.K\n#AA.#\n#####", Dir::Right),
        ("BBCC\nPPDDK\nEEFF", Dir::Right),
    ] {
        let loaded = read(text);
        let Level::Traffic(entry) = &loaded.pack.levels[0] else { panic!("{text}") };
        assert_eq!((entry.puzzle.exit, loaded.letters[0].player()), (exit, "P"), "{text}");
        assert_eq!(ids(&in_own_letters(&loaded)), ids(text));
    }
    assert_says(&refusal("..AAK\nPP..\n...."), &["not in line with car P"]);
    assert_says(&refusal("..AA\nPP.K\n...."), &["K must stand outside"]);
    assert_says(&refusal("BB..\n.X..\n.X.."), &["vertical", "K"]);
    assert_eq!(read("KK..\nXX..\n....").letters[0].names().collect::<Vec<_>>(), ["X", "K"]);
}

fn in_own_letters(loaded: &Loaded) -> String {
    let mut options = WriteOptions::default();
    loaded.pack.levels.iter().zip(&loaded.letters).for_each(|it| options.keep_letters(it.0, it.1));
    Format::Boards.write(&loaded.pack, &options).unwrap()
}

#[test]
fn random_boards_survive_any_red_letter_and_both_layouts() {
    for seed in 0..200 {
        let side = 4 + seed as usize % 13;
        let level = arbitrary::square_traffic(side as u32, Dir::Right, &[2, 3], seed);
        let line = super::written(std::slice::from_ref(&level), Format::Boards).unwrap();
        let line = line.trim();
        if !line.contains(['R', 'X']) {
            let line = line.replace('A', ["A", "X", "R", "r"][seed as usize % 4]);
            let rows: Vec<_> = (0..side).map(|y| &line[y * side..][..side]).collect();
            let loaded = read(&rows.join("\n"));
            assert_eq!(loaded.pack.levels, std::slice::from_ref(&level), "{line}");
            assert_eq!(in_own_letters(&loaded).trim(), line);
        }
    }
}

#[test]
fn only_a_line_like_the_databases_states_an_optimum_and_none_is_trusted() {
    let board = "oooBAAoBoooooooo";
    let stated = |text: String| {
        let level = levels(&text).remove(0);
        assert_eq!(level.trusted_rating(), None);
        level.info().rating.map(|rating| rating.moves)
    };
    assert_eq!(stated(format!("05 {board} 7")), Some(5));
    assert_eq!(stated(format!("01 {board} 500 8")), None);
    assert_eq!(stated(format!("01 {board}\n02 {board}\n03 {board}")), None);
}

#[test]
fn a_list_of_cars_is_the_board_that_it_describes() {
    let drawn = ids("......\n..B...\nXXB...\n......\n......\n...CCC");
    for text in [
        CARS.to_owned(),
        CARS.replace(',', ";").to_uppercase(),
        format!("Game 1\n\n{}\n,,,,\nTotal,,8,11,7", CARS.replace(',', "\t")),
        "Length,Y,X,Note,Direction,Vehicle\n2.0,2E+00,0,,horizontal,red\n2,1,2,\"a, b\",v,B\n3,5,3,,h,C".into(),
    ] {
        assert_eq!(ids(&text), drawn, "{text}");
    }
    assert_eq!(read(CARS).letters[0].names().collect::<Vec<_>>(), ["X", "AB", "C"]);
    let larger = read(&edited(CARS, "4,6,3", "7,9,3"));
    assert_says(&larger.warnings[0].cause, &["9x9"]);

    let fault = |old, new| refusal(&edited(CARS, old, new));
    assert_says(&fault(",length", ""), &["line 1", "`length`"]);
    assert_says(&fault("V,3", "D,3"), &["line 3", "H or V"]);
    assert_says(&fault("V,3", "V,3.5"), &["line 3", "`col`"]);
    assert_says(&fault("V,3", "V,2"), &["X and AB overlap"]);
    assert_says(&fault("AB", "X"), &["line 3", "twice"]);
    assert_says(&fault("4,6,3", "200,6,255"), &["limit"]);
    assert_says(&refusal("car,dir,x,y,len\nX,H,1,2,2\nB,V,3,1,2"), &["from 0 or from 1"]);
}
