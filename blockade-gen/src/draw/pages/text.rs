//! A level with its heading, key and solution.

use crate::draw::solution::Replay;
use crate::draw::text::CellSize;
use crate::draw::{Canvas, Card, Layout, Scene, Solutions, Style, ice, printable};
use crate::model::PackLevel;

/// Draws a level for a terminal.
pub fn text(card: &Card, solutions: Solutions, layout: Layout) -> Canvas {
    let (info, start, width) = (card.level.info(), card.start(), layout.width);
    let mut page = Canvas::default();
    page.line(&card.title(), Style::BOLD);
    let mut facts = card.facts();
    facts.extend(card.level.mechanics().iter().map(|mechanic| mechanic.to_string()));
    facts.extend(Some(printable(&info.chapter)).filter(|chapter| !chapter.is_empty()));
    page.flow(facts, " · ", width, Style::FAINT);
    for paragraph in std::iter::once(&info.text).chain(&info.changes) {
        page.flow(paragraph.split_whitespace().map(printable), " ", width, Style::PLAIN);
    }
    page.below(start.text(layout));
    page.below(start.key(width));

    let Some(replay) = solutions.replay(card) else { return page };
    page.line("", Style::PLAIN);
    page.line(&format!("Solution in {}", card.moves(replay.steps.len())), Style::BOLD);
    match (&start, replay.circuit()) {
        _ if solutions == Solutions::Steps => page.below(strip(&replay, layout)),
        (_, Some(circuit)) => page.below(circuit.picture().board_text(CellSize::Full)),
        (Scene::Ice(start), _) if !start.level.circuit.is_empty() => {
            let steps = replay.steps.iter().filter_map(|step| match &step.scene {
                Scene::Ice(scene) => Some((&*step.caption, scene)),
                _ => None,
            });
            page.below(ice::timeline(start, steps, width));
        }
        _ => {
            let column = replay.captions().map(|it| it.chars().count()).fold(15, usize::max);
            let captions = replay.captions().map(|caption| format!("{caption:column$}"));
            page.flow(captions, " ", width, Style::PLAIN);
        }
    }
    if let Some(flaw) = &replay.flaw {
        page.line(flaw, Style::ink(203).bold());
    }
    page
}

/// The scene after each move, as many to a row as fit.
fn strip(replay: &Replay, layout: Layout) -> Canvas {
    let (mut rows, mut row) = (Canvas::default(), Canvas::default());
    for (caption, step) in replay.captions().zip(&replay.steps) {
        let mut frame = Canvas::default();
        frame.line(&caption, Style::PLAIN);
        frame.below(match &step.scene {
            Scene::Wire(_) => step.scene.picture().board_text(CellSize::Full),
            scene => scene.text(layout),
        });
        if row.height() > 0 && row.width() + Canvas::GAP + frame.width() <= layout.width {
            row.beside(frame, layout.width);
        } else {
            rows.below(std::mem::replace(&mut row, frame));
        }
    }
    rows.below(row);
    rows
}
