//! Pictures, and the player that the terminal and the browser share.

mod gestures;
mod journal;
mod laying;
mod pictures;
mod player;
mod terrain;

use blockade_gen::player::{Player, Save};
use blockade_gen::{Level, Pack};

/// A two-move level of each family: ice, traffic and wire.
fn tiny() -> Vec<Level> {
    Pack::parse(include_str!("../../data/tiny.json")).unwrap().levels
}

/// A player of one puzzle of a family.
fn playing_puzzle(family: &str, puzzle: serde_json::Value) -> Player {
    let level = serde_json::from_value(serde_json::json!({family: {"puzzle": puzzle}})).unwrap();
    Player::new(vec![level], Save::default()).unwrap()
}

/// The conformance cases, which between them have every kind of block, part and terrain.
fn cases() -> Vec<Level> {
    let packs = [
        include_str!("../../data/ice.json"),
        include_str!("../../data/terrain.json"),
        include_str!("../../data/wire.json"),
    ];
    packs.into_iter().flat_map(|text| Pack::parse(text).unwrap().levels).collect()
}

/// A level of 8 moves, with the id, solution and rating that it had at 4.
fn stale() -> Vec<Level> {
    Pack::parse(include_str!("../../data/reported/edits/stale-rating.json")).unwrap().levels
}
