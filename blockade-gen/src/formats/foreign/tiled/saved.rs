//! A map as it was saved, and writing a level into it without touching what else it holds.

use std::ops::Range;

use roxmltree::{Document, Node};

use super::level::from_map;
use super::map::{Map, Thing};
use super::parse::{Parsed, parse};
use super::properties::Properties;
use super::tile::Tile;
use super::xml::{self, children};
use super::{json, settings};
use crate::builtin::{Level, Pack};
use crate::formats::foreign::{Folder, Source};
use crate::formats::tidy::tidy;
use crate::formats::{ReadError, Warning};
use crate::model::PackLevel;

/// How many global ids are left to a game's last tileset, whose size only its own file knows.
const ROOM_FOR_TILES: u32 = 100_000;

pub struct SavedMap<'a> {
    source: Source<'a>,
    /// Its one level, with the `meta` of the pack that it came from.
    pub pack: Pack,
    pub warnings: Vec<Warning>,
    /// What it holds beside the level: each thing in words, and its XML.
    pub games_own: Vec<(String, String)>,
    /// The game's own properties of the map itself.
    properties: Properties,
}

/// Some bytes of a file, and what takes their place.
type Edit = (Range<usize>, String);

impl<'a> SavedMap<'a> {
    pub fn read(source: Source<'a>) -> Result<Self, ReadError> {
        let text = tidy(source.text);
        let read = Self::read_xml(source, &json::as_xml("map", &text)?);
        if !json::is_json(&text) {
            return read;
        }
        // The places are those in the XML that the JSON became.
        let unplaced = |error| ReadError { line: None, column: None, ..error };
        let mut map = read.map_err(unplaced)?;
        map.warnings = map.warnings.into_iter().map(unplaced).collect();
        Ok(map)
    }

    fn read_xml(source: Source<'a>, text: &str) -> Result<Self, ReadError> {
        let document = xml::parse(text)?;
        let mut parsed = parse(&document, source.folder)?;
        let note = if parsed.has_hidden { " (hidden layers and objects do not count)" } else { "" };
        let pack =
            from_map(&mut parsed.map).map_err(|it| ReadError { cause: it.cause + note, ..it })?;
        let nodes = parsed.theirs.iter().filter_map(|&id| document.get_node(id));
        let mut games_own: Vec<_> =
            nodes.map(|it| (describe(it), xml::text_of(it).into())).collect();
        let mut warnings = std::mem::take(&mut parsed.warnings);
        let Map { properties, things, .. } = &parsed.map;
        for own in [properties].into_iter().chain(things.iter().map(|thing| &thing.properties)) {
            warnings.extend(own.unread());
            games_own
                .extend(own.elements().map(|(name, it)| (format!("property {name:?}"), it.into())));
        }
        Ok(Self { source, pack, warnings, games_own, properties: parsed.map.properties })
    }

    pub fn level(&self) -> &Level {
        &self.pack.levels[0]
    }

    /// The file with `level`, whose map is `map`, in place of its own, for use in `folder`. `None` if
    /// it is JSON, or if the two cannot be told apart, as when the game's tiles share the board's layer.
    pub fn rewrite(&self, level: &Level, map: &Map, folder: Option<&dyn Folder>) -> Option<String> {
        let text = relinked(&tidy(self.source.text), folder)?;
        let document = xml::parse(&text).ok()?;
        let mut parsed = parse(&document, folder).ok()?;
        let mut edits = Vec::from_iter(self.edit_properties(document.root_element(), map));
        let holds_level = |pack: Pack| pack.levels[0].id() == level.id();
        if from_map(&mut parsed.map).is_ok_and(holds_level) {
            edits.extend(gather_gates(&document, &parsed, map));
        } else {
            edits.extend(edit_layers(&document, &parsed, map, folder));
        }
        if edits.is_empty() && text == tidy(self.source.text) {
            return Some(self.source.text.to_owned());
        }
        let whole = edited(&text, edits)?;
        let read = SavedMap::read(Source { folder, ..Source::new(&whole) }).map(|it| it.pack);
        read.is_ok_and(holds_level).then_some(whole)
    }

    fn edit_properties(&self, root: Node, map: &Map) -> Option<Edit> {
        let mut wanted = map.properties.clone();
        wanted.inherit(&self.properties);
        let saved = Properties::of(root, |_| 0);
        if wanted.values().eq(saved.values()) {
            return None;
        }
        let mut text = String::new();
        wanted.write(1, &mut text).ok()?;
        Some(match children(root, "properties").next() {
            Some(old) => (old.range(), text.trim().into()),
            None => (start_of(root.first_element_child()?), text.trim_start().to_owned() + " "),
        })
    }
}

