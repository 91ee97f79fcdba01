//! Telling which car must get out.
//!
//! The Rush Hour database calls it `A`, ThinkFun's cards `X`, and others `R` for red or `P` for
//! primary. But the cards also have a car `A` and a truck `R`, so the letter alone does not tell.

use blockade_engine::grid::{Board, Dir};
use blockade_engine::traffic::{self, Axis, Car, Draft};

use super::letters::Letters;
use crate::formats::{ReadError, ReadErrorKind};

/// A gap in the board's edge that a drawing marks.
#[derive(Clone, Copy)]
pub struct Exit {
    pub side: Dir,
    /// The row or the column that leads to it.
    pub lane: u8,
}

type Named<'a> = (&'a str, Car);

/// The level of these cars, with the red one put first. `asked` is its name, if the user gave it.
pub fn level(
    board: Board,
    mut cars: Vec<Named>,
    exit: Option<Exit>,
    asked: Option<&str>,
) -> Result<(traffic::Level, Letters), ReadError> {
    let name = match (asked, exit) {
        (Some(name), _) => name,
        (None, Some(exit)) => before_exit(&cars, exit)?,
        (None, None) => by_custom(&cars, board.height())?,
    };
    let red = cars.iter().position(|car| car.0 == name);
    let red = red.or_else(|| cars.iter().position(|car| car.0.eq_ignore_ascii_case(name)));
    let red = red.ok_or_else(|| unclear(format!("the board has no car {name}")))?;
    cars[..=red].rotate_right(1);
    let (name, red) = cars[0];
    let exit = match exit {
        Some(exit) if leads_to(red, exit) => exit.side,
        Some(_) => {
            return Err(ReadError::new(format!("the exit K is not in line with car {name}")));
        }
        None if red.axis == Axis::Horizontal => Dir::Right,
        None => {
            return Err(ReadError::new(format!(
                "car {name} is vertical, but the exit is on the right unless a K outside the board \
                 marks it"
            )));
        }
    };
    let draft = Draft { board, cars: cars.iter().map(|car| car.1).collect(), exit };
    let level = traffic::Level::new(draft).map_err(|error| {
        ReadError::new(match error {
            traffic::LevelError::Overlap { first, second, .. } => {
                format!("cars {} and {} overlap", cars[first].0, cars[second].0)
            }
            other => other.to_string(),
        })
    })?;
    Ok((level, Letters::of(cars.iter().map(|car| car.0))))
}

fn leads_to(car: Car, Exit { side, lane }: Exit) -> bool {
    car.axis == Axis::of(side) && car.lane() == lane
}

fn unclear(cause: String) -> ReadError {
    ReadError::of_kind(ReadErrorKind::UnclearPlayer, cause)
}

/// `P`, or else the only car that could leave by `exit`.
fn before_exit<'a>(cars: &[Named<'a>], exit: Exit) -> Result<&'a str, ReadError> {
    let mut in_lane: Vec<_> = cars.iter().filter(|car| leads_to(car.1, exit)).collect();
    if in_lane.len() > 1 && in_lane.iter().any(|car| is_customary(car.0, true)) {
        in_lane.retain(|car| is_customary(car.0, true));
    }
    match (cars.iter().find(|car| car.0 == "P"), &in_lane[..]) {
        (Some(car), _) | (None, &[car]) => Ok(car.0),
        (None, []) => Err(ReadError::new("no car is in line with the exit K")),
        (None, several) => Err(either_of(several)),
    }
}

fn is_customary(name: &str, in_any_case: bool) -> bool {
    let is = |usual: &str| name == usual || (in_any_case && name.eq_ignore_ascii_case(usual));
    ["A", "X", "R", "r"].into_iter().any(is) || name.eq_ignore_ascii_case("red")
}

/// The car that has one of the customary letters. Of several, it is the one in the game's exit row,
/// unless the letters speak for another.
fn by_custom<'a>(cars: &[Named<'a>], height: u8) -> Result<&'a str, ReadError> {
    // Most boards have no letter as late as the other customary ones.
    if matches!(cars, [("A", _), ..])
        && cars.iter().all(|car| matches!(car.0.as_bytes(), [b'A'..b'P']))
    {
        return Ok("A");
    }
    let is_lower_case = cars.iter().all(|car| !car.0.contains(char::is_uppercase));
    let is = |car: &Named, letter: &str| car.0.eq_ignore_ascii_case(letter);
    let mut meant: Vec<_> = cars.iter().filter(|car| is_customary(car.0, is_lower_case)).collect();
    // Nothing but the red car is ever called X, so that one counts however it lies.
    let could_leave = |car: &&Named| car.1.axis == Axis::Horizontal || is(car, "X");
    let is_no_truck = |car: &&Named| car.1.length == 2 || !is(car, "R");
    for test in [&could_leave as &dyn Fn(&&Named) -> bool, &is_no_truck] {
        if meant.iter().any(test) {
            meant.retain(test);
        }
    }
    // It is the third of six. Boards of other heights have it there or in the middle.
    let rows = if height == 6 { [2; 3] } else { [2, (height - 1) / 2, height / 2] };
    let is_in_row = |car: &&Named| car.1.axis == Axis::Horizontal && rows.contains(&car.1.lane());
    let in_row: Vec<_> = meant.iter().copied().filter(is_in_row).collect();
    // Where the letters just run on from A, an R or an X is no more than the next in turn.
    let runs_on = || Letters::of(cars.iter().map(|car| car.0)).are_usual();
    let has_x = meant.iter().any(|car| is(car, "X"));
    let primary = cars.iter().find(|car| car.0 == "P");
    match (&meant[..], &in_row[..]) {
        // Its K may have been left out.
        ([only @ ("A", _)], [])
            if let Some(other) = primary.filter(is_in_row).filter(|_| !runs_on()) =>
        {
            Err(either_of(&[only, other]))
        }
        ([only], _) => Ok(only.0),
        ([], _) => primary.map(|car| car.0).ok_or_else(|| {
            unclear("the board has no car A, X, R, r or P to be the red one".into())
        }),
        ([("A", _), ..], [] | [("A", _), ..]) if runs_on() => Ok("A"),
        (_, [car]) if is(car, "X") || !(is(car, "A") || has_x) => Ok(car.0),
        (several, _) => Err(either_of(several)),
    }
}

fn either_of(cars: &[&Named]) -> ReadError {
    let names: Vec<_> = cars.iter().map(|car| car.0).collect();
    unclear(format!("the red car could be {}", names.join(" or ")))
}
