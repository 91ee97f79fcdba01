//! A section's options as ice takes them, and what mechanics need of each other.

use blockade_engine::ice::{Color, MAX_PIECES};

use super::games::Game;
use super::mechanics::{self, COLLECTING, LOGIC, MEMORY, SINKS, WILDCARDS};
use super::{Ice, lessons, outline, placement, wiring};
use crate::model::Mechanic::*;
use crate::model::family::{Family, Lesson};
use crate::model::{Field, Mechanics, RecipeError, Section, Shape, Size, Sketch, Span};

pub const MAX_SIDE: u32 = 16;
/// The same for a level with one piece.
pub const MAX_SIDE_ALONE: u32 = 32;
/// The most placings of interchangeable pieces that one evaluation can be asked to search.
const MAX_PLACINGS: u64 = 2_000_000;
/// The most at which a step of the climb still takes about a millisecond.
const QUICK_PLACINGS: u64 = 20_000;
/// From this many, a forward search is the quicker way to a level that may have dead ends.
const FORWARD_PLACINGS: u64 = 200_000;
/// With these, and a circuit, a position fits in one word on any board that has room for them.
const MOST_IN_A_TABLE: u32 = 6;
/// With more, a level in which every part and wire matters is hardly ever found.
const MAX_PARTS: u32 = 10;

impl Ice {
    pub(super) fn from_section(section: &Section) -> Result<Self, RecipeError> {
        let (size, game) = (section.settled_size(Self::NAME, u32::MAX)?, Game::of(section));
        let (side, mut pieces) = (size.map_or(0, |it| it.width.max(it.height)), section.pieces);
        if let Some(size) = size.filter(|_| side > MAX_SIDE) {
            let is_alone = pieces.or(game.map(|game| game.pieces)).is_some_and(|it| it.min <= 1);
            if !is_alone || side > MAX_SIDE_ALONE {
                let limit = format!(
                    "ice boards are generated up to {MAX_SIDE}x{MAX_SIDE}, or up to \
                     {MAX_SIDE_ALONE}x{MAX_SIDE_ALONE} where `pieces` is 1, not {size}"
                );
                return Err(RecipeError::Limit { field: Field::Size, limit });
            }
            pieces = Some(Span::from(1));
        }
        let mut colors = Vec::new();
        for &color in if section.colors.is_empty() { &Color::ALL[..4] } else { &section.colors } {
            if !colors.contains(&color) {
                colors.push(color);
            }
        }
        let Section { board, plates, parts, allow_dead_ends, .. } = *section;
        let (shapes, varies_color) = (section.shape.clone(), section.colors.is_empty());
        let ice = Self {
            size,
            game,
            board,
            sketch: section.sketch.clone().or(board.map(Sketch::from)),
            pieces,
            colors,
            allow_dead_ends,
            varies_color,
            shapes,
            plates,
            parts,
        };

        let least = pieces.map_or(1, |pieces| pieces.min.max(1));
        if ice.cells().is_some_and(|cells| cells <= least) {
            let reason = format!("the board has no room to move {least} piece(s); raise `size`");
            return Err(RecipeError::conflict(Field::Size, reason));
        }
        if least > MAX_PIECES as u32 {
            let limit = format!("a level has at most {MAX_PIECES} pieces");
            return Err(RecipeError::Limit { field: Field::Pieces, limit });
        }
        if least > ice.most_pieces() {
            let board = ice.size.map_or("any board".into(), |size| format!("a {size} board"));
            let limit = format!(
                "the positions of {least} pieces on {board} do not fit the search budget, which \
                 has a limit of {} there unless `allow_dead_ends` is set",
                ice.most_pieces()
            );
            return Err(RecipeError::Limit { field: Field::Pieces, limit });
        }
        ice.check_sketch()?;
        if let Some(beyond) =
            section.only.map(|only| ice.drawn_mechanics() - only).filter(|it| !it.is_empty())
        {
            let reason = format!("`sketch` has {beyond}, which `only` does not allow");
            return Err(RecipeError::conflict(Field::Only, reason));
        }
        ice.check_composition(section.with.is_some_and(Mechanics::is_empty))?;
        Ok(ice)
    }

    /// Checks that the options leave room for the starts and plates that were drawn.
    fn check_sketch(&self) -> Result<(), RecipeError> {
        let Some(Sketch { starts, plates, .. }) = &self.sketch else { return Ok(()) };
        let most_plates = self.plates.map_or(u32::MAX, |plates| plates.max).min(self.most_pieces());
        let (starts, plates) = (starts.len() as u32, plates.len() as u32);
        for (drawn, what, most) in
            [(starts, "starts", self.most_pieces()), (plates, "plates", most_plates)]
        {
            if drawn > most {
                let reason =
                    format!("`sketch` has {drawn} {what}, but the other options allow {most}");
                return Err(RecipeError::conflict(Field::Sketch, reason));
            }
        }
        Ok(())
    }

