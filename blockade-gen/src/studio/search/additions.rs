//! New things for a draft, at random places and suited to what it has.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{BlockKind, Color, Piece, Plate};
use blockade_engine::wire::{self, Part, Signal, Terminal};

use super::brief::Brief;
use crate::model::Random;
use crate::studio::drafting::{Layer, Layout, Thing};

/// Finishing adds pieces up to this many, unless plates need more. Each makes a search many times as long.
pub const MOST_PIECES: usize = 3;
/// The random places tried for a new thing.
pub const TRIES: usize = 20;

pub fn any_cell(layout: &Layout, random: &mut Random) -> Cell {
    let [x, y] = [layout.bounds.width(), layout.bounds.height()].map(|it| random.below(it.into()));
    Cell::new(x as u8, y as u8)
}

/// Adds one of the things that `new` offers, on cells that are bare and not locked.
pub fn grow(
    layout: &mut Layout,
    brief: &Brief,
    random: &mut Random,
    new: impl Fn(&Layout, &mut Random) -> Option<Thing>,
) -> Option<()> {
    (0..TRIES).find_map(|_| {
        let thing = new(layout, random)?;
        let is_bare =
            thing.cells().all(|at| layout.top(at, |it| it.layer() != Layer::Edge).is_none());
        (is_bare && !brief.locks.covers(&thing)).then(|| layout.fit(None, thing).ok())?
    })
}

pub fn blocks(layout: &Layout) -> impl Iterator<Item = BlockKind> + Clone {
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

/// The colour of a plate that too few blocks can power.
pub fn lacking_color(layout: &Layout) -> Option<Option<Color>> {
    plates(layout).find(|&color| {
        let alike = plates(layout).filter(|&it| color.is_none() || it == color);
        blocks(layout).filter(|kind| kind.powers(color)).count() < alike.count()
    })
}

/// A block for a plate that lacks one, or else of a colour that is in use.
pub fn new_piece(layout: &Layout, random: &mut Random) -> Option<Thing> {
    let color = lacking_color(layout).flatten();
    let color = color.or_else(|| {
        random.choose(blocks(layout).map(BlockKind::color).chain(plates(layout)).flatten())
    });
    let kind = BlockKind::Standard(color.unwrap_or(Color::Red));
    Some(Thing::Piece(Piece::single(any_cell(layout, random), kind)))
}

/// A plate for a block that lacks one.
pub fn new_plate(layout: &Layout, random: &mut Random) -> Option<Thing> {
    let lacks_plate = |kind: &BlockKind| {
        let plates = plates(layout).filter(|&color| color == kind.color());
        kind.powers(None) && plates.count() < blocks(layout).filter(|it| it == kind).count()
    };
    let color = random.choose(blocks(layout).filter(lacks_plate))?.color();
    Some(Thing::Plate(Plate { at: any_cell(layout, random), color }))
}

pub fn terminals(layout: &Layout, sources: bool) -> impl Iterator<Item = Terminal> + Clone {
    layout.things.iter().filter_map(move |thing| match *thing {
        Thing::Source(it) if sources => Some(it),
        Thing::Receiver(it) if !sources => Some(it),
        _ => None,
    })
}

/// A source or a receiver that faces the board, with the signal of its partner if it has one.
pub fn new_terminal(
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
pub fn with_link(layout: &Layout, brief: &Brief, random: &mut Random) -> Option<Layout> {
    let is_unused = |&current: &u8| terminals(layout, true).all(|it| it.current != current);
    let (current, mut layout) = ((1..=wire::Level::CURRENTS).find(is_unused)?, layout.clone());
    for is_source in [true, false] {
        grow(&mut layout, brief, random, |it, random| {
            new_terminal(it, is_source, current, random)
        })?;
    }
    Some(layout)
}

/// Adds to the stock some of the parts that the terminals may call for: tees and joins where their
/// numbers differ, and gates where their signals do. A win keeps only those that it uses.
pub fn stock_gates(layout: &mut Layout, random: &mut Random) {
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
