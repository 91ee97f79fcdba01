//! Tiled's JSON files, `.tmj` and `.tsj`, as the XML that says the same. One parser then reads both.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::xml::Quoted;
use crate::formats::ReadError;

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Whether some JSON is a map, and not a pack with a map's words in its `meta`.
pub fn is_map(text: &str) -> bool {
    ["\"tilesets\"", "\"layers\""].iter().all(|key| text.contains(key))
        && !text.contains("\"puzzle\"")
}

/// `text` itself if it is XML. Otherwise its root becomes the element `tag`.
pub fn as_xml<'a>(tag: &str, text: &'a str) -> Result<Cow<'a, str>, ReadError> {
    Ok(if is_json(text) { element(tag, &serde_json::from_str(text)?).into() } else { text.into() })
}

/// Plain values become attributes, and lists become child elements.
fn element(tag: &str, fields: &Map<String, Value>) -> String {
    let (mut attributes, mut children) = (String::new(), String::new());
    for (name, value) in fields {
        let items = value.as_array().into_iter().flatten().filter_map(Value::as_object);
        match (&name[..], value) {
            ("data", _) => children += &data(fields, value),
            ("layers", _) => children.extend(items.map(|it| element(layer_tag(it), it))),
            ("tilesets" | "objects" | "tiles", _) => {
                children.extend(items.map(|it| element(name.trim_end_matches('s'), it)));
            }
            ("properties", _) => {
                children += &format!(
                    "<properties>{}</properties>",
                    items.map(property).collect::<String>()
                );
            }
            ("tileoffset", Value::Object(offset)) => children += &element(name, offset),
            (_, Value::Array(_) | Value::Object(_)) => {}
            _ if name.is_empty() || !name.bytes().all(|it| it.is_ascii_lowercase()) => {}
            (_, Value::Bool(is_set)) => {
                attributes += &format!(r#" {name}="{}""#, u8::from(*is_set))
            }
            _ => attributes += &format!(" {name}={}", Quoted(&text_of(value))),
        }
    }
    format!("<{tag}{attributes}>{children}</{tag}>")
}

fn layer_tag(layer: &Map<String, Value>) -> &'static str {
    match layer.get("type").and_then(Value::as_str) {
        Some("objectgroup") => "objectgroup",
        Some("imagelayer") => "imagelayer",
        Some("group") => "group",
        _ => "layer",
    }
}

/// A layer's tiles: a list of numbers, or Base64.
fn data(layer: &Map<String, Value>, tiles: &Value) -> String {
    let (encoding, text) = match tiles {
        Value::Array(gids) => ("csv", gids.iter().map(text_of).collect::<Vec<_>>().join(",")),
        packed => ("base64", text_of(packed)),
    };
    let compression = layer.get("compression").map(text_of).filter(|it| !it.is_empty());
    let compression =
        compression.map(|it| format!(" compression={}", Quoted(&it))).unwrap_or_default();
    format!(r#"<data encoding="{encoding}"{compression}>{}</data>"#, text.replace(['<', '&'], "?"))
}

fn property(fields: &Map<String, Value>) -> String {
    let [name, value] =
        ["name", "value"].map(|key| fields.get(key).map(text_of).unwrap_or_default());
    format!("<property name={} value={}/>", Quoted(&name), Quoted(&value))
}

/// A value without JSON's quotes, and a whole number without `.0`.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}
