//! The mechanics, pieces and colours that a fresh candidate is to have.

use blockade_engine::ice::Color;

use super::mechanics::{LOGIC, SINKS};
use super::style::{Stage, Style};
use super::{Ice, lessons, placement, sizing, wiring};
use crate::model::Mechanic::{And, Cluster, Colors, Hollow, Victory, Xor};
use crate::model::family::Goal;
use crate::model::{Mechanics, Random};

/// A level takes one more extra mechanic for this many moves, up to the most.
const MOVES_AN_EXTRA: u32 = 8;
const MOST_EXTRAS: u32 = 3;
/// Extras stop at this many mechanics in all, beyond which a level is a jumble.
const MOST_MECHANICS: usize = 4;
/// They also stop at this many gates and memories, which is as much as one sentence holds.
const MOST_LOGIC: usize = 2;
/// A level this long is worth a third piece even beside logic.
const LONG: u32 = 24;
/// How often an extra deepens the circuit that a level has already.
const DEEPER_PERCENT: u32 = 60;
/// How often a level with one mechanic at most is given several colours, if it may have them.
const COLORS_PERCENT: u32 = 20;

impl Ice {
    /// The goal's mechanics and some of its extras: more of them, and so deeper circuits, for longer
    /// levels.
    pub(super) fn choose_mechanics(
        &self,
        goal: &Goal,
        length: u32,
        random: &mut Random,
    ) -> Mechanics {
        let add = |mechanics: Mechanics, extra| {
            let richer = self.with_needs(mechanics | extra, goal.with | goal.extras).ok();
            // A third piece beside logic is as dear as one on a large board.
            let is_quick = |&it: &Mechanics| {
                let most = if it.has_any(LOGIC) && length < LONG { 2 } else { self.quick_pieces() };
                placement::natural_pieces(it) <= most && it.len() <= MOST_MECHANICS
            };
            richer.filter(is_quick).unwrap_or(mechanics)
        };
        let mut mechanics = goal.with;
        let most = (length.saturating_sub(2) / MOVES_AN_EXTRA).min(MOST_EXTRAS);
        // A crowd is dear enough to search with the mechanics whose turn it is.
        let is_crowded = self.pieces.is_some_and(|it| it.min as usize >= placement::CROWD);
        for _ in 0..if is_crowded { 0 } else { random.within(most / 2..=most) } {
            let pool = match (mechanics & LOGIC).len() {
                MOST_LOGIC.. => goal.extras - LOGIC,
                _ if mechanics.has_any(SINKS) && random.chance(DEEPER_PERCENT) => {
                    goal.extras & LOGIC
                }
                _ => goal.extras,
            };
            if let Some(extra) = random.choose((pool - mechanics).iter()) {
                mechanics = add(mechanics, extra);
            }
        }
        // Parts that are asked for are better spent on logic than on ever more doors.
        for _ in wiring::least_parts(mechanics) + 1..self.parts.map_or(0, |parts| parts.min) {
            if let Some(extra) = random.choose(((goal.extras & LOGIC) - mechanics).iter()) {
                mechanics = add(mechanics, extra);
            }
        }
        if goal.extras.has(Colors) && mechanics.len() <= 1 && random.chance(COLORS_PERCENT) {
            mechanics = add(mechanics, Colors);
        }
        mechanics
    }

    /// As many pieces as the options, the lesson or the length call for, and the mechanics need.
    pub(super) fn piece_count(
        &self,
        goal: &Goal,
        mechanics: Mechanics,
        length: u32,
        style: &Style,
        random: &mut Random,
    ) -> u32 {
        let (least, most) = (self.least_pieces(mechanics), self.most_pieces());
        if let Some(pieces) = self.pieces {
            // Of a wide range take the low end: each piece costs about tenfold.
            let asked =
                pieces.min.min(if goal.lesson.is_some() { lessons::MOST_PIECES } else { most });
            let least = asked.max(least);
            return random.within(least..=most.min(least.max(2) + 1)).min(most);
        }
        let count = match goal.lesson {
            // Should the plainest lesson not be found, one with a helper may be.
            Some(lesson) => {
                lessons::pieces(lesson) + u32::from(style.stage >= Stage::Tidy && random.chance(50))
            }
            None => sizing::pieces(mechanics, length, self.size.is_some(), style)
                .min(self.quick_pieces()),
        };
        // A hollow block is as often part of the cluster as a piece of its own.
        let needed = placement::natural_pieces(mechanics)
            - u32::from(mechanics.has(Cluster) && mechanics.has(Hollow) && random.chance(50));
        // Two switches at once, or a switch and a plate, take two blocks that power them.
        let both =
            [And, Xor, Victory].iter().any(|&it| mechanics.has(it)) && mechanics.has_any(LOGIC);
        let both = both && !mechanics.has(Colors) && random.chance(50);
        count.max(needed + u32::from(both)).max(least).min(most)
    }

    /// One colour, or for that mechanic two or three.
    pub(super) fn palette(
        &self,
        goal: &Goal,
        mechanics: Mechanics,
        random: &mut Random,
    ) -> Vec<Color> {
        let mut colors = self.colors.clone();
        // The plain game keeps to the first colour, as does a game that may not have the others.
        let may_vary = self.varies_color && goal.extras.has(Colors) && !mechanics.is_empty();
        if mechanics.has(Colors) || may_vary {
            random.shuffle(&mut colors);
        }
        colors.truncate(if mechanics.has(Colors) { 2 + random.below(2) } else { 1 });
        colors
    }
}
