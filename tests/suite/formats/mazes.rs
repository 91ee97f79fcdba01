//! Ice mazes drawn in text.

use blockade_gen::engine::ice::Tile;
use blockade_gen::formats::{self, Format};
use blockade_gen::{PackLevel, Random};

use super::{assert_says, edited, levels, optimum, refusal, written};

const MAZE: &str = "#####\n#S..#\n#.#.#\n#.E.#\n#####\n";

#[test]
fn the_exit_catches_the_block_and_terrain_is_ours() {
    let same = r#"(format: 1, levels: [ice(puzzle: (board: ["<.:.", "ox#v"],
        pieces: [(blocks: [(at: (1, 0), kind: standard, color: red)])], plates: [(at: (2, 0), color: red)]))])"#;
    assert_eq!(levels("<SG.\nox0v"), levels(same));
    assert_eq!(optimum(&levels("S.F..")[0]), Some(1));
}

#[test]
fn one_maze_reads_the_same_however_it_is_drawn() {
    let spaced = |gap: &str| {
        let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n";
        MAZE.lines().map(row).collect::<String>()
    };
    for text in [
        MAZE.replace('#', "0").replace('E', "F"),
        MAZE.replace('.', " "),
        MAZE.to_lowercase(),
        spaced(" "),
        spaced(","),
        MAZE.lines().map(|row| format!("  \"{row}\",\n")).collect(),
        format!("# The first room\nLevel 1\n5 5\n{MAZE}The end\n"),
        format!("10 100\n# 1\n{MAZE}\n-----\n#########\n"),
    ] {
        assert_eq!(levels(&text), levels(MAZE), "{text}");
    }
    assert_eq!(
        formats::read(&format!("Level 1\n{MAZE}Level 2\n{MAZE}\n{MAZE}"))
            .unwrap()
            .pack
            .levels
            .len(),
        3
    );
}

#[test]
fn a_mistake_is_named() {
    let fault = |old, new| refusal(&format!("{MAZE}\n{}", edited(MAZE, old, new)));
    assert_says(&fault("#.#.#", "#.#."), &["line 9", "4 cells"]);
    assert_says(&fault("#####", "##Q##"), &["line 7", "'Q'"]);
    assert_says(&fault("#####", "#**@#"), &["line 7", "'*'"]);
    assert_says(&fault("S.", "SS"), &["line 7", "one start S, and this has 2"]);
    assert_says(&fault("E", "."), &["line 7", "one exit"]);
}

#[test]
fn random_mazes_are_written_as_they_were_drawn() {
    let mut all = Vec::new();
    for seed in 0..200 {
        let random = &mut Random::new(&["mazes"], &[seed]);
        let [width, height] = [2, 1].map(|least| random.within(least..=64 >> (seed % 5)) as usize);
        let mut cells: Vec<_> =
            (0..width * height).map(|_| random.pick(Tile::ALL).unwrap().symbol()).collect();
        cells[..2].copy_from_slice(&['S', 'E']);
        random.shuffle(&mut cells);
        all.push(cells.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect::<String>());
        let text = all.last().unwrap();
        assert_eq!(&written(&levels(text), Format::Maze).unwrap(), text);
    }
    let text = all.join("\n");
    assert_eq!(written(&levels(&text), Format::Lines).unwrap(), text);
}

#[test]
fn a_level_that_a_maze_cannot_hold_is_refused_with_the_reason() {
    let pack = written(&levels("S.E."), Format::Ron).unwrap();
    let fault = |old, new| written(&levels(&edited(&pack, old, new)), Format::Maze).unwrap_err();
    assert_says(&fault("..:.", "...."), &["level 1", "does not catch"]);
    assert_says(&fault("..:.", "x.:."), &["plain ice"]);
    assert_says(&fault("color: red", "color: blue"), &["cannot power"]);
    assert_says(&fault("plates:", "gems: [(1, 0)], plates:"), &["gems"]);
    assert_says(&fault("plates: [", "plates: [(at: (3, 0)), "), &["one block and one exit"]);
    let wildcard = levels(&edited(&pack, "standard, color: red", "wildcard"));
    assert_eq!(
        (written(&wildcard, Format::Maze).unwrap(), wildcard[0].family()),
        ("S.E.\n".into(), "ice")
    );
}
