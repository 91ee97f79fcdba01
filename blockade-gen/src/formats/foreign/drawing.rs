//! A board that a designer drew as plain text, for the generator to finish.

use blockade_engine::grid::BoardError;
use blockade_engine::ice::Tile;

use crate::formats::ReadError;
use crate::formats::tidy::tidy;
use crate::model::Sketch;

/// Far more than any drawing has, with its titles.
const MOST_LINES: usize = 1000;

/// Reads the rows of a [`Sketch`]. They may have a title above, and spaces between their cells.
pub fn read_sketch(text: &str) -> Result<Sketch, ReadError> {
    // The same spellings as in a maze.
    let usual = |symbol: char| match symbol {
        '0' => '#',
        'G' | 'g' => 'F',
        's' | 'e' | 'f' => symbol.to_ascii_uppercase(),
        _ => symbol,
    };
    let is_known =
        |symbol: char| Sketch::MARKS.contains(&symbol) || Tile::from_symbol(symbol).is_some();
    let cells =
        |line: &str| line.chars().filter(|it| !it.is_whitespace()).map(usual).collect::<String>();
    let is_title = |row: &str| {
        2 * row.chars().filter(|&it| !is_known(it)).count() >= row.chars().count().min(6)
    };

    let text = tidy(text);
    let rows = (1..).zip(text.lines().map(cells)).filter(|(_, row)| !row.is_empty());
    let mut rows: Vec<_> = rows.take(MOST_LINES + 1).collect();
    if rows.len() > MOST_LINES {
        return Err(ReadError::new(format!(
            "it has over {MOST_LINES} lines, and so is no drawing"
        )));
    }
    let titles = rows.iter().position(|(_, row)| !is_title(row)).unwrap_or(0);
    let (lines, rows): (Vec<_>, Vec<_>) = rows.drain(titles..).unzip();
    for (&line, row) in lines.iter().zip(&rows) {
        if let Some(stray) = row.chars().find(|&symbol| !is_known(symbol)) {
            let known =
                ". for floor, # for wall, ? to leave a cell open, S, E, F, and : o x ^ > v <";
            return Err(ReadError::on_line(
                line,
                format!("there is {stray:?}; draw a board with {known}"),
            ));
        }
    }
    Sketch::from_rows(&rows).map_err(|error| match error {
        BoardError::Ragged { row, .. } => ReadError::on_line(lines[row], error),
        _ => ReadError::new(error),
    })
}
