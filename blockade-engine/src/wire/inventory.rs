//! The player's stock of parts.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Part;

/// How many of each part there are. Index it with a [`Part`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs, reason = "one count for each part")]
pub struct Inventory {
    #[serde(skip_serializing_if = "is_zero")]
    pub straight: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub curve: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub tee: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub diode: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub not: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub and: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub or: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Inventory {
    /// The parts in stock with their counts, in the order of [`Part::ALL`].
    pub fn iter(self) -> impl Iterator<Item = (Part, u32)> + Clone {
        Part::ALL.into_iter().map(move |part| (part, self[part])).filter(|&(_, count)| count > 0)
    }

    /// The number of parts of all kinds.
    pub fn total(self) -> u64 {
        self.iter().map(|(_, count)| u64::from(count)).sum()
    }
}

impl Index<Part> for Inventory {
    type Output = u32;

    fn index(&self, part: Part) -> &u32 {
        let Self { straight, curve, tee, diode, not, and, or } = self;
        [straight, curve, tee, diode, not, and, or][part as usize]
    }
}

impl IndexMut<Part> for Inventory {
    fn index_mut(&mut self, part: Part) -> &mut u32 {
        let Self { straight, curve, tee, diode, not, and, or } = self;
        [straight, curve, tee, diode, not, and, or][part as usize]
    }
}

impl FromIterator<Part> for Inventory {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        let mut inventory = Self::default();
        parts.into_iter().for_each(|part| inventory[part] += 1);
        inventory
    }
}

/// Writes `2 straight, 1 and`, or `nothing`.
impl fmt::Display for Inventory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<_> = self.iter().map(|(part, count)| format!("{count} {part}")).collect();
        if counts.is_empty() { f.pad("nothing") } else { f.pad(&counts.join(", ")) }
    }
}

/// The exchange of all the stock of one part for another of the same outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    /// The part given up.
    pub from: Part,
    /// The part given in its place.
    pub to: Part,
}

impl Swap {
    /// The swaps that must leave a tight level with no win.
    pub const ALL: [Self; 4] = [
        Self { from: Part::Diode, to: Part::Straight },
        Self { from: Part::Not, to: Part::Straight },
        Self { from: Part::And, to: Part::Or },
        Self { from: Part::Or, to: Part::And },
    ];

    /// `stock` after the swap; `None` if it has nothing to give up.
    pub fn apply(self, mut stock: Inventory) -> Option<Inventory> {
        let count = std::mem::take(&mut stock[self.from]);
        stock[self.to] = stock[self.to].saturating_add(count);
        (count > 0).then_some(stock)
    }
}
