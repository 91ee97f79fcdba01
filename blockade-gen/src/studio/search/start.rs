//! Where a climb starts: the designer's draft with what it lacks to be a level, or a few moves on.

use blockade_engine::ice::{MAX_PIECES, Tile};
use blockade_engine::wire;

use super::additions::{
    MOST_PIECES, TRIES, any_cell, blocks, grow, lacking_color, new_piece, new_plate, new_terminal,
    stock_gates, terminals, with_link,
};
use super::brief::Brief;
use super::mutate::Mutator;
use crate::builtin::Level;
use crate::model::{Entry, Random};
use crate::studio::drafting::{Draft, Family, Layer, Layout, Thing};
use crate::studio::judging::moves;

/// The moves that each piece is good for.
const MOVES_A_PIECE: u32 = 6;
/// The same for the parts of each link in wire.
const PARTS_A_LINK: u32 = 9;
/// A start has up to this share in a hundred of its cells as wall.
const WALL_PERCENT: usize = 20;
/// The same for its cars, which take two or three cells each.
const CAR_PERCENT: usize = 30;

/// A start for a level of about `aim` moves. With no aim it gets only what it must have.
pub fn start(brief: &Brief, aim: Option<u32>, mutator: &Mutator, random: &mut Random) -> Layout {
    let mut layout = brief.base.clone();
    match layout.family {
        Family::Ice => add_pieces(&mut layout, brief, aim.unwrap_or(0), random),
        Family::Traffic => return with_cars(layout, brief, aim.unwrap_or(0), mutator, random),
        Family::Wire => add_terminals(&mut layout, brief, aim, random),
    }
    let walls = aim.map_or(0, |_| random.below(1 + layout.bounds.area() * WALL_PERCENT / 100));
    for _ in count(&layout, Layer::Floor)..walls {
        grow(&mut layout, brief, random, |it, random| {
            Some(Thing::Tile(any_cell(it, random), Tile::Wall))
        });
    }
    layout
}

/// An ice original with its pieces where some of its solution takes them, unless one then hides a plate
/// or the like. That is shorter with the same ideas, which random changes to a circuit's level seldom are.
pub fn with_head_start(brief: &Brief, random: &mut Random) -> Option<Layout> {
    let Level::Ice(Entry { puzzle, .. }) = brief.base.draft().level().ok()? else { return None };
    let solution = moves::of_ice(&brief.solution);
    let played = solution.get(..1 + random.below(solution.len() / 2))?;
    let (state, mut draft) = (puzzle.run(played, |_, _| {}).ok()?, puzzle.clone().into_draft());
    for (index, piece) in draft.pieces.iter_mut().enumerate() {
        let anchor = puzzle.cells_of(&state, index).min()?;
        if anchor != piece.anchor() {
            piece.move_to(anchor);
            piece.cells().all(|at| puzzle.fixtures().all(|it| it != at)).then_some(())?;
        }
    }
    Some(Layout::of(&Draft::Ice(draft)))
}

fn count(layout: &Layout, layer: Layer) -> usize {
    layout.things.iter().filter(|it| it.layer() == layer).count()
}

fn add_pieces(layout: &mut Layout, brief: &Brief, aim: u32, random: &mut Random) {
    let wanted = MOST_PIECES.min(aim.div_ceil(MOVES_A_PIECE) as usize);
    for _ in count(layout, Layer::Body)..MAX_PIECES {
        let can_win =
            blocks(layout).any(|kind| kind.powers(None)) && lacking_color(layout).is_none();
        if !can_win || count(layout, Layer::Body) < wanted {
            grow(layout, brief, random, new_piece);
        }
    }
    if !layout.things.iter().any(Thing::is_goal) {
        grow(layout, brief, random, new_plate);
    }
}

fn with_cars(
    mut layout: Layout,
    brief: &Brief,
    aim: u32,
    mutator: &Mutator,
    random: &mut Random,
) -> Layout {
    let wanted = (aim as usize).saturating_add(2).min(layout.bounds.area() * CAR_PERCENT / 100);
    for _ in 0..TRIES * wanted {
        let cars = count(&layout, Layer::Body);
        let edited = (cars < wanted).then(|| mutator.edit(&layout, random)).flatten();
        let is_more = |it: &Layout| count(it, Layer::Body) > cars && brief.is_kept_by(it);
        layout = edited.filter(is_more).unwrap_or(layout);
    }
    layout
}

fn add_terminals(layout: &mut Layout, brief: &Brief, aim: Option<u32>, random: &mut Random) {
    for (current, source) in (1..=wire::Level::CURRENTS).flat_map(|it| [(it, true), (it, false)]) {
        let has = |source| terminals(layout, source).any(|it| it.current == current);
        if has(!source) && !has(source) {
            grow(layout, brief, random, |it, random| new_terminal(it, source, current, random));
        }
    }
    let links =
        random.within(1..=aim.unwrap_or(0) / PARTS_A_LINK).min(wire::Level::CURRENTS.into());
    for _ in terminals(layout, false).count() as u32..links {
        if let Some(linked) = with_link(layout, brief, random) {
            *layout = linked;
        }
    }
    if aim.is_some() && !brief.locks.panel {
        stock_gates(layout, random);
    }
}
