//! Everything that a game needs, in plain data. The bindings for other languages rest on it.
//!
//! Each value that goes in or comes out has a JSON form, which [`json`] reads and writes and
//! `schema/api.json` describes. Each failure is one [`Error`].
//!
//! ```
//! use blockade_gen::api::{self, Options, Session, SessionOptions, json};
//!
//! let recipe = json::read(r#"{"seed": 7, "sections": [{"count": 2, "moves": "4..6"}]}"#)?;
//! let pack = api::generate(&recipe, &Options::default())?;
//! let mut session = Session::new(&pack.levels[0], &SessionOptions::default());
//! while let Some(hint) = session.hint()? {
//!     println!("{}", json::write(&session.play(hint)?));
//! }
//! assert_eq!(session.stars()?, Some(3));
//! # Ok::<(), api::Error>(())
//! ```

mod error;
mod event;
mod files;
mod generate;
pub mod json;
mod judge;
mod moves;
mod options;
mod playtest;
#[cfg(feature = "schema")]
mod schema;
mod session;
mod state;

pub use error::{Error, ErrorKind};
pub use event::Event;
pub use files::read_recipe;
pub use files::{Loaded, level_code, level_from_code, level_id};
#[cfg(feature = "formats")]
pub use files::{read_pack, write_pack};
pub use generate::{
    Departure, Generator, Levels, Progress, Revision, campaign_count, generate, generate_level,
};
pub use judge::{Rated, Solved, Status, Verdict, prove, rate, solve, verify};
pub use moves::{Move, Take};
pub use options::{Options, SessionOptions};
#[cfg(feature = "formats")]
pub use playtest::playtest;
pub use playtest::{Playtested, reorder_as_measured};
#[cfg(feature = "schema")]
pub use schema::json_schema;
pub use session::{Playable, SavedGame, Session};
pub use state::{PartState, Spark, State, WireCause, WireFault};
