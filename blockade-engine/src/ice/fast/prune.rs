//! The moves that a search can skip, because it meets the same positions as soon by another way.
//!
//! Two slides that keep clear of each other can be made in either order, so only one order is tried:
//! the block on the earlier cell goes first. Sets of directions have a bit for each of [`Dir::ALL`],
//! so `0b0010` is right.

use std::hint::select_unpredictable;

use crate::grid::{Cell, Dir};
use crate::ice::key::Key;
use crate::ice::rules::{Rules, Slide};

const EVERY_WAY: u32 = 0b1111;

/// The directions to try for the block at `from` just after the slide `last`. Turning straight back
/// is skipped too, as the block could have gone that way in the first place.
#[inline(always)]
pub fn worth_trying_after(last: Slide, from: Cell, is_earlier: impl Fn(Cell, Cell) -> bool) -> u32 {
    let back = u32::from(from == last.to) << last.dir.opposite() as u32;
    !((u32::from(is_earlier(from, last.from)) * clear_ways(last, from)) | back)
}

/// The same for a search backward, which has just taken back `undone`: the directions that the block
/// at `to` may have come from. Its stopper is behind it, so both ways along the line must be clear.
#[inline(always)]
pub fn worth_undoing_before(
    undone: Slide,
    to: Cell,
    is_earlier: impl Fn(Cell, Cell) -> bool,
) -> u32 {
    let clear = clear_ways(undone, to);
    // Opposite directions are two bits apart: of `0b1011`, right and left (`0b1010`) remain.
    let both_ways = clear & (clear << 2 | clear >> 2);
    !(u32::from(is_earlier(to, undone.to)) * both_ways)
}

/// The directions in which a block at `from` surely keeps clear of `slide`. One that is wholly to the
/// left of it, say, does so by going any way but right.
#[inline(always)]
fn clear_ways(slide: Slide, from: Cell) -> u32 {
    // The slide's path with the cell that stops it, which may be off the board.
    let ends = |from: u8, to: u8| {
        let (from, to) = (i32::from(from), i32::from(to));
        let stop = to + (to - from).signum();
        (from.min(stop), from.max(stop))
    };
    let ((left, right), (top, bottom)) =
        (ends(slide.from.x, slide.to.x), ends(slide.from.y, slide.to.y));
    let (x, y) = (i32::from(from.x), i32::from(from.y));
    let all_but = |outside: bool, dir: Dir| u32::from(outside) * (EVERY_WAY ^ 1 << dir as u32);
    all_but(x < left, Dir::Right)
        | all_but(x > right, Dir::Left)
        | all_but(y < top, Dir::Down)
        | all_but(y > bottom, Dir::Up)
}

/// The slide that led from `last` to `key`, where it moved one body in a straight line.
///
/// Keeping twins sorted shifts those in between, so the ends of the run of fields that differ tell:
/// from `[2, 5, 9]` to `[5, 7, 9]` the first two differ and have risen, so 2 went to 7.
#[inline]
pub fn slide_between<const WORDS: usize>(
    rules: &Rules,
    last: &Key<WORDS>,
    key: &Key<WORDS>,
) -> Slide {
    let differs = |slot| u64::from(last.field(rules, slot) != key.field(rules, slot)) << slot;
    let run: u64 = (0..rules.bodies.len()).map(differs).sum();
    let (low, high) = (run.trailing_zeros() as usize, run.ilog2() as usize);
    let rises = key.field(rules, low) > last.field(rules, low);
    let (left, taken) = select_unpredictable(rises, (low, high), (high, low));
    let (from, to) = (rules.cell(last.field(rules, left)), rules.cell(key.field(rules, taken)));
    let dirs = [[Dir::Up, Dir::Down], [Dir::Left, Dir::Right]];
    Slide { from, to, dir: dirs[usize::from(from.y == to.y)][usize::from(rises)] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_earlier_blocks_and_turning_back_are_skipped() {
        let last = Slide { from: Cell::new(1, 2), to: Cell::new(4, 2), dir: Dir::Right };
        let tried = |x, y| {
            let ways = worth_trying_after(last, Cell::new(x, y), |cell, other| cell < other);
            Dir::ALL.into_iter().filter(|&dir| ways >> dir as u32 & 1 == 1).collect::<Vec<_>>()
        };
        assert_eq!(tried(4, 2), [Dir::Up, Dir::Right, Dir::Down]);
        assert_eq!(tried(3, 0), [Dir::Down], "only going down can meet the slide");
        assert_eq!(tried(3, 4), Dir::ALL);
    }
}
