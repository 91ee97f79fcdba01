use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

/// One of the four directions, which also name the sides of a cell.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[derive(enumset::EnumSetType)]
#[enumset(no_super_impls, no_ops)]
pub enum Dir {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Dir {
    /// Every direction, clockwise from up. `dir as usize` indexes this.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn to the left.
    pub const fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// Whether this is left or right.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The name that files use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
