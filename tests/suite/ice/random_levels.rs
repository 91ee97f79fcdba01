//! Random levels, for properties.

use blockade_gen::Random;
use blockade_gen::engine::grid::{Board, Dir, Symmetry};
use blockade_gen::engine::ice::{
    Block, BlockKind, Color, Draft, Fence, Level, Part, PartKind, Piece, Plate, Tile, Wire,
};

/// Single blocks and plates, at random on a board of up to `side` by `side`.
pub fn plain_level(side: u32, pieces: usize, random: &mut Random) -> Option<Level> {
    let [width, height] = [(); 2].map(|()| random.within(1..=side) as usize);
    let mut draft = Draft::new(Board::open(width, height).unwrap());
    draft.board.cells().for_each(|cell| draft.board.set_wall(cell, random.chance(20)));
    let mut floor: Vec<_> = draft.board.floor().collect();
    random.shuffle(&mut floor);
    let [red, blue] = [Color::Red, Color::Blue];
    let kinds = [
        BlockKind::Standard(red),
        BlockKind::Standard(blue),
        BlockKind::Wildcard,
        BlockKind::Hollow,
    ];
    for _ in 0..pieces {
        draft.pieces.push(Piece::single(floor.pop()?, kinds[random.below(4)]));
    }
    for _ in 0..random.within(1..=2) {
        draft.plates.push(Plate {
            at: floor.pop()?,
            color: [Some(red), Some(blue), None][random.below(3)],
        });
    }
    Level::new(draft).ok()
}

/// A small [`plain_level`] with some of the terrain that the scanner knows: fences, rough floor, pits
/// and open edges. Some have a door.
pub fn scanned_terrain(pieces: usize, random: &mut Random) -> Option<Level> {
    let mut draft = plain_level(6, pieces, random)?.into_draft();
    draft.open_edges = random.chance(25);
    let [rough, pits, fences] = [15, 50, 25].map(|share| if random.chance(60) { share } else { 0 });
    for at in draft.board.cells() {
        match draft.tile(at) {
            Tile::Ice if random.chance(rough) => draft.set_tile(at, Tile::Rough),
            Tile::Wall if random.chance(pits) => draft.set_tile(at, Tile::Pit),
            _ => {}
        }
        if random.chance(fences) {
            draft.fences.push(Fence { at, side: Dir::ALL[random.below(4)] });
        }
    }
    if random.chance(20) {
        let [switch, door] =
            [random.choose(draft.board.floor())?, random.choose(draft.board.floor())?];
        let parts = [
            ("s", PartKind::Switch { at: switch, color: None }),
            ("d", PartKind::Door { at: door }),
        ];
        draft.circuit.parts.extend(parts.map(|(id, kind)| Part { id: id.into(), kind }));
        draft.circuit.wires.push(Wire { from: "s".into(), to: "d".into(), port: None });
    }
    Level::new(draft).ok()
}

/// The same with anything else on top: every tile, portals, gems or paint, boxes and clusters.
pub fn any_terrain(pieces: usize, random: &mut Random) -> Option<Level> {
    let mut level = scanned_terrain(pieces, random)?;
    for _ in 0..random.within(1..=8) {
        let mut draft = Draft::clone(&level);
        let [at, other] =
            [random.choose(draft.board.floor())?, random.choose(draft.board.floor())?];
        let piece = random.below(draft.pieces.len());
        match random.below(8) {
            0 | 1 => draft.set_tile(at, *random.pick(Tile::ALL)?),
            2 => draft.set_tile(at, Tile::Cracked),
            3 => draft.portals.push([at, other]),
            4 if random.chance(30) => draft.paint = true,
            4 => draft.gems.push(at),
            5 if draft.pieces.len() < 3 => {
                draft.pieces.push(Piece::single(at, BlockKind::Lightweight));
                draft.pieces.last_mut()?.passive = random.chance(50);
            }
            6 => {
                let Block { at, kind } = draft.pieces[piece].blocks[0];
                let at = at.step(Dir::ALL[random.below(4)]);
                let kind = if random.chance(70) { kind } else { BlockKind::Hollow };
                draft.pieces[piece].blocks.push(Block { at, kind });
            }
            _ => drop(draft.plates.pop()),
        }
        level = Level::new(draft).unwrap_or(level);
    }
    Some(level)
}

/// `level` with its floor, fences and plates copied by a symmetry or two. Its pieces stay as they are.
pub fn symmetric(level: &Level, random: &mut Random) -> Option<Level> {
    let (mut draft, board) = (Draft::clone(level), level.board);
    let choices = if board.width() == board.height() { 7 } else { 3 };
    for _ in 0..random.within(1..=2) {
        let symmetry = Symmetry::ALL[1 + random.below(choices)];
        let image = |at| symmetry.cell(&board, at);
        // A quarter turn takes three rounds to come to rest.
        for _ in 0..3 {
            for at in board.cells() {
                if [draft.tile(at), draft.tile(image(at))].contains(&Tile::Ice) {
                    draft.set_tile(at, Tile::Ice);
                }
                draft.set_tile(image(at), draft.tile(at));
            }
            for Fence { at, side } in draft.fences.clone() {
                let fence = Fence { at: image(at), side: symmetry.dir(side) };
                draft.fences.extend(Some(fence).filter(|it| !draft.fences.contains(it)));
            }
            for Plate { at, color } in draft.plates.clone() {
                let is_free = draft.plates.iter().all(|it| it.at != image(at));
                draft.plates.extend(is_free.then_some(Plate { at: image(at), color }));
            }
        }
    }
    Level::new(draft).ok()
}
