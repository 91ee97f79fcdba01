//! Every shortcut that a search may take, and the one test of which may serve a level.
//!
//! A shortcut restates part of the rules for speed, and so knows only some levels. Whatever is not
//! allowed here is searched by the rules alone, which is slower but always right.

mod backward;
mod bound;
mod dense;
mod obstacles;
mod prune;
mod scan;

pub use bound::LowerBound;
pub use dense::DenseTable;
pub use prune::{slide_between, worth_trying_after};
pub use scan::Scanner;

use super::draft::Draft;
use super::piece::Piece;

/// Which shortcuts may serve a level. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortcuts {
    /// Find the end of a slide by scanning bits: [`Scanner`].
    pub scan: bool,
    /// Skip moves that only undo or reorder others: [`worth_trying_after`].
    pub prune: bool,
    /// List the wins and take moves back, to search from both ends: [`Scanner::unslide`].
    pub backward: bool,
    /// Bound the moves left by the distances to plates: [`LowerBound`].
    pub bound: bool,
    /// Sharpen that bound by the moves of the blocks that must act as stoppers.
    pub stoppers: bool,
    /// Search back from every win, 64 positions at a time: [`DenseTable`].
    pub dense: bool,
}

impl Shortcuts {
    /// The shortcuts that know every rule that `draft` uses.
    ///
    /// It names every field, with no `..`, so that a new one does not compile until it is weighed
    /// here. When in doubt, allow nothing.
    pub fn allowed(draft: &Draft, immovable: Option<usize>) -> Self {
        let Draft { board, pieces, plates: _, circuit } = draft;
        let (mut clusters, mut pushes) = (false, false);
        for (index, piece @ Piece { blocks }) in pieces.iter().enumerate() {
            clusters |= blocks.len() > 1;
            pushes |= piece.is_light() && immovable != Some(index);
        }
        // Each move then shifts one block, and is stopped by one cell.
        let lone_blocks = !clusters && !pushes;
        // Each move then ticks, so no two can be swapped or merged.
        let ticks = !circuit.is_empty();
        Self {
            scan: true,
            prune: lone_blocks && !ticks,
            backward: !pushes && !ticks,
            bound: true,
            stoppers: lone_blocks,
            dense: lone_blocks
                && !ticks
                && immovable.is_none()
                && DenseTable::fits(board, pieces.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    fn refused(row: &str) -> Vec<&'static str> {
        let Shortcuts { scan, prune, backward, bound, stoppers, dense } =
            Shortcuts::allowed(&draft(&[row]), None);
        let names = ["scan", "prune", "backward", "bound", "stoppers", "dense"];
        let allowed = [scan, prune, backward, bound, stoppers, dense];
        names.into_iter().zip(allowed).filter(|it| !it.1).map(|it| it.0).collect()
    }

    #[test]
    fn each_rule_turns_off_the_shortcuts_that_do_not_know_it() {
        assert_eq!(refused("R H . r"), [""; 0]);
        assert_eq!(refused("R H . . . . . . r"), ["dense"]);
        assert_eq!(refused("R1 H1 H r"), ["prune", "stoppers", "dense"]);
        assert_eq!(refused("R L . r"), ["prune", "backward", "stoppers", "dense"]);
        assert_eq!(refused("R H s D r"), ["prune", "backward", "dense"]);
    }
}
