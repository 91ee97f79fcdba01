//! A rectangle of letters as a level.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::traffic::{self, Axis, Car};

use super::letters::Letters;
use super::red_car::{self, Exit};
use crate::formats::ReadError;

/// What is floor on any board. So is `o`, unless it is a car among others in lower case.
pub const FLOOR: [char; 4] = ['.', '_', '-', '0'];

/// How many characters there are from `A` to `z`.
const SYMBOLS: usize = (b'z' - b'A' + 1) as usize;

pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || symbol == '#' || FLOOR.contains(&symbol)
}

/// The level of `cells`, which are the rows one after another.
pub fn read(
    cells: &str,
    width: usize,
    exit: Option<Exit>,
    player: Option<&str>,
) -> Result<(traffic::Level, Letters), ReadError> {
    if let Some(stray) = cells.chars().find(|&cell| !is_cell(cell)) {
        return Err(ReadError::new(format!(
            "the board has {stray:?}; use o or . for floor, x or # for wall and letters for cars"
        )));
    }
    let mut board = Board::open(width, cells.len() / width.max(1)).map_err(ReadError::new)?;
    // With no capitals, `o` and `x` are letters like any other wherever they are shaped like a car.
    let is_lower_case = !cells.bytes().any(|cell| cell.is_ascii_uppercase());
    let is_car = |symbol: u8| {
        let mut own = board.cells().zip(cells.bytes()).filter(|it| it.1 == symbol);
        let car = own.try_fold(None, |car, (at, _)| extended(car, at).map(Some));
        car.flatten().is_some_and(|car| car.length > 1)
    };
    let has_car_o = is_lower_case && cells.contains(FLOOR) && is_car(b'o');
    let has_car_x = (is_lower_case || player == Some("x") && !cells.contains('X')) && is_car(b'x');

    // For each symbol, its car so far and where its name is.
    let mut found = [None::<(Car, u16)>; SYMBOLS];
    for ((index, symbol), at) in (0..).zip(cells.bytes()).zip(board.cells()) {
        match symbol {
            b'o' if !has_car_o => {}
            b'x' if !has_car_x => board.set_wall(at, true),
            b'#' => board.set_wall(at, true),
            b'A'..=b'Z' | b'a'..=b'z' => {
                let own = &mut found[usize::from(symbol - b'A')];
                let car = extended(own.map(|it| it.0), at).ok_or_else(|| {
                    let name = char::from(symbol);
                    ReadError::new(format!("car {name} is not one straight line: see {at}"))
                })?;
                *own = Some((car, index));
            }
            _ => {}
        }
    }
    let mut cars = Vec::with_capacity(SYMBOLS);
    for &(car, at) in found.iter().flatten() {
        cars.push((&cells[at.into()..=at.into()], car));
    }
    if cars.iter().any(|&(name, car)| car.length == 1 && name == "K") {
        return Err(ReadError::new(
            "car K has one cell, and an exit K must stand outside the board",
        ));
    }
    let (level, letters) = red_car::level(board, cars, exit, player)?;
    // An `A` of one cell is what the database's lines make of a short red car. Others are mistakes.
    let first = usize::from(letters.player() == "A");
    if let Some(car) = (first..level.cars.len()).find(|&car| level.cars[car].length == 1) {
        let name = letters.names().nth(car).unwrap_or_default();
        return Err(ReadError::new(format!("car {name} has one cell, so its axis is unknown")));
    }
    Ok((level, letters))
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
