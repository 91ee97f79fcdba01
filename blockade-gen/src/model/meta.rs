//! A game's own data, which every command carries along.

use serde::{Deserialize, Serialize};

/// Any data of the game's own, on a pack or a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Meta(serde_json::Value);
