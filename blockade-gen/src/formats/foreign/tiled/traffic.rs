//! Traffic on a map: a car is one object, stretched to its length.

use blockade_engine::traffic::{Axis, Car, Draft};

use super::map::Map;
use super::tile::Tile;
use crate::formats::ReadError;

pub fn write(Draft { board, cars, exit }: &Draft) -> Map {
    let mut map = Map::new(*board);
    for (index, car) in cars.iter().enumerate() {
        let tile = if index == 0 { Tile::Player(*exit) } else { Tile::Car(car.axis) };
        map.add(tile, car.at).size[car.axis as usize] = car.length.into();
    }
    map
}

pub fn read(Map { board, things, .. }: &mut Map) -> Result<Draft, ReadError> {
    let (mut cars, mut exit) = (Vec::new(), None);
    for thing in things.iter() {
        let (axis, index) = match thing.tile {
            Tile::Car(axis) => (axis, cars.len()),
            Tile::Player(dir) if exit.replace(dir).is_none() => (Axis::of(dir), 0),
            _ => return Err(thing.fault("is a second one; a level has one player")),
        };
        // It would otherwise be read as several cars, though it looks like one.
        if thing.id == 0 {
            return Err(thing.fault("is on a tile layer; insert it as an object and stretch it"));
        }
        let [along, across] = [axis as usize, 1 - axis as usize].map(|side| thing.size[side]);
        let length = u8::try_from(along).ok().filter(|_| across == 1);
        let length =
            length.ok_or_else(|| thing.fault(format!("must be one {axis} line of cells")))?;
        cars.insert(index, Car { at: thing.first_cell(board)?, length, axis });
    }
    let exit =
        exit.ok_or_else(|| ReadError::new("the map has no player, the car with an arrow"))?;
    Ok(Draft { board: *board, cars, exit })
}
