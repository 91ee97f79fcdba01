//! What terrain adds to the look of a move, for the simulated player.
//!
//! The figures are logarithms of odds, set beside the 1.5 that powering a plate is worth. Like that
//! one they are a model, and rest on no human data.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Fence, Level, Tile};
use blockade_engine::internal::{Key, Slide, Space};

/// For each listed gem that it takes: nearly as plain a gain as a plate.
const GEM: f32 = 1.2;
/// For each cell that it paints, so that long fresh strokes come first.
const PAINT: f32 = 0.4;
/// More gems or paint than this are no more tempting.
const MOST_TAKEN: f32 = 2.4;
/// For ending in the row or column of an exit, from where one slide seems to win.
const IN_LINE_WITH_EXIT: f32 = 0.5;
/// For ending on rough floor or against a fence: the stops that the board shows plainly.
const LANDMARK: f32 = 0.3;
/// For ending beside a pit or an open edge, which looks unsafe.
const BRINK: f32 = -0.3;
/// For breaking floor, which cannot be taken back.
const BREAKS: f32 = -0.5;
/// For pushing a box: like a switch, it makes something happen.
const PUSHES_BOX: f32 = 0.7;
/// For trying an arrow or a portal, out of curiosity.
const BENDS: f32 = 0.4;
/// The share of its other appeal that such a move keeps, as its end is hard to foresee.
const FORESEEN: f32 = 0.5;

/// The appeal of a `slide` from `at` to `next`, which on plain ice would be `plain`. The level is in
/// reading order.
pub fn appeal<const WORDS: usize>(
    level: &Level,
    space: &Space<WORDS>,
    (at, next): (&Key<WORDS>, &Key<WORDS>),
    Slide { from, to, dir }: Slide,
    plain: f32,
) -> f32 {
    let taken = (space.gems_left(at) - space.gems_left(next)) as f32;
    let mut exits = level.plates.iter().filter(|plate| level.tile(plate.at) == Tile::Rough);
    let habits = [
        (IN_LINE_WITH_EXIT, exits.any(|exit| exit.at.x == to.x || exit.at.y == to.y)),
        (LANDMARK, level.tile(to) == Tile::Rough || is_fenced(level, to, dir)),
        (BRINK, to.neighbors().into_iter().any(|cell| level.tile(cell) == Tile::Pit)),
        (BREAKS, space.broken_count(next) > space.broken_count(at)),
        (PUSHES_BOX, space.boxes_differ(at, next)),
    ];
    let appeal = plain
        + (taken * if level.paint { PAINT } else { GEM }).min(MOST_TAKEN)
        + habits.into_iter().map(|(weight, holds)| weight * f32::from(holds)).sum::<f32>();
    let is_straight = from != to && from.stepped(dir, from.distance(to) as u8) == to;
    if is_straight { appeal } else { FORESEEN * appeal + BENDS }
}

fn is_fenced(level: &Level, at: Cell, side: Dir) -> bool {
    level.fences.binary_search(&Fence { at, side }.normalized(&level.board)).is_ok()
}
