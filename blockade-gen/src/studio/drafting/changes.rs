//! How one draft differs from another.

use super::layout::Layout;
use super::note::Note;
use super::thing::{Layer, Thing};

/// One thing that was added, removed, or moved or set otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added(Thing),
    Removed(Thing),
    Altered(Thing, Thing),
}

impl Change {
    /// The changes that make `after` of `before`. Wires come and go only with their parts.
    pub fn between(before: &Layout, after: &Layout) -> Vec<Self> {
        let only_in = |one: &Layout, other: &Layout| -> Vec<Thing> {
            let own = one.things.iter().filter(|it| !other.things.contains(it));
            own.filter(|it| !matches!(it, Thing::Wire(_))).cloned().collect()
        };
        let (mut added, mut changes) = (only_in(after, before), Vec::new());
        for old in only_in(before, after) {
            let distance =
                |new: &Thing| old.cells().zip(new.cells()).map(|(a, b)| a.distance(b)).sum::<u32>();
            // Tiles are all alike, so only one next door is the same tile moved.
            let is_same = |new: &Thing| {
                new.layer() == old.layer()
                    && (new.layer() != Layer::Floor || distance(new) <= 1)
                    && new.noun() == old.noun()
            };
            let same = (0..added.len()).filter(|&it| is_same(&added[it]));
            let new = same.min_by_key(|&it| distance(&added[it])).map(|it| added.remove(it));
            changes.push(match new {
                Some(new) => Self::Altered(old, new),
                None => Self::Removed(old),
            });
        }
        changes.extend(added.into_iter().map(Self::Added));
        changes
    }

    /// `layout` with this change taken back, if the old thing still has room.
    pub fn undone(&self, layout: &Layout) -> Option<Layout> {
        let mut layout = layout.clone();
        match self {
            Self::Added(new) => layout.things.retain(|it| it != new),
            // It would come back without its wires.
            Self::Removed(Thing::Part(_)) => return None,
            Self::Removed(old) => layout.fit(None, old.clone()).ok()?,
            Self::Altered(old, new) => {
                let index = layout.things.iter().position(|it| it == new)?;
                layout.fit(Some(index), old.clone()).ok()?;
            }
        }
        Some(layout)
    }

    pub fn note(&self) -> Note {
        let place =
            |it: &Thing| it.cells().next().map(|at| format!(" at {at}")).unwrap_or_default();
        match self {
            Self::Altered(old, new) => {
                let setting = new.setting().filter(|it| Some(it) != old.setting().as_ref());
                let text = match (old.cells().zip(new.cells()).find(|(a, b)| a != b), setting) {
                    (Some((from, to)), None) => format!("{} moved from {from} to {to}", old.noun()),
                    (Some((from, to)), Some(now)) => {
                        format!("{} moved from {from} to {to}: {now}", old.noun())
                    }
                    (None, Some(now)) => format!("{} changed: {now}", old.name()),
                    (None, None) => format!("{} changed", old.name()),
                };
                let mut note = new.note(text);
                note.cells.extend(old.note("").cells.into_iter().filter(|&at| !new.covers(at)));
                note
            }
            Self::Removed(old) => old.note(format_args!("{} removed{}", old.noun(), place(old))),
            Self::Added(new) => new.note(format_args!("{} added{}", new.noun(), place(new))),
        }
    }
}
