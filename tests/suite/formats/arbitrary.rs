//! Random valid levels, of every size and with everything that a file can hold. Few can be won.

use std::num::NonZeroU8;

use blockade_gen::engine::grid::{Board, Cell, Dir};
use blockade_gen::engine::ice::{self, Block, BlockKind, Color, PartKind, Piece, Plate};
use blockade_gen::engine::traffic::{self, Axis, Car};
use blockade_gen::engine::wire::{self, Inventory, Placement, Signal, Terminal};
use blockade_gen::{Entry, Ice, Info, Level, Mechanic, PackLevel, Random, Rating, Traffic, Wire};

/// Text that means something in one syntax or another.
const AWKWARD: [&str; 9] = [
    "Thin Ice",
    "</svg><script>",
    "a \"b\", c: [d] (e) {f} \\",
    "it's & 100%",
    "=SUM(A1)",
    "two\nlines\tand a tab",
    "# // /* board",
    "氷 🧊 é",
    "door1",
];

/// `count` levels of each family, with things recorded about them.
pub fn levels(count: u64) -> impl Iterator<Item = Level> {
    (0..3 * count).map(|seed| {
        let random = &mut Random::new(&["formats"], &[seed]);
        let make = [ice_level, any_traffic, wire_level][seed as usize % 3];
        let mut level = std::iter::repeat_with(|| make(random)).flatten().next().unwrap();
        *level.info_mut() = info(&level, random);
        level
    })
}

fn one_of<T: Copy>(items: &[T], random: &mut Random) -> T {
    *random.pick(items).unwrap()
}

fn info(level: &Level, random: &mut Random) -> Info {
    let [name, chapter, text] = [(); 3].map(|()| one_of(&AWKWARD, random).to_owned());
    Info {
        edited: false,
        measured: None,
        meta: None,
        name,
        id: Some(level.id().to_string()),
        slot: random.chance(50).then(|| random.word()),
        pinned: random.chance(50),
        chapter,
        teaches: random.chance(50).then(|| one_of(Mechanic::ALL, random)),
        text,
        mechanics: level.mechanics(),
        changes: (0..random.below(3)).map(|_| one_of(&AWKWARD, random).into()).collect(),
        rating: random.chance(50).then(|| Rating::new(random.within(0..=99), 7, random.chance(50))),
    }
}

fn walled([width, height]: [u32; 2], random: &mut Random) -> Board {
    let (mut board, walls) = (Board::open(width as _, height as _).unwrap(), random.within(0..=2));
    board.cells().for_each(|cell| board.set_wall(cell, random.chance(10 * walls)));
    board
}

fn any_board(most: u32, random: &mut Random) -> Board {
    walled([(); 2].map(|()| random.within(1..=most + 2).min(most)), random)
}

fn shuffled_floor(board: &Board, random: &mut Random) -> Vec<Cell> {
    let mut floor: Vec<_> = board.floor().collect();
    random.shuffle(&mut floor);
    floor
}

fn ice_level(random: &mut Random) -> Option<Level> {
    let has_terrain = random.chance(50);
    let mut draft = ice::Draft::new(any_board(if random.chance(20) { 64 } else { 32 }, random));
    for at in draft.board.cells().filter(|_| has_terrain) {
        if random.chance(20) {
            draft.set_tile(at, one_of(ice::Tile::ALL, random));
        }
    }
    let color = |random: &mut Random| random.chance(70).then(|| one_of(&Color::ALL, random));
    let mut free = draft.board;
    for _ in 0..random.within(1..=6) {
        let (mut at, mut blocks) = (random.choose(free.floor())?, Vec::new());
        while free.is_floor(at) && (blocks.is_empty() || random.chance(40)) {
            let plain = [BlockKind::Wildcard, BlockKind::Hollow, BlockKind::Lightweight];
            let kind = color(random).map_or(one_of(&plain, random), BlockKind::Standard);
            blocks.push(Block { at, kind });
            free.set_wall(at, true);
            at = at.step(one_of(&Dir::ALL, random));
        }
        draft.pieces.push(Piece::new(blocks));
    }
    let mut floor = shuffled_floor(&draft.board, random);
    for _ in 0..random.below(4) {
        draft.plates.push(Plate { at: floor.pop()?, color: color(random) });
    }
    for number in 0..random.below(9) {
        let [on, off] = [3, 255].map(|most| NonZeroU8::new(random.within(1..=most) as u8).unwrap());
        let (at, powered) = (floor.pop()?, random.chance(50));
        let kinds = [
            PartKind::Switch { at, color: color(random) },
            PartKind::Oscillator { on, off, powered },
            PartKind::Not,
            PartKind::And,
            PartKind::Or,
            PartKind::Xor,
            PartKind::FlipFlop { powered },
            PartKind::Latch { powered },
            PartKind::Countdown { moves: off },
            PartKind::Door { at },
            PartKind::Victory,
        ];
        let kind = one_of(&kinds, random);
        let stem = if random.chance(70) { kind.name() } else { one_of(&AWKWARD, random) };
        let id = format!("{stem}{}", one_of(&["", "0", &number.to_string()], random));
        draft.circuit.parts.push(ice::Part { id, kind });
    }
    if has_terrain {
        add_terrain(&mut draft, floor, random)?;
    }
    let ice::Circuit { parts, wires } = &mut draft.circuit;
    for _ in 0..2 * parts.len() {
        let (from, to) = (random.pick(parts)?, random.pick(parts)?);
        if let Some(&port) = random.pick(to.kind.inputs()).filter(|_| from.kind.has_output()) {
            wires.push(ice::Wire { from: from.id.clone(), to: to.id.clone(), port });
        }
    }
    Some(Entry::<Ice>::new(draft.try_into().ok()?).into())
}

