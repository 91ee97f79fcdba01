//! Ice's terrain on a map. Kinds of floor are painted like floor and wall. Fences, gems and portals
//! are objects, and the two portals with the same `pair` number lead to each other.

use std::collections::BTreeMap;

use blockade_engine::ice::{Draft, Fence};

use super::map::{Map, Thing};
use super::properties::{Properties, Type};
use super::tile::Tile;
use crate::formats::ReadError;

pub fn write(draft: &Draft, map: &mut Map) {
    map.terrain = draft.terrain().collect();
    for fence in &draft.fences {
        map.add(Tile::Fence(fence.side), fence.at);
    }
    for (number, ends) in (1..).zip(&draft.portals) {
        for &at in ends {
            let thing = map.add(Tile::Portal, at);
            (thing.name, thing.properties) = (format!("pair {number}"), pair(number));
        }
    }
    for &at in &draft.gems {
        map.add(Tile::Gem, at);
    }
    if draft.has_terrain() {
        map.properties.set("paint", Type::Bool, draft.paint);
        map.properties.set("open_edges", Type::Bool, draft.open_edges);
    }
}

/// The properties of a portal.
pub fn pair(number: u32) -> Properties {
    let mut properties = Properties::default();
    properties.set("pair", Type::Int, number);
    properties
}

pub fn read(map: &mut Map, draft: &mut Draft) -> Result<(), ReadError> {
    map.terrain.iter().for_each(|(&at, &tile)| draft.set_tile(at, tile));
    let (mut places, mut pairs) = (BTreeMap::new(), Vec::<Vec<&Thing>>::new());
    for thing in &mut map.things {
        match thing.tile {
            Tile::Terrain(tile) => draft.set_tile(thing.any_cell(&map.board)?, tile),
            Tile::Fence(side) => draft.fences.push(Fence { at: thing.any_cell(&map.board)?, side }),
            Tile::Gem => draft.gems.push(thing.cell(&map.board)?),
            Tile::Portal => {
                let number = thing.properties.take::<u32>("pair")?.unwrap_or(1);
                let place = *places.entry(number).or_insert(pairs.len());
                pairs.resize_with(places.len(), Vec::new);
                pairs[place].push(thing);
            }
            _ => {}
        }
    }
    for ends in pairs {
        let [one, other] = ends[..] else {
            let others = ends.len() - 1;
            return Err(ends[0].fault(format!("shares its `pair` with {others} portals, not one")));
        };
        draft.portals.push([one.cell(&map.board)?, other.cell(&map.board)?]);
    }
    draft.paint = map.properties.take("paint")?.unwrap_or_default();
    draft.open_edges = map.properties.take("open_edges")?.unwrap_or_default();
    Ok(())
}
