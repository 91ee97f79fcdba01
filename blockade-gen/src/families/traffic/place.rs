//! Adding and removing cars and walls at random.

use blockade_engine::grid::{Board, Cell};
use blockade_engine::traffic::{Axis, Car, Draft};

use crate::model::Random;

/// The floor that no car covers.
fn free_floor(draft: &Draft) -> Board {
    let mut free = draft.board;
    draft.cars.iter().flat_map(|car| car.cells()).for_each(|cell| free.set_wall(cell, true));
    free
}

/// Adds a car of one of `lengths` wherever one fits, but never ahead of the player in their lane.
pub(super) fn add_car(draft: &mut Draft, lengths: &[u8], random: &mut Random) -> Option<Car> {
    let (free, player) = (free_floor(draft), draft.cars[0]);
    let mut places = Vec::new();
    for at in free.floor() {
        for axis in [Axis::Horizontal, Axis::Vertical] {
            for &length in lengths {
                let car = Car { at, length, axis };
                let ahead = (car.offset() > player.offset()) == (draft.exit == axis.forward());
                let bars = axis == player.axis && car.lane() == player.lane() && ahead;
                let fits = || car.cells().all(|cell| free.is_floor(cell));
                if !bars && length < axis.extent(&free) && fits() {
                    places.push(car);
                }
            }
        }
    }
    // Long cars have fewer places, but they make the hard levels, so each length gets an even chance.
    let length = *random.pick(lengths)?;
    if places.iter().any(|car| car.length == length) {
        places.retain(|car| car.length == length);
    }
    let car = *random.pick(&places)?;
    draft.cars.push(car);
    Some(car)
}

/// Takes away any car but the player's.
pub(super) fn remove_car(draft: &mut Draft, random: &mut Random) -> Option<(usize, Car)> {
    let index = 1 + random.below(draft.cars.len() - 1);
    (index < draft.cars.len()).then(|| (index, draft.cars.remove(index)))
}

/// Walls a free cell outside the player's lane.
pub(super) fn add_wall(draft: &mut Draft, random: &mut Random) -> Option<Cell> {
    let (free, player) = (free_floor(draft), draft.cars[0]);
    let off_lane = |&at: &Cell| Car { at, ..player }.lane() != player.lane();
    let cell = random.choose(free.floor().filter(off_lane))?;
    draft.board.set_wall(cell, true);
    Some(cell)
}

pub(super) fn remove_wall(draft: &mut Draft, random: &mut Random) -> Option<Cell> {
    let cell = random.choose(draft.board.walls())?;
    draft.board.set_wall(cell, false);
    Some(cell)
}
