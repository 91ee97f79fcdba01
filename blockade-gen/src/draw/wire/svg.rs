//! A wire board, as a printed circuit. Each current has a pattern of line as well as a colour.

use blockade_engine::grid::Dir;
use blockade_engine::wire::{Part, Placement, Signal, Terminal};

use super::WireScene;
use crate::draw::svg::{CELL, FRAME, Figure, add, board, centre};

/// The width of one kind of part in the stock.
const SLOT: i32 = 60;

pub fn board(scene: &WireScene) -> Figure {
    let level = scene.level;
    board::framed(&level.board, "wire", FRAME, |figure| {
        let (width, height) = board::size(&level.board);
        figure.rect("board", (-7, -7), (width + 14, height + 14), 8);
        figure.path("contacts", format_args!("M12 {}H{}", height + 10, width * 2 / 3));
        figure.path("etching", board::repeat(level.board.floor(), "m-24-24h48v48h-48z"));
        figure.path("vias", board::repeat(level.board.floor(), "h0"));
        for cell in level.board.walls() {
            let look = usize::from(cell.x * 3 + cell.y * 5) % 4;
            figure.stamp(if look == 0 { "capacitor" } else { "chip" }, cell, Dir::ALL[look]);
        }
        for source in &level.sources {
            terminal(figure, scene, source, true);
        }
        for receiver in &level.receivers {
            terminal(figure, scene, receiver, false);
        }
        let parts = || level.fixed.iter().chain(&scene.placed);
        parts().for_each(|&placed| tile(figure, scene, "", placed));
        for (index, &placed) in scene.to_come.iter().enumerate() {
            add!(figure, r#"<g data-on="{}">"#, key(index));
            tile(figure, scene, "when-on", placed);
            figure.end();
        }
        parts().for_each(|&placed| signal(figure, scene, placed));
        overlay(figure, scene);
    })
}

/// The `data-on` of a part that is still to come.
pub fn key(index: usize) -> String {
    format!("w{index}")
}

fn tile(figure: &mut Figure, scene: &WireScene, class: &str, placed: Placement) {
    figure.group(class, centre(placed.at), |figure| {
        if scene.level.fixed.contains(&placed) {
            figure.sprite("screws", "");
        } else {
            figure.square("laid", 22, 4);
        }
        let current = placed.open_sides().find_map(|side| scene.current(placed.at, side));
        part(figure, placed.part, placed.facing, current.filter(|_| class != "ghost"));
    });
}

/// The digits that a wire carries. A gate's are at its output, unless a wire goes on from there.
fn signal(figure: &mut Figure, scene: &WireScene, Placement { at, part, facing }: Placement) {
    let Some(digits) = scene.signal(at).map(|signal| signal.to_string()) else { return };
    let mut parts = scene.level.fixed.iter().chain(&scene.placed);
    let (right, down) = match facing {
        _ if part.is_plain() => (0, 0),
        _ if parts.any(|next| next.at == at.step(facing) && next.part.is_plain()) => return,
        Dir::Up => (0, -CELL / 2),
        Dir::Down => (0, CELL / 2),
        Dir::Left => (-CELL / 2, 15),
        Dir::Right => (CELL / 2, 15),
    };
    let ((x, y), half) = (centre(at), 3 * digits.len() as i32 + 2);
    figure.group("signal", (x + right, y + down), |figure| {
        figure.rect("plaque", (-half, -6), (2 * half, 12), 4);
        figure.text("digits", (0, 4), &digits);
    });
}

/// What only a player sees: the cursor, travelling sparks and a fault.
fn overlay(figure: &mut Figure, scene: &WireScene) {
    if let Some(ghost) = scene.ghost {
        tile(figure, scene, "ghost", ghost);
    }
    if let Some(at) = scene.cursor.filter(|_| scene.editing) {
        let class = if scene.hinted { "pointer hinted" } else { "pointer" };
        figure.group(class, centre(at), |figure| figure.square("cursor", 23, 5));
    }
    for spark in scene.moving() {
        let reach = if scene.level.board.contains(spark.to()) { CELL } else { CELL / 2 };
        figure.group("sparks", centre(spark.from), |figure| {
            figure
                .facing(spark.dir, |it| add!(it, r#"<circle class="spark" cx="{reach}" r="6"/>"#));
        });
    }
    if let Some(at) = scene.fault {
        figure.group("", centre(at), |figure| figure.sprite("fault", "alarm"));
    }
}

/// Draws a line in the pattern of `current`, inside a group of that current's class.
fn trace(figure: &mut Figure, data: &str, current: Option<u8>) {
    figure.path("trace", data);
    if current > Some(1) {
        figure.path("core", data);
    }
}

fn class(current: Option<u8>, is_live: bool) -> String {
    format!("current{}{}", current.unwrap_or(0), if is_live { " live" } else { "" })
}

fn part(figure: &mut Figure, part: Part, facing: Dir, current: Option<u8>) {
    let data = match part {
        Part::Straight | Part::Diode | Part::Not => "M-24 0H24",
        Part::Curve => "M24 0H15A15 15 0 0 0 0 15V24",
        Part::Tee | Part::And | Part::Or => "M0 -24V24M24 0H0",
    };
    add!(figure, r#"<g class="{}">"#, class(current, current.is_some()));
    figure.facing(facing, |figure| {
        trace(figure, data, current);
        if !part.is_plain() {
            add!(figure, r##"<use href="#{part}" class="device" transform="scale(.9)"/>"##);
        }
    });
    if matches!(part, Part::And | Part::Or) {
        figure.text("inner small", (0, 3), &part.name().to_uppercase());
    }
    figure.end();
}

/// A source is a square and a receiver a disc, which fills once it is fed what it wants.
fn terminal(figure: &mut Figure, scene: &WireScene, terminal: &Terminal, sends: bool) {
    let &Terminal { at, facing, current, signal } = terminal;
    let class = class(Some(current), sends || is_satisfied(scene, terminal));
    figure.group(&class, centre(at), |figure| {
        figure.facing(facing, |figure| trace(figure, "M24 0H0", Some(current)));
        let (half, round) = if sends { (15, 3) } else { (16, 16) };
        figure.square("device", half, round);
        let digits = signal.to_string();
        match digits.split_at(digits.len().div_ceil(2)) {
            _ if signal == Signal::ON => figure.sprite("bolt", "socket"),
            _ if digits.len() <= 4 => figure.text("inner digits", (0, 4), &digits),
            (first, second) => {
                figure.text("inner digits", (0, -1), first);
                figure.text("inner digits", (0, 9), second);
            }
        }
    });
    if scene.level.sources.iter().chain(&scene.level.receivers).any(|it| it.current != current) {
        let (x, y) = centre(at);
        figure.group("", (x - 16, y - 16), |figure| {
            figure.square("badge", 7, 7);
            figure.text("", (0, 4), &current.to_string());
        });
    }
}

fn is_satisfied(scene: &WireScene, receiver: &Terminal) -> bool {
    let entry = (receiver.at, receiver.facing.opposite(), receiver.current);
    let sparks = scene.sparks.iter().flatten().filter(|it| (it.to(), it.dir, it.current) == entry);
    sparks.map(|spark| spark.signal).reduce(|first, second| first | second) == Some(receiver.signal)
}

/// What is left in stock, and for a player an eraser.
pub fn stock(scene: &WireScene) -> Figure {
    let left = scene.level.stock_left(&scene.placed);
    let parts = scene.level.inventory.iter().map(|(part, _)| Some(part));
    let slots: Vec<_> = parts.chain(scene.cursor.map(|_| None)).collect();
    let mut figure = Figure::new(slots.len() as i32 * SLOT + 12, 84);
    figure.rect("panel", (0, 0), (figure.width, figure.height), 14);
    for (place, slot) in (0..).zip(slots) {
        let is_held = scene.cursor.is_some() && scene.hand.map(|(part, _)| part) == slot;
        add!(figure, r#"<g data-slot="{place}" transform="translate({} 36)">"#, 36 + place * SLOT);
        let is_spent = slot.is_some_and(|part| left[part] == 0);
        figure.group(if is_spent { "spent" } else { "" }, (0, 0), |figure| {
            figure.square("laid", 24, 5);
            let facing = scene.hand.filter(|_| is_held).map_or(Dir::Right, |(_, facing)| facing);
            match slot {
                Some(kind) => part(figure, kind, facing, None),
                None => figure.sprite("eraser", ""),
            }
        });
        figure.text("caption", (0, 40), slot.map_or("erase", Part::name));
        figure.square(if is_held { "cursor" } else { "ring" }, 26, 7);
        if let Some(count) = slot.map(|part| left[part].to_string()) {
            let width = 11 + 7 * count.len() as i32;
            figure.rect("badge", (28 - width, -29), (width, 18), 9);
            figure.text("count", (28 - width / 2, -16), &count);
        }
        figure.end();
    }
    figure
}
