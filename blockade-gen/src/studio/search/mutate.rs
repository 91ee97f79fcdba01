//! Where a climb starts, and its small changes.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{BlockKind, Color, PartKind, Piece, Plate, Tile};
use blockade_engine::wire::{self, Part, Signal, Terminal};

use super::brief::Brief;
use crate::builtin::Level;
use crate::families::{Ice, Traffic};
use crate::model::family::Family as _;
use crate::model::{Entry, FamilyKind, Random, Section};
use crate::studio::drafting::{Draft, Family, Layer, Layout, Thing};

/// Finishing adds pieces up to this many. With more, each search takes many times as long.
const MOST_PIECES: usize = 3;
/// The moves that each piece is good for, by which a fresh start gets its pieces.
const MOVES_A_PIECE: u32 = 6;
/// The same for the parts of each link in wire.
const PARTS_A_LINK: u32 = 9;
/// A fresh start has up to this share in a hundred of its cells as wall.
const WALL_PERCENT: usize = 20;
/// The same for its cars, which take two or three cells each.
const CAR_PERCENT: usize = 30;
/// How often a thing that is moved goes only a step.
const STEP_PERCENT: u32 = 50;
/// The random places tried for a new thing.
const TRIES: usize = 20;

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

    /// The brief's own draft. For finishing it gets what it lacks to be a level of about `aim` moves,
    /// and if it is to `vary`, some walls or cars at random.
    pub fn start(&self, brief: &Brief, aim: u32, vary: bool, random: &mut Random) -> Layout {
        let mut layout = brief.base.clone();
        if !brief.is_finishing() {
            return layout;
        }
        let area = layout.bounds.area();
        let mut grow =
            |layout: &mut Layout, new: &dyn Fn(&Layout, &mut Random) -> Option<Thing>| {
                (0..TRIES).find_map(|_| add(layout, new(layout, random)?, brief))
            };
        let count =
            |layout: &Layout, layer| layout.things.iter().filter(|it| it.layer() == layer).count();
        match layout.family {
            Family::Ice => {
                let wanted = if vary { aim.div_ceil(MOVES_A_PIECE) as usize } else { 1 };
                let can_pick = |it: &Thing| matches!(it, Thing::Piece(piece) if !piece.passive);
                for _ in
                    layout.things.iter().filter(|it| can_pick(it)).count()..wanted.min(MOST_PIECES)
                {
                    grow(&mut layout, &new_piece);
                }
                let has_goal = layout.things.iter().any(|thing| match thing {
                    Thing::Part(part) => part.kind == PartKind::Victory,
                    _ => matches!(thing, Thing::Plate(_) | Thing::Gem(_) | Thing::Paint),
                });
                if !has_goal {
                    grow(&mut layout, &new_plate);
                }
            }
            Family::Traffic => {
                let wanted = (aim as usize + 2).min(area * CAR_PERCENT / 100);
                for _ in 0..TRIES * wanted * usize::from(vary) {
                    let cars = count(&layout, Layer::Body);
                    let edited = (cars < wanted).then(|| self.edit(&layout, random)).flatten();
                    let is_more =
                        |it: &Layout| count(it, Layer::Body) > cars && brief.is_kept_by(it);
                    layout = edited.filter(is_more).unwrap_or(layout);
                }
                return layout;
            }
            Family::Wire => {
                for source in [true, false] {
                    for current in 1..=wire::Level::CURRENTS {
                        let has =
                            |source| terminals(&layout, source).any(|it| it.current == current);
                        let is_first = current == 1 && count(&layout, Layer::Fixture) == 0;
                        if !has(source) && (has(!source) || is_first) {
                            grow(&mut layout, &|it, random| {
                                new_terminal(it, source, current, random)
                            });
                        }
                    }
                }
                let links = terminals(&layout, false).count() as u32;
                for _ in links..random.within(0..=u32::from(vary) * aim / PARTS_A_LINK) {
                    layout = with_link(&layout, brief, random).unwrap_or(layout);
                }
                if vary && !brief.locks.panel {
                    stock_gates(&mut layout, random);
                }
            }
        }
        let walls = random.below(1 + usize::from(vary) * area * WALL_PERCENT / 100);
        for _ in count(&layout, Layer::Floor)..walls {
            let at = any_cell(&layout, random);
            add(&mut layout, Thing::Tile(at, Tile::Wall), brief);
        }
        layout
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

    fn edit(&self, layout: &Layout, random: &mut Random) -> Option<Layout> {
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

fn any_cell(layout: &Layout, random: &mut Random) -> Cell {
    let [x, y] = [layout.bounds.width(), layout.bounds.height()].map(|it| random.below(it.into()));
    Cell::new(x as u8, y as u8)
}

/// Adds `thing` if its cells are bare and not locked.
fn add(layout: &mut Layout, thing: Thing, brief: &Brief) -> Option<()> {
    let is_bare =
        thing.cells().all(|cell| layout.top(cell, |it| it.layer() != Layer::Edge).is_none());
    (is_bare && !brief.locks.covers(&thing)).then(|| layout.fit(None, thing).ok())?
}

fn blocks(layout: &Layout) -> impl Iterator<Item = BlockKind> + Clone {
    let pieces = layout
        .things
        .iter()
        .filter_map(|it| if let Thing::Piece(it) = it { Some(it) } else { None });
    pieces.flat_map(|piece| &piece.blocks).map(|block| block.kind)
}

/// The colour of each plate.
fn plates(layout: &Layout) -> impl Iterator<Item = Option<Color>> + Clone {
    layout
        .things
        .iter()
        .filter_map(|it| if let Thing::Plate(it) = it { Some(it.color) } else { None })
}

/// A block for a plate that lacks one, or else of a colour that is in use.
fn new_piece(layout: &Layout, random: &mut Random) -> Option<Thing> {
    let lacks_block = |&color: &Color| {
        let powering = blocks(layout).filter(|kind| kind.powers(Some(color)));
        powering.count() < plates(layout).filter(|&it| it == Some(color)).count()
    };
    let color = plates(layout).flatten().find(lacks_block);
    let color = color.or_else(|| {
        random.choose(blocks(layout).map(BlockKind::color).chain(plates(layout)).flatten())
    });
    let kind = BlockKind::Standard(color.unwrap_or(Color::Red));
    Some(Thing::Piece(Piece::single(any_cell(layout, random), kind)))
}

/// A plate for a block that lacks one.
fn new_plate(layout: &Layout, random: &mut Random) -> Option<Thing> {
    let lacks_plate = |kind: &BlockKind| {
        let plates = plates(layout).filter(|&color| color == kind.color());
        kind.powers(None) && plates.count() < blocks(layout).filter(|it| it == kind).count()
    };
    let color = random.choose(blocks(layout).filter(lacks_plate))?.color();
    Some(Thing::Plate(Plate { at: any_cell(layout, random), color }))
}

fn terminals(layout: &Layout, sources: bool) -> impl Iterator<Item = Terminal> + Clone {
    layout.things.iter().filter_map(move |thing| match *thing {
        Thing::Source(it) if sources => Some(it),
        Thing::Receiver(it) if !sources => Some(it),
        _ => None,
    })
}

/// A source or a receiver that faces the board, with the signal of its partner if it has one.
fn new_terminal(
    layout: &Layout,
    is_source: bool,
    current: u8,
    random: &mut Random,
) -> Option<Thing> {
    let (at, mut partners) = (any_cell(layout, random), terminals(layout, !is_source));
    let any = terminals(layout, true).chain(terminals(layout, false)).next();
    let signal =
        partners.find(|it| it.current == current).or(any).map_or(Signal::ON, |it| it.signal);
    let facing =
        random.choose(Dir::ALL.into_iter().filter(|&it| layout.bounds.contains(at.step(it))))?;
    let terminal = Terminal { at, facing, current, signal };
    Some(if is_source { Thing::Source(terminal) } else { Thing::Receiver(terminal) })
}

/// `layout` with a source and a receiver more, of a current of their own.
fn with_link(layout: &Layout, brief: &Brief, random: &mut Random) -> Option<Layout> {
    let is_unused = |&current: &u8| terminals(layout, true).all(|it| it.current != current);
    let (current, mut layout) = ((1..=wire::Level::CURRENTS).find(is_unused)?, layout.clone());
    for is_source in [true, false] {
        (0..TRIES).find_map(|_| {
            let terminal = new_terminal(&layout, is_source, current, random)?;
            add(&mut layout, terminal, brief)
        })?;
    }
    Some(layout)
}

/// Adds to the stock some of the parts that the terminals may call for: tees and joins where their
/// numbers differ, and gates where their signals do. A win keeps only those that it uses.
fn stock_gates(layout: &mut Layout, random: &mut Random) {
    let [sources, receivers] = [true, false].map(|it| terminals(layout, it).count() as u32);
    let is_sent = |wanted: Terminal| terminals(layout, true).any(|it| it.signal == wanted.signal);
    let logic = u32::from(!terminals(layout, false).all(is_sent));
    let (forks, joins) = (receivers.saturating_sub(sources), sources.saturating_sub(receivers));
    let most = [
        (Part::Tee, forks + joins.max(logic)),
        (Part::Diode, 2 * joins),
        (Part::Not, 2 * logic),
        (Part::And, joins.max(logic)),
        (Part::Or, joins.max(logic)),
    ];
    for thing in &mut layout.things {
        if let Thing::Stock(stock) = thing {
            for (part, most) in most {
                stock[part] = stock[part].max(random.within(0..=most + 1).min(most));
            }
        }
    }
}
