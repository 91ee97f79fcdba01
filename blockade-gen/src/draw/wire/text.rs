//! A wire board in box characters, with a pattern of line for each current.

use blockade_engine::grid::{Cell, Dir};
use blockade_engine::wire::{Level, Opening, Part, Placement, Terminal};

use super::WireScene;
use crate::draw::geometry::{Point, step};
use crate::draw::text::{Canvas, Pen, Style, WALL, frame, pointer};

const BOARD: Style = Style::ink(29).on(233);
const COPPER: Line = (Pen::Light, Style::ink(180));
const GHOST: Line = (Pen::Light, Style::ink(249));

type Line = (Pen, Style);

const fn line(current: u8) -> Line {
    match current {
        1 => (Pen::Heavy, Style::ink(220)),
        2 => (Pen::Double, Style::ink(45)),
        _ => (Pen::Dashed, Style::ink(212)),
    }
}

/// Cells are five characters wide, and share a row with those above and below for upright wire.
fn centre(cell: Cell) -> Point {
    (3 + i32::from(cell.x) * 5, 1 + i32::from(cell.y) * 2)
}

fn terminals<'a>(scene: &WireScene<'a>) -> impl Iterator<Item = (String, &'a Terminal, bool)> {
    let sources = (1..).zip(&scene.level.sources).map(|(n, it)| (format!("S{n}"), it, true));
    sources.chain((1..).zip(&scene.level.receivers).map(|(n, it)| (format!("R{n}"), it, false)))
}

pub fn board(scene: &WireScene) -> Canvas {
    let (board, mut canvas) = (&scene.level.board, Canvas::default());
    let (width, height) = (i32::from(board.width()) * 5, i32::from(board.height()) * 2 - 1);
    frame(&mut canvas, (width, height));
    (1..=height).for_each(|y| canvas.write((1, y), &" ".repeat(width as usize), BOARD));
    for cell in board.cells() {
        let (x, y) = centre(cell);
        if board.is_floor(cell) {
            canvas.put((x, y), '·', BOARD);
        } else {
            canvas.write((x - 2, y), "▐███▌", WALL);
        }
    }
    for (name, terminal, _) in terminals(scene) {
        let ((x, y), (pen, style)) = (centre(terminal.at), line(terminal.current));
        arm(&mut canvas, (x, y), terminal.facing, (pen, style));
        let name = format!("{name:3}");
        canvas.write((x - 1, y), &name, Style::ink(16).on(style.ink.unwrap_or_default()).bold());
    }
    let parts = scene.level.fixed.iter().map(|part| (part, true));
    for (placed, fixed) in parts.chain(scene.placed.iter().map(|part| (part, false))) {
        let line = |side| scene.current(placed.at, side).map(line);
        part(&mut canvas, *placed, fixed, line);
        let has_room = !fixed && placed.part == Part::Straight && placed.facing.is_horizontal();
        let digits = scene.signal(placed.at).map(|signal| signal.to_string());
        if let Some(digits) = digits.filter(|digits| has_room && digits.len() <= 4) {
            let ((x, y), left) = (centre(placed.at), digits.len() as i32 / 2);
            canvas.write((x - left, y), &digits, Style::ink(231).bold());
        }
    }
    for spark in scene.moving() {
        let at = if board.contains(spark.to()) { spark.to() } else { spark.from };
        canvas.put(centre(at), '✶', Style::ink(231).on(233).bold());
    }
    if let Some(cell @ (x, y)) = scene.cursor.filter(|_| scene.editing).map(centre) {
        if let Some(ghost) = scene.ghost {
            part(&mut canvas, ghost, false, |_| Some(GHOST));
        }
        (x - 1..=x + 1).for_each(|x| {
            let style = &mut canvas.glyph((x, y)).1;
            style.paper = style.paper.map(|paper| if style.ink == Some(16) { paper } else { 238 });
        });
        for (at, mark) in [((x - 2, y), '»'), ((x + 2, y), '«')] {
            // A gate's arrow stays, or the way that it faces would be hidden.
            let shown = Some(canvas.glyph(at).0).filter(|&drawn| "◄►".contains(drawn));
            canvas.put(at, shown.unwrap_or(mark), Style::ink(231).on(238).bold());
        }
        canvas.set_focus(cell);
    }
    if let Some((x, y)) = scene.fault.map(centre) {
        canvas.put((x - 2, y), '!', Style::ALERT);
        canvas.put((x + 2, y), '!', Style::ALERT);
    }
    canvas
}

