//! What searches say of a draft.

mod answer;
mod idle;
pub mod moves;
mod obstacle;
mod rating;
mod standing;
mod walls;

pub use answer::{ANSWER_WORK, Answer, Answering};
pub use idle::{Idle, idle_things};
pub use rating::Rated;
pub use standing::Standing;
pub use walls::{WallEffect, WallMapping, Walls};
