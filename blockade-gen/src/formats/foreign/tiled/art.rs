//! The picture of each tile. Whatever has a colour also has its letter.

use blockade_engine::grid::Dir;
use blockade_engine::ice::{self, BlockKind, PartKind};
use blockade_engine::wire::{Part, Placement};

use super::paint::{Canvas, Rgb, arrow, disc, lead, line, outline, rounded, square};
use super::tile::Tile;

const INK: Rgb = 0x1c2430;
const PAPER: Rgb = 0xffffff;
const FLOOR: Rgb = 0xe6eef5;
const GROUT: Rgb = 0xc9d6e2;
const WALL: Rgb = 0x364357;
const STEEL: Rgb = 0x7b8a9e;
const COPPER: Rgb = 0xb8692e;
const SAND: Rgb = 0xe3c08d;
const GRAVEL: Rgb = 0xefe2c8;
/// The ends of each line of a crack.
const CRACKS: [[[f32; 2]; 2]; 6] = [
    [[-12.0, -11.0], [-3.0, -5.0]],
    [[-3.0, -5.0], [1.0, 2.0]],
    [[1.0, 2.0], [12.0, 9.0]],
    [[-3.0, -5.0], [9.0, -11.0]],
    [[1.0, 2.0], [-6.0, 7.0]],
    [[-6.0, 7.0], [-7.0, 13.0]],
];
/// In the order of `Color::ALL`. Pink is K, as purple is P.
const COLORS: [(Rgb, &str); 8] = [
    (0xf0564e, "R"),
    (0x4f93f2, "B"),
    (0x45b864, "G"),
    (0xe6bd22, "Y"),
    (0xa879ea, "P"),
    (0xf58c2c, "O"),
    (0x2cc2d1, "C"),
    (0xf585bf, "K"),
];
const WILDCARD: (Rgb, &str) = (0xa9b4c2, "*");
const CURRENTS: [Rgb; 3] = [COLORS[3].0, COLORS[6].0, COLORS[7].0];

pub fn draw(tile: Tile, canvas: &mut Canvas) {
    let (color, letter) = tile.color().map_or(WILDCARD, |color| COLORS[color as usize]);
    canvas.facing = Dir::Up;
    match tile {
        Tile::Floor => floor(canvas, FLOOR),
        Tile::Terrain(tile) => terrain(canvas, tile),
        Tile::Portal => {
            canvas.fill(COLORS[4].0, outline(disc(14.0), 3.0));
            canvas.fill(COLORS[4].0, outline(disc(8.5), 3.0));
            canvas.fill(INK, disc(3.0));
        }
        Tile::Gem => {
            let diamond = |x: f32, y: f32| (x.abs() * 0.8 + y.abs() * 0.6) - 6.5;
            canvas.fill(COLORS[6].0, diamond);
            canvas.fill(INK, outline(diamond, 1.0));
        }
        Tile::Fence(side) => {
            canvas.facing = side;
            canvas.fill(INK, |_, y| y + 11.0);
        }
        Tile::Box => {
            canvas.fill(SAND, square(12.0, 1.0));
            canvas.fill(COPPER, |x, y| line([0.0, 0.0], [10.0, 10.0], 2.5)(x.abs(), y.abs()));
            canvas.fill(COPPER, outline(square(12.0, 1.0), 3.0));
        }
        Tile::Wall => canvas.fill(WALL, square(17.0, 0.0)),
        Tile::Block(BlockKind::Hollow) => canvas.fill(WALL, outline(square(12.0, 4.0), 4.0)),
        Tile::Block(BlockKind::Lightweight) => badge(canvas, SAND, square(12.0, 4.0), "~"),
        Tile::Block(_) => badge(canvas, color, square(12.0, 4.0), letter),
        Tile::Plate(_) => {
            canvas.fill(color, outline(square(15.0, 2.0), 3.0));
            canvas.label(INK, letter);
        }
        Tile::Part(PartKind::Switch { .. }) => {
            canvas.fill(color, outline(disc(15.0), 4.0));
            canvas.label(INK, letter);
        }
        Tile::Part(PartKind::Door { .. }) => {
            canvas.fill(COPPER, outline(square(15.0, 1.0), 3.0));
            canvas.fill(COPPER, |x, y| ((x + 32.0) % 8.0 - 4.0).abs().max(y.abs() - 13.0) - 1.0);
        }
        Tile::Part(kind) => badge(canvas, PAPER, rounded([15.0, 10.0], 3.0), initials(kind)),
        Tile::Car(axis) => {
            canvas.facing = axis.forward();
            canvas.fill(if canvas.facing == Dir::Down { STEEL } else { SAND }, car);
            canvas.fill(INK, rounded([0.5, 9.0], 0.0));
        }
        Tile::Player(exit) => {
            canvas.facing = exit;
            canvas.fill(COLORS[0].0, car);
            canvas.fill(PAPER, arrow(-7.0, 2.0));
        }
        Tile::Source(current, facing) => terminal(canvas, current, facing, 11.0),
        Tile::Receiver(current, facing) => terminal(canvas, current, facing, 1.0),
        Tile::Fixed(part, facing) => {
            fixed(canvas, Placement::new(Default::default(), part, facing))
        }
    }
}

