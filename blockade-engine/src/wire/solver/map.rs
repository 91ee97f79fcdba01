//! A level laid out for searching: every way to carry a wire through every cell.

use super::cost::{Cost, Shape};
use crate::grid::{Cell, Dir};
use crate::wire::{Inventory, Level, Part, Placement, Terminal};

/// A set of the sides of a cell: one bit for each [`Dir`].
pub type Sides = u8;

pub const fn side(dir: Dir) -> Sides {
    1 << dir as u8
}

pub fn sides_of(placement: Placement) -> Sides {
    placement.open_sides().map(side).sum()
}

/// The loose end of a wire: the cell that it is about to enter, and its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End(u16);

impl End {
    pub const fn new(cell: usize, heading: Dir) -> Self {
        Self(cell as u16 * 4 + heading as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn cell(self) -> usize {
        self.index() / 4
    }

    pub const fn heading(self) -> Dir {
        Dir::ALL[self.index() % 4]
    }

    /// The side of its cell that it enters by.
    pub const fn entry(self) -> Sides {
        side(self.heading().opposite())
    }
}

/// One way to carry an end through its cell, leaving `N` new ends.
#[derive(Clone, Copy)]
pub struct Choice<const N: usize> {
    pub from: End,
    pub exits: [End; N],
    pub sides: Sides,
    /// What it takes from the stock; nothing if the part is fixed.
    pub shape: Option<Shape>,
}

impl<const N: usize> Choice<N> {
    #[inline]
    pub fn cost(&self) -> Cost {
        const COSTS: [Cost; 3] =
            [Cost::of(Shape::Line), Cost::of(Shape::Bend), Cost::of(Shape::Junction)];
        match self.shape {
            Some(shape) => COSTS[shape as usize],
            None if N == 2 => Cost::FIXED_JUNCTION,
            None => Cost::ZERO,
        }
    }
}

/// Choices, grouped by the end that they start from.
#[derive(Default)]
pub struct Choices<const N: usize> {
    pub all: Vec<Choice<N>>,
    starts: Vec<u16>,
}

impl<const N: usize> Choices<N> {
    #[inline]
    pub fn from(&self, end: End) -> &[Choice<N>] {
        &self.all[self.starts[end.index()].into()..self.starts[end.index() + 1].into()]
    }
}

/// Cells are numbered row by row inside a border of wall, so a step never needs a bounds check.
pub struct Map {
    stride: usize,
    /// The receivers, then the sources.
    pub terminals: Vec<Terminal>,
    pub receivers: usize,
    /// For each cell, the opening of its terminal.
    pub terminal_sides: Vec<Sides>,
    /// For each cell, the sides that a terminal faces. Whatever lies there must open them.
    pub demands: Vec<Sides>,
    pub fixed: Vec<Option<Placement>>,
    /// The stock and the fixed parts together.
    pub parts: Inventory,
    pub fixed_count: i16,
    pub empty_cells: i16,
    pub passes: Choices<1>,
    pub forks: Choices<2>,
}

impl Map {
    pub fn new(level: &Level) -> Self {
        let stride = usize::from(level.board.width()) + 1;
        let size = stride * (usize::from(level.board.height()) + 2);
        let mut map = Self {
            stride,
            terminals: [&level.receivers[..], &level.sources].concat(),
            receivers: level.receivers.len(),
            terminal_sides: vec![0; size],
            demands: vec![0; size],
            fixed: vec![None; size],
            parts: level.fixed.iter().map(|it| it.part).collect(),
            fixed_count: level.fixed.len() as i16,
            empty_cells: (level.board.floor_count() - level.fixtures().count()) as i16,
            passes: Choices::default(),
            forks: Choices::default(),
        };
        level.inventory.iter().for_each(|(part, count)| map.parts[part] += count.min(256));
        let mut open = vec![0; size];
        level.board.floor().for_each(|at| open[map.index(at)] = 0b1111);
        for terminal in level.receivers.iter().chain(&level.sources) {
            let (cell, end) = (map.index(terminal.at), map.end_of(terminal));
            map.terminal_sides[cell] = side(terminal.facing);
            open[cell] = side(terminal.facing);
            map.demands[end.cell()] |= end.entry();
        }
        for &part in &level.fixed {
            let cell = map.index(part.at);
            map.fixed[cell] = Some(part);
            open[cell] = sides_of(part);
        }
        map.list_choices(&open, Shape::Junction.count(level.inventory) > 0);
        map
    }

    /// `open` has the sides by which each cell can be entered.
    fn list_choices(&mut self, open: &[Sides], junctions_stocked: bool) {
        self.passes.all.reserve(self.size() * 12);
        for (cell, heading) in (0..self.size()).flat_map(|cell| Dir::ALL.map(|dir| (cell, dir))) {
            self.passes.starts.push(self.passes.all.len() as u16);
            self.forks.starts.push(self.forks.all.len() as u16);
            let from = End::new(cell, heading);
            if open[cell] & from.entry() == 0 || self.terminal_sides[cell] != 0 {
                continue;
            }
            let [ahead, left, right] = [heading, heading.anticlockwise(), heading.clockwise()]
                .map(|dir| self.exit(cell, dir))
                .map(|exit| (open[exit.cell()] & exit.entry() != 0).then_some(exit));
            let (is_fixed, demands) = (self.fixed[cell].is_some(), self.demands[cell]);
            let lay = |shape: Shape, exits: &[End]| {
                let sides = exits.iter().fold(from.entry(), |sum, it| sum | side(it.heading()));
                // Lines and bends are listed even if none is in stock: in the bounds they stand in
                // for the junctions of loops.
                let stocked = shape != Shape::Junction || junctions_stocked;
                let there = if is_fixed { sides == open[cell] } else { stocked };
                (there && demands & !sides == 0).then_some((sides, (!is_fixed).then_some(shape)))
            };
            for (shape, exit) in [(Shape::Line, ahead), (Shape::Bend, left), (Shape::Bend, right)] {
                let Some(exit) = exit else { continue };
                let Some((sides, shape)) = lay(shape, &[exit]) else { continue };
                self.passes.all.push(Choice { from, exits: [exit], sides, shape });
            }
            // Without a tee, a search that starts at the receivers meets each gate at its output.
            let pairs = [left.zip(right), ahead.zip(left), ahead.zip(right)];
            for pair in pairs.into_iter().take(if self.has(Part::Tee) { 3 } else { 1 }).flatten() {
                let exits = <[End; 2]>::from(pair);
                let Some((sides, shape)) = lay(Shape::Junction, &exits) else { continue };
                self.forks.all.push(Choice { from, exits, sides, shape });
            }
        }
        self.passes.starts.push(self.passes.all.len() as u16);
        self.forks.starts.push(self.forks.all.len() as u16);
    }

    pub fn size(&self) -> usize {
        self.fixed.len()
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts[part] > 0
    }

    /// The most times that two lines can be made one: by a gate, or by a tee behind diodes.
    pub fn merges(&self) -> u32 {
        self.parts.and + self.parts.or + self.parts.tee.min(self.parts.diode.saturating_sub(1))
    }

    pub fn index(&self, at: Cell) -> usize {
        (usize::from(at.y) + 1) * self.stride + usize::from(at.x)
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index % self.stride) as u8, (index / self.stride - 1) as u8)
    }

    /// The width and height of the box around `cells`, added: the fewest steps that link them.
    pub fn span(&self, cells: impl Iterator<Item = usize> + Clone) -> i16 {
        let extent = |along: fn(u16, u16) -> u16| {
            let places = cells.clone().map(|cell| along(cell as u16, self.stride as u16));
            places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
        };
        (extent(|cell, stride| cell % stride) + extent(|cell, stride| cell / stride)) as i16
    }

    /// The end that leaves `cell` toward `dir`.
    #[inline]
    pub fn exit(&self, cell: usize, dir: Dir) -> End {
        let steps = [self.stride.wrapping_neg(), 1, self.stride, usize::MAX];
        End::new(cell.wrapping_add(steps[dir as usize]), dir)
    }

    /// The end that comes out of a terminal.
    pub fn end_of(&self, terminal: &Terminal) -> End {
        self.exit(self.index(terminal.at), terminal.facing)
    }

    /// The end that crosses the same border the other way.
    pub fn facing(&self, end: End) -> End {
        self.exit(end.cell(), end.heading().opposite())
    }
}
