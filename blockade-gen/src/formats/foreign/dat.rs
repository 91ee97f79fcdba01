//! `levels.dat`, the level file of the Unblock Me clone at <https://github.com/joshuabenuck/unblock>.
//!
//! ```text
//! # The level's name
//! &&&&&&&&
//! &--__*|&
//! &*****|&
//! &==***(^
//! &*****(&
//! &******&
//! &******&
//! &&&&&&&&
//! ```

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::traffic::{self, Axis, Car, Draft};

use super::each::{each_level, traffic_of};
use crate::builtin::{Level, Pack};
use crate::families::Traffic;
use crate::formats::tidy::tidy;
use crate::formats::{ReadError, ReadErrorKind, Warning, WriteError};
use crate::model::{Entry, PackLevel};

/// The cells on a side of the board.
pub(super) const SIDE: u8 = 6;
/// The same with the border.
const FRAME: usize = SIDE as usize + 2;

const WALL: char = '&';
const FLOOR: char = '*';
const EXIT: char = '^';
const PLAYER: char = '=';
const HORIZONTAL: [char; 2] = ['-', '_'];
const VERTICAL: [char; 2] = ['|', '('];

/// A line that is neither blank nor a comment.
struct Row<'a> {
    line: usize,
    text: &'a str,
    /// The last comment since the row before.
    comment: &'a str,
}

/// A board with its border.
struct Frame([[char; FRAME]; FRAME]);

impl Frame {
    /// The symbol at a cell of the board, or one step outside it.
    fn cell(&mut self, Cell { x, y }: Cell) -> &mut char {
        &mut self.0[usize::from(y.wrapping_add(1))][usize::from(x.wrapping_add(1))]
    }
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|symbol| !symbol.is_whitespace())
}

fn is_symbol(symbol: char) -> bool {
    [[WALL, FLOOR], [EXIT, PLAYER], HORIZONTAL, VERTICAL].as_flattened().contains(&symbol)
}

pub(super) fn is_row(line: &str) -> bool {
    symbols(line).all(is_symbol)
}

/// Reads the levels with their names. Trailing text too short to be a level gets a warning.
pub fn read(text: &str) -> Result<(Pack, Vec<Warning>), ReadError> {
    let mut levels = Vec::new();
    let warnings = read_each(text, |level| levels.push(level))?;
    Ok((Pack::new(levels), warnings))
}

/// The same, but hands over each level in turn.
pub(super) fn read_each(
    text: &str,
    mut take: impl FnMut(Level),
) -> Result<Vec<Warning>, ReadError> {
    let (text, mut comment) = (tidy(text), "");
    let mut rows = (1..).zip(text.lines().map(str::trim)).filter_map(|(line, text)| {
        if let Some(words) = text.strip_prefix('#') {
            comment = words.trim_start();
            return None;
        }
        (!text.is_empty()).then(|| Row { line, text, comment: std::mem::take(&mut comment) })
    });
    // Enough rows to have a level's symbols, even at one a row.
    let (mut count, mut rest) = (0, Vec::from_iter(rows.by_ref().take(FRAME * FRAME)));
    while starts_a_level(&rest) {
        let own: Vec<_> = rest.drain(..FRAME.min(rest.len())).collect();
        rest.extend(rows.by_ref().take(FRAME));
        count += 1;
        let fault = |cause| format!("level {count}: {cause}");
        let frame = read_frame(&own).map_err(|it| ReadError { cause: fault(it.cause), ..it })?;
        let puzzle = read_puzzle(frame).map_err(|it| ReadError::on_line(own[0].line, fault(it)))?;
        let mut entry = Entry::<Traffic>::new(puzzle);
        entry.info.name = own[0].comment.to_owned();
        take(entry.into());
    }
    let left = rest.first().map(|first| {
        if is_row(first.text) && first.text.starts_with(WALL) {
            let cause = format!("the file is cut off inside level {}", count + 1);
            ReadError { kind: ReadErrorKind::CutOff, ..ReadError::on_line(first.line, cause) }
        } else {
            ReadError::on_line(first.line, "the text from here on is too short to be a level")
        }
    });
    match left {
        Some(error) if count == 0 => Err(error),
        _ => {
            let ignored = |it: Warning| Warning { cause: format!("ignored: {}", it.cause), ..it };
            Ok(left.map(ignored).into_iter().collect())
        }
    }
}

/// Whether there is enough for a level. Eight rows that lack a cell are a faulty level too.
fn starts_a_level(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| symbols(row.text)).nth(FRAME * FRAME - 1).is_some()
        || rows.get(..FRAME).is_some_and(|rows| rows.iter().all(|row| is_row(row.text)))
}

fn read_frame(rows: &[Row]) -> Result<Frame, ReadError> {
    let mut frame = Frame([[WALL; FRAME]; FRAME]);
    for (y, row) in rows.iter().enumerate() {
        let fault = |cause| ReadError::on_line(row.line, cause);
        if let Some(stray) = symbols(row.text).find(|&symbol| !is_symbol(symbol)) {
            let advice = "rows are made of & * ^ = - _ | ( and comments start with #";
            return Err(fault(format!("there is {stray:?}, but {advice}")));
        }
        frame.0[y] = symbols(row.text).collect::<Vec<_>>().try_into().map_err(|row: Vec<_>| {
            fault(format!("the row has {} characters, and needs {FRAME}", row.len()))
        })?;
        let is_border = |x: &usize| [*x, y].iter().any(|at| [0, FRAME - 1].contains(at));
        let mut border = (0..FRAME).filter(is_border).map(|x| frame.0[y][x]);
        if let Some(stray) = border.find(|symbol| ![WALL, EXIT].contains(symbol)) {
            let advice = format!("it must be & or ^, and a level has {FRAME} rows");
            return Err(fault(format!("the border has {stray:?}; {advice}")));
        }
    }
    Ok(frame)
}

