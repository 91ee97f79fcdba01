//! Ice on a map. Blocks with the same `cluster` number are one piece, and each input of a circuit
//! part is a property that refers to the part that feeds it.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use blockade_engine::grid::{Board, Cell};
use blockade_engine::ice::{
    Block, BlockKind, Circuit, Draft, Level, Part, PartKind, Piece, Plate, Port, Wire,
};

use super::map::{Map, Thing};
use super::properties::{Properties, Type};
use super::terrain;
use super::tile::Tile;
use crate::formats::ReadError;

/// Names an input that has no port, and then each port.
const INPUTS: [Option<Port>; 5] =
    [None, Some(Port::A), Some(Port::B), Some(Port::S), Some(Port::R)];

fn input_name(port: Option<Port>) -> &'static str {
    port.map_or("in", Port::name)
}

pub fn write(level: &Level) -> Map {
    let (mut map, mut spare) = (Map::new(level.board), spare_cells(level).into_iter().cycle());
    for Part { id, kind } in &level.circuit.parts {
        let at = kind.cell().or_else(|| spare.next()).unwrap_or_default();
        let thing = map.add(Tile::Part(*kind), at);
        (thing.name, thing.properties) = (id.clone(), settings(*kind));
    }
    // The level's id depends on the order of its wires, so any but the plain one is spelt out.
    let is_plain =
        level.links().is_sorted_by(|one, next| (one.to, one.input) < (next.to, next.input));
    for ((number, link), wire) in (1..).zip(level.links()).zip(&level.circuit.wires) {
        let (input, from) = (input_name(wire.port), map.things[link.from].id);
        let name = if is_plain { input.into() } else { format!("{input}{number}") };
        map.things[link.to].links.push((name, from));
    }
    for plate in &level.plates {
        map.add(Tile::Plate(plate.color), plate.at);
    }
    for (number, piece) in (1..).zip(&level.pieces) {
        for block in &piece.blocks {
            let thing =
                map.add(if piece.passive { Tile::Box } else { Tile::Block(block.kind) }, block.at);
            if piece.is_cluster() {
                (thing.name, thing.properties) = (format!("cluster {number}"), cluster(number));
            }
        }
    }
    terrain::write(level, &mut map);
    map
}

/// Where to show the parts that have no cell, best first. Tiled's Resize Map deletes whatever lies
/// off the map, so they go on it, and near the middle of the floor, where no cropping reaches.
fn spare_cells(level: &Level) -> Vec<Cell> {
    /// How many cells farther out a wall may be and still be preferred, as nothing there is hidden.
    const WALL_BONUS: usize = 1;
    let board = &level.board;
    let blocks = level.pieces.iter().flat_map(Piece::cells);
    let taken: HashSet<_> =
        level.fixtures().chain(blocks).chain(level.terrain().map(|it| it.0)).collect();
    let span = |axis: fn(Cell) -> u8| {
        board.floor().map(axis).min().unwrap_or(0)..=board.floor().map(axis).max().unwrap_or(0)
    };
    let (across, down) = (span(|at| at.x), span(|at| at.y));
    let from_middle = |at: u8, span: &RangeInclusive<u8>| {
        usize::from((2 * at).abs_diff(span.start() + span.end()) / 2)
    };
    let mut cells: Vec<_> =
        board.cells().filter(|at| across.contains(&at.x) && down.contains(&at.y)).collect();
    cells.sort_by_key(|&at| {
        let distance = from_middle(at.x, &across).max(from_middle(at.y, &down));
        (
            taken.contains(&at),
            distance + if board.is_floor(at) { WALL_BONUS } else { 0 },
            board.is_floor(at),
        )
    });
    cells
}

/// The properties of a block. Cluster 0 is none.
pub fn cluster(number: u32) -> Properties {
    let mut properties = Properties::default();
    properties.set("cluster", Type::Int, number);
    properties
}

/// The properties of a part, other than its inputs.
fn settings(kind: PartKind) -> Properties {
    let mut properties = Properties::default();
    if let PartKind::Oscillator { on, off, .. } = kind {
        properties.set("on", Type::Int, on);
        properties.set("off", Type::Int, off);
    }
    match kind {
        PartKind::Oscillator { powered, .. }
        | PartKind::FlipFlop { powered }
        | PartKind::Latch { powered } => properties.set("powered", Type::Bool, powered),
        PartKind::Countdown { moves } => properties.set("moves", Type::Int, moves),
        _ => {}
    }
    properties
}

