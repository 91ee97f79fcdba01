//! The board and pieces that ice and traffic share.

use std::collections::BTreeMap;

use blockade_engine::grid::{Board, Cell, Dir};

use super::canvas::{Canvas, Style};
use super::pen::{Pen, pointer};
use crate::draw::geometry::{Point, Sides, add_line, step};

pub const WALL: Style = Style::ink(60);
const FLOORS: [u8; 2] = [234, 235];

/// How much room a cell gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellSize {
    Full,
    /// One row, so a piece hides most of what it stands on.
    Compact,
    /// Two characters, for very wide boards.
    Tiny,
}

/// A framed board being drawn.
pub struct Tiles {
    pub canvas: Canvas,
    /// The characters of one cell, across and down.
    size: Point,
    /// The characters between two cells, where fences go.
    gap: i32,
    /// The far corner of the frame.
    end: Point,
}

/// One cell of a piece.
pub struct Tile {
    pub at: Cell,
    pub label: String,
    pub style: Style,
}

impl Tiles {
    pub fn new(board: &Board, size: CellSize, has_fences: bool) -> Self {
        let (size, gap) = ([(5, 2), (4, 1), (2, 1)][size as usize], i32::from(has_fences));
        let span = |cells: u8, size: i32| i32::from(cells) * (size + gap) - gap;
        let inside = (span(board.width(), size.0), span(board.height(), size.1));
        let mut tiles =
            Self { canvas: Canvas::default(), size, gap, end: (inside.0 + 1, inside.1 + 1) };
        frame(&mut tiles.canvas, inside);
        for y in 1..=inside.1 {
            tiles.canvas.write((1, y), &" ".repeat(inside.0 as usize), Style::PLAIN.on(FLOORS[0]));
        }
        for cell in board.cells() {
            if board.is_floor(cell) {
                let floor = Style::ink(240).on(FLOORS[usize::from(cell.x + cell.y) % 2]);
                tiles.fill(cell, ' ', floor);
                tiles.mark(cell, "·", floor);
            } else {
                tiles.fill(cell, '█', WALL.on(60));
            }
        }
        tiles
    }

    /// The first character of `cell`, which may be one step off the board.
    pub fn corner(&self, cell: Cell) -> Point {
        let start = |at: u8, size| 1 + i32::from(at.cast_signed()) * (size + self.gap);
        (start(cell.x, self.size.0), start(cell.y, self.size.1))
    }

    /// The characters that `cell` covers.
    pub fn points(&self, cell: Cell) -> impl Iterator<Item = Point> + use<> {
        area(self.corner(cell), self.size)
    }

    pub fn fill(&mut self, cell: Cell, symbol: char, style: Style) {
        self.points(cell).for_each(|at| self.canvas.put(at, symbol, style));
    }

    /// Redraws the sides of the frame as broken lines.
    pub fn open_frame(&mut self, style: Style) {
        let (right, bottom) = self.end;
        for x in 1..right {
            [0, bottom].into_iter().for_each(|y| self.canvas.put((x, y), '┄', style));
        }
        for y in 1..bottom {
            [0, right].into_iter().for_each(|x| self.canvas.put((x, y), '┆', style));
        }
    }

    /// Draws a line in the gap on one side of each cell.
    pub fn fences(&mut self, fences: impl Iterator<Item = (Cell, Dir)>, style: Style) {
        let mut lines = BTreeMap::<Point, Sides>::new();
        for (cell, side) in fences {
            let (x, y) = self.corner(cell);
            let (start, dir, length) = match side {
                Dir::Up => ((x - 1, y - 1), Dir::Right, self.size.0),
                Dir::Down => ((x - 1, y + self.size.1), Dir::Right, self.size.0),
                Dir::Left => ((x - 1, y - 1), Dir::Down, self.size.1),
                Dir::Right => ((x + self.size.0, y - 1), Dir::Down, self.size.1),
            };
            add_line(&mut lines, start, dir, length + 1);
        }
        // The frame keeps its corners, and is not broken where a fence only ends on it.
        lines.retain(|&(x, y), sides| match (x % self.end.0, y % self.end.1) {
            (0, 0) => false,
            (0, _) | (_, 0) => sides.len() > 1,
            _ => true,
        });
        lines
            .into_iter()
            .for_each(|(at, sides)| self.canvas.put(at, Pen::Heavy.joint(sides), style));
    }

