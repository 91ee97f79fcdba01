//! Fresh candidates: scenery, then pieces, a circuit and plates, then the terrain among them.

use blockade_engine::grid::Cell;
use blockade_engine::ice::{BlockKind, Draft, Piece, Tile};

use super::elements::{bare_cell, quotas};
use super::{Candidate, Plan, is_bare};
use crate::families::ice::games::{Game, Look, Place, Scenery};
use crate::families::ice::mechanics::{self, COLLECTING, SINKS, TERRAIN, WILDCARDS};
use crate::families::ice::options::{MAX_SIDE, MAX_SIDE_ALONE, placings};
use crate::families::ice::outline::Outline;
use crate::families::ice::style::{Stage, Style};
use crate::families::ice::{Ice, lessons, placement, rating, sizing, wiring};
use crate::model::Mechanic::{And, Box, Cluster, Colors, Exit, Hollow, OpenEdges, Paint, Xor};
use crate::model::family::Goal;
use crate::model::{Mechanics, Random, Size, Span};

/// The share in a hundred of a board that is floor, where there is wall to speak of.
const FLOOR_PERCENT: u32 = 70;
const SHORTEST_SIDE: u32 = 4;

/// The work that any table may take, and what it may take for the square of the moves: what is
/// collected or broken multiplies the positions.
const TABLE_WORK: u64 = 24_000;
const TABLE_WORK_A_SQUARE_MOVE: u64 = 120;
/// The same for each placing of the pieces: about four moves lead from it, in a few states.
const TABLE_WORK_A_PLACING: u64 = 8;
/// With more placings than this, a forward search is far quicker than a table.
const MOST_PLACINGS_FOR_A_TABLE: u64 = 10_000;
/// Past this length a forward search goes nearly everywhere anyway. A table then serves up to more
/// placings, as it also finds the farthest start.
const LONGEST_FORWARD: u32 = 13;
const MOST_PLACINGS_FOR_A_LONG_TABLE: u64 = 40_000;

