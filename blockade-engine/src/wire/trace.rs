//! What a run shows: where the sparks went, and how it ended.

use std::fmt;

use serde::Serialize;

use super::{Part, Signal, Terminal};
use crate::grid::{Cell, Dir};

/// One run of a circuit, for a game to animate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Run {
    /// The sparks that move at each step, up to and including the step of a fault. The currents
    /// run one after another.
    pub steps: Vec<Vec<Spark>>,
    /// How the run ended.
    pub verdict: Verdict,
}

impl Run {
    /// Whether the circuit works.
    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Won
    }

    /// Every crossing of a cell border, in order.
    pub fn sparks(&self) -> impl Iterator<Item = &Spark> + Clone {
        self.steps.iter().flatten()
    }
}

/// A spark crossing one cell border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spark {
    /// The cell that it leaves.
    pub from: Cell,
    /// The side that it leaves by.
    pub dir: Dir,
    /// The source, diode or gate that sent it.
    pub sender: Cell,
    /// Its type of current.
    pub current: u8,
    /// What it carries.
    pub signal: Signal,
}

impl Spark {
    /// The cell that it enters, which may be off the board.
    pub const fn to(&self) -> Cell {
        self.from.step(self.dir)
    }
}

/// How a run ended. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every receiver got its own current and signal.
    Won,
    /// The circuit broke.
    Fault(Fault),
    /// Nothing broke, but a receiver, the first in reading order, did not get what it wants.
    Unmet {
        /// That receiver.
        receiver: Terminal,
        /// The current and signal that it got, if any.
        got: Option<(u8, Signal)>,
    },
}

impl Verdict {
    /// The cell to point the player at, unless the run won.
    pub const fn cell(&self) -> Option<Cell> {
        match self {
            Self::Won => None,
            Self::Fault(Fault { at, .. }) | Self::Unmet { receiver: Terminal { at, .. }, .. } => {
                Some(*at)
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Won => f.write_str("the circuit works"),
            Self::Fault(fault) => fault.fmt(f),
            Self::Unmet { receiver: Terminal { at, current, signal, .. }, got } => {
                write!(f, "the receiver at {at} ")?;
                match got {
                    None => f.write_str("gets no current"),
                    Some((got, _)) if got != current => {
                        write!(f, "gets current {got} but wants current {current}")
                    }
                    Some((_, got)) => write!(f, "gets {got} but wants {signal}"),
                }
            }
        }
    }
}

/// The first thing that broke in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[error("{cause} at {at}")]
pub struct Fault {
    /// The last cell of the board that the spark was in.
    pub at: Cell,
    /// What went wrong there.
    pub cause: Cause,
}

/// What can go wrong in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the messages describe the variants")]
#[non_exhaustive]
pub enum Cause {
    #[error("a spark runs off the board")]
    OffBoard,
    #[error("a spark hits a wall")]
    Wall,
    #[error("a spark runs out of wire")]
    EmptyCell,
    #[error("a spark hits a side with no opening")]
    ShutSide,
    #[error("a spark runs back into a source")]
    IntoSource,
    #[error("a spark runs into the output of the {}", title(*.0))]
    IntoOutput(Part),
    #[error("a spark goes round in a ring")]
    Ring,
    #[error("two different currents meet")]
    MixedCurrents,
    #[error("its own output feeds the {}", title(*.0))]
    Feedback(Part),
    #[error("nothing feeds an input of the {}", title(*.0))]
    UnfedInput(Part),
    #[error("a spark that leads to no receiver ends")]
    NoReceiver,
}

fn title(part: Part) -> &'static str {
    match part {
        Part::Not => "NOT gate",
        Part::And => "AND gate",
        Part::Or => "OR gate",
        _ => part.name(),
    }
}
