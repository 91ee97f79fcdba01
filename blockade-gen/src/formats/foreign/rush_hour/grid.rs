//! The shape of a board: its rows, and an exit `K` beside them.

use blockade_engine::grid::Dir;
use blockade_engine::traffic::Level;

use super::board;
use super::letters::Letters;
use super::red_car::Exit;
use crate::formats::{ReadError, ReadErrorKind};

/// One row of a drawing.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: String,
    /// Where its first cell is in its line, and how far apart its cells are.
    pub indent: usize,
    pub pitch: usize,
}

/// A board on one line. Its rows may be parted by `/`. If they are not, it is a square, or else the
/// one rectangle on which its cars are straight.
pub fn read_line(text: &str, player: Option<&str>) -> Result<(Level, Letters), ReadError> {
    if text.contains('/') {
        // An exit above or below is padded to its column with `_`.
        let row = |text: &str| {
            let cells = Some(text.trim_matches('_')).filter(|&it| it == "K").unwrap_or(text);
            Row { line: 0, cells: cells.into(), indent: text.find(cells).unwrap_or(0), pitch: 1 }
        };
        return read_rows(text.split_terminator('/').map(row).collect(), player);
    }
    let (area, most) = (text.len(), usize::from(Level::MAX_SIDE));
    let side = area.isqrt();
    if let Some(read) = read_with_exit(text, player) {
        return read;
    }
    let as_square = board::read(text, side, None, player);
    let is_settled = |error: &ReadError| error.kind == ReadErrorKind::UnclearPlayer;
    if side * side == area && as_square.as_ref().map_or_else(is_settled, |_| true) {
        return as_square;
    }
    let widths =
        (3..=most).filter(|width| area % width == 0 && (3..=most).contains(&(area / width)));
    let readings = widths.map(|width| board::read(text, width, None, player));
    let mut readings = readings.filter(|it| it.as_ref().map_or_else(is_settled, |_| true));
    let advice = "part its rows with /, or give each a line";
    match (readings.next(), readings.next()) {
        (Some(only), None) => only,
        (Some(_), Some(_)) => {
            Err(ReadError::new(format!("the board's {area} cells fit several shapes; {advice}")))
        }
        _ if side * side == area || !text.chars().all(board::is_cell) => as_square,
        _ => Err(ReadError::new(format!(
            "the board has {area} cells, which make no square, and no rectangle with straight cars"
        ))),
    }
}

/// A square on one line with an exit `K` between two rows, so right of one or left of the next.
fn read_with_exit(text: &str, player: Option<&str>) -> Option<Result<(Level, Letters), ReadError>> {
    let side = text.len().isqrt();
    let at = Some(text)
        .filter(|_| side * side + 1 == text.len())?
        .find('K')
        .filter(|at| at % side.max(1) == 0)?;
    let cells = Some(text.replace('K', "")).filter(|cells| cells.len() == side * side)?;
    let read = |side_of_exit, row: usize| {
        let exit = Exit { side: side_of_exit, lane: row.try_into().unwrap_or(u8::MAX) };
        board::read(&cells, side, Some(exit), player)
    };
    Some(read(Dir::Right, (at / side).wrapping_sub(1)).or_else(|_| read(Dir::Left, at / side)))
}

/// A board with a row a line.
pub fn read_rows(mut rows: Vec<Row>, player: Option<&str>) -> Result<(Level, Letters), ReadError> {
    let exit = take_exit(&mut rows);
    let widths: Vec<_> = rows.iter().map(|row| row.cells.chars().count()).collect();
    let count = |width: &&usize| widths.iter().take(64).filter(|it| it == width).count();
    let width = widths.iter().take(64).rev().max_by_key(count).copied().unwrap_or(0);
    if let Some((row, own)) = rows.iter().zip(&widths).find(|(_, own)| **own != width) {
        let cause = format!("the row {} has {own} cells, and the others {width}", row.cells);
        return Err(ReadError {
            line: Some(row.line).filter(|&it| it > 0),
            ..ReadError::new(cause)
        });
    }
    let cells: String = rows.iter().map(|row| &row.cells[..]).collect();
    board::read(&cells, width, exit, player)
}

/// Takes a lone `K` off the edge of the drawing. One with a twin is a car.
fn take_exit(rows: &mut Vec<Row>) -> Option<Exit> {
    let mut marks = rows
        .iter()
        .enumerate()
        .flat_map(|(y, row)| row.cells.match_indices('K').map(move |(x, _)| (x, y)));
    let (x, y) = marks.next().filter(|_| marks.next().is_none())?;
    let (other, last) = (rows.get(usize::from(y == 0))?.clone(), rows.len() - 1);
    let (width, own_width) = (other.cells.len(), rows[y].cells.len());
    let exit = |side, lane: usize| Some(Exit { side, lane: lane.try_into().ok()? });
    let vertical = if y == 0 { Dir::Up } else { Dir::Down };
    let horizontal = if x == 0 { Dir::Left } else { Dir::Right };
    let is_wall = |cell: u8| matches!(cell, b'#' | b'x' | b'K');
    let in_wall_column =
        || rows.iter().all(|row| row.cells.as_bytes().get(x).copied().is_some_and(is_wall));
    let (is_end_row, is_end_cell) = (y == 0 || y == last, x == 0 || x + 1 == own_width);
    if own_width == 1 && is_end_row {
        let indent = rows.remove(y).indent;
        return exit(vertical, indent.saturating_sub(other.indent) / other.pitch);
    } else if own_width == width + 1 && is_end_cell {
        rows[y].cells.remove(x);
        return exit(horizontal, y);
    }
    // In a wall that runs round the board, it is the gap.
    let gap = match (is_end_row && rows[y].cells.bytes().all(is_wall), is_end_cell) {
        (true, _) => exit(vertical, x),
        (false, true) if in_wall_column() => exit(horizontal, y),
        _ => None,
    }?;
    rows[y].cells.replace_range(x..=x, ".");
    Some(gap)
}
