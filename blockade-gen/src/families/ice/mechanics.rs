//! Which mechanics an ice level has.

use blockade_engine::ice::{BlockKind, Draft, Level, PartKind, Plate, Tile};

use crate::model::Mechanic::{self, *};
use crate::model::{Mechanics, Sketch};

/// What a circuit ends in.
pub const SINKS: Mechanics = Mechanics::built_in(&[Door, Victory]);
/// What can close a loop.
pub const MEMORY: Mechanics = Mechanics::built_in(&[FlipFlop, Latch, Countdown]);
/// Everything between sources and sinks, and the oscillator.
pub const LOGIC: Mechanics =
    Mechanics::built_in(&[Not, And, Or, Xor, FlipFlop, Latch, Countdown, Oscillator, Feedback]);
/// What is the plain game unless there are two colours.
pub const WILDCARDS: Mechanics = Mechanics::built_in(&[Wildcard, WildcardPlate]);

/// The floor and the goals of other games, which appear only on request.
pub const ON_REQUEST: &[Mechanic] =
    &[Exit, Rough, Pit, OpenEdges, Cracked, Arrow, Portal, Fence, Gem, Paint, Box];
pub const TERRAIN: Mechanics = Mechanics::built_in(ON_REQUEST);
/// The goals that need no plate.
pub const COLLECTING: Mechanics = Mechanics::built_in(&[Gem, Paint]);

/// Every mechanic that `level` has.
pub fn of(level: &Level) -> Mechanics {
    // A box is not also lightweight, nor an exit rough.
    let blocks = level.pieces.iter().filter(|piece| !piece.passive).flat_map(|piece| &piece.blocks);
    let blocks = blocks.filter_map(|block| match block.kind {
        BlockKind::Standard(_) => None,
        BlockKind::Wildcard => Some(Wildcard),
        BlockKind::Hollow => Some(Hollow),
        BlockKind::Lightweight => Some(Lightweight),
    });
    let parts = level.circuit.parts.iter().filter_map(|part| of_part(part.kind));
    let links = level.links();
    let shares_an_input = links.iter().enumerate().any(|(index, link)| {
        links[..index].iter().any(|other| (other.to, other.input) == (link.to, link.input))
    });
    let others = [
        (Colors, level.colors().nth(1).is_some()),
        (Cluster, level.pieces.iter().any(|piece| piece.is_cluster())),
        (WildcardPlate, level.sensor_colors().any(|color| color.is_none())),
        (Or, shares_an_input),
        (Feedback, level.program().has_late_wire()),
    ];
    blocks
        .chain(parts)
        .chain(others.into_iter().filter_map(|(it, has)| has.then_some(it)))
        .collect::<Mechanics>()
        | of_terrain(level)
}

/// The mechanics of the terrain that was drawn.
pub fn of_sketch(sketch: &Sketch) -> Mechanics {
    let mut draft = sketch.base.clone();
    draft.plates.extend(sketch.plates.iter().map(|&at| Plate { at, color: None }));
    of_terrain(&draft)
}

/// The mechanics of other games that `level` has.
fn of_terrain(level: &Draft) -> Mechanics {
    let tiles = level.terrain();
    let tiles =
        tiles.filter_map(|(at, it)| if level.is_exit(at) { Some(Exit) } else { of_tile(it) });
    let others = [
        (OpenEdges, level.open_edges),
        (Portal, !level.portals.is_empty()),
        (Fence, !level.fences.is_empty()),
        (Gem, !level.gems.is_empty()),
        (Paint, level.paint),
        (Box, level.pieces.iter().any(|piece| piece.passive)),
    ];
    tiles.chain(others.into_iter().filter_map(|(it, has)| has.then_some(it))).collect()
}

/// Each tile but ice and wall is the mechanic of its name.
pub fn is_tile_of(tile: Tile, mechanic: Mechanic) -> bool {
    tile.name() == mechanic.name()
}

fn of_tile(tile: Tile) -> Option<Mechanic> {
    ON_REQUEST.iter().copied().find(|&mechanic| is_tile_of(tile, mechanic))
}

/// A switch is no mechanic of its own: it comes with whatever it feeds.
pub const fn of_part(kind: PartKind) -> Option<Mechanic> {
    Some(match kind {
        PartKind::Switch { .. } => return None,
        PartKind::Oscillator { .. } => Oscillator,
        PartKind::Not => Not,
        PartKind::And => And,
        PartKind::Or => Or,
        PartKind::Xor => Xor,
        PartKind::FlipFlop { .. } => FlipFlop,
        PartKind::Latch { .. } => Latch,
        PartKind::Countdown { .. } => Countdown,
        PartKind::Door { .. } => Door,
        PartKind::Victory => Victory,
    })
}
