//! What one line of a file of boards is: a board, a row of one, or other text.

use std::borrow::Cow;

use super::board::{FLOOR, is_cell};
use super::grid::Row;

/// The fewest cells of a board that is recognised by itself, even with a mistake in it: 4 by 4.
const LONG: usize = 16;
/// The most characters of a row: 16 cells and an exit.
const WIDEST: usize = 17;

pub enum Line<'a> {
    /// Nothing, a comment, a rule or mere numbers.
    Blank,
    /// Words.
    Text,
    Board(Cow<'a, str>),
    /// `is_sure` unless it could as well be a word or a rule, as `CDEF` or `------` could.
    Row {
        row: Row,
        is_sure: bool,
    },
    Faulty(&'static str),
}

/// The columns of a line, however a spreadsheet or a program has parted or quoted them.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |it: char| {
        it.is_whitespace()
            || matches!(
                it,
                ',' | ';' | '=' | '<' | '>' | ':' | '"' | '\'' | '|' | '[' | ']' | '(' | ')'
            )
    };
    line.split(is_gap).filter(|field| !field.is_empty())
}

/// The optimum and the board of a line that is exactly like the database's. There are millions of
/// those, and this finds what [`classify`] and [`stated_optimum`] would, ten times as fast.
pub fn of_database(line: &str) -> Option<(u32, &str)> {
    let (board, positions) = (line.get(3..39)?, line.as_bytes().get(40..)?);
    let is_cell = |cell: u8| cell.is_ascii_uppercase() | (cell == b'o') | (cell == b'x');
    let is_exact = [2, 39].iter().all(|&at| line.as_bytes()[at] == b' ')
        && board.bytes().fold(true, |all, cell| all & is_cell(cell))
        && positions.iter().all(u8::is_ascii_digit);
    Some((line.get(..2).filter(|_| is_exact)?.parse().ok()?, board))
}

/// The number before a board, if the line is like the database's: `OPTIMUM BOARD [POSITIONS]`.
pub fn stated_optimum(line: &str) -> Option<u32> {
    let mut fields = fields(line);
    let (optimum, _board) = (fields.next()?.parse().ok()?, fields.next()?);
    (fields.next().is_none_or(is_number) && fields.next().is_none()).then_some(optimum)
}

