//! One level of the sheet.

use crate::draw::solution::Replay;
use crate::draw::svg::escape;
use crate::draw::wire::WireScene;
use crate::draw::{Card, Scene};
use crate::model::PackLevel;

/// A card is wide enough for a board of this many columns. A larger one gets a whole row.
const CARD_COLUMNS: u8 = 20;
/// The room for a legend, in pixels.
const CARD_WIDTH: i32 = 306;

/// What a stored solution that does not win is called.
pub const BROKEN: &str = "broken solution";

pub fn card(card @ Card { level, number, .. }: &Card, replay: Option<&Replay>) -> String {
    let (info, mut start) = (level.info(), card.start());
    let (mut chips, mut figures) = (chip("", level.family(), ""), String::new());
    if let Some(rating) = level.trusted_rating() {
        let (band, score, par) = (rating.band().name(), rating.score, rating.moves);
        chips += &chip(&format!("band {band}"), band, &format!(" {score}"));
        chips += &format!("<li>{}</li>", card.moves(par as usize));
        figures = format!(r#" data-score="{score}" data-par="{par}""#);
    }
    chips.extend(level.mechanics().iter().map(|it| chip("mechanic", it.name(), "")));
    let notes = std::iter::once(&info.text).chain(&info.changes).filter(|it| !it.is_empty());
    let mut notes: String = notes.map(|note| format!("<p>{}</p>", escape(note))).collect();
    let is_large = level.board().is_some_and(|it| it.width().max(it.height()) > CARD_COLUMNS);
    let mut class = String::from(if is_large { "large" } else { "" });
    if let Some(flaw) = replay.and_then(|replay| replay.flaw.as_ref()) {
        chips += &chip("flaw", BROKEN, "");
        notes += &format!(r#"<p class="flaw">{}</p>"#, escape(flaw));
        class += " broken";
    }
    // A wire solution lays its parts on the first picture, and its run takes that picture's place.
    let circuit = replay.and_then(Replay::circuit);
    if let (Scene::Wire(start), Some(Scene::Wire(WireScene { placed, .. }))) = (&mut start, circuit)
    {
        start.to_come.clone_from(placed);
    }
    let wrapped = |class, figure| format!(r#"<div class="{class}">{figure}</div>"#);
    format!(
        include_str!("card.html"),
        number = number,
        class = class,
        chapter = escape(&info.chapter),
        figures = figures,
        title = escape(&card.title()),
        chips = chips,
        notes = notes,
        board = start.board(),
        legend = start.legend(CARD_WIDTH).map(|it| it.to_string()).unwrap_or_default(),
        solved = circuit.map(|it| wrapped("solved", it.board())).unwrap_or_default(),
        panel = start.panel().map(|it| wrapped("aside", it)).unwrap_or_default(),
        solution = replay.map(|it| solution(&start, it)).unwrap_or_default(),
        code = level.code(),
    )
}

/// A label that the sheet can be filtered by.
fn chip(class: &str, tag: &str, more: &str) -> String {
    format!(r#"<li class="{class}" data-tag="{tag}">{tag}{more}</li>"#)
}

/// A button for each step, which poses the card's picture.
fn solution(start: &Scene, replay: &Replay) -> String {
    let button = |caption: &str, scene: &Scene| {
        // A pose holds only numbers and keys, so single quotes can enclose it.
        let pose = serde_json::to_string(&scene.picture().pose()).unwrap_or_default();
        format!("<button data-pose='{pose}'>{caption}</button>")
    };
    let steps = (1..).zip(&replay.steps).map(|(number, step)| match &step.scene {
        // The picture shows where the part goes.
        Scene::Wire(WireScene { placed, .. }) => {
            button(&format!("{number}. {}", placed[number - 1].part), &step.scene)
        }
        scene => button(&format!("{number}. {}", step.caption), scene),
    });
    format!(
        include_str!("solution.html"),
        steps = button("start", start) + &String::from_iter(steps)
    )
}
