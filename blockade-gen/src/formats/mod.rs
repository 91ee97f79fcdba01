//! Levels as text.
//!
//! Packs and recipes are RON or JSON ([`Pack::parse`](crate::Pack::parse),
//! [`Pack::to_ron`](crate::Pack::to_ron)), and one level is a
//! [level code](crate::Level::code). The `formats` feature adds other games' and tools' files,
//! with `read` to take any of them and `Format` to choose one to write.
//!
//! ```
//! use blockade_gen::{Level, Pack, PackLevel};
//!
//! let pack = Pack::parse(r#"(format: 1, levels: [traffic(puzzle: (
//!     board: ["...",
//!             "..#"],
//!     cars: [(at: (0, 0), length: 2, axis: horizontal)],
//!     exit: right,
//! ))])"#)?;
//! assert_eq!(Pack::parse(&pack.to_json()?)?, pack);
//!
//! let level = &pack.levels[0];
//! assert_eq!(Level::from_code(&level.code())?.id(), level.id());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod error;
pub(crate) mod native;
#[cfg(feature = "schema")]
pub(crate) mod schema;
mod tidy;

pub use code::CodeError;
pub use error::{ReadError, ReadErrorKind, Warning, WriteError};
pub use native::RecipeFile;

#[cfg(feature = "formats")]
mod foreign;
#[cfg(feature = "formats")]
pub use foreign::*;
