//! Wire on a map: the inventory is in the map's properties, and a signal in its terminal's.

use blockade_engine::wire::{Draft, Inventory, Part, Placement, Signal, Terminal};

use super::map::Map;
use super::properties::{Properties, Type};
use super::tile::Tile;
use crate::formats::ReadError;

pub fn write(Draft { board, sources, receivers, fixed, inventory }: &Draft) -> Map {
    let mut map = Map::new(*board);
    let sources = sources.iter().map(|it| (Tile::Source(it.current, it.facing), it));
    let receivers = receivers.iter().map(|it| (Tile::Receiver(it.current, it.facing), it));
    for (tile, terminal) in sources.chain(receivers) {
        map.add(tile, terminal.at).properties = settings(terminal.signal);
    }
    for placement in fixed {
        map.add(Tile::Fixed(placement.part, placement.facing), placement.at);
    }
    for part in Part::ALL {
        map.properties.set(part.name(), Type::Int, inventory[part]);
    }
    map
}

/// The properties of a source or a receiver.
pub fn settings(signal: Signal) -> Properties {
    let mut properties = Properties::default();
    properties.set("signal", Type::String, signal);
    properties
}

pub fn read(Map { board, things, properties, .. }: &mut Map) -> Result<Draft, ReadError> {
    let (mut sources, mut receivers, mut fixed) = (Vec::new(), Vec::new(), Vec::new());
    for thing in things {
        let at = thing.cell(board)?;
        let mut terminal = |current, facing| {
            let signal = thing.properties.take("signal")?.unwrap_or(Signal::ON);
            Ok::<_, ReadError>(Terminal { at, facing, current, signal })
        };
        match thing.tile {
            Tile::Source(current, facing) => sources.push(terminal(current, facing)?),
            Tile::Receiver(current, facing) => receivers.push(terminal(current, facing)?),
            Tile::Fixed(part, facing) => fixed.push(Placement::new(at, part, facing)),
            _ => {}
        }
    }
    let mut inventory = Inventory::default();
    for part in Part::ALL {
        inventory[part] = properties.take(part.name())?.unwrap_or(0);
    }
    Ok(Draft { board: *board, sources, receivers, fixed, inventory })
}
