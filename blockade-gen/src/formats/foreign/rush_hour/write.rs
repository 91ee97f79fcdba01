//! Boards as lines of the Rush Hour database: `60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332`.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::search::Budget;
use blockade_engine::traffic::{self, Draft};

use super::letters::Letters;
use super::scan;
use crate::builtin::Level;
use crate::families::Traffic;
use crate::model::family::{Family, Figures};

const USUAL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// For the rare board on which its eighteenth or twenty-fourth car would pass for the red one.
const WITHOUT_R_AND_X: &str = "ABCDEFGHIJKLMNOPQSTUVWYZbc";

/// A level's line, with those of its two numbers that a search finds.
pub fn line(
    level: &traffic::Level,
    letters: Option<&Letters>,
    mut budget: Budget,
) -> Result<String, String> {
    let board = board(level, letters)?;
    let Some(analysis) = Traffic::analyze(level, &mut budget).solved() else { return Ok(board) };
    let line = format!("{:02} {board}", analysis.solution.len());
    Ok(match analysis.figures {
        Figures::Reversible { positions: Some(positions), .. } => format!("{line} {positions}"),
        _ => line,
    })
}

/// A level's board alone, or why a line cannot hold it. One that was typed keeps its `letters`, and
/// has its rows parted and its exit marked if it would otherwise be misread.
pub fn board(level: &traffic::Level, letters: Option<&Letters>) -> Result<String, String> {
    let reads_back = |line: &String| {
        let mut is_same = false;
        let compare = |read, _| is_same = matches!(read, Level::Traffic(it) if it.puzzle == *level);
        (scan::has_board(line) || scan::has_car(line))
            && scan::read(line, None, compare).is_ok()
            && is_same
    };
    let Draft { board, cars, exit } = &**level;
    let (width, height) = (board.width(), board.height());
    let own = letters
        .and_then(|it| (0..cars.len()).map(|car| it.letter(car)).collect::<Option<String>>());
    if let Some(rows) = own.map(|own| rows(level, &own)) {
        let plain = (width == height).then(|| rows.concat());
        let forms = [plain, Some(rows.join("/")), Some(with_exit(level, rows).join("/"))];
        if let Some(line) = forms.into_iter().flatten().find(reads_back) {
            return Ok(line);
        }
    }
    if width != height {
        Err(format!("its board is {width}x{height}, not square"))
    } else if *exit != Dir::Right {
        Err(format!("its exit is {exit}, not on the right"))
    } else if cars.len() > USUAL.len() {
        Err(format!("it has {} cars, and there are {} letters", cars.len(), USUAL.len()))
    } else if let Some(car) = (1..cars.len()).find(|&car| cars[car].length == 1) {
        Err(format!("car {car} has length 1, so its axis would be lost"))
    } else {
        let usual =
            Some(rows(level, USUAL).concat()).filter(|it| !it.contains('R') || reads_back(it));
        Ok(usual.unwrap_or_else(|| rows(level, WITHOUT_R_AND_X).concat()))
    }
}

fn rows(Draft { board, cars, .. }: &Draft, letters: &str) -> Vec<String> {
    let row = |y| {
        (0..board.width()).map(move |x| if board.is_floor(Cell::new(x, y)) { 'o' } else { 'x' })
    };
    let mut rows: Vec<Vec<_>> = (0..board.height()).map(|y| row(y).collect()).collect();
    for (letter, car) in letters.chars().zip(cars) {
        car.cells().for_each(|Cell { x, y }| rows[usize::from(y)][usize::from(x)] = letter);
    }
    rows.into_iter().map(String::from_iter).collect()
}

fn with_exit(Draft { cars, exit, .. }: &Draft, mut rows: Vec<String>) -> Vec<String> {
    let lane = usize::from(cars[0].lane());
    match exit {
        Dir::Left => rows[lane].insert(0, 'K'),
        Dir::Right => rows[lane].push('K'),
        Dir::Up => rows.insert(0, "_".repeat(lane) + "K"),
        Dir::Down => rows.push("_".repeat(lane) + "K"),
    }
    rows
}
