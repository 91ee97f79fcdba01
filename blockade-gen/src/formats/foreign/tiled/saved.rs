//! A map as it was saved, and writing a level into it without touching what else it holds.

use std::ops::Range;

use roxmltree::{Document, Node};

use super::compose::Frame;
use super::level::from_map;
use super::map::Map;
use super::parse::{Parsed, parse};
use super::properties::Properties;
use super::xml::{self, children};
use crate::builtin::{Level, Pack};
use crate::formats::foreign::Source;
use crate::formats::tidy::tidy;
use crate::formats::{ReadError, Warning};
use crate::model::PackLevel;

pub struct SavedMap<'a> {
    source: Source<'a>,
    /// Its one level, with the `meta` of the pack that it came from.
    pub pack: Pack,
    pub warnings: Vec<Warning>,
    /// What it holds beside the level: each thing in words, and its XML.
    pub games_own: Vec<(String, String)>,
    /// Only the game's own properties are left in it.
    parsed: Parsed,
}

/// Some bytes of a file, and what takes their place.
type Edit = (Range<usize>, String);

impl<'a> SavedMap<'a> {
    pub fn read(source: Source<'a>) -> Result<Self, ReadError> {
        let text = tidy(source.text);
        let document = xml::parse(&text)?;
        let mut parsed = parse(&document)?;
        let pack = from_map(&mut parsed.map)?;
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
        Ok(Self { source, pack, warnings, games_own, parsed })
    }

    pub fn level(&self) -> &Level {
        &self.pack.levels[0]
    }

    /// The file with `level`, whose map is `map`, in place of its own. `None` if the two cannot be
    /// told apart, as when the game's tiles share a layer with the board.
    pub fn rewrite(&self, level: &Level, map: &Map) -> Option<String> {
        let text = tidy(self.source.text);
        let document = xml::parse(&text).ok()?;
        let mut edits = Vec::from_iter(self.edit_properties(document.root_element(), map));
        if self.level().id() != level.id() {
            edits.extend(self.edit_layers(&document, map));
        }
        if edits.is_empty() {
            return Some(self.source.text.to_owned());
        }
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let (mut whole, mut copied) = (String::new(), 0);
        for (range, new) in edits {
            whole += text.get(copied..range.start)?;
            whole += &new.replace("\r\n", "\n").replace('\n', line_end);
            copied = range.end;
        }
        whole += &text[copied..];
        let read = SavedMap::read(Source { text: &whole, ..self.source }).map(|it| it.level().id());
        (read == Ok(level.id())).then_some(whole)
    }

    fn edit_properties(&self, root: Node, map: &Map) -> Option<Edit> {
        let mut wanted = map.properties.clone();
        wanted.inherit(&self.parsed.map.properties);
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

    /// Takes the old level's layers and objects out, and puts the new ones where the first was.
    fn edit_layers(&self, document: &Document, map: &Map) -> Vec<Edit> {
        let (root, Parsed { ours, frame, .. }) = (document.root_element(), &self.parsed);
        let is_ours = |node: &Node| ours.contains(&node.id());
        let outermost =
            root.descendants().filter(|it| is_ours(it) && !it.parent().iter().any(is_ours));
        let (mut edits, mut first) = (Vec::new(), None);
        for node in outermost {
            first = first.or(node.ancestors().find(|it| it.parent() == Some(root)));
            // A layer that is left for its properties' sake must still have its tiles.
            let area = map.board.area();
            let blank = format!(r#"<data encoding="csv">{}</data>"#, vec!["0"; area].join(","));
            edits.push((
                node.range(),
                if node.has_tag_name("data") { blank } else { String::new() },
            ));
        }
        let layers = Frame::layers(*frame, map).to_string();
        edits.extend(first.map(|first| (start_of(first), layers.trim_start().to_owned() + " ")));
        for (name, value) in frame.attributes(map) {
            edits.extend(root.attribute_node(name).map(|it| (it.range_value(), value.to_string())));
        }
        edits
    }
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
