//! Each game as one row of data: the rules that it implies, and what its levels look like.

use std::borrow::Cow;

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Draft, Level};

use super::mechanics;
use crate::model::Mechanic::*;
use crate::model::{Genre, Mechanics, Section, Size, Span};

/// What a game's levels are, unless a section says otherwise.
#[derive(Debug)]
pub struct Game {
    /// The mechanics that every level has.
    pub with: Mechanics,
    /// Those that some have as well.
    may_have: Mechanics,
    /// Longer levels take more, within this. All but the first are hollow, if the game has that.
    pub pieces: Span,
    /// The moves for which a level takes one more.
    pub moves_a_piece: u32,
    size: Option<Size>,
    /// The optima that a section with no target runs through.
    moves: Span,
    allows_dead_ends: bool,
    pub look: Look,
}

/// What a level looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub scenery: Scenery,
    /// The cells of a board for a lone block, where no size is given: some, and more for each move.
    pub area: [u32; 2],
    /// Where the first piece starts, and where the first plate lies.
    pub start: Place,
    pub plate: Place,
}

/// What stops blocks, besides each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    /// The walls of a room with a shape.
    Room,
    /// Scattered walls, on about this many cells in a hundred.
    Rocks(u32),
    /// Wall everywhere but in lanes one cell wide.
    Corridors,
    /// Pairs of fences that make a corner, and no walls.
    FenceCorners,
    Nothing,
}

/// A rule for where something goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    /// In the board's first or last row or column.
    Rim,
    /// On the middle cell, or one of the middle two or four.
    Middle,
    /// Away from the rim, in a corner of two fences.
    FenceCorner,
}

impl Place {
    pub fn allows(self, draft: &Draft, at: Cell) -> bool {
        let (width, height) = (draft.board.width(), draft.board.height());
        let is_on_rim = at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1;
        let is_corner = |it: Dir| draft.has_fence(at, it) && draft.has_fence(at, it.clockwise());
        match self {
            Self::Anywhere => true,
            Self::Rim => is_on_rim,
            Self::Middle => {
                (2 * at.x + 1).abs_diff(width) < 2 && (2 * at.y + 1).abs_diff(height) < 2
            }
            Self::FenceCorner => !is_on_rim && Dir::ALL.into_iter().any(is_corner),
        }
    }
}

impl Look {
    pub const ROOM: Self = Self {
        scenery: Scenery::Room,
        area: [20, 3],
        start: Place::Anywhere,
        plate: Place::Anywhere,
    };
    pub const FIELD: Self = Self { scenery: Scenery::Rocks(14), area: [36, 6], ..Self::ROOM };
    pub const SPACE: Self = Self { scenery: Scenery::Rocks(5), area: [49, 10], ..Self::ROOM };
    pub const MAZE: Self = Self { scenery: Scenery::Corridors, area: [14, 3], ..Self::ROOM };
}

const LONE_BLOCK: Game = Game {
    with: Mechanics::NONE,
    may_have: Mechanics::NONE,
    pieces: Span::new(1, 1),
    moves_a_piece: 1,
    size: None,
    moves: Span::new(4, 24),
    allows_dead_ends: false,
    look: Look::ROOM,
};

const CAVE: Game = Game {
    with: Mechanics::built_in(&[Exit]),
    may_have: Mechanics::built_in(&[Rough]),
    look: Look { start: Place::Rim, plate: Place::Rim, ..Look::FIELD },
    ..LONE_BLOCK
};
const ORBIT: Game =
    Game { with: Mechanics::built_in(&[Exit, OpenEdges]), look: Look::SPACE, ..LONE_BLOCK };
const GEMS: Game =
    Game { with: Mechanics::built_in(&[Gem]), may_have: Mechanics::built_in(&[Pit]), ..LONE_BLOCK };
const PAINT: Game = Game { with: Mechanics::built_in(&[Paint]), look: Look::MAZE, ..LONE_BLOCK };
const LOCKOUT: Game = Game {
    with: Mechanics::built_in(&[Hollow, OpenEdges]),
    may_have: Mechanics::NONE,
    pieces: Span::new(3, 6),
    moves_a_piece: 3,
    size: Some(Size::new(5, 5)),
    moves: Span::new(3, 11),
    allows_dead_ends: true,
    look: Look { scenery: Scenery::Nothing, plate: Place::Middle, ..Look::ROOM },
};
const ROBOTS: Game = Game {
    with: Mechanics::built_in(&[Hollow, Fence]),
    may_have: Mechanics::NONE,
    pieces: Span::new(2, 4),
    moves_a_piece: 1,
    size: Some(Size::new(16, 16)),
    moves: Span::new(5, 13),
    allows_dead_ends: true,
    look: Look { scenery: Scenery::FenceCorners, plate: Place::FenceCorner, ..Look::ROOM },
};

impl Game {
    /// The game that `section` names. Blockade itself needs no row.
    pub fn of(section: &Section) -> Option<&'static Self> {
        match section.game? {
            Genre::Blockade => None,
            Genre::Cave => Some(&CAVE),
            Genre::Orbit => Some(&ORBIT),
            Genre::Gems => Some(&GEMS),
            Genre::Paint => Some(&PAINT),
            Genre::Lockout => Some(&LOCKOUT),
            Genre::Robots => Some(&ROBOTS),
        }
    }

    /// Whether `level` has the game's mechanics, pieces and places, as far as `section` keeps them.
    pub fn fits(&self, level: &Level, section: &Section) -> bool {
        let mechanics = mechanics::of(level);
        // A further mechanic may need further pieces.
        let pieces_are_free =
            section.pieces.is_some() || !(self.with | self.may_have).has_all(mechanics);
        let Look { start, plate, .. } = self.look;
        let mut starts = level.pieces.iter().flat_map(|piece| piece.cells());
        let are_in_place = starts.any(|at| start.allows(level, at))
            && (plate == Place::Anywhere
                || level.plates.iter().any(|it| plate.allows(level, it.at)));
        mechanics.has_all(self.with)
            && (pieces_are_free || level.pieces.len() as u32 <= self.pieces.max)
            && (are_in_place || section.drawn().is_some())
    }
}

/// `section` with its game's defaults for the fields that it leaves open.
pub fn with_defaults(section: &Section) -> Cow<'_, Section> {
    let Some(game) = Game::of(section) else { return Cow::Borrowed(section) };
    let Section { with, only, size, moves, difficulty, .. } = *section;
    let drawn = section.sketch.as_ref().map_or(Mechanics::NONE, mechanics::of_sketch);
    let only = only.or(with.is_none().then_some(game.may_have | drawn));
    Cow::Owned(Section {
        // The family adds them to every level anyway, but `none` must not rule them out.
        with: with.map(|with| with | game.with),
        only: only.map(|only| only | game.with),
        size: size.or(game.size.filter(|_| section.drawn().is_none())),
        moves: moves.or(difficulty.is_none().then_some(game.moves)),
        allow_dead_ends: section.allow_dead_ends || game.allows_dead_ends,
        ..section.clone()
    })
}
