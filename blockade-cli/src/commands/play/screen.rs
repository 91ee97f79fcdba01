//! The screen: a heading, the board, and what to press.

use blockade_gen::draw::{self, Canvas, printable};
use blockade_gen::player::Status;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::game::Game;

pub fn draw(frame: &mut Frame, game: &mut Game) {
    let (status, area) = (game.player.status(), frame.area());
    let width = usize::from(area.width);
    let mut head = vec![title(&status), score(&status)];
    head.extend(wrapped(status.text.split_whitespace().map(|it| vec![it.italic()]), 1, width));

    let message = match status.stars {
        Some(stars) => {
            let stars = format!("{:☆<3}", "★".repeat(stars.into()));
            let next = if status.index + 1 < status.total { "  Press n for the next." } else { "" };
            format!("{stars} {}{next}", status.message)
        }
        None => status.message.clone(),
    };
    let notice = printable(game.notice().unwrap_or_default());
    let mut foot = wrapped(notice.split_whitespace().map(|word| vec![word.into()]), 1, width);
    foot.extend(wrapped(message.split(' ').map(|word| vec![word.bold()]), 1, width));
    let keys = status.keys.iter().chain([&["q", "quit"]]);
    foot.extend(wrapped(keys.map(|[key, job]| vec![key.bold(), " ".into(), job.dim()]), 2, width));

    let rows = |lines: &[Line]| Constraint::Length(lines.len() as u16);
    let [top, middle, bottom] =
        Layout::vertical([rows(&head), Constraint::Fill(1), rows(&foot)]).areas(area);
    frame.render_widget(Text::from(head), top);
    frame.render_widget(Text::from(foot), bottom);
    board(frame, game, middle);
}

fn title(status: &Status) -> Line<'_> {
    let about = format!("  {} · {} of {}", status.about, status.index + 1, status.total);
    Line::from(vec![status.title.as_str().bold(), about.dim()])
}

fn score(status: &Status) -> Line<'_> {
    let par = status.par.map_or("?".into(), |par| par.to_string());
    let best = status.best.map(|best| format!("  best {best}")).unwrap_or_default();
    Line::from(format!("{} {}  par {par}{best}", status.unit, status.moves))
}

/// Lines of `items` with `gap` spaces between them, breaking only between items.
fn wrapped<'a>(
    items: impl Iterator<Item = Vec<Span<'a>>>,
    gap: usize,
    width: usize,
) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items.map(Line::from) {
        match lines.last_mut().filter(|line| line.width() + gap + item.width() <= width) {
            Some(line) => line.extend([Span::from(" ".repeat(gap))].into_iter().chain(item)),
            None => lines.push(item),
        }
    }
    lines
}

/// Draws the scene, and its key if there is room. One that is too large scrolls with the player.
fn board(frame: &mut Frame, game: &mut Game, area: Rect) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let scene = game.player.scene();
    let scene = scene.during(game.beat).unwrap_or(scene);
    let (canvas, key) = (scene.text(draw::Layout { width, height }), scene.key(width));
    let (x, y) = canvas.focus().unwrap_or_default();
    let follow =
        |at: usize, size: usize, room| at.saturating_sub(room / 2).min(size.saturating_sub(room));
    let (left, top) = (follow(x, canvas.width(), width), follow(y, canvas.height(), height));
    let scrolled =
        top.saturating_add_signed(game.scroll).min(canvas.height().saturating_sub(height));
    paint(frame, &canvas, area, (left, scrolled), game.is_colored);
    if canvas.height() + key.height() <= height {
        let below =
            Rect { y: area.y + canvas.height() as u16, height: key.height() as u16, ..area };
        paint(frame, &key, below, (0, 0), game.is_colored);
    }
    game.scroll = scrolled as isize - top as isize;
}

fn paint(frame: &mut Frame, canvas: &Canvas, area: Rect, (left, top): (usize, usize), color: bool) {
    for (y, row) in (area.top()..area.bottom()).zip(&canvas.rows()[top..]) {
        for (x, &(symbol, look)) in (area.left()..area.right()).zip(row.iter().skip(left)) {
            let shade = |index: Option<u8>| index.filter(|_| color).map(Color::Indexed);
            let style = Style { fg: shade(look.ink), bg: shade(look.paper), ..Style::new() };
            let style = if look.bold { style.bold() } else { style };
            frame.buffer_mut()[(x, y)].set_char(symbol).set_style(style);
        }
    }
}
