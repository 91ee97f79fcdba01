//! A level that has been proven.

use blockade_engine::search::Budget;

use super::plan::Target;
use super::variety::Profile;
use crate::model::family::{Figures, Identity};
use crate::model::{PackLevel, Rating};

/// A proven level, with what selection needs to know of it.
#[derive(Clone)]
pub struct Found<L> {
    pub level: L,
    pub rating: Rating,
    pub figures: Figures,
    pub identity: Identity,
    pub profile: Profile,
    /// How far it is from its slot's aim.
    pub miss: u32,
}

impl<L: PackLevel> Found<L> {
    pub fn prove(mut level: L, aim: Target, budget: &mut Budget) -> Option<Self> {
        let analysis = level.prove(budget).solved()?;
        let (rating, profile) = (analysis.rating(), Profile::new(&level, &analysis));
        let (identity, miss) = (level.identity(), aim.miss(rating));
        Some(Self { level, rating, figures: analysis.figures, identity, profile, miss })
    }

    pub fn convert<M: From<L>>(self) -> Found<M> {
        let Self { level, rating, figures, identity, profile, miss } = self;
        Found { level: level.into(), rating, figures, identity, profile, miss }
    }

    /// Whether it is tight, and free of dead ends unless those are allowed. This goes by the plain
    /// knock-outs and the rating's own table, and so trusts none of a climb's shortcuts.
    pub fn keeps_guarantees(&self, allows_dead_ends: bool) -> bool {
        (allows_dead_ends || self.figures.dead_ends() == Some(false))
            && self.level.is_tight_as_proven(&mut Budget::default()) == Ok(true)
    }
}
