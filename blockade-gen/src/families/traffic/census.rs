//! Counting a level's positions part by part, where some cars can never touch the others.

use blockade_engine::internal::with_rules;
use blockade_engine::search::{Budget, Table};
use blockade_engine::traffic::Level;

use crate::model::family::Figures;

/// The work allowed for all the parts but the player's. They bear on nothing but the count.
const BYSTANDER_WORK: u64 = 1_000_000;

/// What the tables of a level's parts show of the whole.
pub(super) struct Census {
    pub figures: Figures,
    /// A table of the whole level takes at least this much work.
    pub work: u64,
}

impl Census {
    /// `None` if the level has no parts. The player's part may take `work`.
    pub fn of(level: &Level, work: u64) -> Option<Self> {
        let mut budgets = [work, work.min(BYSTANDER_WORK)].map(Budget::new);
        let (mut product, mut is_exact, mut hardest, mut work) = (1u64, true, None, 0u64);
        for (index, part) in level.parts()?.iter().enumerate() {
            let budget = &mut budgets[index.min(1)];
            let before = budget.spent();
            let found = with_rules!(&part.level, |rules| Table::explore(&rules, budget)
                .map(|table| (table.positions().len() as u64, table.hardest())));
            let (count, longest) = found.unwrap_or((1, None));
            // Each position of a part goes with each position of all the others.
            work = work.saturating_mul(count).max(product.saturating_mul(budget.spent() - before));
            product = product.saturating_mul(count);
            is_exact &= found.is_ok();
            if index == 0 {
                hardest = longest;
            }
        }
        // JSON readers hold whole numbers exactly only this far.
        let positions = (is_exact && product < 1 << f64::MANTISSA_DIGITS).then_some(product);
        Some(Self { figures: Figures::Reversible { positions, hardest }, work })
    }
}