/// The file with each of our tilesets named as it is in `folder`, if its own path leads nowhere there.
fn relinked(text: &str, folder: Option<&dyn Folder>) -> Option<String> {
    let document = xml::parse(text).ok()?;
    let relink = |node| {
        let (tileset, path) = (settings::which(node)?, node.attribute_node("source")?);
        let is_lost = folder?.read(path.value()).is_none();
        is_lost.then(|| (path.range_value(), format!("{}.tsx", tileset.name())))
    };
    edited(text, children(document.root_element(), "tileset").filter_map(relink).collect())
}

fn edited(text: &str, mut edits: Vec<Edit>) -> Option<String> {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut whole, mut copied) = (String::new(), 0);
    for (range, new) in edits {
        whole += text.get(copied..range.start)?;
        whole += &new.replace("\r\n", "\n").replace('\n', line_end);
        copied = range.end;
    }
    Some(whole + &text[copied..])
}

/// Moves the circuit parts that lie off the map to where a new `map` has them, safe from Resize Map.
fn gather_gates(document: &Document, saved: &Parsed, map: &Map) -> Vec<Edit> {
    let is_part = |thing: &&Thing| matches!(thing.tile, Tile::Part(_));
    let pairs = saved.map.things.iter().filter(is_part).zip(map.things.iter().filter(is_part));
    let mut edits = Vec::new();
    for (old, new) in pairs.filter(|(old, _)| !map.board.contains(old.corner_cell())) {
        let id = old.id.to_string();
        let is_it = |node: &Node| node.has_tag_name("object") && node.attribute("id") == Some(&id);
        let node = document.descendants().find(is_it);
        for (name, value) in ["x", "y"].into_iter().zip(saved.frame.position(new)) {
            let attribute = node.and_then(|node| node.attribute_node(name));
            edits.extend(attribute.map(|it| (it.range_value(), value.to_string())));
        }
    }
    edits
}

/// Takes the old level's layers and objects out, and puts those of `map` where the first was.
fn edit_layers(
    document: &Document,
    saved: &Parsed,
    map: &Map,
    folder: Option<&dyn Folder>,
) -> Vec<Edit> {
    let (root, mut frame) = (document.root_element(), saved.frame);
    let is_ours = |node: &Node| saved.ours.contains(&node.id());
    let outermost = root.descendants().filter(|it| is_ours(it) && !it.parent().iter().any(is_ours));
    let (mut edits, mut first) = (Vec::new(), None);
    for node in outermost {
        first = first.or(node.ancestors().find(|it| it.parent() == Some(root)));
        // A layer that is left for its properties' sake must still have its tiles.
        let blank =
            || format!(r#"<data encoding="csv">{}</data>"#, vec!["0"; map.board.area()].join(","));
        edits.push((node.range(), if node.has_tag_name("data") { blank() } else { String::new() }));
    }
    let gids =
        children(root, "tileset").filter_map(|it| it.attribute("firstgid")?.parse::<u32>().ok());
    let more = frame.link(map, gids.max().unwrap_or(0).saturating_add(ROOM_FOR_TILES), folder);
    if let Some(last) = children(root, "tileset").last().filter(|_| !more.is_empty()) {
        edits.push((last.range().end..last.range().end, format!("\n{}", more.trim_end())));
    }
    let layers = frame.layers(map).to_string();
    edits.extend(first.map(|first| (start_of(first), layers.trim_start().to_owned() + " ")));
    for (name, value) in frame.attributes(map) {
        edits.extend(root.attribute_node(name).map(|it| (it.range_value(), value.to_string())));
    }
    edits
}

fn start_of(node: Node) -> Range<usize> {
    node.range().start..node.range().start
}

/// A tileset, a layer or an object, as in `layer "art"`.
fn describe(node: Node) -> String {
    let owner =
        node.ancestors().find(|it| !it.has_tag_name("data") && !it.has_tag_name("properties"));
    let owner = owner.unwrap_or(node);
    let name = ["name", "source", "id"].into_iter().find_map(|it| owner.attribute(it));
    let kind = match owner.tag_name().name() {
        kind @ ("tileset" | "object") => kind,
        _ => "layer",
    };
    format!("{kind} {:?}", name.unwrap_or_default())
}
