//! What a level is to look like, settled before its climb and kept through it.
//!
//! Left to chance, the looks that are easiest to find would crowd out the rest. So each slot is
//! *dealt* its style, and holds to it through many fresh starts. It gives ground a step at a time,
//! so that a style never makes a goal unreachable.

use super::mechanics::SINKS;
use crate::model::Shape::{self, *};
use crate::model::family::Goal;
use crate::model::{Random, Size};

/// How much of its style a climb still insists on. Each stage gives up more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// All that the slot was dealt.
    Dealt,
    /// Its symmetry, its kind of plate and whether it has inner walls, but not its very shape or
    /// its number of pieces.
    AnyShape,
    /// Some style or other, drawn afresh for each candidate.
    AnyStyle,
    /// Tidy walls of no particular shape, and a start with one flaw at most.
    Tidy,
    /// Only what the options ask for and the generator guarantees.
    Free,
}

/// The setbacks until which the first two stages last. They buy only evenness across a pack, so they
/// are shorter where a fresh start is dear, and where the effort asks for speed.
const DEALT_UNTIL: [u32; 2] = [5, 16];
const DEALT_UNTIL_WITH_CIRCUIT: [u32; 2] = [3, 8];
const DEALT_UNTIL_IN_A_HURRY: [u32; 2] = [1, 3];
/// The same for the next two, which few climbs outlast.
const STYLED_UNTIL: u32 = 40;
const TIDY_UNTIL: u32 = 100;
/// A board with no more cells than this has no room for a style.
const TINY_AREA: u32 = 12;

impl Stage {
    /// The stage of a climb toward `goal`, on boards of `size` if that is given.
    pub fn of(goal: &Goal, size: Option<Size>) -> Self {
        let [dealt, any_shape] = match (goal.effort, size) {
            (_, Some(size)) if size.area() <= TINY_AREA => return Self::Free,
            // A size that cannot suit itself to the style makes that dearer still.
            (1, Some(_)) => [0, 0],
            (1, None) => DEALT_UNTIL_IN_A_HURRY,
            _ if goal.with.has_any(SINKS) => DEALT_UNTIL_WITH_CIRCUIT,
            _ => DEALT_UNTIL,
        };
        let ends = [
            (dealt, Self::Dealt),
            (any_shape, Self::AnyShape),
            (STYLED_UNTIL, Self::AnyStyle),
            (TIDY_UNTIL, Self::Tidy),
        ];
        ends.into_iter().find(|&(end, _)| goal.setbacks < end).map_or(Self::Free, |it| it.1)
    }

    /// The most cells that the climb may change in the drawing of a level `length` moves long.
    pub fn most_changes(self, length: u32) -> u32 {
        /// A longer level needs more stops, and so more changes.
        const MOVES_A_CHANGE: u32 = 6;
        let for_length = length / MOVES_A_CHANGE;
        match self {
            Self::Dealt => 1 + for_length,
            Self::AnyShape => 2 + for_length,
            Self::AnyStyle => 3 + for_length,
            Self::Tidy | Self::Free => u32::MAX,
        }
    }

    /// The flaws that a start of so many `pieces` may have. Past three they crowd the rim.
    pub fn flaws_allowed(self, pieces: usize) -> u32 {
        let for_crowding = pieces.saturating_sub(3) as u32;
        match self {
            Self::Dealt | Self::AnyShape | Self::AnyStyle => for_crowding,
            Self::Tidy => for_crowding + 1,
            Self::Free => u32::MAX,
        }
    }
}

/// The share in a hundred of each shape among symmetric boards, and among the others. They are set
/// so that packs measure as the original game's hand-made levels do.
const SHAPES: [(Shape, u32, u32); 8] = [
    (Room, 16, 22),
    (Rounded, 16, 15),
    (Diamond, 10, 5),
    (Pillars, 13, 10),
    (Rooms, 13, 15),
    (Track, 8, 15),
    (Emblem, 24, 0),
    (Irregular, 0, 18),
];
/// The boards in a hundred that are symmetric, plates included.
const SYMMETRIC_PERCENT: u32 = 52;
/// The levels in a hundred whose plates lie in the open, where only another block can stop one.
const OPEN_PLATES_PERCENT: u32 = 42;

