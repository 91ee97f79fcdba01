//! A game's own data, carried as text.
//!
//! Serde cannot carry a value of unknown type unharmed: it forgets the names of RON's enums, sorts
//! keys and rounds long numbers. So each `meta` is read from the syntax tree after serde has read
//! the pack, and put into the text after serde has written it.

use super::layout::spread;
use super::syntax::{Item, Node, Syntax, surroundings};
use crate::model::{Meta, PackLevel, pack::Pack};

/// Replaces each `meta` of `pack`, which serde read from `text`, by what was typed.
pub fn read_all<L: PackLevel>(pack: &mut Pack<L>, text: &str) {
    let levels = pack.levels.iter_mut().map(|level| &mut level.info_mut().meta);
    let mut metas = levels.chain([&mut pack.meta]).flatten().peekable();
    if metas.peek().is_some() {
        let typed = find_all(text).into_iter().filter(|typed| !["None", "null"].contains(typed));
        metas.zip(typed).for_each(|(meta, it)| *meta = read(&Node::parse(it), Syntax::of(text)));
    }
}

/// `text`, which serde wrote for `pack`, with each `meta` as it was typed.
pub fn write_all<L: PackLevel>(pack: &Pack<L>, text: String, syntax: Syntax) -> String {
    let levels = pack.levels.iter().map(|level| &level.info().meta);
    let metas: Vec<_> = levels.chain([&pack.meta]).flatten().collect();
    if metas.is_empty() {
        return text;
    }
    let mut places: Vec<_> =
        find_all(&text).into_iter().map(|meta| surroundings(meta, &text)).zip(metas).collect();
    places.sort_by_key(|((before, _), _)| before.len());
    let (mut whole, mut rest) = (String::new(), &text[..]);
    for ((before, after), meta) in places {
        let line = before.rsplit('\n').next().unwrap_or_default();
        whole += &before[text.len() - rest.len()..];
        whole += &write(meta, syntax, &line[..line.len() - line.trim_start().len()]);
        rest = after;
    }
    whole + rest
}

/// The `meta` of each level that has one, then the pack's.
fn find_all(text: &str) -> Vec<&str> {
    let (pack, mut metas) = (Node::outline(text), Vec::new());
    for level in pack.field("levels").map_or(&[][..], |list| &list.items) {
        if level.value.text.contains("meta") {
            let level = Node::parse(level.value.text);
            metas.extend(level.fields_of_level().field("meta").map(|meta| meta.text));
        }
    }
    metas.extend(pack.field("meta").map(|meta| meta.text));
    metas
}

impl Meta {
    /// Reads one value in JSON or RON. Any other text is taken as a string.
    pub fn parse(text: &str) -> Self {
        if serde_json::from_str::<serde_json::Value>(text).is_ok() {
            read(&Node::parse(text), Syntax::Json)
        } else if ron::from_str::<ron::Value>(text).is_ok() {
            read(&Node::parse(text), Syntax::Ron)
        } else {
            Self::typed(json_string(text), None)
        }
    }
}

fn read(node: &Node, syntax: Syntax) -> Meta {
    Meta::typed(to_json(node), (syntax == Syntax::Ron).then(|| node.text.to_owned()))
}

fn write(meta: &Meta, syntax: Syntax, indent: &str) -> String {
    let compact = match (syntax, meta.as_ron()) {
        (Syntax::Ron, Some(typed)) => return typed.to_owned(),
        (Syntax::Ron, None) => to_ron(&Node::parse(meta.as_json())),
        (Syntax::Json, _) => meta.as_json().to_owned(),
    };
    let mut text = String::new();
    spread(&compact, syntax, &mut text);
    text.trim_end().replace('\n', &format!("\n{indent}"))
}

/// A value of either syntax as compact JSON, in the shape that serde gives it there:
/// `Boss` is `"Boss"`, `Rgb(1, 2, 3)` is `{"Rgb":[1,2,3]}` and `(lives: Some(3))` is `{"lives":3}`.
fn to_json(node: &Node) -> String {
    let item = |Item { key, value, .. }: &Item| match key.as_ref().map(to_json) {
        Some(key) if key.starts_with('"') => format!("{key}:{}", to_json(value)),
        Some(key) => format!("{}:{}", json_string(&key), to_json(value)),
        None => to_json(value),
    };
    let items = node.items.iter().map(item).collect::<Vec<_>>().join(",");
    let (name, is_round) = (node.name(), node.opening.ends_with('('));
    let content = match &node.items[..] {
        _ if node.opening.is_empty() => return word_to_json(node.text),
        [] if is_round && name.is_empty() => "null".into(),
        [Item { key: None, .. }] if !name.is_empty() => items,
        [Item { key: Some(_), .. }, ..] => format!("{{{items}}}"),
        _ if node.opening == "{" => "{}".into(),
        _ => format!("[{items}]"),
    };
    match name {
        "" | "Some" => content,
        _ => format!("{{{}:{content}}}", word_to_json(name)),
    }
}

fn word_to_json(word: &str) -> String {
    // What is already JSON stays as it is, however many digits it has.
    if serde_json::from_str::<serde::de::IgnoredAny>(word).is_ok() {
        return word.into();
    }
    match ron::from_str(word) {
        Ok(ron::Value::Unit) | Err(_) => json_string(word.trim_start_matches("r#")),
        // As a decimal, 0.1 is the same number in any precision.
        Ok(ron::Value::Number(ron::Number::F32(number))) => {
            serde_json::to_string(&number.0).unwrap_or_default()
        }
        Ok(value) => serde_json::to_string(&value).unwrap_or_default(),
    }
}

fn json_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A JSON value as compact RON.
fn to_ron(node: &Node) -> String {
    let item = |Item { key, value, .. }: &Item| {
        key.iter().chain([value]).map(to_ron).collect::<Vec<_>>().join(":")
    };
    let items = node.items.iter().map(item).collect::<Vec<_>>().join(",");
    if !node.opening.is_empty() {
        return [node.opening, &items, node.closing].concat();
    }
    // The two escape different things in strings.
    let text = serde_json::from_str::<String>(node.text).ok();
    let quoted = text.and_then(|text| ron::to_string(&text).ok());
    quoted.unwrap_or_else(|| if node.text == "null" { "None" } else { node.text }.into())
}