fn read_puzzle(mut frame: Frame) -> Result<traffic::Level, String> {
    let exits = frame.0.as_flattened().iter().filter(|&&symbol| symbol == EXIT).count();
    if exits != 1 {
        return Err(format!("it has {exits} exits (^), and needs one"));
    }
    let mut board = Board::open(SIDE.into(), SIDE.into()).map_err(|error| error.to_string())?;
    let (mut players, mut cars) = (Vec::new(), Vec::new());
    for at in board.cells() {
        let symbol = *frame.cell(at);
        match symbol {
            FLOOR => continue,
            WALL => board.set_wall(at, true),
            EXIT => return Err(format!("the exit at {at} is not in the border")),
            _ => {
                let axis =
                    if VERTICAL.contains(&symbol) { Axis::Vertical } else { Axis::Horizontal };
                let mut car = Car { at, length: 0, axis };
                while *frame.cell(at.stepped(axis.forward(), car.length)) == symbol {
                    *frame.cell(at.stepped(axis.forward(), car.length)) = FLOOR;
                    car.length += 1;
                }
                if symbol == PLAYER { &mut players } else { &mut cars }.push(car);
            }
        }
    }
    let [player] = players[..] else {
        return Err(format!("it has {} horizontal runs of =, and needs one player", players.len()));
    };
    let exit =
        [Dir::Left, Dir::Right].into_iter().find(|&it| *frame.cell(gate(player, it)) == EXIT);
    let exit = exit.ok_or("the exit (^) is not at an end of the player's row")?;
    cars.insert(0, player);
    traffic::Level::new(Draft { board, cars, exit }).map_err(|error| error.to_string())
}

/// The cell of the border at one end of the player's row.
fn gate(player: Car, side: Dir) -> Cell {
    let y = player.at.y;
    if side == Dir::Right { Cell::new(SIDE, y) } else { Cell::new(0, y).step(Dir::Left) }
}

/// Writes the levels with their names, unless the game would misplay one.
pub fn write(levels: &[Level]) -> Result<String, WriteError> {
    let levels = each_level(levels, "levels.dat", 1, |level| {
        let puzzle = traffic_of(level)?;
        let lesson = walled_in(puzzle).filter(|_| !level.info().text.is_empty());
        let Frame(rows) = write_frame(lesson.as_ref().unwrap_or(puzzle))?;
        let name = level.info().name.replace(char::is_control, " ");
        let comment = if name.trim().is_empty() { String::new() } else { format!("# {name}\n") };
        Ok(comment + &rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect::<String>())
    })?;
    Ok(levels.join("\n"))
}

/// A small level on that game's board, against its exit, with wall for the rest. A campaign's
/// lessons need this, as they are smaller than their section.
fn walled_in(level: &traffic::Level) -> Option<traffic::Level> {
    let [spare_x, spare_y] =
        [level.board.width(), level.board.height()].map(|it| SIDE.checked_sub(it));
    let (left, top) = (spare_x? * u8::from(level.exit == Dir::Right), spare_y? / 2);
    let mut board = Board::open(SIDE.into(), SIDE.into()).ok()?;
    for at in board.cells() {
        let inner = Cell::new(at.x.wrapping_sub(left), at.y.wrapping_sub(top));
        board.set_wall(at, !level.board.is_floor(inner));
    }
    let shifted = |&car: &Car| Car { at: Cell::new(car.at.x + left, car.at.y + top), ..car };
    let cars = level.cars.iter().map(shifted).collect();
    traffic::Level::new(Draft { board, cars, exit: level.exit }).ok()
}

fn write_frame(level: &traffic::Level) -> Result<Frame, String> {
    misplay(level).map_or(Ok(()), Err)?;
    let mut frame = Frame([[WALL; FRAME]; FRAME]);
    level.board.floor().for_each(|cell| *frame.cell(cell) = FLOOR);
    *frame.cell(gate(level.cars[0], level.exit)) = EXIT;
    level.cars[0].cells().for_each(|cell| *frame.cell(cell) = PLAYER);
    // In reading order, so that each car need only differ from the one behind it.
    let mut others = level.cars[1..].to_vec();
    others.sort();
    for car in others {
        let pair = if car.axis == Axis::Horizontal { HORIZONTAL } else { VERTICAL };
        let behind = *frame.cell(car.at.step(car.axis.forward().opposite()));
        car.cells().for_each(|cell| *frame.cell(cell) = pair[usize::from(behind == pair[0])]);
    }
    Ok(frame)
}

/// How the game would get a level wrong, if it would.
fn misplay(Draft { board, cars, exit }: &Draft) -> Option<String> {
    let (width, height, player) = (board.width(), board.height(), cars[0]);
    let is_ahead = |car: &Car| {
        let in_lane = car.axis == player.axis && car.lane() == player.lane();
        in_lane && (car.offset() > player.offset()) == (*exit == Dir::Right)
    };
    if (width, height) != (SIDE, SIDE) {
        Some(format!("its board is {width}x{height}, and that game's is {SIDE}x{SIDE}"))
    } else if !exit.is_horizontal() {
        Some(format!("its exit is {exit}, and that game plays only a horizontal player"))
    } else if player.length != 2 {
        Some(format!("the player's car has length {}, and that game needs 2", player.length))
    } else {
        let car = (1..cars.len()).find(|&car| is_ahead(&cars[car]))?;
        Some(format!(
            "car {car} is between the player and the exit, and that game would let it win"
        ))
    }
}
