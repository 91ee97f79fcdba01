//! An ice board. Each colour has a shape of its own.

use blockade_engine::grid::Dir;
use blockade_engine::ice::{BlockKind, Color, PartKind, Piece};

use super::lamp::Lamp;
use super::{IceScene, floor_svg, link_svg, route_svg, sensors, tags};
use crate::draw::geometry::Point;
use crate::draw::svg::{CELL, Figure, add, board, centre};

/// On a board with more cells a side, pieces are so small that each gets a ring to be found by.
const LARGE_SIDE: u8 = 24;

/// The class of a colour, which is also the sprite of its shape.
fn name(color: Option<Color>) -> &'static str {
    color.map_or("wild", Color::name)
}

pub fn board(scene: &IceScene) -> Figure {
    let level = scene.level;
    let fixtures = || {
        let parts = level.circuit.parts.iter().enumerate();
        parts.filter_map(|(index, part)| Some((index, part.kind, centre(part.kind.cell()?))))
    };
    floor_svg::framed(scene, |figure| {
        link_svg::links(figure, scene);
        for plate in &level.plates {
            figure.group(name(plate.color), centre(plate.at), |figure| {
                if level.is_exit(plate.at) {
                    figure.sprite("exit", "");
                    add!(figure, r##"<use href="#{}" class="etched" "##, name(plate.color));
                    add!(figure, r#"transform="translate(6 10) scale(.65)"/>"#);
                } else {
                    figure.sprite("plate", "");
                    figure.sprite(name(plate.color), "etched");
                }
            });
        }
        for (index, kind, at) in fixtures() {
            match kind {
                PartKind::Switch { color, .. } => figure.group("", at, |it| switch(it, color)),
                _ => Lamp::Doorway(index).group(figure, scene, at, door),
            }
        }
        route_svg::lines(figure, scene);
        for (number, piece) in level.pieces.iter().enumerate() {
            let at = scene.cells_of(number).next().unwrap_or_default();
            board::piece(figure, at, scene.selected == Some(number), |figure| {
                if level.board.width().max(level.board.height()) > LARGE_SIDE {
                    add!(figure, r#"<circle class="beacon" r="{CELL}"/>"#);
                }
                blocks(figure, piece);
                if level.pieces.len() > 1 && !piece.passive {
                    add!(figure, r#"<circle class="emblem" cx="-13" cy="13" r="6"/>"#);
                    figure.text("number", (-13, 16), &number.to_string());
                }
            });
        }
        floor_svg::raised(figure, scene);
        // Above the pieces, so that what they stand on still shows.
        for (at, color) in sensors(level) {
            let (x, y) = centre(at);
            Lamp::Covered(at).group(figure, scene, (x - 15, y - 15), |it| beneath(it, color));
        }
        for (index, plate) in level.plates.iter().enumerate() {
            let (x, y) = centre(plate.at);
            let tick = |figure: &mut Figure| figure.sprite("tick", "when-on");
            Lamp::Plate(index).group(figure, scene, (x + 15, y - 15), tick);
        }
        let tags = tags(level);
        for (index, _, at) in fixtures() {
            let badge = |figure: &mut Figure| badge(figure, (12, -16), &tags[index]);
            Lamp::Parts(1 << index).group(figure, scene, at, badge);
        }
        route_svg::marks(figure, scene);
    })
}

/// The shape of a plate or a switch, small, for while a block hides it.
fn beneath(figure: &mut Figure, color: Option<Color>) {
    figure.group("when-on", (0, 0), |figure| {
        figure.square("beneath", 9, 4);
        add!(
            figure,
            r##"<use href="#{0}" class="etched {0}" transform="scale(.65)"/>"##,
            name(color)
        );
    });
}

pub fn switch(figure: &mut Figure, color: Option<Color>) {
    figure.sprite("button", name(color));
    add!(figure, r##"<use href="#{0}" class="etched {0}" transform="scale(.85)"/>"##, name(color));
}

pub fn door(figure: &mut Figure) {
    figure.sprite("door", "when-off");
    figure.sprite("posts", "when-on");
}

/// The tag that ties a switch or door to its place in the circuit.
pub fn badge(figure: &mut Figure, (x, y): Point, tag: &str) {
    figure.rect("gate", (x - 11, y - 7), (22, 14), 7);
    figure.text("inner small", (x, y + 3), tag);
}

fn blocks(figure: &mut Figure, piece: &Piece) {
    let (left, top) = piece.cells().next().map(centre).unwrap_or_default();
    let offset = |cell| (centre(cell).0 - left, centre(cell).1 - top);
    for cell in piece.cells() {
        figure.group("", offset(cell), |figure| {
            figure.square("ring", 21, 10);
            for (dir, bond) in [(Dir::Right, "M15 0h18"), (Dir::Down, "M0 14v19")] {
                if piece.cells().any(|other| other == cell.step(dir)) {
                    figure.path("bond", bond);
                }
            }
        });
    }
    for block in &piece.blocks {
        let color = name(block.kind.color());
        figure.group(color, offset(block.at), |figure| match block.kind {
            _ if piece.passive => figure.sprite("box", ""),
            BlockKind::Hollow | BlockKind::Lightweight => figure.sprite(block.kind.name(), ""),
            BlockKind::Standard(_) | BlockKind::Wildcard => {
                figure.sprite("block", "");
                add!(figure, r##"<use href="#{color}" class="emblem" y="-1"/>"##);
            }
        });
    }
}
