//! The pieces and plates that a set of mechanics calls for, put on a board.

use blockade_engine::grid::{Board, Cell, Dir};
use blockade_engine::ice::{Block, BlockKind, Color, Draft, PartKind, Piece, Plate};

use super::mechanics::{LOGIC, MEMORY, WILDCARDS};
use super::outline::{any_cell, walls_around};
use super::style::{Stage, Style};
use crate::model::Mechanic::*;
use crate::model::{Mechanics, Random, Span};

/// The most blocks in a generated cluster.
const CLUSTER_BLOCKS: usize = 3;
/// How often a cluster has only two blocks, which leaves it more room to move.
const PAIR_PERCENT: u32 = 70;
/// How often a further piece is the twin of any other, and not simply a standard block. Logic
/// mostly needs blocks that can press its switches.
const TWIN_PERCENT: u32 = 50;
const TWIN_PERCENT_WITH_LOGIC: u32 = 10;
/// From this many pieces the further ones are all twins of the first, as each kind more multiplies the
/// positions.
pub const CROWD: usize = 5;
/// How many times likelier than any other these cells are for a door and for a switch.
const DOOR_IN_DOORWAY: u32 = 6;
const SWITCH_IN_CORNER: u32 = 3;
/// The slides a piece that scramble a level: enough to forget where it began.
const SCRAMBLE_MOVES: usize = 8;

/// The blocks without which a level cannot have `mechanics`, light ones last.
fn required_blocks(mechanics: Mechanics, colors: [Color; 2]) -> Vec<BlockKind> {
    let second =
        if mechanics.has(Wildcard) { BlockKind::Wildcard } else { BlockKind::Standard(colors[1]) };
    let optional =
        [(Colors, second), (Hollow, BlockKind::Hollow), (Lightweight, BlockKind::Lightweight)];
    let wanted = optional.into_iter().filter_map(|(it, role)| mechanics.has(it).then_some(role));
    [BlockKind::Standard(colors[0])].into_iter().chain(wanted).collect()
}

/// The pieces that `mechanics` need if each required block is a piece of its own.
pub fn natural_pieces(mechanics: Mechanics) -> u32 {
    required_blocks(mechanics, [Color::Red; 2]).len() as u32
}

/// The same where a cluster takes all the required blocks that it can. A light block in it
/// would not be light.
pub fn least_pieces(mechanics: Mechanics) -> u32 {
    if mechanics.has(Cluster) {
        1 + u32::from(mechanics.has(Lightweight))
    } else {
        natural_pieces(mechanics)
    }
}

/// Adds `count` pieces to `draft`. `colors` has one colour, or several for that mechanic.
pub fn add_pieces(
    draft: &mut Draft,
    mechanics: Mechanics,
    count: usize,
    colors: &[Color],
    random: &mut Random,
) -> Option<()> {
    let roles = required_blocks(mechanics, [colors[0], colors[colors.len().min(2) - 1]]);
    let mut kinds: Vec<Vec<_>> = roles.into_iter().map(|role| vec![role]).collect();
    while kinds.len() > count {
        let merged = kinds.remove(1);
        kinds[0].extend(merged);
    }
    while kinds.len() < count {
        let twins = if mechanics.has_any(LOGIC) { TWIN_PERCENT_WITH_LOGIC } else { TWIN_PERCENT };
        let another = if count >= CROWD {
            kinds[0][0]
        } else if random.chance(twins) {
            random.pick(&kinds)?[0]
        } else {
            BlockKind::Standard(*random.pick(colors)?)
        };
        kinds.push(vec![another]);
    }
    if mechanics.has(Cluster) {
        let cluster = if kinds[0].len() > 1 { 0 } else { random.below(kinds.len()) };
        let (blocks, kind) =
            (if random.chance(PAIR_PERCENT) { 2 } else { CLUSTER_BLOCKS }, kinds[cluster][0]);
        let blocks = blocks.max(kinds[cluster].len());
        kinds[cluster].resize(blocks, kind);
    }
    for kinds in kinds {
        let piece = random_piece(&kinds, &without_blocks(draft), random)?;
        draft.pieces.push(piece);
    }
    Some(())
}

/// A piece of these blocks, in a random shape and place on the floor of `free`.
pub fn random_piece(kinds: &[BlockKind], free: &Board, random: &mut Random) -> Option<Piece> {
    let mut piece = Piece::single(any_floor(free, random)?, kinds[0]);
    for &kind in &kinds[1..] {
        let around = piece.cells().flat_map(Cell::neighbors);
        let at = random
            .choose(around.filter(|&at| free.is_floor(at) && piece.cells().all(|it| it != at)))?;
        piece.blocks.push(Block { at, kind });
    }
    Some(piece)
}

