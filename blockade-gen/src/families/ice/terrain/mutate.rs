//! The optimiser's mutations of a level with terrain.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Draft, KnockOut, Tile};

use super::Candidate;
use super::elements::{self, bare_cell};
use crate::families::ice::change::{move_part, move_piece, move_pieces_off_walls, recolor, retune};
use crate::families::ice::games::{Place, Scenery};
use crate::families::ice::mechanics::{self, MEMORY};
use crate::families::ice::{Ice, placement};
use crate::model::family::Goal;
use crate::model::{Mechanic, Random};

/// A level may come to have this many more of an element than twice its quota.
const SPARE_ELEMENTS: usize = 1;
/// How often a portal changes at one end only.
const ONE_END_PERCENT: u32 = 50;

#[derive(Clone, Copy)]
enum Change {
    Scenery,
    AddElement,
    /// Where that leaves too few, another is added, and so it moves.
    RemoveElement,
    /// Removes or moves something that was found idle.
    MendIdle,
    MovePlate,
    MovePart,
    MovePiece,
    /// Takes back a slide, so that the level begins a move earlier.
    TakeBack,
    Recolor,
    Retune,
}

/// How likely each change is, by how many different ones of its kind there are to try.
fn changes(Candidate { level, plan, idle }: &Candidate) -> [(u32, Change); 10] {
    let when = |applies: bool, weight: u32| if applies { weight } else { 0 };
    let kinds = plan.quotas.len() as u32;
    let parts = level.circuit.parts.iter().filter(|part| part.kind.cell().is_some()).count() as u32;
    let scenery = match plan.look.scenery {
        Scenery::Nothing => 0,
        Scenery::FenceCorners => 8,
        Scenery::Room | Scenery::Rocks(_) | Scenery::Corridors => 40,
    };
    // A table tries every start of a lone piece, and those that several pieces can get to.
    let has_helpers = level.pieces.len() > 1;
    let start_matters = plan.table_work.is_none() || level.paint || has_helpers && level.open_edges;
    [
        (scenery, Change::Scenery),
        (10 * kinds, Change::AddElement),
        (15 * kinds, Change::RemoveElement),
        (when(!idle.is_empty(), 30), Change::MendIdle),
        (when(plan.look.plate != Place::Middle, 6 * level.plates.len() as u32), Change::MovePlate),
        (20 * parts, Change::MovePart),
        (
            if start_matters { 15 } else { when(has_helpers || level.pieces[0].is_cluster(), 8) },
            Change::MovePiece,
        ),
        (when(start_matters && has_helpers, 30), Change::TakeBack),
        (when(plan.mechanics.has(Mechanic::Colors), 4), Change::Recolor),
        (when(plan.mechanics.has_any(MEMORY | Mechanic::Oscillator), 5), Change::Retune),
    ]
}

impl Ice {
    pub(in crate::families::ice) fn mutate_terrain(
        &self,
        from: &Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Candidate> {
        let Candidate { level, plan, idle } = from;
        let (change, mut draft) = (random.weighted(&changes(from))?, Draft::clone(level));
        match change {
            Change::Scenery => self.change_scenery(&mut draft, plan, random)?,
            Change::AddElement => {
                let &(kind, quota) = random.pick(&plan.quotas)?;
                (elements::count(&draft, kind) < 2 * quota + SPARE_ELEMENTS).then_some(())?;
                self.add_element(&mut draft, kind, plan, random)?;
            }
            Change::RemoveElement => match random.pick(&plan.quotas)?.0 {
                Mechanic::Portal if random.chance(ONE_END_PERCENT) => {
                    let (to, end) =
                        (bare_cell(&draft, random)?, random.below(2 * draft.portals.len()));
                    *draft.portals.as_flattened_mut().get_mut(end)? = to;
                }
                kind => elements::remove(&mut draft, kind, random)?,
            },
            Change::MendIdle => match *random.pick(idle)? {
                KnockOut::Remove(piece) | KnockOut::Hollow(piece) => {
                    let to = bare_cell(&draft, random)?;
                    draft.pieces[piece].move_to(to);
                }
                removal @ (KnockOut::MakeIce(_)
                | KnockOut::RemovePortals(_)
                | KnockOut::RemoveGem(_)
                | KnockOut::RemoveFence(_)) => draft = level.draft_after(removal)?,
                _ => return None,
            },
            Change::MovePlate => {
                self.place_plate(&mut draft, random.below(level.plates.len()), plan, random)?;
            }
            Change::MovePart => move_part(&mut draft, random)?,
            Change::MovePiece => move_piece(&mut draft, true, random).map(drop)?,
            Change::TakeBack => take_back(&mut draft, random)?,
            Change::Recolor => {
                recolor(&mut draft, plan.mechanics.has(Mechanic::WildcardPlate), random)?;
            }
            Change::Retune => retune(&mut draft, random).map(drop)?,
        }
        self.fill_quotas(&mut draft, plan, random)?;
        move_pieces_off_walls(&mut draft, random)?;

        let changed = self.sound_level(draft)?;
        let is_acceptable = match change {
            Change::Recolor => mechanics::of(&changed) == mechanics::of(level),
            Change::Retune => self.has_good_circuit(&changed, goal, &plan.style),
            _ => true,
        };
        is_acceptable.then(|| Candidate { level: changed, plan: plan.clone(), idle: idle.clone() })
    }
}

/// Moves a piece that rests against something back along the way that it might have come. Arrows,
/// doors and the like can make that wrong, which the search then finds out.
fn take_back(draft: &mut Draft, random: &mut Random) -> Option<()> {
    let free = placement::without_blocks(draft);
    let mut starts = Vec::new();
    for (number, piece) in draft.pieces.iter().enumerate().filter(|(_, piece)| !piece.passive) {
        let goes_on = |at: Cell, dir| free.is_floor(at.step(dir)) && !draft.has_fence(at, dir);
        for dir in Dir::ALL {
            let (mut at, ahead) = (piece.anchor(), piece.anchor().step(dir));
            let falls = draft.tile(ahead) == Tile::Pit && !draft.has_fence(at, dir);
            let rests = !goes_on(at, dir) && !falls;
            while rests && goes_on(at, dir.opposite()) {
                at = at.step(dir.opposite());
                starts.push((number, at));
            }
        }
    }
    let &(piece, start) = random.pick(&starts)?;
    draft.pieces[piece].move_to(start);
    Some(())
}