    /// The mechanics of the terrain that was drawn.
    pub(super) fn drawn_mechanics(&self) -> Mechanics {
        self.sketch.as_ref().map_or(Mechanics::NONE, mechanics::of_sketch)
    }

    /// Checks `shape`, `plates` and `parts`. `is_plain` says that no mechanic is wanted.
    fn check_composition(&self, is_plain: bool) -> Result<(), RecipeError> {
        if let Some(drawn) = self.board.as_ref().map(Shape::of)
            && !(self.shapes.is_empty() || self.shapes.contains(&drawn))
        {
            let reason = format!("the drawn board's shape is {drawn}, which `shape` lacks");
            return Err(RecipeError::conflict(Field::Shape, reason));
        }
        if let Some(size) = self.size.filter(|_| self.board.is_none())
            && let Some(shape) = self.shapes.iter().find(|&&shape| !outline::fits(shape, size))
        {
            let reason = format!("a {size} board is too small for the shape {shape}; raise `size`");
            return Err(RecipeError::conflict(Field::Shape, reason));
        }
        let most = self.most_pieces();
        if self.plates.is_some_and(|plates| plates.min > most) {
            let limit = format!("each plate takes a piece, and only {most} can be had");
            return Err(RecipeError::Limit { field: Field::Plates, limit });
        }
        if self.parts.is_some_and(|parts| parts.min > MAX_PARTS) {
            let limit = format!("circuits are generated with up to {MAX_PARTS} parts");
            return Err(RecipeError::Limit { field: Field::Parts, limit });
        }
        if is_plain && self.needs_circuit() {
            let reason =
                "the plain game has a plate and no circuit; change `with`, `plates` or `parts`";
            return Err(RecipeError::conflict(Field::With, reason));
        }
        Ok(())
    }

    pub(super) fn allows_lesson(&self, lesson: &Lesson) -> bool {
        let own: Mechanics = lesson.needs.iter().copied().chain(lesson.mechanic).collect();
        // A game begins with its own mechanics, as the tricks' texts speak of plain plates.
        (self.game.is_none() || lesson.mechanic.is_some())
            && (own.has_any(LOGIC | SINKS) || !self.needs_circuit())
            && (*lesson != lessons::STOPPING || self.most_pieces() > 1)
    }

    fn has_no_plates(&self) -> bool {
        self.plates.is_some_and(|plates| plates.max == 0)
    }

    fn needs_circuit(&self) -> bool {
        self.has_no_plates() || self.parts.is_some_and(|parts| parts.min > 0)
    }

    /// The cells that can be floor, if the options settle that.
    fn cells(&self) -> Option<u32> {
        self.board.map(|board| board.floor_count() as u32).or(self.size.map(Size::area))
    }

    /// The placings of some pieces on the floor that boards will typically have; 0 if that is free.
    pub(super) fn placings(&self, pieces: u32) -> u64 {
        let typical = |cells: u32| if self.board.is_some() { cells } else { cells - cells / 4 };
        self.cells().map_or(0, |cells| placings(typical(cells), pieces))
    }

    /// The placings that the options force every evaluation to search.
    fn least_placings(&self) -> u64 {
        self.placings(self.pieces.map_or(2, |pieces| pieces.min))
    }

    /// The most pieces whose positions fit a table.
    fn most_in_a_table(&self) -> u32 {
        (1..=MOST_IN_A_TABLE)
            .take_while(|&it| self.placings(it) <= MAX_PLACINGS)
            .last()
            .unwrap_or(1)
    }

    /// The most pieces that the options and the search budget allow. Only finding dead ends takes a
    /// table, so where they are allowed there can be as many as are asked for.
    pub(super) fn most_pieces(&self) -> u32 {
        let asked = self.pieces.map_or(0, |it| it.min).max(self.game.map_or(0, |it| it.pieces.max));
        let most = self.most_in_a_table().max(if self.allow_dead_ends { asked } else { 0 });
        most.min(self.pieces.map_or(u32::MAX, |pieces| pieces.max))
    }

    /// Whether the board is too large to be drawn as a room, or to be searched with a table.
    pub(super) fn is_oversize(&self) -> bool {
        self.size.is_some_and(|size| size.width.max(size.height) > MAX_SIDE)
            || self.most_pieces() > self.most_in_a_table()
            || self.allow_dead_ends && self.least_placings() > FORWARD_PLACINGS
    }

    /// The most pieces to use unless more are asked for. On a large board a third makes hundreds of
    /// thousands of positions.
    pub(super) fn quick_pieces(&self) -> u32 {
        if self.placings(3) > QUICK_PLACINGS { 2 } else { 3 }
    }

