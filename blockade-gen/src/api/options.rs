//! The settings of a call. None of them changes what a recipe makes.

use std::num::NonZero;
use std::thread::available_parallelism;

use blockade_engine::search::Budget;
use serde::{Deserialize, Serialize};

/// How much a call may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The work that solving, rating or verifying one level may do. A unit takes up to 32 bytes,
    /// and the default is 60 million.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u64>,
    /// The most threads that work on a pack, where there are threads. By default, one for each core.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<u32>,
}

impl Options {
    pub(super) fn budget(&self) -> Budget {
        self.budget.map(Budget::new).unwrap_or_default()
    }

    pub(super) fn threads(&self) -> usize {
        if !cfg!(feature = "threads") || self.threads == Some(1) {
            return 1;
        }
        let cores = available_parallelism().map_or(1, NonZero::get);
        self.threads.filter(|&wanted| wanted > 0).map_or(cores, |wanted| cores.min(wanted as usize))
    }
}

/// How a session plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SessionOptions {
    /// The work that a hint or a rating may do. A unit takes up to 32 bytes, and the default is 60
    /// million.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u64>,
    /// Whether play may go on after a win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub past_win: bool,
}

impl SessionOptions {
    pub(super) fn budget(&self) -> Budget {
        self.budget.map(Budget::new).unwrap_or_default()
    }
}
