//! A pack's difficulty curve.

use crate::draw::Card;
use crate::draw::svg::escape;
use crate::model::{Band, PackLevel};

/// A bar for each level, as tall as its score and linked to its card. Empty if none has a rating.
pub fn curve(levels: &[Card]) -> String {
    if levels.iter().all(|card| card.level.trusted_rating().is_none()) {
        return String::new();
    }
    let bar = |(x, card @ Card { level, number, .. }): (usize, &Card)| {
        let rating = level.trusted_rating()?;
        let (title, facts) = (card.title(), card.facts().join(", "));
        let height = rating.score.clamp(1, 100);
        Some(format!(
            r##"<a href="#level-{number}" tabindex="-1"><title>{}: {facts}</title><rect class="{}" x="{x}.1" y="{}" width=".8" height="{height}"/></a>"##,
            escape(&title),
            rating.band(),
            100 - height,
        ))
    };
    format!(
        r#"<figure class="curve"><ol>{}</ol><svg role="img" aria-label="Each level's score" viewBox="0 0 {} 100" preserveAspectRatio="none">{}</svg></figure>"#,
        Band::ALL.iter().rev().map(|band| format!("<li>{band}</li>")).collect::<String>(),
        levels.len().max(12),
        levels.iter().enumerate().filter_map(bar).collect::<String>(),
    )
}
