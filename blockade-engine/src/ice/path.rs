//! The steps of a slide, gathered into events.

use super::event::Event;
use super::rules::{Rules, Step, set_bits};

/// The events of one move's path so far.
pub struct Path<'a> {
    rules: &'a Rules,
    /// The piece that was picked.
    piece: usize,
    /// The bodies that are under way, as a mask of slots.
    moving: u64,
    events: Vec<Event>,
    /// Where in `events` the present leg begins.
    leg: usize,
    /// Its length so far.
    after: u8,
}

impl<'a> Path<'a> {
    pub fn new(rules: &'a Rules, slot: usize) -> Self {
        let piece = rules.bodies[slot].piece;
        Self { rules, piece, moving: 1 << slot, events: Vec::new(), leg: 0, after: 0 }
    }

    pub fn add(&mut self, step: Step) {
        let Self { rules, piece, after, .. } = *self;
        let event = match step {
            Step::Advance { group, dir } => {
                if after == 0 {
                    self.leg = self.events.len();
                    self.events.push(Event::Slid { piece, dir, steps: 0 });
                }
                for piece in set_bits(group & !self.moving).map(|slot| rules.bodies[slot].piece) {
                    self.events.push(Event::Pushed { piece, dir, steps: 0, after });
                }
                (self.moving, self.after) = (group, after + 1);
                for event in &mut self.events[self.leg..] {
                    if let Event::Slid { steps, .. } | Event::Pushed { steps, .. } = event {
                        *steps += 1;
                    }
                }
                return;
            }
            Step::Fall { slot } => Event::Fell { piece: rules.bodies[slot].piece },
            Step::Gem { at } => Event::Gem { piece, at, after },
            Step::Turn { at, dir } => Event::Turned { piece, at, dir },
            Step::Jump { from, to } => Event::Jumped { piece, from, to },
        };
        if matches!(step, Step::Turn { .. } | Step::Jump { .. }) {
            self.after = 0;
        }
        self.events.push(event);
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
