//! Everything that can be drawn, in one list for all families.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Fence, Part, PartKind, Piece, Plate, Tile, Wire};
use blockade_engine::traffic::{Axis, Car};
use blockade_engine::wire::{Inventory, Placement, Terminal};

/// One thing that a designer puts down, moves or takes away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    /// Any tile but plain floor.
    Tile(Cell, Tile),
    Fence(Fence),
    Plate(Plate),
    Gem(Cell),
    Portals([Cell; 2]),
    Piece(Piece),
    Part(Part),
    Wire(Wire),
    Paint,
    OpenEdges,
    Car(Car),
    /// The player's car, and its exit.
    Player(Car, Dir),
    Source(Terminal),
    Receiver(Terminal),
    Fixed(Placement),
    Stock(Inventory),
}

/// How high a thing lies. A cell has at most one thing in each layer, fences aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// It has no cell.
    Panel,
    Floor,
    Edge,
    Fixture,
    Body,
}

impl Thing {
    pub fn layer(&self) -> Layer {
        match self {
            Self::Tile(..) => Layer::Floor,
            Self::Fence(_) => Layer::Edge,
            Self::Piece(_) | Self::Car(_) | Self::Player(..) => Layer::Body,
            _ if self.cells().next().is_some() => Layer::Fixture,
            _ => Layer::Panel,
        }
    }

    /// The cells that it lies on. A fence has two, of which the second may be off the board.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let (mut few, mut piece, mut car) = ([None; 2], None, None);
        match *self {
            Self::Tile(at, _) | Self::Gem(at) | Self::Plate(Plate { at, .. }) => few[0] = Some(at),
            Self::Source(it) | Self::Receiver(it) => few[0] = Some(it.at),
            Self::Fixed(it) => few[0] = Some(it.at),
            Self::Part(ref part) => few[0] = part.kind.cell(),
            Self::Fence(fence) => few = [fence.at, fence.from_behind().at].map(Some),
            Self::Portals(ends) => few = ends.map(Some),
            Self::Piece(ref it) => piece = Some(it),
            Self::Car(it) | Self::Player(it, _) => car = Some(it),
            Self::Wire(_) | Self::Paint | Self::OpenEdges | Self::Stock(_) => {}
        }
        let long =
            piece.into_iter().flat_map(Piece::cells).chain(car.into_iter().flat_map(Car::cells));
        few.into_iter().flatten().chain(long)
    }

    /// Whether an ice level is won by meeting it.
    pub fn is_goal(&self) -> bool {
        match self {
            Self::Part(part) => part.kind == PartKind::Victory,
            _ => matches!(self, Self::Plate(_) | Self::Gem(_) | Self::Paint),
        }
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// The same thing moved whole, by an offset from [`Cell::minus`].
    pub fn shifted(&self, offset: Cell) -> Self {
        let mut moved = self.clone();
        let shift = |at: &mut Cell| *at = at.plus(offset);
        match &mut moved {
            Self::Tile(at, _) | Self::Gem(at) | Self::Plate(Plate { at, .. }) => shift(at),
            Self::Fence(Fence { at, .. }) | Self::Fixed(Placement { at, .. }) => shift(at),
            Self::Source(it) | Self::Receiver(it) => shift(&mut it.at),
            Self::Car(car) | Self::Player(car, _) => shift(&mut car.at),
            Self::Part(part) => part.kind.cell_mut().into_iter().for_each(shift),
            Self::Portals(ends) => ends.iter_mut().for_each(shift),
            Self::Piece(piece) => piece.blocks.iter_mut().for_each(|it| shift(&mut it.at)),
            Self::Wire(_) | Self::Paint | Self::OpenEdges | Self::Stock(_) => {}
        }
        moved
    }

    /// The same thing picked up by its cell `from`, and put down with that on `to`. The other end of
    /// a portal stays.
    pub fn dragged(&self, from: Cell, to: Cell) -> Self {
        match *self {
            Self::Portals(ends) => {
                Self::Portals(ends.map(|end| if end == from { to } else { end }))
            }
            _ => self.shifted(to.minus(from)),
        }
    }

    /// The same thing after a quarter turn to the right about its cell `pivot`, if that changes it.
    pub fn turned(&self, pivot: Cell) -> Option<Self> {
        let terminal = |it: Terminal| Terminal { facing: it.facing.clockwise(), ..it };
        let car = |it: Car| {
            let axis = Axis::of(it.axis.forward().clockwise());
            let at = pivot.stepped(axis.forward().opposite(), pivot.distance(it.at) as u8);
            Car { at, axis, ..it }
        };
        Some(match *self {
            Self::Tile(at, Tile::Arrow(dir)) => Self::Tile(at, Tile::Arrow(dir.clockwise())),
            Self::Source(it) => Self::Source(terminal(it)),
            Self::Receiver(it) => Self::Receiver(terminal(it)),
            Self::Fixed(it) => Self::Fixed(Placement { facing: it.facing.clockwise(), ..it }),
            Self::Car(it) => Self::Car(car(it)),
            Self::Player(it, exit) => Self::Player(car(it), exit.clockwise()),
            Self::Piece(ref piece) if piece.is_cluster() => {
                let mut piece = piece.clone();
                for block in &mut piece.blocks {
                    let Cell { x, y } = block.at.minus(pivot);
                    block.at = pivot.plus(Cell::new(y.wrapping_neg(), x));
                }
                Self::Piece(piece)
            }
            _ => return None,
        })
    }

    /// Whether a draft cannot have both.
    pub fn clashes(&self, other: &Self) -> bool {
        self.excludes(other) || other.excludes(self)
    }

    fn excludes(&self, other: &Self) -> bool {
        let meets = || self.cells().any(|cell| other.covers(cell));
        match (self, other) {
            (Self::Fence(own), Self::Fence(it)) => own == it || own.from_behind() == *it,
            (Self::Fence(_), Self::Piece(_)) => self.cells().all(|cell| other.covers(cell)),
            (Self::Fence(_), _) | (_, Self::Fence(_)) => false,
            (Self::Part(own), Self::Part(it)) if own.id == it.id => true,
            (Self::Player(..), Self::Player(..)) | (Self::Stock(_), Self::Stock(_)) => true,
            (Self::Paint, Self::Gem(_)) => true,
            (Self::Tile(..), Self::Portals(_)) => meets(),
            (Self::Tile(_, tile), _) if !tile.is_floor() => meets(),
            _ => self == other || meets() && self.layer() == other.layer(),
        }
    }
}
