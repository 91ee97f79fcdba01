//! All of an editor of levels and packs that is not about the screen.
//!
//! A [`Studio`] is a pack whose levels are [`Draft`]s, with undo. Its calls never search. Whatever
//! does is a [`Task`], which is plain data, so that another thread can do it as a [`Job`].
//!
//! ```
//! use blockade_gen::api::json;
//! use blockade_gen::studio::{Draft, Edit, Family, Job, Report, Studio, Task};
//!
//! let mut studio = Studio::new(Draft::blank(Family::Traffic, None, None)?)?;
//! let stroke = json::read(r#"{"tool": "car", "from": [3, 1], "to": [3, 2]}"#)?;
//! studio.edit(Edit::Stroke { stroke }, None)?;
//!
//! let job = Job::new(Task::Answer { draft: studio.view().draft, budget: None })?;
//! let Some(Ok(Some(Report::Answer(answer)))) = job.last() else { panic!() };
//! assert_eq!((answer.moves, answer.tight), (Some(2), Some(true)));
//! # Ok::<(), blockade_gen::api::Error>(())
//! ```

// Each module imports only from those before it.
mod drafting;

mod judging;
mod picture;

mod document;
mod search;

mod packs;

mod task;

#[cfg(feature = "schema")]
mod schema;

pub use document::{Edit, Measurement, Studio, Substitute, Summary, TextFile, View};
pub use drafting::{Draft, Family, Locks, Note, Stroke, Tile};
pub use judging::{Answer, Standing, WallEffect, Walls};
pub use packs::{Measuring, Replacing, Saved, Unfinished};
pub use picture::{Picture, Show};
#[cfg(feature = "schema")]
pub use schema::json_schema;
pub use search::{Offer, Variant, VariantKind};
pub use task::{Job, Report, Task};

pub use crate::draw::ice::circuit_places::{InputPlace, PartPlace, WirePlace};
