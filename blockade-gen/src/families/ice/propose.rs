//! Fresh candidates, with a board, pieces and mechanics that suit the length wanted.

use blockade_engine::ice::{Color, Draft, KnockOut, Level};

use super::mechanics::{self, LOGIC, SINKS};
use super::options::placings;
use super::outline::Outline;
use super::{Ice, circuit_filter, placement, wiring};
use crate::model::Mechanic::*;
use crate::model::family::Goal;
use crate::model::{Mechanics, Random, Size};

/// The work that a table may take unless the options force a larger one. It steers the climb to the
/// compact levels that people like, and keeps a step short.
const TABLE_WORK: u64 = 24_000;

/// An ice level in the making.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub(super) level: Level,
    pub(super) outline: Outline,
    pub(super) mechanics: Mechanics,
    /// Where in the goal's range it would like its optimum, in hundredths.
    pub(super) target_percent: u32,
    /// The work that its table may take.
    pub(super) table_work: u64,
    /// Whether the search covers only what the start reaches, so that moving a piece changes it.
    pub(super) start_matters: bool,
    /// The knock-outs that were last found idle, which are the quickest to fail again.
    pub(super) idle: Vec<KnockOut>,
}

impl Ice {
    pub(super) fn new_candidate(&self, goal: &Goal, random: &mut Random) -> Option<Candidate> {
        let moves = goal.moves.closed();
        let length = moves.min + (moves.max - moves.min).min(moves.min) / 4;
        let mechanics = self.choose_mechanics(goal, length, random);
        let pieces = self.piece_count(mechanics, length, goal.taught().is_some(), random);
        let (outline, board) = match self.board {
            Some(board) => (Outline::free(board), board),
            None => {
                let size =
                    self.size.unwrap_or_else(|| suitable_size(mechanics, pieces, length, random));
                // The more there is to search, the less floor: it keeps tables small and pieces busy.
                let crowded = pieces
                    + u32::from(mechanics.has_any(LOGIC) || mechanics.has(Cluster))
                    + u32::from(!mechanics.is_empty());
                let floor =
                    [80, 74, 68, 62, 46][crowded.clamp(1, 5) as usize - 1] + random.within(0..=10);
                Outline::draw(size, floor, if pieces == 1 && length > 8 { 0 } else { 50 }, random)?
            }
        };

        let colors = self.palette(mechanics, random);
        let mut draft = Draft::new(board);
        placement::add_pieces(&mut draft, mechanics, pieces as usize, &colors, random)?;
        if mechanics.has_any(SINKS) {
            let extra_percent =
                if goal.taught().is_some() { 0 } else { (2 * length).saturating_sub(12).min(50) };
            draft.circuit = wiring::grow(mechanics, extra_percent, &board, random)?;
        }
        placement::add_plates(&mut draft, mechanics, &colors, random)?;
        if draft.plates.len() > 1 {
            placement::scramble(&mut draft, random);
        }

        let level = Level::new(draft).ok()?;
        (mechanics::of(&level) == mechanics
            && (level.circuit.is_empty() || circuit_filter::passes(&level)))
        .then_some(())?;
        let forced =
            self.size.is_some_and(|it| it.area() > 49) || self.pieces.is_some_and(|it| it.min > 2);
        let roomy = placings(board.floor_count() as u32, pieces) * 4 * (1 + mechanics.len() as u64);
        Some(Candidate {
            start_matters: pieces > 1 || mechanics.has(Cluster),
            level,
            outline,
            mechanics,
            target_percent: random.within(0..=100),
            table_work: if forced {
                roomy.max(TABLE_WORK)
            } else {
                TABLE_WORK.max(u64::from(length) * 1000)
            },
            idle: Vec::new(),
        })
    }

    /// The goal's mechanics and some of its extras: more of them, and so deeper circuits, for longer
    /// levels.
    fn choose_mechanics(&self, goal: &Goal, length: u32, random: &mut Random) -> Mechanics {
        let mut mechanics = goal.with;
        let most = (length.saturating_sub(2) / 8).min(3);
        for _ in 0..random.within(most / 2..=most) {
            let deeper = mechanics.has_any(SINKS) && random.chance(70);
            let pool = if deeper { goal.extras & LOGIC } else { goal.extras } - mechanics;
            let Some(extra) = random.choose(pool.iter()) else { continue };
            let richer = self.with_needs(mechanics | extra, goal.with | goal.extras);
            mechanics = richer
                .ok()
                .filter(|&it| placement::natural_pieces(it) <= self.quick_pieces())
                .unwrap_or(mechanics);
        }
        mechanics
    }

    fn piece_count(
        &self,
        mechanics: Mechanics,
        length: u32,
        tiny: bool,
        random: &mut Random,
    ) -> u32 {
        let most = self.most_pieces();
        if let Some(pieces) = self.pieces {
            // Of a wide range take the low end: each piece costs about tenfold.
            let least = pieces.min.max(placement::least_pieces(mechanics));
            return random.within(least..=most.min(least.max(2) + 1)).min(most);
        }
        let weights = match length {
            _ if mechanics.has(And) || mechanics.has(Xor) => [0, 9, u32::from(length > 24)],
            _ if tiny => [1, 1, 0],
            _ if mechanics.has_any(SINKS) => [u32::from(length < 12), 4, u32::from(length > 24)],
            0..=2 => [1, 0, 0],
            3..=5 => [1, 1, 0],
            6..=9 => [1, 5, 1],
            10..=17 => [0, 3, 2],
            18..=28 => [0, 1, 2],
            _ => [0, 1, 6],
        };
        let count =
            random.weighted(&[(weights[0], 1), (weights[1], 2), (weights[2], 3)]).unwrap_or(2);
        let needed = placement::natural_pieces(mechanics)
            - u32::from(mechanics.has(Cluster) && mechanics.has(Hollow) && random.chance(50));
        // Two switches at once, or a switch and a plate, take two blocks that power them.
        let both =
            mechanics.has_any(Mechanics::of(&[And, Xor, Victory])) && mechanics.has_any(LOGIC);
        let both = both && !mechanics.has(Colors) && random.chance(50);
        count.min(self.quick_pieces()).max(needed + u32::from(both)).min(most)
    }

    /// The first colour, and for that mechanic one or two more.
    fn palette(&self, mechanics: Mechanics, random: &mut Random) -> Vec<Color> {
        let mut colors = self.colors.clone();
        if mechanics.has(Colors) {
            random.shuffle(&mut colors);
        }
        colors.truncate(if mechanics.has(Colors) { 2 + random.below(2) } else { 1 });
        colors
    }
}

/// The smallest boards on which levels this long are readily found.
fn suitable_size(mechanics: Mechanics, pieces: u32, length: u32, random: &mut Random) -> Size {
    // Width plus height.
    let sides = match pieces {
        1 if !mechanics.has_any(SINKS) => 7 + length * 3 / 4,
        1 => 8 + length / 3,
        2 => 8 + length / 4,
        3 => 9 + length / 7,
        _ => 9 + length / 12,
    };
    let roomier =
        u32::from(mechanics.has(Cluster)) + u32::from(length < 12 && mechanics.has_any(LOGIC));
    let sides = (sides + roomier + random.within(0..=1))
        .min([32, 24, 16, 14][pieces.clamp(1, 4) as usize - 1]);
    let width = (sides.div_ceil(2) + u32::from(sides > 8 && random.chance(25)))
        .min(if pieces > 2 { 8 } else { 16 });
    Size::new(width, sides - width)
}