/// Everything but tiles. `free` is the floor that has nothing on it yet.
fn add_terrain(draft: &mut ice::Draft, mut free: Vec<Cell>, random: &mut Random) -> Option<()> {
    for piece in &mut draft.pieces {
        piece.passive = piece.is_light() && random.chance(70);
    }
    for _ in 0..random.below(4) {
        let (at, side) = (random.choose(draft.board.cells())?, one_of(&Dir::ALL, random));
        draft.fences.push(ice::Fence { at, side });
    }
    free.retain(|&at| draft.tile(at) == ice::Tile::Ice);
    for _ in 0..random.below(3) {
        draft.portals.push([free.pop()?, free.pop()?]);
    }
    (draft.paint, draft.open_edges) = (random.chance(30), random.chance(30));
    draft.gems = free.into_iter().take(if draft.paint { 0 } else { random.below(4) }).collect();
    Some(())
}

fn any_traffic(random: &mut Random) -> Option<Level> {
    let (board, exit) = (any_board(16, random), one_of(&Dir::ALL, random));
    traffic_on(board, exit, &[1, 2, 2, 3, 3, 4, 9, 16], random)
}

/// A square traffic level with cars of these lengths.
pub fn square_traffic(side: u32, exit: Dir, lengths: &[u8], seed: u64) -> Level {
    let random = &mut Random::new(&["square"], &[seed]);
    let attempt = || traffic_on(walled([side; 2], random), exit, lengths, random);
    std::iter::repeat_with(attempt).flatten().next().unwrap()
}

fn traffic_on(board: Board, exit: Dir, lengths: &[u8], random: &mut Random) -> Option<Level> {
    let mut draft = traffic::Draft { board, cars: Vec::new(), exit };
    for _ in 0..25 {
        let (at, axis) = (random.choose(board.floor())?, Axis::of(one_of(&Dir::ALL, random)));
        draft.cars.push(Car { at, length: one_of(lengths, random), axis });
        if traffic::Level::new(draft.clone()).is_err() {
            draft.cars.pop();
        }
    }
    Some(Entry::<Traffic>::new(draft.try_into().ok()?).into())
}

fn wire_level(random: &mut Random) -> Option<Level> {
    let board = any_board(16, random);
    let (mut floor, digits) = (shuffled_floor(&board, random), random.within(1..=8) as u8);
    let mut terminals = || {
        let terminal = |_| {
            let (facing, current) = (one_of(&Dir::ALL, random), random.within(1..=3) as u8);
            let signal = Signal::new(random.word() as u8, digits)?;
            Some(Terminal { at: floor.pop()?, facing, current, signal })
        };
        (0..=board.width() % 3).map(terminal).collect::<Option<Vec<_>>>()
    };
    let (sources, receivers) = (terminals()?, terminals()?);
    let fixed = floor.into_iter().take(random.below(6));
    let fixed = fixed
        .map(|at| Placement::new(at, one_of(&wire::Part::ALL, random), one_of(&Dir::ALL, random)))
        .collect();
    let mut inventory = Inventory::default();
    for part in wire::Part::ALL {
        inventory[part] = one_of(&[0, 0, 1, 2, 40, u32::MAX], random);
    }
    let draft = wire::Draft { board, sources, receivers, fixed, inventory };
    Some(Entry::<Wire>::new(draft.try_into().ok()?).into())
}
