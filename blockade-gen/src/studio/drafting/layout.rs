//! A draft taken apart into its things, so that one set of operations serves every family.

use std::mem::discriminant;

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::ice::{self, Tile};
use blockade_engine::{traffic, wire};

use super::draft::{Draft, Family};
use super::note::refusal;
use super::pieces;
use super::thing::{Layer, Thing};
use crate::api::Error;

/// Things of one kind keep their order, which is how pieces and cars are numbered.
#[derive(Clone, Debug)]
pub struct Layout {
    pub family: Family,
    /// The rectangle, all floor.
    pub bounds: Board,
    pub things: Vec<Thing>,
}

impl Layout {
    pub fn of(draft: &Draft) -> Self {
        let mut bounds = *draft.board();
        let mut things = Vec::with_capacity(64);
        for at in draft.board().walls() {
            bounds.set_wall(at, false);
            if !matches!(draft, Draft::Ice(it) if it.tile(at) == Tile::Pit) {
                things.push(Thing::Tile(at, Tile::Wall));
            }
        }
        match draft {
            Draft::Ice(it) => {
                things.extend(it.terrain().map(|(at, tile)| Thing::Tile(at, tile)));
                things.extend(it.fences.iter().copied().map(Thing::Fence));
                things.extend(it.plates.iter().copied().map(Thing::Plate));
                things.extend(it.gems.iter().copied().map(Thing::Gem));
                things.extend(it.portals.iter().copied().map(Thing::Portals));
                things.extend(it.pieces.iter().cloned().map(Thing::Piece));
                things.extend(it.circuit.parts.iter().cloned().map(Thing::Part));
                things.extend(it.circuit.wires.iter().cloned().map(Thing::Wire));
                things.extend(it.paint.then_some(Thing::Paint));
                things.extend(it.open_edges.then_some(Thing::OpenEdges));
            }
            Draft::Traffic(it) => {
                things.extend(it.cars.first().map(|&car| Thing::Player(car, it.exit)));
                things.extend(it.cars.iter().skip(1).copied().map(Thing::Car));
            }
            Draft::Wire(it) => {
                things.extend(it.sources.iter().copied().map(Thing::Source));
                things.extend(it.receivers.iter().copied().map(Thing::Receiver));
                things.extend(it.fixed.iter().copied().map(Thing::Fixed));
                things.push(Thing::Stock(it.inventory));
            }
        }
        Self { family: draft.family(), bounds, things }
    }

    /// The draft of these things, without any wire that has lost an end.
    pub fn draft(&self) -> Draft {
        let mut ice = ice::Draft::new(self.bounds);
        let (mut cars, mut exit) = (Vec::new(), Dir::Right);
        let (mut sources, mut receivers, mut fixed) = (Vec::new(), Vec::new(), Vec::new());
        let mut inventory = wire::Inventory::default();
        for thing in self.things.iter().cloned() {
            match thing {
                Thing::Tile(at, tile) => ice.set_tile(at, tile),
                Thing::Fence(fence) => ice.fences.push(fence),
                Thing::Plate(plate) => ice.plates.push(plate),
                Thing::Gem(at) => ice.gems.push(at),
                Thing::Portals(ends) => ice.portals.push(ends),
                Thing::Piece(piece) => ice.pieces.push(piece),
                Thing::Part(part) => ice.circuit.parts.push(part),
                Thing::Wire(wire) => ice.circuit.wires.push(wire),
                Thing::Paint => ice.paint = true,
                Thing::OpenEdges => ice.open_edges = true,
                Thing::Car(car) => cars.push(car),
                Thing::Player(car, side) => {
                    cars.insert(0, car);
                    exit = side;
                }
                Thing::Source(terminal) => sources.push(terminal),
                Thing::Receiver(terminal) => receivers.push(terminal),
                Thing::Fixed(placed) => fixed.push(placed),
                Thing::Stock(stock) => inventory = stock,
            }
        }
        let ice::Circuit { parts, wires } = &mut ice.circuit;
        wires.retain(|wire| {
            parts.iter().any(|it| it.id == wire.from && it.kind.has_output())
                && parts.iter().any(|it| it.id == wire.to && it.kind.inputs().contains(&wire.port))
        });
        let board = ice.board;
        match self.family {
            Family::Ice => Draft::Ice(ice),
            Family::Traffic => Draft::Traffic(traffic::Draft { board, cars, exit }),
            Family::Wire => {
                Draft::Wire(wire::Draft { board, sources, receivers, fixed, inventory })
            }
        }
    }

    /// The index of the highest thing on `cell` for which `counts` holds.
    pub fn top(&self, cell: Cell, counts: impl Fn(&Thing) -> bool) -> Option<usize> {
        let there = self.things.iter().enumerate().filter(|(_, it)| it.covers(cell) && counts(it));
        there.max_by_key(|(_, thing)| thing.layer()).map(|(index, _)| index)
    }

    /// Whether all of `thing` is on the board.
    pub fn contains(&self, thing: &Thing) -> bool {
        match thing {
            Thing::Fence(fence) => self.bounds.contains(fence.at),
            _ => thing.cells().all(|cell| self.bounds.contains(cell)),
        }
    }

    /// Adds `thing`, and removes what is in its way. It takes the number of one of its own kind.
    pub fn put(&mut self, thing: Thing) -> Result<(), Error> {
        self.check_bounds(&thing)?;
        if self.things.contains(&thing) {
            return Ok(());
        }
        let (mut things, mut is_placed) = (Vec::new(), false);
        for other in &self.things {
            match other {
                _ if !thing.clashes(other) => things.push(other.clone()),
                Thing::Player(..) if !matches!(thing, Thing::Player(..)) => {
                    return Err(refusal("the player's car is there; move it first"));
                }
                Thing::Piece(_) if thing.layer() == Layer::Edge => {
                    return Err(refusal("a fence cannot run between the blocks of a cluster"));
                }
                _ => {
                    if !is_placed && discriminant(other) == discriminant(&thing) {
                        things.push(thing.clone());
                        is_placed = true;
                    }
                    if let Thing::Piece(piece) = other {
                        things.extend(pieces::rest(piece, |at| !thing.covers(at)));
                    }
                }
            }
        }
        things.extend((!is_placed).then_some(thing));
        self.things = things;
        Ok(())
    }

    /// Has `thing` take the place of the one at `index`, or come last, unless something is in its way.
    pub fn fit(&mut self, index: Option<usize>, thing: Thing) -> Result<(), Error> {
        self.check_bounds(&thing)?;
        let mut others = self.things.iter().enumerate().filter(|&(other, _)| Some(other) != index);
        if let Some((_, other)) = others.find(|(_, other)| thing.clashes(other)) {
            return Err(refusal(format_args!("the {} is in the way", other.name())));
        }
        match index {
            Some(index) => self.things[index] = thing,
            None => self.things.push(thing),
        }
        Ok(())
    }

    fn check_bounds(&self, thing: &Thing) -> Result<(), Error> {
        let off = || refusal(format_args!("the {} would be off the board", thing.noun()));
        self.contains(thing).then_some(()).ok_or_else(off)
    }
}
