//! The pack that is being worked on, with its history.

mod contents;
mod edit;
mod history;
mod library;
mod studio;
mod view;

pub use contents::{Measurement, Sheet};
pub use edit::{Edit, Substitute};
pub use library::{File, TextFile};
pub use studio::Studio;
pub use view::{Summary, View};
