//! Answers for an editor, which asks about one small board after another.
//!
//! The dense table of a plain 8×8 board with three pieces takes under a millisecond, however long
//! the level is. A forward search beats that on short levels, and takes far longer on the rest.

use super::event::Move;
use super::fast::DenseTable;
use super::key::Key;
use super::level::Level;
use super::space::{AnySpace, Space, with_space};
use crate::search::{Budget, GaveUp, Outcome, Puzzle, Table, solve_from};
use crate::session::Game;

impl Level {
    /// A shortest solution, if it has at most `max_moves`. It may be another than [`Level::solve`] gives.
    #[doc(hidden)]
    pub fn solve_within(&self, max_moves: u32, budget: &mut Budget) -> Outcome<Vec<Move>> {
        let forward = |space: &AnySpace, budget: &mut Budget| {
            with_space!(space, |space| solve_from(space, space.start(), max_moves, budget))
                .map(|slides| self.moves_of(&self.start(), &slides))
        };
        let any = self.space();
        let Some(space) = dense_space(&any) else { return forward(&any, budget) };
        // The forward search gets about as long as the table would take.
        let words = (self.board.floor_count() as u64).pow(self.pieces.len() as u32 - 1);
        match budget.portion(words, |budget| forward(&any, budget)) {
            Outcome::GaveUp => self.solve_densely(space, max_moves, budget).into(),
            settled => settled,
        }
    }

    /// Whether play can reach a dead end, if the dense table can tell.
    #[doc(hidden)]
    pub fn has_dead_end_at_a_glance(&self, budget: &mut Budget) -> Option<bool> {
        let (any, mut table) = (self.space(), DenseTable::default());
        let rules = &dense_space(&any)?.rules;
        table.search(rules, budget).and_then(|()| table.spread_risk(budget)).ok()?;
        Some(table.is_risky(rules, &rules.start))
    }

    fn solve_densely(
        &self,
        space: &Space<1>,
        max_moves: u32,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let (rules, mut table) = (&space.rules, DenseTable::default());
        table.search(rules, budget)?;
        let optimum = table.distance(rules, &rules.start).filter(|&it| it <= max_moves);
        let (mut key, mut slides) = (space.start(), Vec::new());
        for left in (0..optimum.unwrap_or(0)).rev() {
            let mut closer = None;
            space.shared_slides(&key, &mut |slide, next| {
                let is_closer = || table.distance(rules, &next.unpack(rules)) == Some(left);
                closer = closer.or_else(|| is_closer().then_some((slide, next)));
            });
            let (slide, next) = closer.ok_or(GaveUp)?;
            slides.push(slide);
            key = next;
        }
        Ok(optimum.map(|_| self.moves_of(&self.start(), &slides)))
    }
}

impl Space<1> {
    /// The table of every position. Made here, it is built for speed where its caller is built for size.
    #[inline(never)]
    pub fn table(&self, budget: &mut Budget) -> Result<Table<Key<1>>, GaveUp> {
        Table::explore(self, budget)
    }
}

fn dense_space(space: &AnySpace) -> Option<&Space<1>> {
    match space {
        AnySpace::Narrow(space) if space.shortcuts.dense => Some(space),
        _ => None,
    }
}
