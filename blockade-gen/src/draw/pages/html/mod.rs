//! A pack as one self-contained web page.

mod card;
mod curve;

use crate::draw::svg::escape;
use crate::draw::{Card, SPRITES, STYLE, Solutions, words};
use crate::model::{Band, PackLevel};

/// The colours and type that the sheet and the browser player share.
pub const THEME: &str = include_str!("theme.css");

/// The line that joins two of the sheet's scripts as files. In the page they are one.
const IMPORT: &str = r#"import { animate } from "./motion.js";"#;

/// Draws levels as a page that needs no other file: their difficulty curve, then a card for each
/// with its solution folded away. The cards can be sorted and filtered.
pub fn html(title: &str, levels: &[Card], solutions: Solutions) -> String {
    let count = |band| {
        let is_in = |card: &&Card| card.level.trusted_rating().is_some_and(|it| it.band() == band);
        let count = levels.iter().filter(is_in).count();
        (count > 0).then(|| format!(r#"<li class="band {band}">{count} {band}</li>"#))
    };
    let mut chips: String = Band::ALL.into_iter().filter_map(count).collect();
    let (mut cards, mut chapter, mut broken) = (String::new(), "", 0);
    for it in levels {
        if std::mem::replace(&mut chapter, &it.level.info().chapter) != chapter {
            cards += &format!("<h2>{}</h2>\n", escape(chapter));
        }
        let replay = solutions.replay(it);
        broken += usize::from(replay.as_ref().is_some_and(|replay| replay.flaw.is_some()));
        cards += &card::card(it, replay.as_ref());
    }
    if broken > 0 {
        chips += &format!(r#"<li class="flaw">{}</li>"#, words::counted(broken, card::BROKEN));
    }
    format!(
        include_str!("page.html"),
        title = escape(title),
        style = [THEME, include_str!("sheet.css"), STYLE].concat(),
        sprites = SPRITES,
        total = words::counted(levels.len(), "level"),
        chips = chips,
        curve = curve::curve(levels),
        cards = cards,
        script = [
            include_str!("motion.js"),
            &include_str!("steps.js").replace(IMPORT, ""),
            include_str!("arrange.js"),
        ]
        .concat(),
    )
}
