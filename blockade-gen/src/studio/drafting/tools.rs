//! What each stroke does.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::ice::{Block, BlockKind, Fence, Piece, Plate, Tile};
use blockade_engine::traffic::{Axis, Car};
use blockade_engine::wire::Terminal;

use super::draft::Draft;
use super::layout::Layout;
use super::locks::Locks;
use super::note::refusal;
use super::pieces;
use super::stroke::Stroke;
use super::thing::{Layer, Thing};
use crate::api::Error;

impl Draft {
    /// The draft and its locks after a stroke, unless that is refused.
    pub fn after(&self, stroke: &Stroke, locks: &Locks) -> Result<(Self, Locks), Error> {
        self.check()?;
        if stroke.family().is_some_and(|family| family != self.family()) {
            let (family, tool) = (self.family(), stroke.name());
            return Err(refusal(format_args!("the {family} family has no tool `{tool}`")));
        }
        let (mut layout, mut locks) = (Layout::of(self), locks.clone());
        layout.apply(stroke.clone(), &mut locks)?;
        let draft = layout.draft();
        draft.check().map(|()| (draft, locks))
    }

    /// What is on a cell in words, topmost first.
    pub fn describe(&self, at: Cell) -> String {
        let mut things = Layout::of(self).things;
        things.retain(|thing| thing.covers(at));
        things.sort_by_key(|thing| std::cmp::Reverse(thing.layer()));
        let words = things.iter().map(|thing| match (thing, thing.setting()) {
            (Thing::Fence(it), _) => {
                format!("fence ({})", if it.at == at { it.side } else { it.side.opposite() })
            }
            (_, Some(setting)) => format!("{} ({setting})", thing.noun()),
            (_, None) => thing.noun(),
        });
        let bare = if self.board().contains(at) { "floor" } else { "off the board" };
        words.reduce(|all, one| format!("{all}, {one}")).unwrap_or_else(|| bare.into())
    }
}

impl Layout {
    fn apply(&mut self, stroke: Stroke, locks: &mut Locks) -> Result<(), Error> {
        match stroke {
            Stroke::Tile { at, tile } => self.lay(at, tile.into())?,
            Stroke::Erase { at } => self.erase(at)?,
            Stroke::Move { from, to } => self.drag(from, to, locks)?,
            Stroke::Turn { at } => {
                let index = self.top(at, |thing| thing.turned(at).is_some());
                let index = index.ok_or_else(|| refusal(format_args!("nothing at {at} turns")))?;
                self.things[index].turned(at).map_or(Ok(()), |it| self.shift(index, it, locks))?;
            }
            Stroke::Resize { top, right, bottom, left } => {
                self.resize([top, right, bottom, left].map(Option::unwrap_or_default), locks)?;
            }
            Stroke::Clear => {
                let (width, height) = (self.bounds.width(), self.bounds.height());
                *self = Self::of(&Draft::blank(self.family, Some(width), Some(height))?);
                *locks = Locks::default();
            }
            Stroke::Lock { at, on } => {
                let body = self.top(at, |thing| thing.layer() == Layer::Body);
                let cells = body.into_iter().flat_map(|index| self.things[index].cells());
                for cell in cells.chain([at]).filter(|&cell| self.bounds.contains(cell)) {
                    _ = if on { locks.cells.insert(cell) } else { locks.cells.remove(&cell) };
                }
            }
            Stroke::LockPanel { on } => locks.panel = on,
            Stroke::LockDrawn => {
                locks.cells.extend(self.things.iter().flat_map(|thing| thing.note("").cells));
            }
            Stroke::UnlockAll => *locks = Locks::default(),
            Stroke::Block { block, joins } => self.put_block(block, false, joins)?,
            Stroke::Box { at, joins } => {
                self.put_block(Block { at, kind: BlockKind::Lightweight }, true, joins)?;
            }
            Stroke::Plate { at, color, exit } => {
                self.put(Thing::Plate(Plate { at, color }))?;
                exit.filter(|&exit| exit).map_or(Ok(()), |_| self.lay(at, Tile::Rough))?;
            }
            Stroke::Gem { .. } if self.things.contains(&Thing::Paint) => {
                return Err(refusal("paint already puts a gem on every cell; turn it off first"));
            }
            Stroke::Gem { at } => self.put(Thing::Gem(at))?,
            Stroke::Portal { from, to } if from == to => {
                return Err(refusal("a portal needs two cells"));
            }
            Stroke::Portal { from, to } => self.put(Thing::Portals([from, to]))?,
            Stroke::Fence { at, side, on } => {
                let fence = Fence { at, side };
                let spellings = [fence, fence.from_behind()].map(Thing::Fence);
                if !on {
                    self.things.retain(|thing| !spellings.contains(thing));
                } else if !self.things.contains(&spellings[1]) {
                    self.put(Thing::Fence(fence))?;
                }
            }
            Stroke::Rules { paint, open_edges } => {
                for (rule, wanted) in [(Thing::Paint, paint), (Thing::OpenEdges, open_edges)] {
                    match wanted {
                        Some(true) => self.put(rule)?,
                        Some(false) => self.things.retain(|thing| *thing != rule),
                        None => {}
                    }
                }
            }
            Stroke::Part { part } => self.put_part(part)?,
            Stroke::RemovePart { id } => self.remove_part(&id)?,
            Stroke::Wire { from, to, port } => self.connect(&from, &to, port)?,
            Stroke::Cut { wire } => self.cut(wire)?,
            Stroke::Car { from, to, player } => self.put_car(from, to, player == Some(true))?,
            Stroke::Exit { side } => self.set_exit(side)?,
            Stroke::Source { terminal } => self.put_terminal(Thing::Source, terminal)?,
            Stroke::Receiver { terminal } => self.put_terminal(Thing::Receiver, terminal)?,
            Stroke::Fixed { placement } => self.put(Thing::Fixed(placement))?,
            Stroke::Stock { part, count } => self.things.iter_mut().for_each(|thing| {
                if let Thing::Stock(stock) = thing {
                    stock[part] = count;
                }
            }),
        }
        Ok(())
    }

