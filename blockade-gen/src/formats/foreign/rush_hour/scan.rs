//! Finding the boards in a text, among titles, numbers and comments.

use blockade_engine::traffic;

use super::grid::{self, Row};
use super::letters::Letters;
use super::line::{Line, classify, has_red_car, is_prose, of_database, stated_optimum};
use crate::builtin::Level;
use crate::families::Traffic;
use crate::formats::ReadError;
use crate::formats::foreign::passed::PassedOver;
use crate::model::family::Family;
use crate::model::{Entry, Rating};

/// Rows with no gap between them are read once there are twice this many, all but the last so many.
/// That is more than any one board has.
const ROWS_AHEAD: usize = 256;

/// Whether a line is a whole board, even a mistyped one, and so is not a title.
pub fn has_board(line: &str) -> bool {
    matches!(classify(0, line), Line::Board(_) | Line::Faulty(_))
}

/// Whether a line is a short board, or a row with a car in it.
pub fn has_car(line: &str) -> bool {
    let Line::Row { row, is_sure: true } = classify(0, line) else { return false };
    let is_car = |pair: &[u8]| pair[0] == pair[1] && pair[0].is_ascii_uppercase();
    row.cells.len() > 2 && (has_red_car(&row.cells) || row.cells.as_bytes().windows(2).any(is_car))
}

/// Gives `take` each board with its letters, and returns the lines that it passed over.
pub fn read(
    text: &str,
    player: Option<&str>,
    take: impl FnMut(Level, Letters),
) -> Result<PassedOver, ReadError> {
    // Numbers that go up by one from the first line on count the lines.
    let numbers: Vec<_> = text.lines().take(20).filter_map(stated_optimum).take(3).collect();
    let counts = numbers.len() > 1 && numbers.windows(2).all(|it| it[1].wrapping_sub(it[0]) == 1);
    let mut scan = Scan { player, take, states_optima: !counts, passed: PassedOver::default() };
    let mut run = Vec::new();
    for (number, line) in (1..).zip(text.lines().chain([""])) {
        if let Some((stated, cells)) = of_database(line).filter(|_| run.is_empty()) {
            scan.board(number, Some(stated), grid::read_line(cells, player))?;
            continue;
        }
        let kind = classify(number, line);
        if let Line::Row { row, is_sure } = kind {
            run.push(Candidate { row, is_sure, line });
            if run.len() == 2 * ROWS_AHEAD {
                scan.rows(&mut run, ROWS_AHEAD)?;
            }
            continue;
        }
        scan.rows(&mut run, 0)?;
        match kind {
            Line::Board(cells) => {
                scan.board(number, stated_optimum(line), grid::read_line(&cells, player))?;
            }
            Line::Faulty(cause) => return Err(ReadError::on_line(number, cause)),
            Line::Text => scan.passed.line(number),
            _ => {}
        }
    }
    Ok(scan.passed)
}

/// Whether `cells`, which could be a word or a rule, are a row like these `rows`: as wide, and with
/// no small letters or kind of floor that those lack.
fn belongs(cells: &str, rows: &[&str]) -> bool {
    let is_known = |cell: char| match cell {
        _ if is_prose(cell) => rows.iter().any(|row| row.contains(is_prose)),
        _ => cell.is_ascii_alphabetic() || cell == '#' || rows.iter().any(|row| row.contains(cell)),
    };
    let is_as_wide =
        |row: &&str| row.len() == cells.len() || row.len() == cells.trim_matches('K').len();
    rows.iter().any(is_as_wide) && cells.chars().all(is_known)
}

/// A line that may be a row.
struct Candidate<'a> {
    row: Row,
    is_sure: bool,
    line: &'a str,
}

struct Scan<'a, F> {
    player: Option<&'a str>,
    take: F,
    states_optima: bool,
    passed: PassedOver,
}

impl<F: FnMut(Level, Letters)> Scan<'_, F> {
    /// A stated optimum becomes a rating with no id, which nothing trusts.
    fn board(
        &mut self,
        number: usize,
        stated: Option<u32>,
        read: Result<(traffic::Level, Letters), ReadError>,
    ) -> Result<(), ReadError> {
        let (puzzle, letters) = read.map_err(|error| error.or_on_line(number))?;
        let mut entry = Entry::<Traffic>::new(puzzle);
        let stated = stated.filter(|_| self.states_optima);
        entry.info.rating = stated.map(|it| Rating::new(it, Traffic::MOVES.score(it.into()), true));
        (self.take)(entry.into(), letters);
        Ok(())
    }

    /// Takes lines that follow one another, some of which may be titles or rules, out of `run`. It
    /// leaves about the last `ahead`, and cuts no board in two.
    fn rows(&mut self, run: &mut Vec<Candidate>, ahead: usize) -> Result<(), ReadError> {
        let sure = run.iter().filter(|it| it.is_sure).map(|it| &it.row.cells[..]);
        let sure: Vec<_> = sure.take(traffic::Level::MAX_SIDE.into()).collect();
        let is_row = |it: &Candidate| it.is_sure || belongs(&it.row.cells, &sure);
        let (mut taken, most) = (0, run.len() - ahead);
        for mut group in run.chunk_by(|one, next| is_row(one) == is_row(next)) {
            let is_last = taken + group.len() > most;
            if is_last && taken > 0 {
                break;
            } else if is_last && group.len() == run.len() {
                // So many rows can only be boards by themselves, or square ones.
                group = &group[..most - most % group[0].row.cells.len().clamp(1, most)];
            }
            taken += group.len();
            if is_row(&group[0]) {
                self.drawing(group)?;
            } else {
                let words = group.iter().filter(|it| it.row.cells.contains(char::is_alphabetic));
                words.for_each(|it| self.passed.line(it.row.line));
            }
        }
        run.drain(..taken);
        Ok(())
    }

    /// Rows that are one board, several square ones with no gap, or each a small board.
    fn drawing(&mut self, group: &[Candidate]) -> Result<(), ReadError> {
        let (player, Row { line: first, cells, .. }) = (self.player, &group[0].row);
        let read = |group: &[Candidate]| {
            grid::read_rows(group.iter().map(|it| it.row.clone()).collect(), player)
        };
        let has_letters = cells.bytes().filter(u8::is_ascii_alphabetic).count() > 1;
        let is_whole = |it: &Candidate| grid::read_line(&it.row.cells, player).is_ok();
        let could_be_board = cells.len() >= 4 && has_letters && cells.contains(['.', 'o']);
        if group.len() == 1 && !could_be_board && !is_whole(&group[0]) {
            self.passed.line(*first);
            return Ok(());
        }
        let whole = read(group);
        if group.len() == 1
            || (whole.is_err() && cells.len() > 8 && group.iter().take(2).any(is_whole))
        {
            return group.iter().try_for_each(|Candidate { row, line, .. }| {
                self.board(row.line, stated_optimum(line), grid::read_line(&row.cells, player))
            });
        }
        let side = cells.len();
        if whole.is_err() && group.len().is_multiple_of(side) && read(&group[..side]).is_ok() {
            let mut squares = group.chunks(side);
            return squares.try_for_each(|it| self.board(it[0].row.line, None, read(it)));
        }
        self.board(*first, None, whole)
    }
}
