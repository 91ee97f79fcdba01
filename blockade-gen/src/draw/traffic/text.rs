//! A traffic board in characters.

use super::TrafficScene;
use crate::draw::geometry::step;
use crate::draw::text::{Canvas, CellSize, Pen, Style, Tile, Tiles, pointer};

const PLAYER: u8 = 203;
const OTHERS: [u8; 6] = [110, 108, 180, 146, 73, 144];

pub fn board(scene: &TrafficScene, size: CellSize) -> Canvas {
    let TrafficScene { level, cars, selected, .. } = scene;
    let mut tiles = Tiles::new(&level.board, size, false);
    scene.trail.iter().for_each(|&(cell, dir)| tiles.pointer(cell, dir));
    let inside: Vec<_> = tiles.points(scene.exit()).collect();
    for at in inside.iter().map(|&at| step(at, level.exit)).filter(|at| !inside.contains(at)) {
        tiles.canvas.put(at, pointer(level.exit), Style::ink(PLAYER).bold());
    }
    for (number, car) in cars.iter().enumerate() {
        let (paper, pen) = match number {
            0 => (PLAYER, Pen::Heavy),
            _ => (OTHERS[number % OTHERS.len()], Pen::Light),
        };
        let tile = |at| Tile {
            at,
            label: if size != CellSize::Full || at == car.at {
                scene.name(number)
            } else {
                String::new()
            },
            style: Style::ink(16).on(paper),
        };
        tiles.piece(&car.cells().map(tile).collect::<Vec<_>>(), pen, *selected == Some(number));
    }
    tiles.canvas
}