impl Ice {
    pub(in crate::families::ice) fn new_terrain_candidate(
        &self,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Candidate> {
        let moves = goal.moves.closed();
        let length = moves.min + (moves.max - moves.min).min(moves.min) / 4;
        let mechanics = self.choose_mechanics(goal, length, random);
        let stage = Stage::of(goal, self.size);
        let style = Style::choose(goal, stage, &self.shapes, mechanics.has_any(SINKS), random)?;
        let mut style = Style { open_plates: false, ..style };
        let look = self.look(goal, mechanics);
        let pieces = self.terrain_piece_count(goal, mechanics, length, &style, random);
        self.narrow_if_dear(&mut style, pieces);

        let (mut draft, outline) =
            self.bare_board(goal, mechanics, pieces, length, (look, &style), random)?;
        draft.open_edges |= mechanics.has(OpenEdges);
        draft.paint |= mechanics.has(Paint);
        self.lay_scenery(&mut draft, look.scenery, length, random);
        self.populate(&mut draft, goal, mechanics, (pieces, length), &style, random)?;
        let plan = Plan {
            // What was drawn is enough of its kind.
            quotas: quotas(goal, mechanics - self.drawn_mechanics(), look.scenery, length),
            target_percent: random.within(0..=100),
            table_work: self.terrain_table_work(&draft, length),
            mechanics,
            look,
            style,
            outline,
        };
        for plate in 0..draft.plates.len() {
            self.place_plate(&mut draft, plate, &plan, random)?;
        }
        self.fill_quotas(&mut draft, &plan, random)?;

        let level = self.sound_level(draft)?;
        (mechanics::of(&level).has_all(mechanics) && self.has_good_circuit(&level, goal, &style))
            .then(|| Candidate { level, plan, idle: Vec::new() })
    }

    /// The game's look, or else the one that suits the mechanics, as far as the options allow it.
    fn look(&self, goal: &Goal, mechanics: Mechanics) -> Look {
        let mut look = match self.game {
            Some(game) => game.look,
            None if mechanics.has(Paint) => Look::MAZE,
            None if mechanics.has(OpenEdges) => Look::SPACE,
            None if self.is_oversize() && goal.lesson.is_none() => Look::FIELD,
            None => Look::ROOM,
        };
        // A cluster could not turn a corner of a corridor.
        if !self.shapes.is_empty() || look.scenery == Scenery::Corridors && mechanics.has(Cluster) {
            look.scenery = Scenery::Room;
        }
        if let Some(sketch) = &self.sketch {
            look.scenery = match look.scenery {
                Scenery::FenceCorners => Scenery::FenceCorners,
                _ if sketch.open.is_empty() => Scenery::Nothing,
                Scenery::Room => Look::FIELD.scenery,
                scenery => scenery,
            };
            // A drawing may have no floor where the game would put these.
            let base = &sketch.base;
            for place in [&mut look.start, &mut look.plate]
                .into_iter()
                .filter(|it| **it != Place::FenceCorner)
            {
                if !base.board.floor().any(|at| place.allows(base, at)) {
                    *place = Place::Anywhere;
                }
            }
        }
        look
    }

    /// How many pieces, boxes included.
    fn terrain_piece_count(
        &self,
        goal: &Goal,
        mechanics: Mechanics,
        length: u32,
        style: &Style,
        random: &mut Random,
    ) -> u32 {
        let least = self.least_pieces(mechanics);
        let natural = placement::natural_pieces(mechanics) + u32::from(mechanics.has(Box));
        let wanted = match self.game {
            // With nothing else to stop them, two blocks have hardly a move.
            Some(game) if goal.lesson.is_some() && game.look.scenery == Scenery::Nothing => {
                game.pieces.min + u32::from(style.stage >= Stage::AnyStyle && random.chance(50))
            }
            _ if goal.lesson.is_some() => {
                natural + u32::from(style.stage >= Stage::AnyStyle && random.chance(50))
            }
            // Two switches at once take two blocks.
            _ if (mechanics.has(And) || mechanics.has(Xor)) && random.chance(80) => natural + 1,
            Some(game) if game.pieces.max > 1 && style.stage == Stage::Free => {
                random.within(natural..=game.pieces.max)
            }
            Some(&Game { pieces, moves_a_piece, .. }) if pieces.max > 1 => {
                let leeway = random.within(0..=2 * (moves_a_piece - 1));
                pieces.nearest(pieces.min - 1 + length.saturating_add(leeway) / moves_a_piece)
            }
            // Terrain makes a lone block interesting, and what is collected multiplies the positions.
            None if !mechanics.has_any(COLLECTING) && random.chance(50) => {
                sizing::pieces(mechanics - TERRAIN, length, self.size.is_some(), style).min(2)
            }
            _ => natural,
        };
        let count = match self.pieces.filter(|_| goal.lesson.is_none()) {
            Some(pieces) => pieces.nearest(wanted.max(natural)),
            // With open edges most moves fall, so that few placings are ever reached.
            None if mechanics.has(OpenEdges) => wanted.max(natural),
            None => self.quick_count(wanted, length).max(natural),
        };
        count.min(self.most_pieces()).max(least)
    }

    /// As many of `wanted` pieces as are quickly searched and rated, in a level `length` moves long.
    fn quick_count(&self, wanted: u32, length: u32) -> u32 {
        let floor = self.size.map_or(0, Size::area);
        let is_quick = |&pieces: &u32| {
            let is_forward = placings(floor, pieces) > MOST_PLACINGS_FOR_A_LONG_TABLE;
            !(rating::is_slow_to_rate(floor, pieces) || is_forward && length > LONGEST_FORWARD)
        };
        (1..=wanted).rev().find(is_quick).unwrap_or(wanted)
    }

    /// The sketch, a drawn room with its outline, or an open board.
    fn bare_board(
        &self,
        goal: &Goal,
        mechanics: Mechanics,
        pieces: u32,
        length: u32,
        (look, style): (Look, &Style),
        random: &mut Random,
    ) -> Option<(Draft, Option<Outline>)> {
        if let Some(sketch) = &self.sketch {
            return Some((sketch.base.clone(), None));
        }
        if look.scenery == Scenery::Room {
            // Terrain gives a lone block the stops that it would otherwise need a maze for.
            let (outline, board) =
                self.draw_board(goal, mechanics, pieces.max(2), length, style, random)?;
            return Some((Draft::new(board), Some(outline)));
        }
        let area = match pieces {
            _ if goal.lesson.is_some() => lessons::MOST_FLOOR,
            1 if !mechanics.has_any(SINKS) => look.area[0] + look.area[1] * length.min(1_000),
            _ => sizing::floor(mechanics, pieces.max(2), length, random) * 100 / FLOOR_PERCENT,
        };
        let longest = if pieces == 1 { MAX_SIDE_ALONE } else { MAX_SIDE };
        let height = area.isqrt().clamp(SHORTEST_SIDE, longest);
        let suiting = Size::new((area / height).clamp(height, longest), height);
        let size = match self.size {
            Some(size) if goal.lesson.is_none() => size,
            Some(size) => Size::new(suiting.width.min(size.width), suiting.height.min(size.height)),
            None => suiting,
        };
        Some((Draft::new(size.open_board().ok()?), None))
    }

    /// Adds the pieces, the circuit, and plates that have yet to be put in their places.
    fn populate(
        &self,
        draft: &mut Draft,
        goal: &Goal,
        mechanics: Mechanics,
        (pieces, length): (u32, u32),
        style: &Style,
        random: &mut Random,
    ) -> Option<()> {
        let colors = self.palette(goal, mechanics, random);
        let boxes = u32::from(mechanics.has(Box));
        let has_helpers =
            self.game.is_some_and(|game| game.with.has(Hollow)) && self.plates.is_none();
        let most_others = if has_helpers { placement::natural_pieces(mechanics) } else { u32::MAX };
        let others = (pieces - boxes).min(most_others);
        placement::add_pieces(draft, mechanics, others as usize, &colors, random)?;
        for number in others..pieces {
            let is_box = number - others < boxes;
            let kind = if is_box { BlockKind::Lightweight } else { BlockKind::Hollow };
            let mut piece = Piece::single(bare_cell(draft, random)?, kind);
            piece.passive = is_box;
            draft.pieces.push(piece);
        }
        for (piece, &start) in draft.pieces.iter_mut().zip(self.drawn_starts()) {
            piece.move_to(start);
        }
        if mechanics.has_any(SINKS) {
            let spread = wiring::Spread::suiting(goal, mechanics, length, self.parts, random);
            draft.circuit = wiring::grow(mechanics, spread, &draft.board, random)?;
        }

        let drawn = self.sketch.as_ref().map_or(0, |sketch| sketch.plates.len() as u32);
        let needs_plate = drawn > 0 || mechanics.has_any(WILDCARDS | Exit | Colors);
        let plates = match self.plates {
            Some(plates) => Span::new(plates.min.max(needs_plate.into()).max(drawn), plates.max),
            None if drawn > 0 && !mechanics.has_any(WILDCARDS | Colors) => Span::from(drawn),
            None if drawn > 0 => Span::from(drawn..),
            None if mechanics.has_any(COLLECTING) && !needs_plate => Span::from(0),
            None if self.game.is_some() && !mechanics.has_any(WILDCARDS) => Span::from(1),
            None => Span::from(u32::from(needs_plate)..),
        };
        placement::add_plates(draft, mechanics, plates, style, &colors, random)
    }

    /// Puts a plate on a new cell that its place allows, as an exit if the level has those.
    pub(super) fn place_plate(
        &self,
        draft: &mut Draft,
        plate: usize,
        plan: &Plan,
        random: &mut Random,
    ) -> Option<()> {
        let (from, sketch) = (draft.plates[plate].at, self.sketch.as_ref());
        let place = if plate == 0 { plan.look.plate } else { Place::Anywhere };
        let suits = |&at: &Cell| place.allows(draft, at) && (at == from || is_bare(draft, at));
        let to = match sketch.and_then(|sketch| sketch.plates.get(plate)) {
            Some(&drawn) => drawn,
            None if place == Place::Anywhere => bare_cell(draft, random)?,
            None if place == Place::FenceCorner => {
                random.choose(draft.fences.iter().map(|fence| fence.at).filter(suits))?
            }
            None => random.choose(draft.board.floor().filter(suits))?,
        };
        draft.plates[plate].at = to;
        if plan.mechanics.has(Exit) {
            draft.set_tile(from, sketch.map_or(Tile::Ice, |sketch| sketch.base.tile(from)));
            draft.set_tile(to, Tile::Rough);
        }
        Some(())
    }

    fn terrain_table_work(&self, draft: &Draft, length: u32) -> Option<u64> {
        let placings = placings(draft.board.floor_count() as u32, draft.pieces.len() as u32);
        // With open edges most moves fall, so that few placings are ever reached.
        let is_large = placings > MOST_PLACINGS_FOR_A_TABLE && !draft.open_edges;
        let work = (u64::from(length).saturating_pow(2).saturating_mul(TABLE_WORK_A_SQUARE_MOVE))
            .max(placings.saturating_mul(TABLE_WORK_A_PLACING))
            .max(TABLE_WORK);
        // Only a table shows dead ends, and a position must fit a word to be in one.
        let is_long = length > LONGEST_FORWARD && placings <= MOST_PLACINGS_FOR_A_LONG_TABLE;
        let needs_no_table = self.allow_dead_ends
            && !is_long
            && (is_large || self.is_oversize() && draft.pieces.len() > 1);
        (!needs_no_table).then_some(work)
    }
}