fn is_number(field: &str) -> bool {
    let digits = field.trim_end_matches('.');
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it has two cells of a car with one of the red car's customary letters.
pub fn has_red_car(cells: &str) -> bool {
    let is_red = |pair: &[u8]| pair[0] == pair[1] && b"AXRPaxr".contains(&pair[0]);
    cells.as_bytes().windows(2).any(is_red)
}

/// Whether it is a small letter that a board in capitals does not have.
pub fn is_prose(symbol: char) -> bool {
    symbol.is_ascii_lowercase() && !matches!(symbol, 'o' | 'x' | 'r')
}

/// Whether a field is a whole board, even one with a mistake or two.
fn is_board(field: &str) -> bool {
    let is_stray = |it: char| is_prose(it) || !(is_cell(it) || it == '/');
    let in_capitals = || {
        field.contains(|it: char| it.is_ascii_uppercase())
            && field.chars().filter(|&it| is_stray(it)).count() <= 2
            && (field.contains(['.', 'o']) || field.contains("__") || has_red_car(field))
    };
    // More floor than a word or a file's name has dots.
    let has_floor = || field.matches('.').count() + field.matches("oo").count() >= 4;
    field.len() >= LONG && (in_capitals() || (has_floor() && has_red_car(field)))
}

/// Whether some cells cannot be a word: they have floor, or a car and no letter in two places.
fn is_sure_row(cells: &str) -> bool {
    if cells.contains(is_prose) {
        return cells.contains('.') && !cells.contains(|it: char| it.is_ascii_uppercase());
    }
    let mut runs: Vec<_> = cells.as_bytes().chunk_by(|a, b| a == b).collect();
    runs.retain(|run| run[0].is_ascii_alphabetic() && run[0] != b'x');
    let is_straight = (1..runs.len()).all(|at| runs[..at].iter().all(|it| it[0] != runs[at][0]));
    let has_floor = cells.contains(['.', 'o']) || (!runs.is_empty() && cells.contains(FLOOR));
    let is_small_board = cells.len() == 9 && has_red_car(cells);
    cells == "K"
        || has_floor
        || is_small_board
        || (is_straight && runs.iter().any(|it| it.len() > 1))
}

/// Whether a field is cells of a board, though not a whole one.
fn is_part(field: &str) -> bool {
    field.len() > 2 && field.chars().all(is_cell) && is_sure_row(field)
}

/// Whether a line that starts with `#` and then has `first` is a comment, for `#` is a wall too.
fn is_comment(first: &str) -> bool {
    let rest = first.len() - 1;
    let is_commented_board = rest >= LONG && rest.isqrt().pow(2) == rest && !first.contains('/');
    let is_drawn = first.chars().all(is_cell) || is_board(first) || is_sure_row(first);
    rest == 0 || is_commented_board || !is_drawn
}

/// What line `number`, which is `line`, is.
pub fn classify(number: usize, line: &str) -> Line<'_> {
    let mut all: Vec<_> = fields(line).collect();
    // Cells may be spaced out. Numbers are passed over, but for zeros where they could be floor.
    let is_spaced = all.len() > 2 && all.iter().all(|field| field.len() == 1);
    let keeps_zeros = is_spaced || all.iter().all(|field| is_number(field));
    all.retain(|it| !is_number(it) || (keeps_zeros && it.bytes().all(|digit| digit == b'0')));
    let Some(&start) = all.first() else { return Line::Blank };
    // An exit may stand a little way off its row.
    let is_joined = is_spaced || matches!(all[..], ["K", row] | [row, "K"] if row.len() < WIDEST);
    let first = if is_joined { all.concat().into() } else { Cow::from(start) };
    let is_rule = start.starts_with("+-");
    if is_rule || start.starts_with("//") || (start.starts_with('#') && is_comment(&first)) {
        return Line::Blank;
    }
    if let Some(board) = whole_board(&all).filter(|_| !is_joined) {
        return board;
    }
    // Stray characters in a row are mistakes to be reported, not a reason to pass over it.
    let is_sure = first.len() <= WIDEST && is_sure_row(&first);
    let strays = first.chars().filter(|&cell| !is_cell(cell)).count();
    let is_mistyped = is_sure && first.len() > 3 && (strays == 1 || first.matches('.').count() > 1);
    if (strays > 0 && !is_mistyped) || (all.len() > 1 && !is_joined && !is_sure) {
        return Line::Text;
    }
    let (indent, pitch) = (line.find(start).unwrap_or(0), if is_spaced { 2 } else { 1 });
    Line::Row { row: Row { line: number, cells: first.into(), indent, pitch }, is_sure }
}

/// The board among the fields of a line, if there is one that is too long to be a row.
fn whole_board<'a>(fields: &[&'a str]) -> Option<Line<'a>> {
    const SPLIT: Line = Line::Faulty("a line holds one board, with no spaces in it");
    let is_like_first = |field: &&str| field.len() == fields[0].len() && field.chars().all(is_cell);
    if fields.len() > 1 && fields.iter().all(is_like_first) {
        let rows = fields.iter().filter(|field| is_part(field)).count();
        match (fields.len(), rows) {
            (3.., 2..) => return Some(Line::Board(fields.join("/").into())),
            (2, 2) => return Some(SPLIT),
            _ => {}
        }
    }
    let has_rows = |field: &str| field.contains('/') && has_red_car(field) && is_sure_row(field);
    let at = fields.iter().position(|it| is_board(it)).or(has_rows(fields[0]).then_some(0))?;
    let is_more = |it: &str| is_board(it) || (is_part(it) && it.matches(['.', 'o']).count() > 1);
    if fields.iter().enumerate().any(|(other, field)| other != at && is_more(field)) {
        return Some(SPLIT);
    }
    let could_be_row = at == 0 && fields[0].len() <= WIDEST && !fields[0].contains('/');
    (!could_be_row).then(|| Line::Board(fields[at].into()))
}
