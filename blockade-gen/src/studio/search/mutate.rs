//! The small changes of a climb.

use blockade_engine::grid::Dir;
use blockade_engine::ice::Tile;

use super::additions::{MOST_PIECES, any_cell, new_piece, new_plate, stock_gates, with_link};
use super::brief::Brief;
use crate::builtin::Level;
use crate::families::{Ice, Traffic};
use crate::model::family::Family as _;
use crate::model::{Entry, FamilyKind, Random, Section};
use crate::studio::drafting::{Draft, Family, Layer, Layout, Thing};

/// How often a thing that is moved goes only a step.
const STEP_PERCENT: u32 = 50;

#[derive(Clone, Copy)]
enum Mutation {
    /// One of the family's own edits, as for the command's variants.
    Edit,
    Wall,
    Move,
    Turn,
    /// One more of a kind of terrain that was drawn.
    Copy,
    Drop,
    /// A piece, a plate, or a link of a source and a receiver.
    Add,
    Stock,
}

pub struct Mutator {
    ice: Option<Ice>,
    traffic: Option<Traffic>,
}

impl Mutator {
    pub fn new() -> Self {
        let traffic = Section { family: FamilyKind::Traffic, ..Section::default() };
        Self { ice: Ice::new(&Section::default()).ok(), traffic: Traffic::new(&traffic).ok() }
    }

    /// `from` after one change that keeps the locks, unless this try came to nothing. What a designer
    /// drew, walls and cars aside, is dropped only if it `may_drop`.
    pub fn mutate(
        &self,
        from: &Layout,
        brief: &Brief,
        may_drop: bool,
        random: &mut Random,
    ) -> Option<Layout> {
        use Mutation::*;
        let add_weight = u32::from(brief.is_finishing());
        let mutation = match from.family {
            Family::Ice => random.weighted(&[
                (12, Edit),
                (5, Move),
                (1, Turn),
                (2, Copy),
                (3, Drop),
                (add_weight, Add),
            ]),
            Family::Traffic => random.weighted(&[(8, Edit), (1, Move)]),
            Family::Wire => random.weighted(&[
                (8, Wall),
                (6, Move),
                (3, Turn),
                (2, Drop),
                (add_weight, Add),
                (1, Stock),
            ]),
        };
        let mut layout = from.clone();
        let is_free = |&index: &usize| {
            from.things[index].layer() != Layer::Panel && !brief.locks.covers(&from.things[index])
        };
        let free = random.choose((0..from.things.len()).filter(is_free));
        let at = any_cell(from, random);
        match mutation? {
            Edit => layout = self.edit(from, random)?,
            Wall => match from.things.iter().position(|it| *it == Thing::Tile(at, Tile::Wall)) {
                Some(wall) => drop(layout.things.remove(wall)),
                None => layout.fit(None, Thing::Tile(at, Tile::Wall)).ok()?,
            },
            Move => {
                let (thing, dir) = (&from.things[free?], Dir::ALL[random.below(4)]);
                let grip = random.choose(thing.cells())?;
                let to = if random.chance(STEP_PERCENT) { grip.step(dir) } else { at };
                layout.fit(free, thing.dragged(grip, to)).ok()?;
            }
            Turn => {
                let pivot = from.things[free?].cells().next()?;
                (0..=random.below(3))
                    .try_for_each(|_| layout.fit(free, layout.things[free?].turned(pivot)?).ok())?;
            }
            Copy => {
                let is_terrain = |it: &&Thing| matches!(it, Thing::Tile(..) | Thing::Fence(_));
                let model = random.choose(brief.base.things.iter().filter(is_terrain))?;
                layout.fit(None, model.dragged(model.cells().next()?, at)).ok()?;
            }
            Drop => {
                let thing = layout.things.remove(free?);
                let is_drawn = |it: &Thing| it.noun() == thing.noun();
                let count =
                    |layout: &Layout| layout.things.iter().filter(|it| is_drawn(it)).count();
                let is_wall = matches!(thing, Thing::Tile(_, Tile::Wall));
                (may_drop || is_wall || count(&layout) >= count(&brief.base)).then_some(())?;
            }
            Add if from.family == Family::Wire => layout = with_link(from, brief, random)?,
            Add => {
                let pieces = from.things.iter().filter(|it| it.layer() == Layer::Body).count();
                let new =
                    if pieces < MOST_PIECES && random.chance(50) { new_piece } else { new_plate };
                layout.fit(None, new(from, random)?).ok()?;
            }
            Stock => stock_gates(&mut layout, random),
        }
        brief.is_kept_by(&layout).then_some(layout)
    }

    /// `layout` after one of its family's own edits.
    pub fn edit(&self, layout: &Layout, random: &mut Random) -> Option<Layout> {
        let edited = match layout.draft().level().ok()? {
            Level::Ice(it) => {
                Level::Ice(Entry::new(self.ice.as_ref()?.edit(&it.puzzle, random)?.0))
            }
            Level::Traffic(it) => {
                Level::Traffic(Entry::new(self.traffic.as_ref()?.edit(&it.puzzle, random)?.0))
            }
            Level::Wire(_) => return None,
        };
        Some(Layout::of(&Draft::from(&edited)))
    }
}
