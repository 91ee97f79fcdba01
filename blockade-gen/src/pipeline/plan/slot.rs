//! One level to be made, and what it has to be.

use super::target::Target;
use crate::model::Mechanics;
use crate::model::family::Lesson;

/// One level to be made.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub section: usize,
    /// Its place on its section's curve, from 0.
    pub index: u32,
    /// Gives a later level at the same index other random streams. It is 0 in a fresh pack.
    pub round: u32,
    /// What the level records as its `slot`.
    pub serial: u32,
    /// The number of the level's name, among its section's.
    pub name: u32,
    /// Whether it ends a run of slots, whose levels are then sorted.
    pub ends_run: bool,
    /// A target in place of the curve's, for a replacement.
    pub target: Option<OwnTarget>,
}

#[derive(Clone, Copy, Debug)]
pub enum OwnTarget {
    Plain(Target),
    /// An aim within a target that is right only for the mechanics that the slot features.
    Corrected {
        target: Target,
        aim: Target,
    },
}

/// What the level of a slot has to be.
#[derive(Clone, Copy, Debug)]
pub struct Requirements {
    /// What the level must meet.
    pub target: Target,
    /// The part of the target that the curve asks for here. The nearest level serves if need be.
    pub aim: Target,
    /// Mechanics that it must have.
    pub with: Mechanics,
    /// Those and the ones whose turn it is, which are given up before the target is.
    pub featured: Mechanics,
    /// Mechanics that it may have.
    pub extras: Mechanics,
    /// Those that it may have if it can meet the target in no other way.
    pub last_resort: Mechanics,
    /// Its chapter of a campaign.
    pub chapter: Option<&'static Lesson>,
    /// The lesson that it gives.
    pub lesson: Option<&'static Lesson>,
}