fn symbol(placed: Placement, pen: Pen) -> char {
    match placed.part {
        Part::Diode => pointer(placed.facing),
        Part::Not => '!',
        Part::And => '&',
        Part::Or => '+',
        _ => pen.joint(placed.open_sides().collect()),
    }
}

/// Draws a line from the middle of a cell toward one side, and returns its end.
fn arm(canvas: &mut Canvas, from: Point, side: Dir, (pen, style): Line) -> Point {
    let near = step(from, side);
    let end = if side.is_horizontal() { step(near, side) } else { near };
    for at in [near, end] {
        // Two cells share the row between them, and an arrow or a live wire there wins.
        let drawn = canvas.glyph(at).0;
        if !"▲▼".contains(drawn) && (pen != Pen::Light || !"┃║┇".contains(drawn)) {
            canvas.put(at, pen.along(side), style);
        }
    }
    end
}

/// Draws a part in copper, except on the sides to which `live` gives a line.
fn part(canvas: &mut Canvas, placed: Placement, fixed: bool, live: impl Fn(Dir) -> Option<Line>) {
    let at @ (x, y) = centre(placed.at);
    for side in placed.open_sides() {
        let line = live(side).unwrap_or(COPPER);
        let end = arm(canvas, at, side, line);
        if placed.opening(side) == Some(Opening::Output) && placed.part != Part::Diode {
            canvas.put(end, pointer(side), line.1);
        }
    }
    let (pen, style) = placed.open_sides().find_map(live).unwrap_or(COPPER);
    canvas.put(at, symbol(placed, pen), if placed.part.is_plain() { style } else { style.bold() });
    if fixed || !placed.part.is_plain() {
        let [open, close] = if fixed { ['[', ']'] } else { ['(', ')'] };
        canvas.put((x - 1, y), open, Style::ink(252));
        canvas.put((x + 1, y), close, Style::ink(252));
    }
}

/// The sources and receivers, then what is left in stock.
pub fn panel(scene: &WireScene) -> Canvas {
    let mut canvas = Canvas::default();
    for (name, terminal, sends) in terminals(scene) {
        let (pen, style) = line(terminal.current);
        canvas.line(&format!("{name:3}"), Style::BOLD);
        canvas.append(&pen.along(Dir::Right).to_string().repeat(3), style);
        let verb = if sends { "sends" } else { "wants" };
        canvas.append(&format!(" {verb} {}", terminal.signal), Style::PLAIN);
    }
    let carried = scene.cursor.and_then(|at| scene.signal(at));
    canvas.line(&carried.map(|it| format!("»« carries {it}")).unwrap_or_default(), Style::PLAIN);
    let left = scene.level.stock_left(&scene.placed);
    for (part, _) in scene.level.inventory.iter() {
        let held = scene.hand.filter(|&(held, _)| held == part);
        let facing = held.map_or(Dir::Right, |(_, facing)| facing);
        let symbol = symbol(Placement::new(Cell::default(), part, facing), Pen::Light);
        let style = if left[part] == 0 { Style::FAINT } else { Style::PLAIN };
        let (mark, style) = if held.is_some() { ('»', style.bold()) } else { (' ', style) };
        canvas.line(&format!("{mark} {symbol} {part:8} ×{}", left[part]), style);
        if held.is_some() && !part.is_plain() {
            canvas.append(&format!(" {}", pointer(facing)), style);
        }
    }
    if scene.cursor.is_some() && scene.hand.is_none() {
        canvas.line("» ✕ erase", Style::BOLD);
    }
    canvas
}

pub fn key(WireScene { level, .. }: &WireScene) -> Vec<String> {
    let mut key = vec!["S source".to_owned(), "R receiver".to_owned()];
    for current in 1..=Level::CURRENTS {
        if level.sources.iter().chain(&level.receivers).any(|it| it.current == current) {
            key.push(format!("{} current {current}", line(current).0.along(Dir::Right)));
        }
    }
    key.extend(level.fixed.first().map(|_| "[ ] fixed".into()));
    for part in Part::ALL.into_iter().filter(|part| !part.is_plain()) {
        if let Some(&fixed) = level.fixed.iter().find(|fixed| fixed.part == part) {
            key.push(format!("{} {part}", symbol(fixed, Pen::Light)));
        }
    }
    key
}
