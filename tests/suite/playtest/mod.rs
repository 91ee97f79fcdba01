//! Playtests: the model against simulated players, and what is done with it.

mod acting;
mod model;
mod results;
mod simulation;
