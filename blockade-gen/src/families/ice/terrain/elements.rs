//! Adding and removing the things that terrain is made of: tiles, fences, portals and gems.
//!
//! Each kind is named by its mechanic. Tiles come from [`Tile::ALL`], so a new one needs nothing here.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Draft, Fence, Tile};

use super::{Plan, is_bare};
use crate::families::ice::Ice;
use crate::families::ice::games::Scenery;
use crate::families::ice::mechanics::{self, SINKS};
use crate::families::ice::outline::any_cell;
use crate::model::family::Goal;
use crate::model::{Mechanic, Mechanics, Random};

/// The cells that are tried for one new element.
const TRIES: usize = 30;
/// How often a new tile goes beside one of its kind, so that they come in patches.
const PATCH_PERCENT: u32 = 45;
/// Two ends of a portal that are nearer than this hardly take a block anywhere.
const LEAST_JUMP: u32 = 3;

/// A level has one more of an element for this many moves. Gems that are the whole goal come thicker.
const MOVES_AN_ELEMENT: u32 = 8;
const MOVES_A_GEM: u32 = 4;
const MOVES_A_PORTAL: u32 = 16;
/// Each gem doubles the positions.
const MOST_GEMS: u32 = 7;
/// After this many setbacks the quotas are halved, and again after as many more.
const SETBACKS_A_HALVING: u32 = 15;

/// The fewest of each element that make `mechanics` a feature of a level `length` moves long.
pub fn quotas(
    goal: &Goal,
    mechanics: Mechanics,
    scenery: Scenery,
    length: u32,
) -> Vec<(Mechanic, usize)> {
    let is_element = |&kind: &Mechanic| match kind {
        Mechanic::Fence => scenery != Scenery::FenceCorners,
        _ => matches!(kind, Mechanic::Portal | Mechanic::Gem) || tiles(kind).next().is_some(),
    };
    let kinds = mechanics.iter().filter(is_element);
    // They share the moves with each other, and with a circuit.
    let sharers = kinds.clone().count() as u32 + u32::from(mechanics.has_any(SINKS));
    let quota = |kind| {
        let more = match kind {
            Mechanic::Gem if !mechanics.has_any(SINKS) => (length / MOVES_A_GEM).min(MOST_GEMS - 1),
            Mechanic::Portal => length / MOVES_A_PORTAL,
            _ => length / MOVES_AN_ELEMENT / sharers,
        };
        (kind, 1 + more.unbounded_shr(goal.setbacks / SETBACKS_A_HALVING) as usize)
    };
    kinds.map(quota).collect()
}

/// The tiles that a mechanic stands for: one, the four arrows, or none.
fn tiles(kind: Mechanic) -> impl Iterator<Item = Tile> + Clone {
    Tile::ALL.iter().copied().filter(move |&tile| mechanics::is_tile_of(tile, kind))
}

/// The cells that have a tile of this kind, exits aside.
fn cells(draft: &Draft, kind: Mechanic) -> impl Iterator<Item = Cell> + Clone {
    let is_own = move |&(at, tile): &_| mechanics::is_tile_of(tile, kind) && !draft.is_exit(at);
    draft.terrain().filter(is_own).map(|(at, _)| at)
}

pub fn count(draft: &Draft, kind: Mechanic) -> usize {
    match kind {
        Mechanic::Fence => draft.fences.len(),
        Mechanic::Portal => draft.portals.len(),
        Mechanic::Gem => draft.gems.len(),
        _ => cells(draft, kind).count(),
    }
}

/// Takes away one element of this kind.
pub fn remove(draft: &mut Draft, kind: Mechanic, random: &mut Random) -> Option<()> {
    let number = random.choose(0..count(draft, kind))?;
    match kind {
        Mechanic::Fence => _ = draft.fences.remove(number),
        Mechanic::Portal => _ = draft.portals.remove(number),
        Mechanic::Gem => _ = draft.gems.remove(number),
        _ => {
            let at = cells(draft, kind).nth(number)?;
            draft.set_tile(at, Tile::Ice);
        }
    }
    Some(())
}

/// A random cell of plain ice with nothing on it.
pub fn bare_cell(draft: &Draft, random: &mut Random) -> Option<Cell> {
    (0..TRIES).map(|_| any_cell(&draft.board, random)).find(|&cell| is_bare(draft, cell))
}

impl Ice {
    /// Adds elements until `draft` has its quota of each kind.
    pub(super) fn fill_quotas(
        &self,
        draft: &mut Draft,
        plan: &Plan,
        random: &mut Random,
    ) -> Option<()> {
        for &(kind, quota) in &plan.quotas {
            for _ in count(draft, kind)..quota {
                self.add_element(draft, kind, plan, random)?;
            }
        }
        Some(())
    }

    pub(super) fn add_element(
        &self,
        draft: &mut Draft,
        kind: Mechanic,
        plan: &Plan,
        random: &mut Random,
    ) -> Option<()> {
        (0..TRIES).find_map(|_| {
            let (at, side) = (bare_cell(draft, random)?, Dir::ALL[random.below(4)]);
            match kind {
                Mechanic::Gem => draft.gems.push(at),
                Mechanic::Portal => {
                    let other =
                        bare_cell(draft, random).filter(|it| it.distance(at) >= LEAST_JUMP)?;
                    draft.portals.push([at, other]);
                }
                Mechanic::Fence => {
                    (draft.tile(at.step(side)) != Tile::Wall && !draft.has_fence(at, side))
                        .then_some(())?;
                    draft.fences.push(Fence { at, side });
                }
                _ => return self.add_tile(draft, kind, (at, side), plan, random),
            }
            Some(())
        })
    }

    /// Puts a tile of this kind at `at`, or on that `side` of another.
    fn add_tile(
        &self,
        draft: &mut Draft,
        kind: Mechanic,
        (mut at, side): (Cell, Dir),
        plan: &Plan,
        random: &mut Random,
    ) -> Option<()> {
        let tile = random.choose(tiles(kind))?;
        // Arrows do not make patches, and one that points at a wall would only be a stop.
        if let Tile::Arrow(dir) = tile {
            draft.board.is_floor(at.step(dir)).then_some(())?;
        } else if random.chance(PATCH_PERCENT) {
            at = random.choose(cells(draft, kind))?.step(side);
        } else if !tile.is_floor() && plan.look.scenery == Scenery::Corridors {
            at = at.step(side);
        }
        // A hole in a corridor would cut it in two, so there holes take the place of walls.
        let is_free = match plan.look.scenery {
            Scenery::Corridors if !tile.is_floor() => draft.tile(at) == Tile::Wall,
            _ => is_bare(draft, at),
        };
        (is_free && draft.board.contains(at) && self.may_have(at, tile))
            .then(|| draft.set_tile(at, tile))
    }
}
