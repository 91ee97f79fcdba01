use std::hash::Hash;

/// A puzzle as positions and moves: all that the searches need to know.
///
/// ```
/// use blockade_engine::search::{Budget, Outcome, Puzzle, solve};
///
/// /// Reach 10 from 1 by adding one or doubling.
/// struct Count;
///
/// impl Puzzle for Count {
///     type Position = u32;
///     type Move = char;
///
///     fn start(&self) -> u32 { 1 }
///     fn is_won(&self, n: &u32) -> bool { *n == 10 }
///     fn moves(&self, n: &u32, mut visit: impl FnMut(char, u32)) {
///         if *n < 10 {
///             visit('+', n + 1);
///             visit('*', n * 2);
///         }
///     }
/// }
///
/// assert_eq!(solve(&Count, &mut Budget::default()), Outcome::Solved(vec!['+', '*', '+', '*']));
/// ```
pub trait Puzzle {
    /// Everything that can change during play. Searches store millions, so pack it small.
    type Position: Clone + Eq + Hash;
    /// What the player does.
    type Move: Copy;

    /// Whether play stops at a win, so that positions beyond one cannot be reached.
    const WIN_ENDS_PLAY: bool = true;
    /// Whether every move can be undone by another, which spares turning the edges round.
    const REVERSIBLE: bool = false;

    /// Where play begins.
    fn start(&self) -> Self::Position;

    /// Whether `position` is a win.
    fn is_won(&self, position: &Self::Position) -> bool;

    /// Calls `visit` with each legal move and the position after it, always in the same order.
    fn moves(&self, position: &Self::Position, visit: impl FnMut(Self::Move, Self::Position));

    /// The positions after `position`, for a search that came to it from `last` by a shortest way.
    ///
    /// It may leave out a move that merges with the last into one. Given a fixed order of pieces, it
    /// may also leave out a move of an earlier piece that could as well have come before the last.
    fn moves_after(
        &self,
        _last: &Self::Position,
        position: &Self::Position,
        mut visit: impl FnMut(Self::Position),
    ) {
        self.moves(position, |_, next| visit(next));
    }

    /// A number of moves that no win from `position` beats, or `None` if it surely cannot be won.
    /// The default knows nothing.
    fn lower_bound(&self, _position: &Self::Position) -> Option<u32> {
        Some(0)
    }

    /// Every win, if there are at most `most` and [`Puzzle::undo`] is implemented. A long search
    /// then works from both ends.
    fn wins(&self, _most: usize) -> Option<Vec<Self::Position>> {
        None
    }

    /// Calls `visit` with each position that is one move before `position`, always in the same
    /// order. It is called only if [`Puzzle::wins`] has given a list.
    ///
    /// A search that came back to `position` by a shortest way gives the one that it came from as
    /// `next`. That allows the same savings as in [`Puzzle::moves_after`].
    fn undo(
        &self,
        _position: &Self::Position,
        _next: Option<&Self::Position>,
        _visit: impl FnMut(Self::Position),
    ) {
    }

    /// A numbering of all positions, if they are few enough. A search from both ends then keeps a
    /// bit for each in place of a hash table. It is asked for only if [`Puzzle::wins`] has given a list.
    fn numbering(&self) -> Option<Box<dyn Numbering<Self::Position> + '_>> {
        None
    }

    /// The bytes that storing one more position can take, heap included. Budgets charge by it.
    fn position_bytes(&self) -> usize {
        size_of::<Self::Position>()
    }
}

/// [`Puzzle::moves`] where speed does not matter, so that those places share one copy of its code.
#[inline(never)]
pub(super) fn cold_moves<P: Puzzle>(
    puzzle: &P,
    position: &P::Position,
    visit: &mut dyn FnMut(P::Move, P::Position),
) {
    puzzle.moves(position, visit);
}

/// A small number for each position of a [`Puzzle`].
///
/// Two positions may share a number only if a symmetry of the puzzle takes one to the other, and a
/// search then visits one for both. The order of pieces by which [`Puzzle::moves_after`] and
/// [`Puzzle::undo`] leave out moves must have those symmetries too.
pub trait Numbering<P> {
    /// One more than the greatest number.
    fn count(&self) -> u32;

    /// The number of each of `positions`.
    fn numbers(&self, positions: &[P]) -> Vec<u32>;
}
