//! A level laid out for searching: every way to carry a wire through every cell.

use enumset::EnumSet;

use super::cost::{Cost, MOST_PARTS, Shape};
use crate::grid::{Cell, Dir};
use crate::wire::{Inventory, Level, Part, Placement, Terminal};

/// A set of the sides of a cell.
pub type Sides = EnumSet<Dir>;

pub fn sides_of(placement: Placement) -> Sides {
    placement.open_sides().collect()
}

/// The loose end of a wire: the cell that it is about to enter, and its heading. As one number it
/// indexes tables: cell 5 heading down, which is direction 2, is 5 × 4 + 2.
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
    pub const fn entry(self) -> Dir {
        self.heading().opposite()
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
    pub cost: Cost,
}

impl<const N: usize> Choice<N> {
    fn new(from: End, exits: [End; N], shape: Shape, is_fixed: bool) -> Self {
        let sides = exits.iter().fold(Sides::only(from.entry()), |sum, exit| sum | exit.heading());
        let cost = match (is_fixed, shape) {
            (true, Shape::Junction) => Cost::FIXED_JUNCTION,
            (true, _) => Cost::ZERO,
            (false, _) => Cost::of(shape),
        };
        Self { from, exits, sides, shape: (!is_fixed).then_some(shape), cost }
    }
}

/// Choices, grouped by the end that they start from.
#[derive(Default)]
pub struct Choices<const N: usize> {
    pub all: Vec<Choice<N>>,
    /// For each end, where its choices start and how many there are.
    groups: Vec<(u16, u16)>,
}

impl<const N: usize> Choices<N> {
    fn new(cells: usize) -> Self {
        Self { all: Vec::with_capacity(cells * 8), groups: vec![(0, 0); cells * 4] }
    }

    #[inline]
    fn add_if(&mut self, choice: Choice<N>, suits: impl Fn(Sides) -> bool) {
        if suits(choice.sides) {
            let (start, count) = &mut self.groups[choice.from.index()];
            (*start, *count) = (self.all.len() as u16 - *count, *count + 1);
            self.all.push(choice);
        }
    }

    #[inline]
    pub fn from(&self, end: End) -> &[Choice<N>] {
        let (start, count) = self.groups[end.index()];
        &self.all[start.into()..][..count.into()]
    }
}

/// Cells are numbered row by row inside a border of wall, so a step never needs a bounds check.
pub struct Map {
    stride: usize,
    /// Where each cell is. Those above the board wrap round, as [`Cell::step`] does.
    pub cells: Vec<Cell>,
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
        let rows = [u8::MAX].into_iter().chain(0..=level.board.height());
        let mut map = Self {
            stride,
            cells: rows.flat_map(|y| (0..stride as u8).map(move |x| Cell::new(x, y))).collect(),
            terminals: [&level.receivers[..], &level.sources].concat(),
            receivers: level.receivers.len(),
            terminal_sides: vec![Sides::new(); size],
            demands: vec![Sides::new(); size],
            fixed: vec![None; size],
            parts: level.fixed.iter().map(|it| it.part).collect(),
            fixed_count: level.fixed.len() as i16,
            empty_cells: (level.board.floor_count() - level.fixtures().count()) as i16,
            passes: Choices::default(),
            forks: Choices::default(),
        };
        level
            .inventory
            .iter()
            .for_each(|(part, count)| map.parts[part] += count.min(MOST_PARTS.into()));
        let mut open = vec![Sides::new(); size];
        level.board.floor().for_each(|at| open[map.index(at)] = Sides::all());
        for terminal in level.receivers.iter().chain(&level.sources) {
            let (cell, end) = (map.index(terminal.at), map.end_of(terminal));
            map.terminal_sides[cell] = Sides::only(terminal.facing);
            open[cell] = Sides::only(terminal.facing);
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
        let (mut passes, mut forks) = (Choices::new(self.size()), Choices::new(self.size()));
        for (cell, &own) in open.iter().enumerate() {
            if own.is_empty() || !self.terminal_sides[cell].is_empty() {
                continue;
            }
            let is_fixed = self.fixed[cell].is_some();
            let exits = Dir::ALL.map(|dir| self.exit(cell, dir));
            let leads_on = exits.iter().filter(|exit| open[exit.cell()].contains(exit.entry()));
            let allowed = own & leads_on.map(|exit| exit.heading()).collect::<Sides>();
            let required = self.demands[cell] | if is_fixed { own } else { Sides::new() };
            let suits = |sides: Sides| sides.is_subset(allowed) && required.is_subset(sides);
            for heading in Dir::ALL {
                let from = End::new(cell, heading);
                let [ahead, right, left] =
                    [0, 1, 3].map(|turns| exits[(heading as usize + turns) % 4]);
                // Lines and bends are listed even if none is in stock: in the bounds they stand in
                // for the junctions of loops.
                for (shape, exit) in
                    [(Shape::Line, ahead), (Shape::Bend, left), (Shape::Bend, right)]
                {
                    passes.add_if(Choice::new(from, [exit], shape, is_fixed), suits);
                }
                if is_fixed || junctions_stocked {
                    // With no tee, a search from the receivers meets each gate at its output.
                    let pairs = [[left, right], [ahead, left], [ahead, right]];
                    for &exits in &pairs[..if self.has(Part::Tee) { 3 } else { 1 }] {
                        forks.add_if(Choice::new(from, exits, Shape::Junction, is_fixed), suits);
                    }
                }
            }
        }
        (self.passes, self.forks) = (passes, forks);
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

    /// The end that leaves `cell` toward `dir`.
    #[inline]
    pub fn exit(&self, cell: usize, dir: Dir) -> End {
        // Up, right, down and left. With wrapping, to add `usize::MAX` is to take away 1.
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
