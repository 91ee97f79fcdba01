//! A board as a table of its cars:
//!
//! ```text
//! car,orientation,col,row,length
//! X,H,1,3,2
//! ```

use blockade_engine::grid::{Board, Cell};
use blockade_engine::traffic::{Axis, Car};
use csv::{ReaderBuilder, StringRecord, Trim};

use super::letters::Letters;
use super::red_car;
use crate::builtin::Level;
use crate::families::Traffic;
use crate::formats::{ReadError, Warning};
use crate::model::Entry;

/// The columns that a table needs, each with the headings that it goes by.
const COLUMNS: [&[&str]; 5] = [
    &["car", "vehicle", "name", "letter", "label", "id"],
    &["orientation", "direction", "axis", "dir"],
    &["col", "column", "x"],
    &["row", "y"],
    &["length", "len", "size"],
];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// A table does not give the size of its board, which is taken to be no less than the game's.
const LEAST_SIDE: usize = 6;

/// Where each of the `COLUMNS` is in a header.
fn places(header: &str) -> [Option<usize>; 5] {
    let headings = || header.split(DELIMITERS).map(|it| it.trim().trim_matches('"').trim());
    let place = |name: &&str| headings().position(|it| it.eq_ignore_ascii_case(name));
    COLUMNS.map(|names| names.iter().find_map(place))
}

/// Whether a line is the header of a table of cars, even if it lacks a column or two.
pub fn is_header(line: &str) -> bool {
    let places = places(line);
    // A table of whole boards may well have a name, a size and a length.
    places.iter().flatten().count() >= 3 && places[1..4].iter().any(Option::is_some)
}

pub fn read(text: &str, player: Option<&str>) -> Result<(Level, Letters, Vec<Warning>), ReadError> {
    let titles = text.lines().take_while(|line| !is_header(line)).count();
    let is_text = |(_, line): &(usize, &str)| line.contains(char::is_alphanumeric);
    let above = (1..).zip(text.lines()).take(titles).filter(is_text);
    let mut warnings: Vec<_> = above.map(|(number, _)| Warning::passed_over(number)).collect();
    let header = text.lines().nth(titles).unwrap_or_default();
    let mut columns = [0; 5];
    for ((column, place), names) in columns.iter_mut().zip(places(header)).zip(COLUMNS) {
        let cause = format!("a list of cars needs a column `{}`", names[0]);
        *column = place.ok_or_else(|| ReadError::on_line(titles + 1, cause))?;
    }
    let delimiter = header.chars().find(|it| DELIMITERS.contains(it)).unwrap_or(',');

    let mut cars = Vec::new();
    for (number, line) in (1..).zip(text.lines()).skip(titles + 1).filter(is_text) {
        let mut reader = ReaderBuilder::new();
        reader.has_headers(false).delimiter(delimiter as u8).trim(Trim::All);
        let record = reader.from_reader(line.as_bytes()).into_records().flatten().next();
        let record = record.unwrap_or_default();
        let cells = record.iter().filter(|cell| !cell.is_empty()).count();
        let is_total = record.iter().any(|cell| cell.eq_ignore_ascii_case("total"));
        // A note under the table has no more than a cell or two.
        if cells < 3 || is_total || line.starts_with('#') {
            warnings.push(Warning::passed_over(number));
            continue;
        }
        let (name, car) =
            read_car(&record, columns).map_err(|it| ReadError::on_line(number, it))?;
        if cars.iter().take(256).any(|(other, _)| *other == name) {
            return Err(ReadError::on_line(number, format!("car {name} is listed twice")));
        }
        cars.push((name, car));
    }

    if cars.is_empty() {
        return Err(ReadError::on_line(titles + 1, "there are no cars under the header"));
    }

    let first = u8::from(cars.iter().all(|(_, car)| car.at.x > 0 && car.at.y > 0));
    cars.iter_mut().for_each(|(_, Car { at, .. })| *at = Cell::new(at.x - first, at.y - first));
    let ends = |car: &Car| {
        [usize::from(car.offset()) + usize::from(car.length), usize::from(car.lane()) + 1]
    };
    let reach = cars.iter().flat_map(|(_, car)| ends(car)).max().unwrap_or(0);
    let side = reach.max(LEAST_SIDE);
    let board = Board::open(side, side).map_err(ReadError::new)?;
    let named = cars.iter().map(|(name, car)| (&name[..], *car)).collect();
    let (puzzle, letters) = red_car::level(board, named, None, player)?;
    // With no 0 in it, a table that counts from 0 shows only in its red car being a row too high.
    if first == 1 && reach < side && usize::from(puzzle.cars[0].lane()) + 1 == (side - 1) / 2 {
        return Err(ReadError::new(
            "it is unclear whether cells count from 0 or from 1; draw the board in letters",
        ));
    }
    if reach != LEAST_SIDE {
        let cause =
            format!("the board is taken to be {side}x{side}, as a list of cars gives no size");
        warnings.push(Warning::new(cause));
    }
    Ok((Entry::<Traffic>::new(puzzle).into(), letters, warnings))
}

fn read_car(record: &StringRecord, columns: [usize; 5]) -> Result<(String, Car), String> {
    let [name, axis, x, y, length] = columns.map(|at| record.get(at).unwrap_or_default());
    let number = |text: &str, column: usize| {
        // A spreadsheet may show 3 as 3.0, 3,00 or 3E+00.
        let number = text.replace(',', ".").parse::<f64>().ok();
        let whole = number.map(|it| it as u8).filter(|&it| Some(it.into()) == number);
        whole.ok_or_else(|| {
            format!("`{}` is {text:?}, not a small whole number", COLUMNS[column][0])
        })
    };
    let axis = match &*axis.to_ascii_lowercase() {
        "h" | "hor" | "horiz" | "horizontal" => Axis::Horizontal,
        "v" | "ver" | "vert" | "vertical" => Axis::Vertical,
        _ => return Err(format!("`orientation` is {axis:?}; use H or V")),
    };
    let car = Car { at: Cell::new(number(x, 2)?, number(y, 3)?), length: number(length, 4)?, axis };
    let name = name.replace(char::is_control, " ");
    if name.is_empty() { Err("the car has no name".into()) } else { Ok((name, car)) }
}
