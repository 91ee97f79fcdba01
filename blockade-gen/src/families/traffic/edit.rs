//! Changes that a designer might make to a finished level.

use blockade_engine::session::Game;
use blockade_engine::traffic::{Car, Draft, Level};

use super::place::{add_car, add_wall, remove_car, remove_wall};
use crate::model::Random;

/// A level one change away, and that change in words. Walls change only if the level has some.
pub(super) fn edit(level: &Level, lengths: &[u8], random: &mut Random) -> Option<(Level, String)> {
    let mut draft = Draft::clone(level);
    let named = |car: Car| format!("{} car of length {} at {}", car.axis, car.length, car.at);
    // Each arm below takes as many numbers as it is likely. The last three are for walls.
    let kinds = if level.board.walls().next().is_some() { 12 } else { 9 };
    let change = match random.below(kinds) {
        0..3 => format!("added a {}", named(add_car(&mut draft, lengths, random)?)),
        3 => format!("removed the {}", named(remove_car(&mut draft, random)?.1)),
        4..7 => {
            let (index, old) = remove_car(&mut draft, random)?;
            let new = add_car(&mut draft, lengths, random).filter(|&new| new != old)?;
            draft.cars[index..].rotate_right(1);
            format!("replaced the {} with a {}", named(old), named(new))
        }
        7..9 => {
            let step = *random.pick(&level.actions(&level.cars))?;
            level.play(&mut draft.cars, step).ok()?;
            let (old, new) = (level.cars[step.piece], draft.cars[step.piece]);
            format!("slid the {} to {}", named(old), new.at)
        }
        9..11 => format!("added a wall at {}", add_wall(&mut draft, random)?),
        _ => format!("removed the wall at {}", remove_wall(&mut draft, random)?),
    };
    Some((Level::new(draft).ok()?, change))
}
