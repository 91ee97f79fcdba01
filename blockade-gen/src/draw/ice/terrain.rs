//! How each terrain mechanic looks, and what players are told of it. A new tile needs a row here,
//! and a sprite of its name in `sprites.svg`.

use blockade_engine::ice::{Level, Tile};

use crate::draw::text::Style;
use crate::families::Ice;
use crate::model::Mechanic;
use crate::model::family::Family;

/// One terrain mechanic. Its sprite has the mechanic's name.
pub struct Look {
    pub mechanic: Mechanic,
    /// What stands for it in text. A tile's is repeated all over its cell.
    pub mark: &'static str,
    pub style: Style,
    /// What a legend calls it.
    pub label: &'static str,
    /// What it does, for a level that has no text of its own.
    pub rule: &'static str,
}

const fn row(
    mechanic: Mechanic,
    mark: &'static str,
    style: Style,
    label: &'static str,
    rule: &'static str,
) -> Look {
    Look { mechanic, mark, style, label, rule }
}

/// The goals come first.
#[rustfmt::skip]
const LOOKS: &[Look] = &[
    row(Mechanic::Exit, "{ }", Style::PLAIN, "exit", "Reach the exit, which stops a block."),
    row(Mechanic::Gem, "◆", Style::ink(51).bold(), "gem", "Slide over every gem."),
    row(Mechanic::Paint, "░", Style::ink(214).on(94), "painted", "Paint the whole floor."),
    row(Mechanic::Rough, ":", Style::ink(180).on(238), "rough", "Rough floor stops a block."),
    row(Mechanic::Pit, "~", Style::ink(27).on(16), "pit", "Keep out of pits."),
    row(Mechanic::OpenEdges, "┄", Style::ink(27), "open edge", "Do not slide off the board."),
    row(Mechanic::Cracked, "╳", Style::ink(67), "cracked", "Cracked ice breaks behind a block."),
    row(Mechanic::Arrow, "→", Style::ink(117).bold(), "arrow", "Arrows turn a lone block."),
    row(Mechanic::Portal, "@", Style::ink(177).bold(), "portal", "A portal sends a lone block to its twin."),
    row(Mechanic::Fence, "━", Style::ink(222).bold(), "fence", "Fences block both ways."),
    row(Mechanic::Box, "▣", Style::ink(16).on(137), "box", "Boxes move only when pushed."),
];

/// The look of the mechanic, or of the tile, that has this name.
fn named(name: &str) -> Option<&'static Look> {
    LOOKS.iter().find(|look| look.mechanic.name() == name)
}

/// How a terrain mechanic is drawn in text.
pub fn glyph(mechanic: Mechanic) -> (&'static str, Style) {
    named(mechanic.name()).map_or(("?", Style::PLAIN), |look| (look.mark, look.style))
}

/// The looks of the terrain that `level` has, or will have once its cracked floor breaks.
pub fn of(level: &Level) -> impl Iterator<Item = &'static Look> + use<> {
    let mut mechanics = Ice::mechanics(level);
    if mechanics.has(Mechanic::Cracked) {
        mechanics |= Mechanic::Pit;
    }
    LOOKS.iter().filter(move |look| mechanics.has(look.mechanic))
}

/// A victory block has no cell, so this names it as the circuit's diagram does.
pub const VICTORY: &str = "To win, power each part of the circuit that is marked “victory”.";

/// What wins `level`, and what its terrain does.
pub fn briefing(level: &Level) -> String {
    let has_plate = level.plates.iter().any(|plate| !level.is_exit(plate.at));
    let has_victory = Ice::mechanics(level).has(Mechanic::Victory);
    let plates = has_plate.then_some("Bring a block to rest on every plate.");
    let opening = ["Blocks slide until something stops them."].into_iter().chain(plates);
    let opening = opening.chain(has_victory.then_some(VICTORY));
    let has_hollow = Ice::mechanics(level).has(Mechanic::Hollow);
    let opening = opening.chain(has_hollow.then_some("Hollow blocks only stop others."));
    opening.chain(of(level).map(|look| look.rule)).collect::<Vec<_>>().join(" ")
}

/// What the two ends of a portal are both marked with.
pub fn portal_name(pair: usize) -> String {
    ('A'..='Z').nth(pair).map_or_else(|| pair.to_string(), String::from)
}

/// The character that fills a tile in text.
pub fn filling(tile: Tile) -> Option<(char, Style)> {
    let look = named(tile.name())?;
    let symbol = match tile {
        Tile::Arrow(dir) => ['↑', '→', '↓', '←'][dir as usize],
        _ => look.mark.chars().next()?,
    };
    Some((symbol, look.style))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_a_character_of_its_own_and_every_look_a_sprite() {
        let terrain = Tile::ALL.iter().filter(|tile| !matches!(tile, Tile::Ice | Tile::Wall));
        let symbols: Vec<_> = terrain.map(|&tile| filling(tile).unwrap().0).collect();
        assert!(symbols.iter().enumerate().all(|(index, it)| !symbols[..index].contains(it)));
        for look in LOOKS {
            assert!(include_str!("sprites.svg").contains(&format!(r#"id="{}""#, look.mechanic)));
        }
    }
}
