//! The parts of a circuit.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::grid::Cell;
use crate::ice::color::Color;

/// One part of a circuit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "StoredPart"))]
#[cfg_attr(feature = "schema", schemars(rename = "CircuitPart"))]
#[serde(try_from = "StoredPart", into = "StoredPart")]
pub struct Part {
    /// What wires call it.
    pub id: String,
    /// What it does.
    pub kind: PartKind,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} `{}`", self.kind.name(), self.id.escape_debug())
    }
}

/// What a part does. A *signal* is an input that has just come on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PartKind {
    /// On while a block powers it.
    Switch {
        /// Where it is.
        at: Cell,
        /// The colour that powers it; without one, any does.
        color: Option<Color>,
    },
    /// On and off by turns, for ever.
    Oscillator {
        /// The moves for which it stays on.
        on: NonZeroU8,
        /// The moves for which it stays off.
        off: NonZeroU8,
        /// Whether it starts on.
        powered: bool,
    },
    /// The opposite of its input.
    Not,
    /// On while both inputs are.
    And,
    /// On while at least one input is.
    Or,
    /// On while exactly one input is.
    Xor,
    /// Inverts at each signal.
    FlipFlop {
        /// Whether it starts on.
        powered: bool,
    },
    /// Turned on by a signal at `s` and off by one at `r`, which wins a tie.
    Latch {
        /// Whether it starts on.
        powered: bool,
    },
    /// On for some moves after each signal.
    Countdown {
        /// How many.
        moves: NonZeroU8,
    },
    /// A cell that is wall unless it is powered or stood on.
    Door {
        /// Where it is.
        at: Cell,
    },
    /// Must be powered to win.
    Victory,
}

impl PartKind {
    /// Where a switch or door is.
    pub fn cell(mut self) -> Option<Cell> {
        self.cell_mut().copied()
    }

    /// Where a switch or door is, for moving it.
    pub const fn cell_mut(&mut self) -> Option<&mut Cell> {
        match self {
            Self::Switch { at, .. } | Self::Door { at } => Some(at),
            _ => None,
        }
    }

    /// Its inputs, each as the port that a wire must name.
    pub const fn inputs(self) -> &'static [Option<Port>] {
        match self {
            Self::Switch { .. } | Self::Oscillator { .. } => &[],
            Self::And | Self::Or | Self::Xor => &[Some(Port::A), Some(Port::B)],
            Self::Latch { .. } => &[Some(Port::S), Some(Port::R)],
            _ => &[None],
        }
    }

    /// Whether a wire can start here.
    pub const fn has_output(self) -> bool {
        !matches!(self, Self::Door { .. } | Self::Victory)
    }

    /// Whether it is a flip-flop, latch or countdown: a part that can close a loop.
    pub const fn is_memory(self) -> bool {
        matches!(self, Self::FlipFlop { .. } | Self::Latch { .. } | Self::Countdown { .. })
    }

    /// Whether it is an oscillator, flip-flop or latch that starts on.
    pub const fn starts_powered(self) -> bool {
        matches!(
            self,
            Self::Oscillator { powered: true, .. }
                | Self::FlipFlop { powered: true }
                | Self::Latch { powered: true }
        )
    }

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One input of a part that has two.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Port {
    /// A gate's first input.
    A,
    /// A gate's second input.
    B,
    /// Sets a latch.
    S,
    /// Resets a latch.
    R,
}

impl Port {
    /// The name that files use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A part as files hold it. Each kind takes only its own fields.
// Flat, because serde's tagged enums cost RON the place of an error.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Part", deny_unknown_fields)]
struct StoredPart {
    id: String,
    kind: StoredKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    color: Option<Color>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    on: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    off: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    powered: Option<bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "PartKind", rename_all = "snake_case")]
enum StoredKind {
    Switch,
    Oscillator,
    Not,
    And,
    Or,
    Xor,
    FlipFlop,
    Latch,
    Countdown,
    Door,
    Victory,
}

impl TryFrom<StoredPart> for Part {
    type Error = String;

    fn try_from(stored: StoredPart) -> Result<Self, String> {
        let StoredPart { id, kind, mut at, mut color, mut on, mut off, mut moves, mut powered } =
            stored;
        let fault = |fault: String| format!("part `{}` {fault}", id.escape_debug());
        let mut cell = || at.take().ok_or_else(|| fault("needs `at`".into()));
        let mut starts_on = || powered.take().unwrap_or(false);
        let count = |field: &str, value: &mut Option<i64>| {
            let value = value.take().ok_or_else(|| fault(format!("needs `{field}`")))?;
            let count = u8::try_from(value).ok().and_then(NonZeroU8::new);
            count.ok_or_else(|| fault(format!("has `{field}` {value}; it must be 1 to 255")))
        };
        let kind = match kind {
            StoredKind::Switch => PartKind::Switch { at: cell()?, color: color.take() },
            StoredKind::Oscillator => PartKind::Oscillator {
                on: count("on", &mut on)?,
                off: count("off", &mut off)?,
                powered: starts_on(),
            },
            StoredKind::Not => PartKind::Not,
            StoredKind::And => PartKind::And,
            StoredKind::Or => PartKind::Or,
            StoredKind::Xor => PartKind::Xor,
            StoredKind::FlipFlop => PartKind::FlipFlop { powered: starts_on() },
            StoredKind::Latch => PartKind::Latch { powered: starts_on() },
            StoredKind::Countdown => PartKind::Countdown { moves: count("moves", &mut moves)? },
            StoredKind::Door => PartKind::Door { at: cell()? },
            StoredKind::Victory => PartKind::Victory,
        };
        let unused = [
            ("at", at.is_some()),
            ("color", color.is_some()),
            ("on", on.is_some()),
            ("off", off.is_some()),
            ("moves", moves.is_some()),
            ("powered", powered.is_some()),
        ];
        match unused.into_iter().find(|&(_, given)| given) {
            Some((field, _)) => Err(fault(format!("has `{field}`, which no {} has", kind.name()))),
            None => Ok(Self { id, kind }),
        }
    }
}

impl From<Part> for StoredPart {
    fn from(Part { id, kind }: Part) -> Self {
        let (mut color, mut on, mut off, mut moves) = (None, None, None, None);
        let number = |count: NonZeroU8| Some(count.get().into());
        let stored = match kind {
            PartKind::Switch { color: wanted, .. } => {
                color = wanted;
                StoredKind::Switch
            }
            PartKind::Oscillator { on: high, off: low, .. } => {
                (on, off) = (number(high), number(low));
                StoredKind::Oscillator
            }
            PartKind::Not => StoredKind::Not,
            PartKind::And => StoredKind::And,
            PartKind::Or => StoredKind::Or,
            PartKind::Xor => StoredKind::Xor,
            PartKind::FlipFlop { .. } => StoredKind::FlipFlop,
            PartKind::Latch { .. } => StoredKind::Latch,
            PartKind::Countdown { moves: count } => {
                moves = number(count);
                StoredKind::Countdown
            }
            PartKind::Door { .. } => StoredKind::Door,
            PartKind::Victory => StoredKind::Victory,
        };
        let powered = kind.starts_powered().then_some(true);
        Self { id, kind: stored, at: kind.cell(), color, on, off, moves, powered }
    }
}