    /// The fewest pieces that can have `mechanics` and power the plates that are asked for.
    pub(super) fn least_pieces(&self, mechanics: Mechanics) -> u32 {
        let helpers = u32::from(mechanics.has(Hollow)) + u32::from(mechanics.has(Lightweight));
        let drawn = |cells: fn(&Sketch) -> usize| self.sketch.as_ref().map_or(0, cells) as u32;
        let plates = self.plates.map_or(0, |it| it.min).max(drawn(|it| it.plates.len()));
        let for_plates = if plates > 1 { plates.saturating_add(helpers) } else { 0 };
        placement::least_pieces(mechanics).max(for_plates).max(drawn(|it| it.starts.len()))
            + u32::from(mechanics.has(Box))
    }

    pub(super) fn with_needs(
        &self,
        mut with: Mechanics,
        available: Mechanics,
    ) -> Result<Mechanics, RecipeError> {
        let need = |with: Mechanics, wanting: Mechanics, any_of: Mechanics, why: &str| {
            if !with.has_any(wanting) || with.has_any(any_of) {
                return Ok(with);
            }
            // A latch is memory and a meeting of wires in one, so it never needs more.
            let offered = any_of & available;
            let choice = offered.iter().min_by_key(|&it| it != Latch);
            let (wanting, options) = (with & wanting, either(any_of));
            let reason = || format!("{wanting} needs {options}, {why}; add it to `only`");
            choice.map(|it| with | it).ok_or_else(|| RecipeError::conflict(Field::Only, reason()))
        };
        with |= self.game.map_or(Mechanics::NONE, |game| game.with);
        with |= self.drawn_mechanics();
        if with.has_all(COLLECTING) {
            let reason = "gem does not go with paint, which already puts a gem on every cell";
            return Err(RecipeError::conflict(Field::With, reason));
        }
        if with.has(Exit) && self.has_no_plates() {
            return Err(RecipeError::conflict(Field::Plates, "an exit is a plate; raise `plates`"));
        }
        let lacks_goal = self.has_no_plates() && !with.has_any(COLLECTING);
        if lacks_goal || self.parts.is_some_and(|parts| parts.min > 0) && !with.has_any(SINKS) {
            let (field, sinks) =
                if lacks_goal { (Field::Plates, Victory.into()) } else { (Field::Parts, SINKS) };
            let reason = || format!("{field} needs {}; add it to `only`", either(sinks));
            let sink = (sinks & available).iter().next();
            with |= sink.ok_or_else(|| RecipeError::conflict(Field::Only, reason()))?;
        }
        with = need(with, WILDCARDS, Colors.into(), "as with one colour it is the plain game")?;
        with = need(with, Feedback.into(), MEMORY, "as a loop runs through memory")?;
        with = need(with, Feedback.into(), joins(with), "where a switch can join the loop")?;
        with = need(with, LOGIC, SINKS, "for the circuit to act on")?;
        // With no door to time, waiting would always win as quickly as moving.
        with = need(with, Oscillator.into(), Door.into(), "as timing matters only at a door")?;
        let loops_through_not = with.has(Feedback) && with.has(Not);
        if available.has(Door) && (with.has(Or) || with.has(Xor) || loops_through_not) {
            with |= Door;
        }

        if with.has(Colors) && self.colors.len() < 2 {
            let wanting = with & (WILDCARDS | Colors);
            let reason = format!("{wanting} needs two colours or more, but `colors` has one");
            return Err(RecipeError::conflict(Field::Colors, reason));
        }
        let least = wiring::least_parts(with);
        if self.parts.is_some_and(|parts| parts.max < least) {
            let reason = format!("{with} needs {least} parts, switches included; raise `parts`");
            return Err(RecipeError::conflict(Field::Parts, reason));
        }
        let (least, most) = (self.least_pieces(with), self.most_pieces());
        if least > most {
            let cure = match self.pieces {
                Some(pieces) if pieces.max < least => "raise `pieces`",
                _ => "lower `size`",
            };
            let reason = format!("{with} needs {least} pieces, but only {most} can be had; {cure}");
            return Err(RecipeError::conflict(Field::Pieces, reason));
        }
        Ok(with)
    }
}

fn either(mechanics: Mechanics) -> String {
    mechanics.to_string().replace(", ", " or ")
}

/// The parts at which a switch can join a loop of `mechanics`. Through any other, a flip-flop would
/// flip only once, and a countdown would never start.
fn joins(mechanics: Mechanics) -> Mechanics {
    match (mechanics.has(Countdown), mechanics.has(Not)) {
        (true, true) => Mechanics::of(&[Latch, Xor, Or, And]),
        (true, false) => Mechanics::of(&[Latch, Xor, Or]),
        (false, _) => Mechanics::of(&[Latch, Xor]),
    }
}

/// The ways to put `pieces` interchangeable pieces on `floor` cells.
pub fn placings(floor: u32, pieces: u32) -> u64 {
    (0..u64::from(pieces)).fold(1, |ways: u64, placed| {
        ways.saturating_mul(u64::from(floor).saturating_sub(placed)) / (placed + 1)
    })
}
