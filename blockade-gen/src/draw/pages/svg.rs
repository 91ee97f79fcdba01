//! An SVG file of levels, each with its heading and solution.

use crate::draw::svg::{Figure, add};
use crate::draw::{Canvas, Card, SPRITES, STYLE, Scene, Solutions, Style};

const GAP: i32 = 20;
/// Rows break before they pass this width.
const PAGE_WIDTH: i32 = 1500;
/// About the width of one character of a title, and of a note. SVG cannot wrap text itself.
const TITLE_CHARACTER: i32 = 11;
const NOTE_CHARACTER: i32 = 8;

/// Draws levels as one SVG file.
pub fn svg(cards: &[Card], solutions: Solutions) -> String {
    let cards = rows(cards.iter().map(|it| card(it, solutions)), 2 * GAP);
    let mut page = Figure::new(cards.width + 2 * GAP, cards.height + 2 * GAP);
    add!(page, "\n<style>\n{STYLE}</style>\n{SPRITES}");
    page.rect("backdrop", (0, 0), (page.width, page.height), 16);
    page.place(&cards, (GAP, GAP));
    format!("{page}\n")
}

fn card(level: &Card, solutions: Solutions) -> Figure {
    let start = picture(&level.start());
    let title = level.title();
    let letters = title.chars().take((PAGE_WIDTH / TITLE_CHARACTER) as usize).count() as i32;
    let mut card = Figure::new((letters * TITLE_CHARACTER).max(start.width).max(200), 22);
    card.text("title", (0, 15), &title);
    notes(&mut card, level.facts(), " · ");
    let top = card.height + 8;
    card.place(&start, (0, top));
    if let Some(legend) = level.start().legend(card.width) {
        card.place(&legend, (0, card.height + 4));
    }

    let Some(replay) = solutions.replay(level) else { return card };
    if solutions == Solutions::Steps {
        let frames = replay.captions().zip(&replay.steps).map(|(caption, step)| {
            let mut frame = Figure::new(caption.len() as i32 * NOTE_CHARACTER, 0);
            frame.text("note", (0, 12), &caption);
            frame.place(&picture(&step.scene), (0, 20));
            frame
        });
        card.place(&rows(frames, GAP), (0, card.height + GAP));
    } else if let Some(circuit) = replay.circuit() {
        card.place(&circuit.board(), (start.width + GAP, top));
    } else {
        if let Some(route) = replay.route() {
            card.place(&route.board(), (start.width + GAP, top));
        }
        card.height += 8;
        notes(&mut card, replay.captions(), "  ");
    }
    notes(&mut card, replay.flaw.iter().flat_map(|flaw| flaw.split(' ')), " ");
    card
}

/// A board with its panel, underneath if that is not much wider and otherwise on the right.
fn picture(scene: &Scene) -> Figure {
    let mut picture = scene.board();
    if let Some(panel) = scene.panel() {
        let is_narrow = panel.width <= picture.width * 5 / 4 || matches!(scene, Scene::Wire(_));
        let at = if is_narrow { (0, picture.height + 10) } else { (picture.width + 10, 0) };
        picture.place(&panel, at);
    }
    picture
}

/// Adds lines of `items` at the bottom.
fn notes<T: AsRef<str>>(card: &mut Figure, items: impl IntoIterator<Item = T>, gap: &str) {
    let mut lines = Canvas::default();
    lines.flow(items, gap, (card.width / NOTE_CHARACTER) as usize, Style::default());
    for line in lines.to_string().lines() {
        card.height += 16;
        // SVG would close up a run of ordinary spaces.
        card.text("note", (0, card.height - 4), &line.replace("  ", "\u{a0} "));
    }
}

fn rows(figures: impl Iterator<Item = Figure>, gap: i32) -> Figure {
    let (mut rows, mut x, mut y) = (Figure::default(), 0, 0);
    for figure in figures {
        if x > 0 && x + figure.width > PAGE_WIDTH {
            (x, y) = (0, rows.height + gap);
        }
        rows.place(&figure, (x, y));
        x += figure.width + gap;
    }
    rows
}
