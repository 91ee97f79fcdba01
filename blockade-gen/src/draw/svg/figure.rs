//! A piece of SVG of known size.

use std::fmt::{self, Write};

use blockade_engine::grid::{Cell, Dir};

use crate::draw::geometry::Point;
use crate::draw::words::printable;

/// The side of a cell.
pub const CELL: i32 = 48;
/// The width of the frame round a board.
pub const FRAME: i32 = 14;

/// Appends formatted markup to a [`Figure`].
macro_rules! add {
    ($figure:expr, $($format:tt)*) => { $figure.add(format_args!($($format)*)) };
}
pub(crate) use add;

/// Markup that needs [`STYLE`](crate::draw::STYLE) and [`SPRITES`](crate::draw::SPRITES) in its document.
/// It displays as an `<svg>` element.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figure {
    pub(crate) width: i32,
    pub(crate) height: i32,
    body: String,
}

impl Figure {
    pub(crate) const fn new(width: i32, height: i32) -> Self {
        Self { width, height, body: String::new() }
    }

    pub(crate) fn add(&mut self, markup: fmt::Arguments) {
        self.body.write_fmt(markup).expect("a String takes any text");
    }

    /// Draws the contents of a group of `class` that is moved to `(x, y)`.
    pub(crate) fn group(&mut self, class: &str, (x, y): Point, draw: impl FnOnce(&mut Self)) {
        add!(self, r#"<g class="{class}" transform="translate({x} {y})">"#);
        draw(self);
        self.end();
    }

    /// Draws something that points right, turned toward `dir`.
    pub(crate) fn facing(&mut self, dir: Dir, draw: impl FnOnce(&mut Self)) {
        add!(self, r#"<g transform="rotate({})">"#, (dir as i32 - 1) * 90);
        draw(self);
        self.end();
    }

    pub(crate) fn end(&mut self) {
        self.body.push_str("</g>");
    }

    /// Draws one of the sprites at the origin.
    pub(crate) fn sprite(&mut self, name: &str, class: &str) {
        add!(self, r##"<use href="#{name}" class="{class}"/>"##);
    }

    /// Draws a sprite in the middle of `cell`, turned toward `dir`.
    pub(crate) fn stamp(&mut self, name: &str, cell: Cell, dir: Dir) {
        self.group("", centre(cell), |it| it.facing(dir, |it| it.sprite(name, "")));
    }

    pub(crate) fn path(&mut self, class: &str, data: impl fmt::Display) {
        add!(self, r#"<path class="{class}" d="{data}"/>"#);
    }

    pub(crate) fn rect(&mut self, class: &str, (x, y): Point, (width, height): Point, round: i32) {
        add!(self, r#"<rect class="{class}" x="{x}" y="{y}" "#);
        add!(self, r#"width="{width}" height="{height}" rx="{round}"/>"#);
    }

    /// Draws a square about the origin.
    pub(crate) fn square(&mut self, class: &str, half: i32, round: i32) {
        self.rect(class, (-half, -half), (half * 2, half * 2), round);
    }

    pub(crate) fn text(&mut self, class: &str, (x, y): Point, text: &str) {
        add!(self, r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#, escape(text));
    }

    /// Draws `other` at `(x, y)`, and grows to hold it.
    pub(crate) fn place(&mut self, other: &Self, (x, y): Point) {
        add!(self, r#"<g transform="translate({x} {y})">{}</g>"#, other.body);
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, body } = self;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" class="art" "#)?;
        write!(f, r#"viewBox="0 0 {width} {height}" width="{width}" height="{height}">"#)?;
        write!(f, "{body}</svg>")
    }
}

/// The middle of a cell. One step above or left of the board, a coordinate has wrapped to 255, which
/// read as signed is -1.
pub fn centre(cell: Cell) -> Point {
    let middle = |at: u8| i32::from(at.cast_signed()) * CELL + CELL / 2;
    (middle(cell.x), middle(cell.y))
}

/// `text` as it must be written to stay text in XML or HTML, in content or in an attribute.
pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
    entities.into_iter().fold(printable(text), |text, (raw, entity)| text.replace(raw, entity))
}