    fn lay(&mut self, at: Cell, tile: Tile) -> Result<(), Error> {
        if tile != Tile::Ice {
            return self.put(Thing::Tile(at, tile));
        }
        self.things.retain(|thing| !matches!(*thing, Thing::Tile(cell, _) if cell == at));
        Ok(())
    }

    fn erase(&mut self, at: Cell) -> Result<(), Error> {
        let Some(index) = self.top(at, |_| true) else { return Ok(()) };
        match &self.things[index] {
            Thing::Player(..) => return Err(refusal("the player's car can be moved, not erased")),
            Thing::Piece(piece) => {
                let rest = pieces::rest(piece, |cell| cell != at);
                self.things.splice(index..=index, rest);
            }
            Thing::Fence(_) => self.things.retain(|it| it.layer() != Layer::Edge || !it.covers(at)),
            _ => drop(self.things.remove(index)),
        }
        Ok(())
    }

    fn drag(&mut self, from: Cell, to: Cell, locks: &mut Locks) -> Result<(), Error> {
        let index = self.top(from, |thing| thing.layer() != Layer::Edge);
        let index =
            index.ok_or_else(|| refusal(format_args!("there is nothing at {from} to move")))?;
        let rough = Thing::Tile(from, Tile::Rough);
        let is_exit = matches!(self.things[index], Thing::Plate(_)) && self.things.contains(&rough);
        self.shift(index, self.things[index].dragged(from, to), locks)?;
        if is_exit && from != to {
            self.lay(from, Tile::Ice)?;
            self.lay(to, Tile::Rough)?;
            locks.cells.remove(&from);
        }
        Ok(())
    }

    /// Moves the thing at `index` to be `moved`, and its lock with it. What it lay on stays locked.
    fn shift(&mut self, index: usize, moved: Thing, locks: &mut Locks) -> Result<(), Error> {
        let old = self.things[index].clone();
        self.fit(Some(index), moved)?;
        if locks.covers(&old) {
            locks.cells.retain(|&cell| !old.covers(cell) || self.top(cell, |_| true).is_some());
            locks.cells.extend(self.things[index].cells());
        }
        Ok(())
    }

