//! Every shortcut that a search may take, and the one test of which may serve a level.
//!
//! A shortcut restates part of the rules for speed, and so knows only some levels. Whatever is not
//! allowed here is searched by the rules alone, which is slower but always right.

mod backward;
mod bound;
mod dense;
mod memo;
mod numbers;
mod obstacles;
mod prune;
mod reach;
mod scan;
mod symmetries;

pub use bound::LowerBound;
pub use dense::DenseTable;
pub use memo::{Ending, Memo, Mover};
pub use numbers::Numbers;
pub use prune::{slide_between, worth_trying_after};
pub use scan::Scanner;
pub use symmetries::Symmetries;

use self::obstacles::Obstacles;
use super::draft::Draft;
use super::piece::Piece;
use super::terrain::Tile;

/// Which shortcuts may serve a level. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortcuts {
    /// Find the end of a slide by scanning bits: [`Scanner`].
    pub scan: bool,
    /// Where slides cannot be scanned, work each out once: [`Memo`].
    pub memo: bool,
    /// Skip moves that only undo or reorder others, [`worth_trying_after`], and mirror images of
    /// positions: [`Symmetries`].
    pub prune: bool,
    /// List the wins, take moves back and number the positions, to search from both ends:
    /// [`Scanner::unslide`] and [`Numbers`].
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
    /// It names every field and every tile, with no `..` or `_ =>`, so that a new one does not
    /// compile until it is weighed here. When in doubt, allow nothing.
    pub fn allowed(draft: &Draft) -> Self {
        let Draft {
            board,
            pieces,
            plates: _,
            circuit,
            fences,
            portals,
            gems,
            paint,
            open_edges,
            tiles,
        } = draft;

        // Something other than a wall, a piece or a door can end a slide.
        let mut cuts_slides = !fences.is_empty() || *open_edges;
        // A slide need not be a straight line.
        let mut bends_slides = !portals.is_empty();
        // A slide changes the floor that it crosses: in what is left to win, or in where slides go.
        let (takes_gems, mut breaks_floor) = (!gems.is_empty() || *paint, false);
        for tile in tiles.values() {
            match tile {
                Tile::Ice | Tile::Wall => {}
                Tile::Rough | Tile::Pit => cuts_slides = true,
                Tile::Arrow(_) => bends_slides = true,
                Tile::Cracked => breaks_floor = true,
            }
        }

        let (mut clusters, mut pushes, mut boxes) = (false, false, false);
        for piece @ Piece { blocks, passive } in pieces {
            clusters |= blocks.len() > 1;
            pushes |= piece.is_light();
            boxes |= passive;
        }
        // Each move shifts one block, and at most one other stops it.
        let lone_blocks = !clusters && !pushes;
        // Each move ticks, so no two can be swapped or merged.
        let ticks = !circuit.is_empty();

        let is_small = board.width().max(board.height()) <= Obstacles::MAX_SIDE;
        let scan = is_small
            && !(bends_slides || takes_gems || breaks_floor)
            && (lone_blocks || !cuts_slides);
        let prune = scan && lone_blocks && !ticks;
        Self {
            scan,
            // Many pieces on a large board have more slides than are worth the memory.
            memo: is_small || pieces.len() == 1,
            prune,
            backward: scan && !pushes && !ticks,
            // It lets pieces stop anywhere and ignores marks, so it needs only straight slides.
            bound: !bends_slides,
            stoppers: scan && lone_blocks,
            dense: prune && !cuts_slides && !boxes && DenseTable::fits(board, pieces.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ice::testing::draft;

    fn refused(row: &str) -> Vec<&'static str> {
        let Shortcuts { scan, prune, backward, bound, stoppers, dense, memo: _ } =
            Shortcuts::allowed(&draft(&[row]));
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
        assert_eq!(refused("R H| : o r"), ["dense"]);
        for row in ["R H * r", "R H x r", "R L : r", &format!("R H r{}", " .".repeat(30))] {
            assert_eq!(refused(row), ["scan", "prune", "backward", "stoppers", "dense"]);
        }
        assert_eq!([refused("R H > r").len(), refused("R H @ @ r").len()], [6; 2]);
    }
}