/// Adds a number within `allowed` of plates that the pieces can power all at once, and colours the
/// switches. The plates are left for `plates::place` to arrange.
pub fn add_plates(
    draft: &mut Draft,
    mechanics: Mechanics,
    allowed: Span,
    style: &Style,
    colors: &[Color],
    random: &mut Random,
) -> Option<()> {
    let blocks =
        draft.pieces.iter().filter_map(|piece| random.pick(&piece.blocks)).map(|it| it.kind);
    let mut powering: Vec<_> = blocks.filter(|kind| kind.powers(None)).collect();
    let most = powering.len() as u32;
    let usual = match mechanics {
        // A victory block keeps one block on a switch, unless memory lets that go on to a plate.
        _ if mechanics.has(Victory) && mechanics.has_any(MEMORY) => {
            Span::new(most.saturating_sub(1), most)
        }
        _ if mechanics.has(Victory) => Span::new(0, most.saturating_sub(1)),
        _ if mechanics.has_any(WILDCARDS) || most > 3 => {
            Span::new(most.min(2).max(most.saturating_sub(1)), most)
        }
        // The last block to reach a plate in the open needs another that is free to stop it.
        _ if style.open_plates => Span::new(1, most.min(draft.pieces.len() as u32 - 1)),
        _ => Span::new(1, most),
    };
    // The lesser of two draws: a level with few plates asks one question that can be seen.
    let mut draw = || random.within(usual.within(allowed).range());
    let count = if style.stage <= Stage::AnyShape { draw().min(draw()) } else { draw() };
    (count <= most).then_some(())?;
    let color_for = |kind: BlockKind, random: &mut Random| {
        kind.color().or(colors.get(1 + random.below(colors.len() - 1)).copied())
    };
    random.shuffle(&mut powering);
    for &kind in powering.iter().take(count as usize) {
        let at = any_floor(&without_fixtures(draft), random)?;
        draft.plates.push(Plate { at, color: color_for(kind, random) });
    }
    for part in &mut draft.circuit.parts {
        if let PartKind::Switch { color, .. } = &mut part.kind {
            *color = color_for(*random.pick(&powering)?, random);
        }
    }
    if mechanics.has(WildcardPlate) {
        let sensor = random.below(draft.sensor_colors().count());
        *draft.sensor_colors_mut().nth(sensor)? = None;
    }
    Some(())
}

/// Slides the pieces about, then moves each plate under a block that can power it. With many plates,
/// few random placings can be won.
pub fn scramble(draft: &mut Draft, random: &mut Random) {
    let mut moved = draft.clone();
    for _ in 0..SCRAMBLE_MOVES * moved.pieces.len() {
        let (piece, dir) = (random.below(moved.pieces.len()), Dir::ALL[random.below(4)]);
        let mut free = without_blocks(&moved);
        let piece = &mut moved.pieces[piece];
        piece.cells().for_each(|cell| free.set_wall(cell, false));
        // Only a guess at where pieces gather: doors and pushes are left to the search.
        while piece.cells().all(|cell| free.is_floor(cell.step(dir))) {
            piece.move_to(piece.anchor().step(dir));
        }
    }
    for index in 0..draft.plates.len() {
        let (free, color) = (without_fixtures(draft), draft.plates[index].color);
        let blocks = moved.pieces.iter().flat_map(|piece| &piece.blocks);
        if let Some(block) =
            random.choose(blocks.filter(|it| it.kind.powers(color) && free.is_floor(it.at)))
        {
            draft.plates[index].at = block.at;
        }
    }
}

/// A cell of `free` for a door or a switch on `board`. Doors favour doorways, where they look the
/// part and cannot be gone round; switches favour corners and alcoves, where blocks come to rest.
pub fn cell_for_part(
    is_door: bool,
    board: &Board,
    free: &Board,
    random: &mut Random,
) -> Option<Cell> {
    let weigh = |cell| match (is_door, is_doorway(board, cell)) {
        (true, true) => (DOOR_IN_DOORWAY, cell),
        (false, false) if walls_around(board, cell) >= 2 => (SWITCH_IN_CORNER, cell),
        _ => (1, cell),
    };
    random.weighted(&free.floor().map(weigh).collect::<Vec<_>>())
}

/// The cell of each door.
pub fn doors(draft: &Draft) -> impl Iterator<Item = Cell> + Clone {
    let kinds = draft.circuit.parts.iter().map(|part| part.kind);
    kinds.filter(|kind| !kind.has_output()).filter_map(|kind| kind.cell())
}

/// Whether `cell` has floor on two opposite sides and wall on the other two.
pub fn is_doorway(board: &Board, cell: Cell) -> bool {
    let [up, right, down, left] = cell.neighbors().map(|it| board.is_floor(it));
    up == down && left == right && up != left
}

/// The board with a wall wherever there is a block.
pub fn without_blocks(draft: &Draft) -> Board {
    let mut free = draft.board;
    draft.pieces.iter().flat_map(Piece::cells).for_each(|cell| free.set_wall(cell, true));
    free
}

/// The board with a wall wherever there is a plate, switch or door.
pub fn without_fixtures(draft: &Draft) -> Board {
    let mut free = draft.board;
    draft.fixtures().for_each(|cell| free.set_wall(cell, true));
    free
}

/// A random floor cell. Most guesses are floor, which saves counting it.
pub fn any_floor(board: &Board, random: &mut Random) -> Option<Cell> {
    let guess = any_cell(board, random);
    if board.is_floor(guess) { Some(guess) } else { random.choose(board.floor()) }
}