    fn resize(
        &mut self,
        [top, right, bottom, left]: [i8; 4],
        locks: &mut Locks,
    ) -> Result<(), Error> {
        let side = |old: u8, one: i8, other: i8| {
            usize::from(old).saturating_add_signed(isize::from(one) + isize::from(other))
        };
        let (width, height) = (self.bounds.width(), self.bounds.height());
        let bounds = Board::open(side(width, left, right), side(height, top, bottom));
        self.bounds = bounds.map_err(refusal)?;
        let offset = Cell::new(left.cast_unsigned(), top.cast_unsigned());
        for thing in std::mem::take(&mut self.things) {
            let kept = match thing.shifted(offset) {
                whole if self.contains(&whole) => vec![whole],
                Thing::Player(..) => return Err(refusal("that would cut off the player's car")),
                Thing::Piece(piece) => pieces::rest(&piece, |at| self.bounds.contains(at)),
                Thing::Fence(fence) => vec![Thing::Fence(fence.from_behind())],
                _ => Vec::new(),
            };
            let kept: Vec<_> = kept.into_iter().filter(|thing| self.contains(thing)).collect();
            self.things.extend(kept);
        }
        let cells = locks.cells.iter().map(|cell| cell.plus(offset));
        locks.cells = cells.filter(|&cell| self.bounds.contains(cell)).collect();
        Ok(())
    }

    /// A block on another takes its place in its piece. Boxes join only boxes.
    fn put_block(&mut self, block: Block, passive: bool, joins: Option<Cell>) -> Result<(), Error> {
        let mut cells =
            joins.filter(|cell| cell.distance(block.at) == 1).into_iter().chain([block.at]);
        let mates = self.things.iter().filter_map(|thing| match thing {
            Thing::Piece(piece) if piece.passive == passive => Some(piece),
            _ => None,
        });
        let host = cells.find_map(|cell| mates.clone().find(|it| it.cells().any(|at| at == cell)));
        let mut piece = host.cloned().unwrap_or_else(|| Piece::new(Vec::new()));
        piece.passive = passive;
        match piece.blocks.iter_mut().find(|it| it.at == block.at) {
            Some(old) => *old = block,
            None => piece.blocks.push(block),
        }
        self.put(Thing::Piece(piece))
    }

    /// A car of one cell is horizontal, or as the player's keeps its axis.
    fn put_car(&mut self, from: Cell, to: Cell, is_player: bool) -> Result<(), Error> {
        let exit = self.things.iter().find_map(|thing| match *thing {
            Thing::Player(_, exit) if is_player => Some(exit),
            _ => None,
        });
        let axis = match (from.x == to.x, from.y == to.y) {
            (true, true) => exit.map_or(Axis::Horizontal, Axis::of),
            (false, true) => Axis::Horizontal,
            (true, false) => Axis::Vertical,
            (false, false) => return Err(refusal("a car lies along one row or one column")),
        };
        let length = u8::try_from(from.distance(to) + 1).unwrap_or(u8::MAX);
        let car = Car { at: from.min(to), length, axis };
        self.put(match exit {
            Some(exit) if Axis::of(exit) == axis => Thing::Player(car, exit),
            Some(_) => Thing::Player(car, axis.forward()),
            None => Thing::Car(car),
        })
    }

    /// All signals of a level have one length, so the others are repeated or cut to that of this one.
    fn put_terminal(&mut self, kind: fn(Terminal) -> Thing, new: Terminal) -> Result<(), Error> {
        for thing in &mut self.things {
            if let Thing::Source(it) | Thing::Receiver(it) = thing {
                let digits = it.signal.to_string().repeat(new.signal.digits().into());
                it.signal = digits[..new.signal.digits().into()].parse().map_err(refusal)?;
            }
        }
        self.put(kind(new))
    }

    fn set_exit(&mut self, side: Dir) -> Result<(), Error> {
        for thing in &mut self.things {
            match thing {
                Thing::Player(car, exit) if car.axis == Axis::of(side) => *exit = side,
                Thing::Player(..) => {
                    return Err(refusal(
                        "the exit lies at an end of the player's lane; turn that car",
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