fn floor(canvas: &mut Canvas, color: Rgb) {
    canvas.fill(GROUT, square(17.0, 0.0));
    canvas.fill(color, square(15.0, 0.0));
}

fn terrain(canvas: &mut Canvas, tile: ice::Tile) {
    floor(canvas, if tile == ice::Tile::Rough { GRAVEL } else { FLOOR });
    match tile {
        ice::Tile::Pit => {
            canvas.fill(STEEL, square(14.0, 7.0));
            canvas.fill(0, |x, y| rounded([13.0, 11.5], 6.5)(x, y - 1.5));
        }
        ice::Tile::Cracked => {
            for [from, to] in CRACKS {
                canvas.fill(WALL, line(from, to, 1.5));
            }
        }
        ice::Tile::Arrow(facing) => {
            canvas.facing = facing;
            canvas.fill(STEEL, arrow(-12.0, -1.0));
            canvas.fill(STEEL, |x, y| rounded([3.0, 7.0], 0.0)(x, y - 4.0));
        }
        // A dot in each square of 8 pixels.
        _ => canvas.fill(COPPER, |x, y| disc(1.3)((x + 32.0) % 8.0 - 4.0, (y + 32.0) % 8.0 - 4.0)),
    }
}

/// Nearly a whole tile long, so that it still fills its cells when stretched.
fn car(x: f32, y: f32) -> f32 {
    rounded([13.0, 15.0], 3.0)(x, y)
}

fn badge(canvas: &mut Canvas, color: Rgb, shape: impl Fn(f32, f32) -> f32, text: &str) {
    canvas.fill(color, &shape);
    canvas.fill(INK, outline(&shape, 1.0));
    canvas.label(INK, text);
}

/// A source is round and a receiver square.
fn terminal(canvas: &mut Canvas, current: u8, facing: Dir, radius: f32) {
    canvas.facing = facing;
    canvas.fill(COPPER, lead);
    badge(canvas, CURRENTS[usize::from(current) - 1], square(11.0, radius), &current.to_string());
}

fn fixed(canvas: &mut Canvas, placement: Placement) {
    for side in placement.open_sides() {
        canvas.facing = side;
        canvas.fill(COPPER, lead);
    }
    canvas.facing = placement.facing;
    if placement.part == Part::Diode {
        canvas.fill(INK, arrow(-6.0, 4.0));
        canvas.fill(INK, |x, y| rounded([9.0, 1.0], 0.0)(x, y + 7.0));
    } else if !placement.part.is_plain() {
        badge(canvas, PAPER, square(9.0, 2.0), symbol(placement.part));
        canvas.fill(INK, arrow(-16.0, -9.0));
    }
}

const fn symbol(gate: Part) -> &'static str {
    match gate {
        Part::Not => "!",
        Part::And => "&",
        _ => "OR",
    }
}

const fn initials(kind: PartKind) -> &'static str {
    match kind {
        PartKind::Not => "NOT",
        PartKind::And => "AND",
        PartKind::Or => "OR",
        PartKind::Xor => "XOR",
        PartKind::FlipFlop { .. } => "T",
        PartKind::Latch { .. } => "SR",
        PartKind::Countdown { .. } => "321",
        PartKind::Oscillator { .. } => "OSC",
        _ => "WIN",
    }
}
