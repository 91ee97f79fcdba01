//! A traffic board. The player's car is the one with a star, and points at the exit.

use blockade_engine::grid::Dir;

use super::TrafficScene;
use crate::draw::geometry::step;
use crate::draw::svg::{CELL, FRAME, Figure, add, board, centre};

const PAINTS: usize = 6;

pub fn board(scene: &TrafficScene) -> Figure {
    let TrafficScene { level, cars, .. } = scene;
    board::framed(&level.board, "traffic", FRAME, |figure| {
        board::floor(figure, level.board.floor());
        board::walls(figure, level.board.walls());
        let hatch = "m-13 0l13-13m-13 26l26-26m0 13l-13 13";
        figure.path("hatch", board::repeat(level.board.walls(), hatch));
        figure.group("red", centre(scene.exit()), |figure| {
            figure.facing(level.exit, |figure| {
                figure.rect("body", (CELL / 2, -22), (FRAME, 44), 2);
                figure.path("emblem", "M27 -8l8 8l-8 8z");
            });
        });
        figure.group("trail", (0, 0), |figure| {
            scene.trail.iter().for_each(|&(cell, dir)| figure.stamp("chevron", cell, dir));
        });
        for (number, &it) in cars.iter().enumerate() {
            let heading = match number {
                0 => level.exit,
                _ if number % 2 == 0 => it.axis.forward(),
                _ => it.axis.forward().opposite(),
            };
            let selected = scene.selected == Some(number);
            board::piece(figure, it.at, selected, |figure| car(figure, scene, number, heading));
        }
    })
}

fn car(figure: &mut Figure, scene: &TrafficScene, number: usize, heading: Dir) {
    let car = scene.cars[number];
    let reach = (i32::from(car.length) - 1) * CELL / 2;
    let middle = if heading.is_horizontal() { (reach, 0) } else { (0, reach) };
    let paint = if number == 0 { "red".into() } else { format!("paint{}", number % PAINTS) };
    figure.group(&paint, middle, |figure| {
        figure.facing(heading, |figure| bodywork(figure, car.length, reach + 20, number == 0));
        let (x, y) = step((0, 0), heading);
        figure.text("letter", (x * -5, y * -5 + 5), &scene.name(number));
    });
}

/// A car that points right and reaches `half` either way. Longer ones are lorries.
fn bodywork(figure: &mut Figure, length: u8, half: i32, is_player: bool) {
    figure.rect("shadow", (-half - 1, -20), (2 * half + 2, 40), 12);
    figure.rect("body", (-half, -18), (2 * half, 36), 11);
    match length {
        1 => figure.rect("glass", (5, -12), (6, 24), 2),
        2 => {
            figure.rect("glass", (-31, -14), (54, 28), 8);
            figure.rect("body", (-22, -14), (33, 28), 3);
            figure.rect("roof", (-22, -14), (33, 28), 3);
        }
        _ => {
            figure.rect("roof", (4 - half, -15), (2 * half - 38, 30), 6);
            figure.rect("glass", (half - 29, -14), (9, 28), 4);
        }
    }
    figure.path("lights", format_args!("M{} -11v3m0 16v3", half - 4));
    if is_player {
        add!(figure, r##"<use href="#wild" class="emblem" "##);
        add!(figure, r#"transform="translate({}) scale(.7)"/>"#, half - 12);
    }
    figure.rect("ring", (-half - 2, -21), (2 * half + 4, 42), 13);
}