    /// Puts one character in the middle of `cell`, or on the frame beside one that is off the board.
    pub fn flag(&mut self, cell: Cell, symbol: char, style: Style) {
        let (x, y) = self.corner(cell);
        let at = ((x + (self.size.0 - 1) / 2).clamp(0, self.end.0), y.clamp(0, self.end.1));
        self.canvas.put(at, symbol, style);
    }

    /// Writes what lies on the floor of `cell`, in its last row.
    pub fn mark(&mut self, cell: Cell, text: &str, style: Style) {
        self.centre(cell, self.size.1 - 1, text, style);
    }

    /// Shows that a piece goes through `cell` toward `dir`.
    pub fn pointer(&mut self, cell: Cell, dir: Dir) {
        self.flag(cell, pointer(dir), Style::ink(250));
    }

    fn centre(&mut self, cell: Cell, row: i32, text: &str, style: Style) {
        let (x, y) = self.corner(cell);
        let margin = (self.size.0 - text.chars().count() as i32).max(0) / 2;
        let text: String = text.chars().take(self.size.0 as usize).collect();
        self.canvas.write((x + margin, y + row), &text, style);
    }

    /// Draws one outline round all of `tiles`, with each one's label in its first row.
    pub fn piece(&mut self, tiles: &[Tile], pen: Pen, selected: bool) {
        let Self { size: (width, height), gap, .. } = *self;
        // A gap is covered if the cells on all its sides are.
        let covers = |(x, y): Point| {
            let has = |(x, y): Point| {
                let cell =
                    Cell::new(((x - 1) / (width + gap)) as u8, ((y - 1) / (height + gap)) as u8);
                tiles.iter().any(|tile| tile.at == cell)
            };
            x > 0
                && y > 0
                && [(x, y), (x + gap, y), (x, y + gap), (x + gap, y + gap)].into_iter().all(has)
        };
        let pen = if selected { Pen::Double } else { pen };
        for tile in tiles {
            let points = area(self.corner(tile.at), (width + gap, height + gap));
            for at in points.filter(|&at| covers(at)) {
                let is_edge = |dir: Dir| {
                    let is_solid =
                        |side| covers(step(at, side)) && covers(step(step(at, dir), side));
                    covers(step(at, dir))
                        && !(is_solid(dir.clockwise()) && is_solid(dir.anticlockwise()))
                };
                let symbol =
                    match (height, covers(step(at, Dir::Left)), covers(step(at, Dir::Right))) {
                        (1, false, _) => ['[', '»'][usize::from(selected)],
                        (1, _, false) => [']', '«'][usize::from(selected)],
                        (1, ..) => ' ',
                        _ => pen.arms(is_edge),
                    };
                self.canvas.put(at, symbol, tile.style);
            }
            self.centre(tile.at, 0, &tile.label, tile.style.bold());
            if selected {
                self.canvas.set_focus(self.corner(tile.at));
            }
        }
    }
}

fn area((left, top): Point, (width, height): Point) -> impl Iterator<Item = Point> {
    (top..top + height).flat_map(move |y| (left..left + width).map(move |x| (x, y)))
}

/// Draws a border round an area of this size that starts at (1, 1).
pub fn frame(canvas: &mut Canvas, (width, height): Point) {
    let edge = "─".repeat(width as usize);
    canvas.write((0, 0), &format!("╭{edge}╮"), WALL);
    canvas.write((0, height + 1), &format!("╰{edge}╯"), WALL);
    for y in 1..=height {
        canvas.put((0, y), '│', WALL);
        canvas.put((width + 1, y), '│', WALL);
    }
}
