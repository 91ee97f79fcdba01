//! What lies under the pieces of an ice board: floor, walls and terrain, and the legend to them.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::ice::{Level, Tile};

use super::lamp::Lamp;
use super::{IceScene, terrain};
use crate::draw::geometry::step;
use crate::draw::svg::{CELL, FRAME, Figure, add, board, centre};
use crate::model::Mechanic;

/// Round open edges there is room to see a block go over.
const VOID: i32 = 30;
/// The colours that pairs of portals take in turn.
const PORTAL_COLORS: [&str; 4] = ["purple", "orange", "green", "pink"];
/// The height of a legend's row, and about the width of one letter in it.
const LEGEND_ROW: i32 = 28;
const LEGEND_LETTER: i32 = 7;

/// What a board is set in. Its goal and its edge say which kind of game it is.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Setting {
    Room,
    Cave,
    Space,
}

impl Setting {
    fn of(level: &Level) -> Self {
        if level.open_edges {
            Self::Space
        } else if !level.paint && level.plates.iter().any(|plate| level.is_exit(plate.at)) {
            Self::Cave
        } else {
            Self::Room
        }
    }
}

/// The frame and all that is flat, and then whatever `draw` puts on it.
pub fn framed(scene: &IceScene, draw: impl FnOnce(&mut Figure)) -> Figure {
    let (level, setting) = (scene.level, Setting::of(scene.level));
    let margin = if setting == Setting::Space { VOID } else { FRAME };
    board::framed(&level.board, &format!("ice {}", <&str>::from(setting)), margin, |figure| {
        if setting == Setting::Space {
            void(figure, level);
        }
        ground(figure, level, setting);
        paint(figure, scene);
        tiles(figure, scene);
        for (pair, ends) in level.portals.iter().enumerate() {
            for &end in ends {
                figure.group(PORTAL_COLORS[pair % PORTAL_COLORS.len()], centre(end), |figure| {
                    figure.sprite("portal", "");
                    figure.text("", (0, 4), &terrain::portal_name(pair));
                });
            }
        }
        draw(figure);
    })
}

/// Stars round the board, and a broken line where its floor ends.
fn void(figure: &mut Figure, level: &Level) {
    let (width, height) = board::size(&level.board);
    for (class, out) in [("stars", 13), ("stars far", 23), ("brink", 4)] {
        figure.rect(class, (-out, -out), (width + 2 * out, height + 2 * out), 6);
    }
}

/// In a room walls are slabs. Elsewhere they are rocks, so that none is taken for a hole.
fn ground(figure: &mut Figure, level: &Level, setting: Setting) {
    let board = &level.board;
    let is_wall = |&at: &Cell| level.tile(at) == Tile::Wall;
    // A rock that stands alone lies on the ice. Those of a cave's rim do not.
    let is_on_ice = |&at: &Cell| {
        let open = Dir::ALL.iter().filter(|&&dir| !is_wall(&at.step(dir))).count();
        let is_rim = Dir::ALL.iter().any(|&dir| !board.contains(at.step(dir)));
        match setting {
            Setting::Room => false,
            Setting::Cave => open >= if is_rim { 3 } else { 1 },
            Setting::Space => true,
        }
    };
    board::floor(figure, board.cells().filter(|at| !is_wall(at) || is_on_ice(at)));
    if setting == Setting::Room {
        board::walls(figure, board.walls().filter(is_wall));
    } else {
        for at in board.walls().filter(is_wall) {
            let is_mirrored = (at.x + at.y / 2) % 2 == 1;
            figure.stamp(if is_mirrored { "other-rock" } else { "rock" }, at, Dir::Right);
        }
    }
    let rough = level.terrain().filter(|&(_, tile)| tile == Tile::Rough).map(|(at, _)| at);
    figure.path("tiles gravel", board::repeat(rough, board::FLOOR_SHAPE));
}

/// A dot on each cell that needs paint, and a coat that covers it.
fn paint(figure: &mut Figure, scene: &IceScene) {
    if scene.level.paint {
        figure.path("bare", board::repeat(scene.level.board.floor(), "h0"));
        scene.level.board.floor().for_each(|at| Lamp::Gem(at).stamp(figure, scene, "paint", at));
    }
}

fn tiles(figure: &mut Figure, scene: &IceScene) {
    for (at, tile) in scene.level.terrain() {
        let dir = if let Tile::Arrow(dir) = tile { dir } else { Dir::Right };
        figure.stamp(tile.name(), at, dir);
        if tile == Tile::Cracked {
            Lamp::Broken(at).group(figure, scene, centre(at), |it| it.sprite("pit", "when-on"));
        }
    }
}

/// Fences and gems, which go above the pieces so that none is hidden.
pub fn raised(figure: &mut Figure, scene: &IceScene) {
    let mut fences = String::new();
    for fence in &scene.level.fences {
        let (x, y) = centre(fence.at);
        let (out, along) = (step((0, 0), fence.side), step((0, 0), fence.side.clockwise()));
        let (left, top) = (x + (out.0 - along.0) * CELL / 2, y + (out.1 - along.1) * CELL / 2);
        fences += &format!("M{left} {top}l{} {}", along.0 * CELL, along.1 * CELL);
    }
    figure.path("fence", &fences);
    figure.path("fence rail", &fences);
    scene.level.gems.iter().for_each(|&at| Lamp::Gem(at).stamp(figure, scene, "gem", at));
}

/// A small picture of each kind of terrain with its name, in rows of at most `width`.
pub fn legend(level: &Level, width: i32) -> Option<Figure> {
    let (mut legend, mut x, mut y) = (Figure::default(), 0, 0);
    for look in terrain::of(level) {
        let length = LEGEND_ROW + LEGEND_LETTER * look.label.len() as i32 + 14;
        let mut item = Figure::new(length, LEGEND_ROW);
        let color = if look.mechanic == Mechanic::Portal { PORTAL_COLORS[0] } else { "wild" };
        add!(item, r#"<g class="{color}" transform="translate(12 14) scale(.5)">"#);
        item.square(
            if look.mechanic == Mechanic::Rough { "tiles gravel" } else { "sample" },
            23,
            8,
        );
        item.sprite(look.mechanic.name(), "");
        item.end();
        item.text("label", (LEGEND_ROW, 18), look.label);
        if x > 0 && x + length > width {
            (x, y) = (0, y + LEGEND_ROW);
        }
        legend.place(&item, (x, y));
        x += length;
    }
    (x > 0).then_some(legend)
}