/// The look of one candidate.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub stage: Stage,
    pub shape: Shape,
    /// Whether walls and plates keep a symmetry. If not, the walls have none.
    pub symmetric: bool,
    /// Whether the plates have floor on all four sides. If not, they lie against walls.
    pub open_plates: bool,
    /// From few pieces at 0 to many at 99.
    pub pieces_percent: u32,
}

impl Style {
    /// A style for the next candidate, with one of `shapes` unless that is empty.
    pub fn choose(
        goal: &Goal,
        stage: Stage,
        shapes: &[Shape],
        has_circuit: bool,
        random: &mut Random,
    ) -> Option<Self> {
        let mut percent = |stride, until| match stage <= until {
            true => deal(goal.turn, stride),
            false => random.within(0..=99),
        };
        // Every slope of a diamond is a stop, which leaves a door hardly anything to decide.
        let is_barred = |shape| shape == Diamond && has_circuit;
        let weights = |symmetric| {
            SHAPES.map(|(shape, with, without)| {
                let weight = if symmetric { with } else { without };
                (
                    if shapes.is_empty() && !is_barred(shape) || shapes.contains(&shape) {
                        weight
                    } else {
                        0
                    },
                    shape,
                )
            })
        };
        let symmetric = percent(GOLDEN, Stage::AnyShape) < SYMMETRIC_PERCENT;
        // An emblem is always symmetric, and an irregular board never.
        let symmetric = symmetric == weights(symmetric).iter().any(|&(weight, _)| weight > 0);
        let mut weights = weights(symmetric);
        if stage == Stage::AnyShape {
            // Inner walls make long levels easier to find, and would take over if they could.
            let has_inner_walls = |shape| matches!(shape, Pillars | Track);
            let dealt = has_inner_walls(at_percent(&weights, deal(goal.turn, ROOT_2))?);
            weights.iter_mut().filter(|it| has_inner_walls(it.1) != dealt).for_each(|it| it.0 = 0);
        }
        let shape = at_percent(&weights, percent(ROOT_2, Stage::Dealt))?;
        Some(Self {
            stage,
            shape,
            symmetric,
            open_plates: percent(ROOT_3, Stage::AnyShape) < OPEN_PLATES_PERCENT,
            pieces_percent: percent(ROOT_7, Stage::Dealt),
        })
    }
}

// The fractional parts of four unrelated irrational numbers, in 32 bits.
const GOLDEN: u32 = 0x9e37_79b9;
const ROOT_2: u32 = 0x6a09_e667;
const ROOT_3: u32 = 0xbb67_ae85;
const ROOT_7: u32 = 0xa54f_f53a;

/// A number from 0 to 99 that spreads evenly over any run of turns, as random ones do not. It goes
/// round a circle by an irrational share of it each turn: by 0.618 gives 0, 61, 23, 85, 47, 9.
fn deal(turn: u32, stride: u32) -> u32 {
    ((u64::from(turn.wrapping_mul(stride)) * 100) >> 32) as u32
}

/// The item that lies `percent` of the way through `items`, where each takes up its weight.
pub fn at_percent<T: Copy>(items: &[(u32, T)], percent: u32) -> Option<T> {
    let place = items.iter().map(|item| item.0).sum::<u32>() * percent / 100;
    let mut passed = 0;
    let is_there = |item: &&(u32, T)| {
        passed += item.0;
        passed > place
    };
    items.iter().find(is_there).map(|item| item.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_run_of_turns_is_dealt_its_share() {
        for stride in [GOLDEN, ROOT_2, ROOT_3, ROOT_7] {
            for first in [0, 977, u32::MAX - 50] {
                let turns = (0..100).map(|turn| first.wrapping_add(turn));
                let low = turns.filter(|&turn| deal(turn, stride) < 30).count();
                assert!((27..=33).contains(&low), "{low}");
            }
        }
    }
}
