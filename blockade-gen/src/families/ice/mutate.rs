//! The optimiser's mutations, in which board and circuit evolve together.

use blockade_engine::ice::{Draft, Level};

use super::change::{
    move_fixture, move_piece, move_pieces_off_walls, move_wall, recolor, retune, toggle_wall,
};
use super::propose::Candidate;
use super::{Ice, canonical, circuit_filter, mechanics, rewire, wiring};
use crate::model::family::Goal;
use crate::model::{Mechanic, Random};

#[derive(Clone, Copy)]
enum Change {
    ToggleWall,
    MoveWall,
    MovePiece,
    MoveFixture,
    Recolor,
    Retune,
    SwapGate,
    Rewire,
}

impl Ice {
    pub(super) fn mutate_candidate(
        &self,
        from: &Candidate,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<Candidate> {
        let Candidate { level, outline, mechanics, .. } = from;
        let when = |applies: bool, weight: u32| if applies { weight } else { 0 };
        let (walls, parts) = (self.board.is_none(), level.circuit.parts.len() as u32);
        let tunable = level.circuit.parts.iter().any(|it| it.kind.is_memory())
            || mechanics.has(Mechanic::Oscillator);
        let change = random.weighted(&[
            (when(walls, 30), Change::ToggleWall),
            (when(walls, 15), Change::MoveWall),
            (when(from.start_matters, 3), Change::MovePiece),
            (6 + 8 * level.fixtures().count() as u32, Change::MoveFixture),
            (when(mechanics.has(Mechanic::Colors), 4), Change::Recolor),
            (when(tunable, 5), Change::Retune),
            (when(parts > 2 && !goal.extras.is_empty(), 2), Change::SwapGate),
            (when(parts > 3, 2), Change::Rewire),
        ])?;

        let mut draft = Draft::clone(level);
        match change {
            Change::ToggleWall => toggle_wall(&mut draft, outline, random)?,
            Change::MoveWall => move_wall(&mut draft, outline, random)?,
            Change::MovePiece => move_piece(&mut draft, true, random).map(drop)?,
            Change::MoveFixture => move_fixture(&mut draft, random).map(drop)?,
            Change::Recolor => recolor(&mut draft, mechanics.has(Mechanic::WildcardPlate), random)?,
            Change::Retune => retune(&mut draft, random).map(drop)?,
            Change::SwapGate | Change::Rewire => {
                let (kinds, links) = match change {
                    Change::SwapGate => {
                        rewire::swap_a_gate(level, goal.with | goal.extras, random)?
                    }
                    _ => rewire::rewire(level, random)?,
                };
                draft.circuit = wiring::named(&kinds, links);
            }
        }
        move_pieces_off_walls(&mut draft, random)?;

        let changed = Level::new(draft).ok()?;
        let now = mechanics::of(&changed);
        let acceptable = match change {
            Change::SwapGate => {
                now.len() >= mechanics.len()
                    && now.has_all(goal.with)
                    && circuit_filter::passes(&changed)
            }
            Change::Rewire
                if canonical::circuit_shape(&changed) == canonical::circuit_shape(level) =>
            {
                false
            }
            Change::Rewire => {
                now.has_all(*mechanics)
                    && (goal.with | goal.extras).has_all(now)
                    && circuit_filter::passes(&changed)
            }
            Change::Retune => circuit_filter::passes(&changed),
            _ => now == *mechanics,
        };
        acceptable.then(|| Candidate {
            level: changed,
            mechanics: now,
            idle: from.idle.clone(),
            ..*from
        })
    }
}
