//! The circuit behind an ice board: its parts as written, its graph, and the program that ticks.

mod automaton;
mod graph;
mod part;
mod program;

use serde::{Deserialize, Serialize};

pub(super) use automaton::{Automaton, as_parts};
pub use graph::{CircuitError, Link, late_links};
pub use part::{Part, PartKind, Port};
pub(super) use program::Behavior;
pub use program::{CircuitState, MAX_PARTS, Program};

/// Parts, and the wires between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Circuit {
    /// The parts, each with an id of its own.
    pub parts: Vec<Part>,
    /// The wires. Any number may share an output or an input.
    pub wires: Vec<Wire>,
}

impl Circuit {
    /// Whether the level has no circuit.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && self.wires.is_empty()
    }
}

/// A wire from one part's output to another's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CircuitWire"))]
#[serde(deny_unknown_fields)]
pub struct Wire {
    /// The id of the part whose output it carries.
    pub from: String,
    /// The id of the part that it feeds.
    pub to: String,
    /// Which input it feeds, where the part has two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub port: Option<Port>,
}
