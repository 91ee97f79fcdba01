//! The little that writing and reading XML need.

use std::fmt::{self, Display, Write};

use roxmltree::{Document, Node};

use crate::formats::ReadError;

pub const HEADER: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

pub fn parse(text: &str) -> Result<Document<'_>, ReadError> {
    Document::parse(text).map_err(|error| {
        let (place, message) = (error.pos(), error.to_string());
        let cause = message.replace(&format!(" at {place}"), "");
        ReadError::at(place.row as usize, place.col as usize, format!("bad XML: {cause}"))
    })
}

pub fn children<'a, 'b>(node: Node<'a, 'b>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

/// An element as it stands in its file.
pub fn text_of<'a>(node: Node<'_, 'a>) -> &'a str {
    &node.document().input_text()[node.range()]
}

/// A user's text as an attribute's value, with its quotes.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|symbol| match symbol {
            '"' => f.write_str("&quot;"),
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' | '\u{7f}'..='\u{9f}' => write!(f, "&#{};", u32::from(symbol)),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(symbol),
        })?;
        f.write_char('"')
    }
}
