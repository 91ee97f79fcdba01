//! How many pieces and how much floor suit a level's length and mechanics.

use super::mechanics::{LOGIC, SINKS};
use super::options::placings;
use super::style::{Style, at_percent};
use crate::model::Mechanic::{And, Cluster, Lightweight, Oscillator, Xor};
use crate::model::{Mechanics, Random, Shape, Size};

/// The longest side on which three pieces or more are searched quickly, and that of any board.
const LONGEST_SIDE_WHEN_CROWDED: u32 = 8;
const LONGEST_SIDE: u32 = 16;
const SHORTEST_SIDE: u32 = 3;
/// With more mechanics than this, a third piece makes it hard for everything to matter.
const MOST_MECHANICS_FOR_THREE: usize = 2;
/// A large board with many pieces is given no more floor than has this many placings of them.
const MOST_PLACINGS: u64 = 30_000;
/// How often a board is taller than it is wide. Most screens are not.
const UPRIGHT_PERCENT: u32 = 25;

/// Whether a level needs more stops than a drawn shape has, as a long one does for a lone block.
pub fn is_maze(mechanics: Mechanics, pieces: u32, length: u32) -> bool {
    const LONGEST_DRAWN: u32 = 12;
    pieces == 1 && !mechanics.has_any(SINKS) && length > LONGEST_DRAWN
}

/// One, two or three pieces. Long levels need more, but each makes a search about ten times dearer,
/// which a circuit can afford only while the board is small or the level very long.
pub fn pieces(mechanics: Mechanics, length: u32, is_size_given: bool, style: &Style) -> u32 {
    let has_circuit = mechanics.has_any(SINKS);
    let one = u32::from(!mechanics.has(And) && !mechanics.has(Xor));
    let is_simple = mechanics.len() <= MOST_MECHANICS_FOR_THREE && !mechanics.has(Oscillator);
    let three = u32::from(is_simple && !is_size_given);
    // The odds of one piece, of two and of three.
    let [one, two, three] = match length {
        0..=11 if has_circuit => [4 * one, 3, 4 * three],
        12..=24 if has_circuit => [0, 3, 2 * three],
        _ if has_circuit => [0, 4, 1],
        10..=17 if mechanics.has(Cluster) => [0, 1, three],
        0..=2 => [1, 0, 0],
        3..=5 => [3, 3, 1],
        6..=9 => [2, 4, 4],
        10..=17 => [0, 2, 2 + three],
        18..=28 => [0, 1, 2],
        _ => [0, 1, 6],
    };
    // A plate in the open takes a second block to stop the first.
    let one = if style.open_plates && two > 0 { 0 } else { one };
    at_percent(&[(one, 1), (two, 2), (three, 3)], style.pieces_percent).unwrap_or(2)
}

/// The floor cells on which levels this long are readily found, as measured, and for variety up to
/// a third more or less.
pub fn floor(mechanics: Mechanics, pieces: u32, length: u32, random: &mut Random) -> u32 {
    let has_circuit = mechanics.has_any(SINKS);
    let cells = match pieces {
        1 if has_circuit => 12 + length,
        1 => 7 + length * 2 + length * length / 10,
        2 if has_circuit => 13 + length / 2,
        2 => 16 + length * 7 / 8,
        3 if has_circuit => 14 + length / 4,
        3 => 17 + length / 2,
        _ => 14 + length / 4,
    };
    // A cluster needs room to turn corners.
    let roomier = if mechanics.has(Cluster) { cells / 5 } else { 0 };
    (cells + roomier) * random.within(70..=135) / 100
}

/// The floor cells to aim at on a board whose size is given. The more there is to search, the
/// fewer: it keeps tables small and pieces busy.
pub fn floor_of(
    size: Size,
    mechanics: Mechanics,
    pieces: u32,
    length: u32,
    random: &mut Random,
) -> u32 {
    const PERCENT_BY_LOAD: [u32; 6] = [80, 74, 68, 62, 46, 34];
    /// A longer level needs the room, however dear that is.
    const LONGEST_CRAMPED: u32 = 18;
    let load = pieces
        + u32::from(mechanics.has_any(LOGIC) || mechanics.has(Cluster))
        + u32::from(!mechanics.is_empty());
    // A light piece can be pushed almost anywhere, and in a crowd it matters only where room is short.
    let is_cramped = load >= 5 && mechanics.has(Lightweight) && length <= LONGEST_CRAMPED;
    let load = load.clamp(1, 5) + u32::from(is_cramped);
    let percent = PERCENT_BY_LOAD[load as usize - 1] + random.within(0..=10);
    let is_quick = |&floor: &u32| placings(floor, pieces) <= MOST_PLACINGS;
    (1..=size.area() * percent / 100).rev().find(is_quick).unwrap_or(1)
}

/// A size on which `shape` tends to have `floor` cells, from square to twice as long as it is high.
pub fn size(floor: u32, shape: Shape, pieces: u32, random: &mut Random) -> Size {
    // The share of the board that is floor, and the most that it is longer than high, in hundredths.
    let (density, longest) = match shape {
        Shape::Room => (82, 200),
        Shape::Rounded | Shape::Pillars => (74, 160),
        Shape::Diamond => (62, 100),
        Shape::Rooms => (66, 260),
        Shape::Track => (48, 220),
        Shape::Emblem | Shape::Irregular => (60, 190),
    };
    let area = floor * 100 / density;
    // The lesser of two draws, so that squarish boards are the commoner.
    let stretch = random.within(100..=longest).min(random.within(100..=2 * longest));
    let most = if pieces > 2 { LONGEST_SIDE_WHEN_CROWDED } else { LONGEST_SIDE };
    let least = if shape == Shape::Diamond { 5 } else { SHORTEST_SIDE };
    // Half a cell is added to each side to round it: `isqrt(4n)` is twice the root of `n`.
    let height = (4 * area * 100 / stretch).isqrt().div_ceil(2).clamp(least, most);
    let width = match shape {
        Shape::Diamond => height,
        _ => (2 * area / height).div_ceil(2).clamp(least, most),
    };
    if random.chance(UPRIGHT_PERCENT) { Size::new(height, width) } else { Size::new(width, height) }
}
