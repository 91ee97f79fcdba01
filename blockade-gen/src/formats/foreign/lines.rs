//! Lines of the Rush Hour database: `60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332`.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::search::Budget;
use blockade_engine::traffic::{self, Axis, Car, Draft};

use super::Letters;
use crate::builtin::Level;
use crate::families::Traffic;
use crate::model::family::{Family, Figures};
use crate::model::{Entry, Rating};

const LETTERS: usize = 26;

/// The columns of a line, however a spreadsheet has parted or quoted them.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
    line.split(is_gap).filter(|field| !field.is_empty())
}

/// Whether a line has a board, even a mistyped one, and so is not a title.
pub fn has_board(line: &str) -> bool {
    fields(line).any(|field| {
        let is_cell = |byte: &u8| matches!(byte, b'o' | b'.' | b'x' | b'A'..=b'Z');
        let strays = field.bytes().filter(|byte| !is_cell(byte)).count();
        let has_floor = field.contains(['o', '.']);
        let is_square = field.len() > 1 && field.len().isqrt().pow(2) == field.len();
        let has_player = field.contains("AA") || field.contains("aa");
        let is_like = strays <= 2 && has_floor && field.contains(char::is_alphabetic);
        (field.len() >= 16 && (has_player || is_like))
            || (strays == 0 && is_square && field.contains('A') && (has_floor || has_player))
    })
}

/// The level of one line, and its letters. A stated optimum becomes an estimated rating.
pub fn read(line: &str) -> Result<(Level, Letters), String> {
    let number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let mut fields = fields(line).peekable();
    let optimum = fields.next_if(|field| number(field));
    let board = fields.next().ok_or("there is no board")?;
    fields.next_if(|field| number(field));
    if fields.next().is_some() {
        return Err("a line is a board with no spaces in it, and perhaps its optimum before it \
                    and its number of positions after it"
            .into());
    }
    let (puzzle, letters) = read_board(board)?;
    let mut entry = Entry::<Traffic>::new(puzzle);
    if let Some(optimum) = optimum {
        let moves: u32 = optimum.parse().map_err(|_| format!("{optimum} is no optimum"))?;
        entry.info.rating = Some(Rating::new(moves, Traffic::MOVES.score(moves.into()), true));
    }
    Ok((entry.into(), letters))
}

fn read_board(text: &str) -> Result<(traffic::Level, Letters), String> {
    if let Some(stray) = text.chars().find(|cell| !matches!(cell, 'o' | '.' | 'x' | 'A'..='Z')) {
        return Err(format!(
            "the board has {stray:?}; use o or . for floor, x for wall and capitals for cars"
        ));
    }
    let side = text.len().isqrt();
    if side * side != text.len() {
        return Err(format!("the board has {} cells, which is not a square", text.len()));
    }
    let mut board = Board::open(side, side).map_err(|error| error.to_string())?;
    let mut cars = [None::<Car>; LETTERS];
    for (at, symbol) in board.cells().zip(text.bytes()) {
        match symbol {
            b'o' | b'.' => {}
            b'x' => board.set_wall(at, true),
            _ => {
                let car = &mut cars[usize::from(symbol - b'A')];
                *car = Some(extended(*car, at).ok_or_else(|| {
                    format!("car {} is not one straight line: see {at}", char::from(symbol))
                })?);
            }
        }
    }
    match cars[0] {
        None => return Err("the board has no car A, the player's".into()),
        Some(Car { axis: Axis::Vertical, .. }) => {
            return Err("car A is vertical, but the exit is on the right".into());
        }
        Some(_) => {}
    }
    let lettered = || (b'A'..).zip(cars).filter_map(|(letter, car)| Some((letter, car?)));
    if let Some((letter, _)) = lettered().skip(1).find(|(_, car)| car.length == 1) {
        return Err(format!("car {} has one cell, so its axis is unknown", char::from(letter)));
    }
    let draft = Draft { board, cars: lettered().map(|it| it.1).collect(), exit: Dir::Right };
    let level = traffic::Level::new(draft).map_err(|error| error.to_string())?;
    Ok((level, Letters::of(lettered().map(|it| it.0))))
}

/// A car with one more cell, if that cell continues it. Cells come in reading order.
fn extended(car: Option<Car>, cell: Cell) -> Option<Car> {
    let Some(Car { at, length, axis: so_far }) = car else {
        return Some(Car { at: cell, length: 1, axis: Axis::Horizontal });
    };
    let axis = if cell.y == at.y { Axis::Horizontal } else { Axis::Vertical };
    let continues = (length == 1 || axis == so_far) && at.stepped(axis.forward(), length) == cell;
    continues.then_some(Car { at, length: length + 1, axis })
}

/// A level's board alone, or why a line cannot hold it.
pub fn write_board(Draft { board, cars, exit }: &Draft) -> Result<String, String> {
    let (width, height) = (board.width(), board.height());
    if width != height {
        return Err(format!("its board is {width}x{height}, not square"));
    }
    if *exit != Dir::Right {
        return Err(format!("its exit is {exit}, not on the right"));
    }
    if cars.len() > LETTERS {
        return Err(format!("it has {} cars, and there are {LETTERS} letters", cars.len()));
    }
    if let Some(car) = (1..cars.len()).find(|&car| cars[car].length == 1) {
        return Err(format!("car {car} has length 1, so its axis would be lost"));
    }
    let mut cells: Vec<_> =
        board.cells().map(|cell| if board.is_floor(cell) { 'o' } else { 'x' }).collect();
    for (letter, car) in ('A'..).zip(cars) {
        for Cell { x, y } in car.cells() {
            cells[usize::from(y) * usize::from(width) + usize::from(x)] = letter;
        }
    }
    Ok(cells.into_iter().collect())
}

/// A level's line, with those of its two numbers that a search finds.
pub fn write(level: &traffic::Level, mut budget: Budget) -> Result<String, String> {
    let board = write_board(level)?;
    let Some(analysis) = Traffic::analyze(level, &mut budget).solved() else { return Ok(board) };
    let line = format!("{:02} {board}", analysis.solution.len());
    Ok(match analysis.figures {
        Figures::Reversible { positions: Some(positions), .. } => format!("{line} {positions}"),
        _ => line,
    })
}
