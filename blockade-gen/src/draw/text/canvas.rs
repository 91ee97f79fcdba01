//! A growing grid of styled characters.

use std::fmt::{self, Write};

use crate::draw::geometry::Point;

/// How a character looks. Colours index a terminal's palette of 256; `None` is its own colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// The colour of the character.
    pub ink: Option<u8>,
    /// The colour behind it.
    pub paper: Option<u8>,
    /// Whether it is bold.
    pub bold: bool,
}

impl Style {
    pub(crate) const PLAIN: Self = Self { ink: None, paper: None, bold: false };
    pub(crate) const BOLD: Self = Self::PLAIN.bold();
    pub(crate) const FAINT: Self = Self::ink(244);
    pub(crate) const ALERT: Self = Self::ink(231).on(160).bold();

    pub(crate) const fn ink(ink: u8) -> Self {
        Self { ink: Some(ink), ..Self::PLAIN }
    }

    pub(crate) const fn on(self, paper: u8) -> Self {
        Self { paper: Some(paper), ..self }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// One character of a [`Canvas`].
pub type Glyph = (char, Style);

const BLANK: Glyph = (' ', Style::PLAIN);

/// A drawing in characters. It displays without colour, and loses no meaning by that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    rows: Vec<Vec<Glyph>>,
    focus: Option<(usize, usize)>,
}

impl Canvas {
    /// The rows, which may differ in length.
    pub fn rows(&self) -> &[Vec<Glyph>] {
        &self.rows
    }

    /// The length of the longest row.
    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The column and row of the cursor or the chosen piece, to keep in view on a small screen.
    pub const fn focus(&self) -> Option<(usize, usize)> {
        self.focus
    }

    /// The drawing with ANSI colours.
    pub fn to_ansi(&self) -> String {
        let mut text = String::new();
        for row in &self.rows {
            for run in row.chunk_by(|left, right| left.1 == right.1) {
                let Style { ink, paper, bold } = run[0].1;
                let before = text.len();
                text.extend(ink.map(|ink| format!("\x1b[38;5;{ink}m")));
                text.extend(paper.map(|paper| format!("\x1b[48;5;{paper}m")));
                text.extend(bold.then_some("\x1b[1m"));
                let is_styled = text.len() > before;
                text.extend(run.iter().map(|&(symbol, _)| symbol));
                text.extend(is_styled.then_some("\x1b[0m"));
            }
            text.push('\n');
        }
        text
    }

    pub(crate) const fn set_focus(&mut self, (x, y): Point) {
        self.focus = Some((x as usize, y as usize));
    }

    pub(crate) fn glyph(&mut self, (x, y): Point) -> &mut Glyph {
        let (x, y) = (x as usize, y as usize);
        if self.rows.len() <= y {
            self.rows.resize(y + 1, Vec::new());
        }
        let row = &mut self.rows[y];
        if row.len() <= x {
            row.resize(x + 1, BLANK);
        }
        &mut row[x]
    }

    /// Sets one character. A style with no paper keeps what was there.
    pub(crate) fn put(&mut self, at: Point, symbol: char, style: Style) {
        let glyph = self.glyph(at);
        *glyph = (symbol, Style { paper: style.paper.or(glyph.1.paper), ..style });
    }

    pub(crate) fn write(&mut self, (x, y): Point, text: &str, style: Style) {
        for (x, symbol) in (x..).zip(text.chars()) {
            self.put((x, y), symbol, style);
        }
    }

    /// Adds a row at the bottom.
    pub(crate) fn line(&mut self, text: &str, style: Style) {
        self.rows.push(Vec::new());
        self.append(text, style);
    }

    /// Adds to the last row.
    pub(crate) fn append(&mut self, text: &str, style: Style) {
        if let Some(row) = self.rows.last_mut() {
            row.extend(text.chars().map(|symbol| (symbol, style)));
        }
    }

    /// Adds rows of `items` with `gap` between them, breaking only between items.
    pub(crate) fn flow<T: AsRef<str>>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        gap: &str,
        width: usize,
        style: Style,
    ) {
        let mut used = None;
        for item in items {
            let length = item.as_ref().chars().count();
            let joined = used.map(|used| used + gap.chars().count() + length);
            used = joined.filter(|&joined| joined <= width);
            match used {
                Some(_) => self.append(gap, style),
                None => self.line("", style),
            }
            self.append(item.as_ref(), style);
            used = used.or(Some(length));
        }
    }

    pub(crate) fn below(&mut self, other: Self) {
        self.focus = self.focus.or(other.focus.map(|(x, y)| (x, y + self.height())));
        self.rows.extend(other.rows);
    }

    /// Adds `other` on the right if the two fit in `width`, and otherwise underneath.
    pub(crate) fn beside(&mut self, other: Self, width: usize) {
        let x = self.width() + Self::GAP;
        if x + other.width() > width {
            return self.below(other);
        }
        self.rows.resize(self.height().max(other.height()), Vec::new());
        for (row, more) in self.rows.iter_mut().zip(other.rows).filter(|(_, more)| !more.is_empty())
        {
            row.resize(x, BLANK);
            row.extend(more);
        }
    }

    /// The columns between drawings that stand side by side.
    pub(crate) const GAP: usize = 3;
}

impl fmt::Display for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.rows {
            let text: String = row.iter().map(|&(symbol, _)| symbol).collect();
            f.write_str(text.trim_end())?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
