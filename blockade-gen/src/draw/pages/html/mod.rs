//! A pack as one self-contained web page.

mod curve;

use crate::draw::solution::Replay;
use crate::draw::svg::escape;
use crate::draw::{Card, SPRITES, STYLE, Scene, Solutions, words};
use crate::model::{Band, PackLevel};

/// The colours and type that the sheet and the browser player share.
pub const THEME: &str = include_str!("theme.css");

/// The line that joins the sheet's two scripts as files. In the page they are one.
const IMPORT: &str = r#"import { animate } from "./motion.js";"#;
/// A card is wide enough for a board of this many columns. A larger one gets a whole row.
const CARD_COLUMNS: u8 = 20;
/// The room for a legend, in pixels.
const CARD_WIDTH: i32 = 306;

/// Draws levels as a page that needs no other file: their difficulty curve, then a card for each
/// with its solution folded away.
pub fn html(title: &str, levels: &[Card], solutions: Solutions) -> String {
    let count = |band| {
        let is_in = |card: &&Card| card.level.trusted_rating().is_some_and(|it| it.band() == band);
        let count = levels.iter().filter(is_in).count();
        (count > 0).then(|| format!(r#"<li class="band {band}">{count} {band}</li>"#))
    };
    let mut cards = String::new();
    let mut chapter = "";
    for it in levels {
        if std::mem::replace(&mut chapter, &it.level.info().chapter) != chapter {
            cards += &format!("<h2>{}</h2>\n", escape(chapter));
        }
        cards += &card(it, solutions);
    }
    format!(
        include_str!("page.html"),
        title = escape(title),
        style = [THEME, include_str!("sheet.css"), STYLE].concat(),
        sprites = SPRITES,
        total = words::counted(levels.len(), "level"),
        bands = Band::ALL.into_iter().filter_map(count).collect::<String>(),
        curve = curve::curve(levels),
        cards = cards,
        script =
            [include_str!("motion.js"), &include_str!("sheet.js").replace(IMPORT, "")].concat(),
    )
}

fn card(card @ Card { level, number, .. }: &Card, solutions: Solutions) -> String {
    let (info, start) = (level.info(), card.start());
    let mut chips = format!("<li>{}</li>", level.family());
    if let Some(rating) = level.trusted_rating() {
        let (band, par) = (rating.band(), card.moves(rating.moves as usize));
        chips += &format!(r#"<li class="band {band}">{band} {}</li><li>{par}</li>"#, rating.score);
    }
    chips.extend(level.mechanics().iter().map(|it| format!(r#"<li class="mechanic">{it}</li>"#)));
    let notes = std::iter::once(&info.text).chain(&info.changes).filter(|it| !it.is_empty());
    let replay = solutions.replay(card);
    let solved = replay.as_ref().and_then(Replay::circuit).map(Scene::board);
    let panel = start.panel().map(|panel| format!(r#"<div class="aside">{panel}</div>"#));
    format!(
        include_str!("card.html"),
        number = number,
        title = escape(&card.title()),
        chips = chips,
        notes = notes.map(|note| format!("<p>{}</p>", escape(note))).collect::<String>(),
        board = start.board(),
        legend = start.legend(CARD_WIDTH).map(|it| it.to_string()).unwrap_or_default(),
        class = if level.board().is_some_and(|it| it.width().max(it.height()) > CARD_COLUMNS) {
            "large"
        } else {
            ""
        },
        solved = solved.map(|it| format!(r#"<div class="solved">{it}</div>"#)).unwrap_or_default(),
        panel = panel.unwrap_or_default(),
        solution = replay.as_ref().map(|it| solution(&start, it)).unwrap_or_default(),
        code = level.code(),
    )
}

/// A button for each step, which poses the card's picture. A finished circuit needs none: it takes
/// the picture's place while this is open.
fn solution(start: &Scene, replay: &Replay) -> String {
    let button = |caption: &str, scene: &Scene| {
        // A pose holds only numbers and keys, so single quotes can enclose it.
        let pose = serde_json::to_string(&scene.picture().pose()).unwrap_or_default();
        format!("<button data-pose='{pose}'>{caption}</button>")
    };
    let body = if replay.circuit().is_some() {
        String::new()
    } else {
        let steps = replay.captions().zip(&replay.steps);
        let steps: String = steps.map(|(caption, step)| button(&caption, &step.scene)).collect();
        format!(r#"<div class="steps">{}{steps}</div>"#, button("start", start))
    };
    let flaw = replay.flaw.as_ref().map(|flaw| format!("<p>{}</p>", escape(flaw)));
    format!("<details><summary>Solution</summary>{body}{}</details>", flaw.unwrap_or_default())
}