/// The properties that a newly placed part offers.
pub fn unwired(kind: PartKind) -> Properties {
    let mut properties = settings(kind);
    kind.inputs().iter().for_each(|&port| properties.set(input_name(port), Type::Object, 0));
    properties
}

pub fn read(map: &mut Map) -> Result<Draft, ReadError> {
    let (mut draft, mut clusters, mut parts) = (Draft::new(map.board), BTreeMap::new(), Vec::new());
    terrain::read(map, &mut draft)?;
    let board = &map.board;
    for thing in &mut map.things {
        match thing.tile {
            Tile::Plate(color) => draft.plates.push(Plate { at: thing.cell(board)?, color }),
            Tile::Block(_) | Tile::Box => {
                let kind =
                    if let Tile::Block(kind) = thing.tile { kind } else { BlockKind::Lightweight };
                let cluster = thing.properties.take::<u32>("cluster")?.filter(|&it| it != 0);
                let next = draft.pieces.len();
                let piece = cluster.map_or(next, |it| *clusters.entry(it).or_insert(next));
                draft.pieces.extend((piece == next).then(|| Piece::new(Vec::new())));
                draft.pieces[piece].blocks.push(Block { at: thing.cell(board)?, kind });
                draft.pieces[piece].passive |= thing.tile == Tile::Box;
            }
            Tile::Part(usual) => parts.push((read_kind(usual, thing, board)?, thing)),
            _ => {}
        }
    }
    draft.circuit = read_circuit(parts)?;
    Ok(draft)
}

fn read_kind(mut kind: PartKind, thing: &mut Thing, board: &Board) -> Result<PartKind, ReadError> {
    if let Some(at) = kind.cell_mut() {
        *at = thing.cell(board)?;
    }
    let own = &mut thing.properties;
    let mut count = |name| own.take_with(name, |text| text.parse().or(Err("it must be 1 to 255")));
    match &mut kind {
        PartKind::Oscillator { on, off, .. } => {
            (*on, *off) = (count("on")?.unwrap_or(*on), count("off")?.unwrap_or(*off));
        }
        PartKind::Countdown { moves } => *moves = count("moves")?.unwrap_or(*moves),
        _ => {}
    }
    if let PartKind::Oscillator { powered, .. }
    | PartKind::FlipFlop { powered }
    | PartKind::Latch { powered } = &mut kind
    {
        *powered = own.take("powered")?.unwrap_or(*powered);
    }
    Ok(kind)
}

fn read_circuit(things: Vec<(PartKind, &mut Thing)>) -> Result<Circuit, ReadError> {
    let (mut parts, mut ids, mut taken) = (Vec::new(), BTreeMap::new(), HashSet::new());
    for (number, (kind, thing)) in (1..).zip(&things) {
        // A new object has no name, and a copy has its original's.
        let mut id = if thing.name.is_empty() { kind.name().into() } else { thing.name.clone() };
        while !taken.insert(id.clone()) {
            id = format!("{id}{number}");
        }
        ids.insert(thing.id, id.clone());
        parts.push(Part { id, kind: *kind });
    }
    let mut wires = Vec::new();
    for (index, (_, thing)) in things.into_iter().enumerate() {
        for name in thing.properties.names() {
            let input = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
            let Some(port) = INPUTS.into_iter().find(|&it| input_name(it) == input) else {
                continue;
            };
            let Some(object @ 1..) = thing.properties.take::<u32>(&name)? else { continue };
            let from = ids.get(&object).ok_or_else(|| {
                thing.fault(format!(
                    "has `{name}` wired to object {object}, which is no circuit part, or is hidden"
                ))
            })?;
            let number = name[input.len()..].parse::<u32>().unwrap_or(0);
            let wire = Wire { from: from.clone(), to: parts[index].id.clone(), port };
            wires.push(((number, index, port), wire));
        }
    }
    wires.sort_by_key(|&(order, _)| order);
    Ok(Circuit { parts, wires: wires.into_iter().map(|(_, wire)| wire).collect() })
}
