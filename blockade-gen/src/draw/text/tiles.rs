//! The board and pieces that ice and traffic share.

use blockade_engine::grid::{Board, Cell, Dir};

use super::canvas::{Canvas, Style};
use super::pen::{Pen, pointer};
use crate::draw::geometry::{Point, Trail, step};

pub const WALL: Style = Style::ink(60);
const FLOORS: [u8; 2] = [234, 235];

/// A framed board being drawn.
pub struct Tiles {
    pub canvas: Canvas,
    /// The characters of one cell, across and down.
    size: Point,
}

/// One cell of a piece.
pub struct Tile {
    pub at: Cell,
    pub label: String,
    pub style: Style,
}

impl Tiles {
    /// Compact cells have one row, so a piece hides what it stands on.
    pub fn new(board: &Board, compact: bool) -> Self {
        let size = if compact { (4, 1) } else { (5, 2) };
        let mut tiles = Self { canvas: Canvas::default(), size };
        let inside = (i32::from(board.width()) * size.0, i32::from(board.height()) * size.1);
        frame(&mut tiles.canvas, inside);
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

    fn corner(&self, cell: Cell) -> Point {
        (1 + i32::from(cell.x) * self.size.0, 1 + i32::from(cell.y) * self.size.1)
    }

    /// The characters that `cell` covers.
    pub fn points(&self, cell: Cell) -> impl Iterator<Item = Point> + use<> {
        let ((left, top), (width, height)) = (self.corner(cell), self.size);
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| (x, y)))
    }

    pub fn fill(&mut self, cell: Cell, symbol: char, style: Style) {
        self.points(cell).for_each(|at| self.canvas.put(at, symbol, style));
    }

    /// Writes what lies on the floor of `cell`, in its last row.
    pub fn mark(&mut self, cell: Cell, text: &str, style: Style) {
        self.centre(cell, self.size.1 - 1, text, style);
    }

    /// Draws arrows along a trail.
    pub fn trail(&mut self, trail: Option<&Trail>) {
        let Some(Trail { cells, dir }) = trail else { return };
        for &cell in cells {
            self.centre(cell, 0, &pointer(*dir).to_string(), Style::ink(250));
        }
    }

    fn centre(&mut self, cell: Cell, row: i32, text: &str, style: Style) {
        let (x, y) = self.corner(cell);
        let margin = (self.size.0 - text.chars().count() as i32).max(0) / 2;
        self.canvas.write((x + margin, y + row), text, style);
    }

    /// Draws one outline round all of `tiles`, with each one's label in its first row.
    pub fn piece(&mut self, tiles: &[Tile], pen: Pen, selected: bool) {
        let (width, height) = self.size;
        let covers = |(x, y): Point| {
            let cell = Cell::new(((x - 1) / width) as u8, ((y - 1) / height) as u8);
            x > 0 && y > 0 && tiles.iter().any(|tile| tile.at == cell)
        };
        let pen = if selected { Pen::Double } else { pen };
        for tile in tiles {
            for at in self.points(tile.at) {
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
