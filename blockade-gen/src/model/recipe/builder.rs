//! Building a recipe in code.

use blockade_engine::grid::Board;
use blockade_engine::ice::Color;

use super::{Curve, FamilyKind, Recipe, Section, Size, Sketch};
use crate::model::{Difficulty, Genre, Mechanic, Mechanics, Shape, Span};

impl Recipe {
    /// A recipe for 20 ice levels of rising difficulty.
    pub fn new(seed: impl ToString) -> Self {
        Self::of_sections(seed, vec![Section::default()])
    }

    /// A recipe of these sections.
    pub fn of_sections(seed: impl ToString, sections: Vec<Section>) -> Self {
        Self { seed: seed.to_string(), sections, excluded: Vec::new(), replaced: Vec::new() }
    }

    /// Sets [`Section::family`].
    pub fn family(self, family: FamilyKind) -> Self {
        self.change(|section| section.family = family)
    }

    /// Sets [`Section::game`].
    pub fn game(self, game: Genre) -> Self {
        self.change(|section| section.game = Some(game))
    }

    /// Sets [`Section::count`].
    pub fn count(self, count: u32) -> Self {
        self.change(|section| section.count = count)
    }

    /// Sets [`Section::difficulty`], to a band, a range of bands or a [`Difficulty`].
    pub fn difficulty(self, difficulty: impl Into<Difficulty>) -> Self {
        self.change(|section| section.difficulty = Some(difficulty.into()))
    }

    /// Sets [`Section::moves`], to a number or a range such as `12..=20` or `30..`.
    pub fn moves(self, moves: impl Into<Span>) -> Self {
        self.change(|section| section.moves = Some(moves.into()))
    }

    /// Sets [`Section::curve`].
    pub fn curve(self, curve: Curve) -> Self {
        self.change(|section| section.curve = curve)
    }

    /// Sets [`Section::effort`].
    pub fn effort(self, effort: u32) -> Self {
        self.change(|section| section.effort = effort)
    }

    /// Sets [`Section::size`].
    pub fn size(self, width: u32, height: u32) -> Self {
        self.change(|section| section.size = Some(Size::new(width, height)))
    }

    /// Sets [`Section::pieces`], to a number or a range.
    pub fn pieces(self, pieces: impl Into<Span>) -> Self {
        self.change(|section| section.pieces = Some(pieces.into()))
    }

    /// Sets [`Section::plates`], to a number or a range.
    pub fn plates(self, plates: impl Into<Span>) -> Self {
        self.change(|section| section.plates = Some(plates.into()))
    }

    /// Sets [`Section::parts`], to a number or a range.
    pub fn parts(self, parts: impl Into<Span>) -> Self {
        self.change(|section| section.parts = Some(parts.into()))
    }

    /// Sets [`Section::shape`].
    pub fn shape(self, shapes: &[Shape]) -> Self {
        self.change(|section| section.shape = shapes.to_vec())
    }

    /// Sets [`Section::with`]. An empty list is the plain game.
    pub fn with(self, mechanics: &[Mechanic]) -> Self {
        self.change(|section| section.with = Some(Mechanics::of(mechanics)))
    }

    /// Sets [`Section::only`].
    pub fn only(self, mechanics: &[Mechanic]) -> Self {
        self.change(|section| section.only = Some(Mechanics::of(mechanics)))
    }

    /// Sets [`Section::colors`].
    pub fn colors(self, colors: &[Color]) -> Self {
        self.change(|section| section.colors = colors.to_vec())
    }

    /// Sets [`Section::car_lengths`].
    pub fn car_lengths(self, lengths: &[u8]) -> Self {
        self.change(|section| section.car_lengths = lengths.to_vec())
    }

    /// Sets [`Section::allow_dead_ends`].
    pub fn allow_dead_ends(self) -> Self {
        self.change(|section| section.allow_dead_ends = true)
    }

    /// Sets [`Section::campaign`].
    pub fn campaign(self) -> Self {
        self.change(|section| section.campaign = true)
    }

    /// Sets [`Section::teach`].
    pub fn teach(self, mechanics: &[Mechanic]) -> Self {
        self.change(|section| section.teach = mechanics.to_vec())
    }

    /// Sets [`Section::board`].
    pub fn board(self, board: Board) -> Self {
        self.change(|section| section.board = Some(board))
    }

    /// Sets [`Section::sketch`].
    pub fn sketch(self, sketch: Sketch) -> Self {
        self.change(|section| section.sketch = Some(sketch))
    }

    /// Sets one of [`Section::options`].
    pub fn option(self, name: &str, value: impl Into<serde_json::Value>) -> Self {
        self.change(|section| drop(section.options.insert(name.into(), value.into())))
    }

    pub(crate) fn change(mut self, change: impl FnOnce(&mut Section)) -> Self {
        self.sections.last_mut().map(change);
        self
    }
}
