//! The optimiser's mutations, in which board and circuit evolve together and the style stays.

use blockade_engine::ice::{Draft, Level};

use super::change::{move_part, move_piece, move_pieces_off_walls, recolor, retune};
use super::placement::without_fixtures;
use super::propose::Candidate;
use super::{Ice, canonical, mechanics, plates, rewire, wiring};
use crate::model::family::Goal;
use crate::model::{Mechanic, Random};

#[derive(Clone, Copy)]
enum Change {
    Walls,
    MovePlate,
    MovePart,
    MovePiece,
    Recolor,
    Retune,
    SwapGate,
    Rewire,
}

impl Ice {
    /// How likely each change is, by how many different ones of its kind there are to try. The
    /// search picks the start anyway, so moving a piece only opens other positions to it.
    fn changes(&self, from: &Candidate, goal: &Goal) -> [(u32, Change); 8] {
        let Candidate { level, mechanics, .. } = from;
        let when = |applies: bool, weight: u32| if applies { weight } else { 0 };
        let (parts, plates) = (level.circuit.parts.len(), level.plates.len() as u32);
        let tunable = mechanics.has_any(mechanics::MEMORY | Mechanic::Oscillator);
        [
            (when(self.board.is_none(), 40), Change::Walls),
            (when(plates > 0, 6 + 6 * plates), Change::MovePlate),
            (20 * (level.fixtures().count() as u32 - plates), Change::MovePart),
            (
                when(level.pieces.len() > 1 || mechanics.has(Mechanic::Cluster), 3),
                Change::MovePiece,
            ),
            (when(mechanics.has(Mechanic::Colors), 4), Change::Recolor),
            (when(tunable, 5), Change::Retune),
            (when(parts > 2 && !goal.extras.is_empty(), 2), Change::SwapGate),
            (when(parts > 3, 2), Change::Rewire),
        ]
    }

    pub(super) fn mutate_candidate(
        &self,
        from: &Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Candidate> {
        let Candidate { level, style, outline, mechanics, .. } = from;
        let allowed = goal.with | goal.extras;
        let change = random.weighted(&self.changes(from, goal))?;
        let mut draft = Draft::clone(level);
        match change {
            Change::Walls => {
                draft.board = outline.changed(&level.board, &without_fixtures(level), random)?;
            }
            Change::MovePlate => {
                let cells = outline.images(random.pick(&level.plates)?.at);
                plates::place(&mut draft, |cell| cells.contains(&cell), outline, style, random)?;
                (draft.plates != level.plates).then_some(())?;
            }
            Change::MovePart => move_part(&mut draft, random)?,
            Change::MovePiece => move_piece(&mut draft, true, random).map(drop)?,
            Change::Recolor => recolor(&mut draft, mechanics.has(Mechanic::WildcardPlate), random)?,
            Change::Retune => retune(&mut draft, random).map(drop)?,
            Change::SwapGate | Change::Rewire => {
                let (kinds, links) = match change {
                    Change::SwapGate => rewire::swap_a_gate(level, allowed, random)?,
                    _ => rewire::rewire(level, random)?,
                };
                draft.circuit = wiring::named(&kinds, links);
            }
        }
        plates::suit(&draft, style).then_some(())?;
        move_pieces_off_walls(&mut draft, random)?;

        let changed = Level::new(draft).ok()?;
        let now = mechanics::of(&changed);
        let is_acceptable = match change {
            Change::SwapGate => now.len() >= mechanics.len() && now.has_all(goal.with),
            Change::Rewire => {
                now.has_all(*mechanics)
                    && allowed.has_all(now)
                    && canonical::circuit_shape(&changed) != canonical::circuit_shape(level)
            }
            _ => now == *mechanics,
        };
        let is_rewired = matches!(change, Change::SwapGate | Change::Rewire | Change::Retune);
        (is_acceptable && (!is_rewired || self.has_good_circuit(&changed, goal, style)))
            .then(|| Candidate { level: changed, mechanics: now, idle: from.idle.clone(), ..*from })
    }
}
