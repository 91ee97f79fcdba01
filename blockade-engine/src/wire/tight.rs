//! Tightness: one route, nothing left over, and no part that a simpler one could replace.

use std::fmt;

use super::{Inventory, Placement, Solver, Swap};
use crate::search::{Budget, GaveUp};

/// One way in which a level is not tight. It displays as a phrase for the designer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IdleElement {
    /// The inventory is empty.
    NothingToPlace,
    /// A shortest win leaves this stock unused.
    LeftOver(Inventory),
    /// No spark of a shortest win enters this fixed part.
    IdleFixed(Placement),
    /// More than one route wins.
    SecondRoute,
    /// The level can still be won after this swap.
    Swappable(Swap),
}

impl fmt::Display for IdleElement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingToPlace => f.write_str("there is nothing to place"),
            Self::LeftOver(stock) => write!(f, "a win leaves stock over: {stock}"),
            Self::IdleFixed(part) => write!(f, "no spark enters the fixed {part}"),
            Self::SecondRoute => f.write_str("more than one route wins"),
            Self::Swappable(Swap { from, to }) => {
                write!(f, "every `{from}` swapped for `{to}`: it can still be won")
            }
        }
    }
}

impl Solver<'_> {
    /// Each way in which the level is not tight, searched for only as it is asked for. `solution`
    /// is a shortest win.
    pub fn idle_elements(
        self,
        solution: &[Placement],
        budget: &mut Budget,
    ) -> impl Iterator<Item = Result<IdleElement, GaveUp>> {
        let level = self.level();
        let (left, run) = (level.stock_left(solution), level.run(solution));
        let idle =
            level.fixed.iter().filter(move |it| run.sparks().all(|spark| spark.to() != it.at));
        let plain =
            (level.inventory.total() == 0).then_some(IdleElement::NothingToPlace).into_iter();
        let plain = plain.chain((left.total() > 0).then_some(IdleElement::LeftOver(left)));
        let swaps = Swap::ALL.into_iter().filter_map(|swap| {
            swap.apply(level.inventory).map(|stock| (IdleElement::Swappable(swap), stock, 1))
        });
        let searches = [(IdleElement::SecondRoute, level.inventory, 2)].into_iter().chain(swaps);
        let searched = searches.filter_map(move |(idle, stock, too_many)| {
            let wins = self.wins_with(stock, too_many, budget);
            wins.map(|wins| (wins.len() == too_many).then_some(idle)).transpose()
        });
        plain.chain(idle.map(|&part| IdleElement::IdleFixed(part))).map(Ok).chain(searched)
    }
}
