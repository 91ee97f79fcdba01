//! A playtest as one self-contained web page.

use super::charts::{self, class};
use super::table::{HEADINGS, miss, misses, row, summary};
use crate::builtin::Pack;
use crate::difficulty::{Correction, LevelResult, Playtest};
use crate::draw::pages::THEME;
use crate::draw::svg::escape;
use crate::draw::words::counted;
use crate::draw::{Card, SPRITES, STYLE};
use crate::model::PackLevel;

/// The most levels whose boards are drawn.
const MOST_CARDS: usize = 48;
/// The most levels that are named for their quits.
const MOST_QUITS: usize = 3;
/// A trait is worth a mention if it has this many points, and at least two levels to show them.
const LEAST_EFFECT: f64 = 3.0;

/// Draws the playtest of `pack` as a page that needs no other file: the planned curve against the
/// measured one, where players quit, the boards that missed their place, and a table of all.
pub fn playtest_html(title: &str, pack: &Pack, playtest: &Playtest) -> String {
    let card = |&(number, result): &(usize, &LevelResult)| {
        Some(card(&Card::new(pack.levels.get(number - 1)?, number), result))
    };
    let cards: String = misses(playtest).iter().take(MOST_CARDS).filter_map(card).collect();
    let line = |(number, level): (usize, &LevelResult)| {
        let cells = row(number, level).map(|cell| format!("<td>{}</td>", escape(&cell))).concat();
        format!("<tr id=\"row-{number}\" class=\"{}\">{cells}</tr>\n", class(level.verdict))
    };
    format!(
        include_str!("page.html"),
        title = escape(title),
        style = [THEME, include_str!("report.css"), STYLE].concat(),
        sprites = SPRITES,
        summary = summary(playtest),
        curve = charts::curve(&playtest.levels),
        effects = effects(pack, playtest),
        players = charts::players(&playtest.levels),
        quits = escape(&quits(playtest)),
        cards = if cards.is_empty() { "<p>No level is clearly off its score.</p>" } else { &cards },
        headings = HEADINGS.map(|heading| format!("<th>{heading}</th>")).concat(),
        rows = (1..).zip(&playtest.levels).map(line).collect::<String>(),
    )
}

fn card(card: &Card, result: &LevelResult) -> String {
    let [_, score, measured, interval, ..] = row(card.number, result);
    let LevelResult { verdict, players, wins, hinted, quits, .. } = *result;
    let (start, mechanics) = (card.start(), card.level.mechanics());
    let seconds = result.seconds.unwrap_or_default();
    let time = match seconds < 120.0 {
        true => format!("{seconds:.0} seconds"),
        false => format!("{:.0} minutes", seconds / 60.0),
    };
    format!(
        r#"<article><h3>{}</h3><p class="verdict {}">{:.0} points {verdict}: {measured} ({interval}) against a score of {score}</p>
<p>{}{}. It takes about {time}. Of {}, {wins} won it, {hinted} took hints and {quits} quit here.</p>{}{}</article>
"#,
        escape(&card.title()),
        class(verdict),
        miss(result).abs(),
        card.level.family(),
        if mechanics.is_empty() { String::new() } else { format!(" with {mechanics}") },
        counted(players as usize, "player"),
        start.board(),
        start.panel().map(|panel| panel.to_string()).unwrap_or_default(),
    )
}

/// What whole kinds of level have in common, as items of a list.
fn effects(pack: &Pack, playtest: &Playtest) -> String {
    let mut pack = pack.clone();
    playtest.store(&mut pack);
    let item = |(name, points, levels): (&str, f64, usize)| {
        let way = if points > 0.0 { "harder" } else { "easier" };
        let (name, points) = (escape(name), points.abs());
        (points >= LEAST_EFFECT && levels > 1).then(|| {
            format!(
                "<li>Levels of {name} play about {points:.0} points {way} ({levels} levels).</li>"
            )
        })
    };
    Correction::of(&pack.levels).effects().filter_map(item).collect()
}

/// A sentence on the levels that lost most players.
fn quits(playtest: &Playtest) -> String {
    let mut levels: Vec<_> = (1..).zip(&playtest.levels).filter(|it| it.1.quits > 0).collect();
    levels.sort_by_key(|(_, level)| std::cmp::Reverse(level.quits));
    let place = |&(number, level): &(usize, &LevelResult)| {
        format!("{} of {} at level {number}", level.quits, level.players)
    };
    let places: Vec<_> = levels.iter().take(MOST_QUITS).map(place).collect();
    match places.is_empty() {
        true => "Nobody quit.".into(),
        false => format!("Most were lost here: {}.", places.join(", ")),
    }
}
