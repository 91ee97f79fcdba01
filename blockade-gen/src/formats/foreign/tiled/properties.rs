//! The custom properties of a map, an object or a tile.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::str::FromStr;

use crate::formats::{ReadError, Warning};

/// The types of property that Tiled edits differently.
#[derive(Clone, Copy)]
pub enum Type {
    String,
    Int,
    Bool,
    /// Another object's id, or 0 for none.
    Object,
}

struct Property {
    kind: Type,
    value: String,
    /// Where a map that was read had it.
    line: usize,
}

#[derive(Default)]
pub struct Properties(BTreeMap<String, Property>);

impl Properties {
    pub fn set(&mut self, name: &str, kind: Type, value: impl ToString) {
        self.0.insert(name.into(), Property { kind, value: value.to_string(), line: 0 });
    }

    /// Adds one that was read. Only its text matters, whichever type the designer gave it.
    pub fn found(&mut self, name: &str, value: &str, line: usize) {
        let property = Property { kind: Type::String, value: value.into(), line };
        self.0.insert(name.trim().to_lowercase(), property);
    }

    pub fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// Takes one out and parses it.
    pub fn take<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>, ReadError> {
        self.take_with(name, str::parse)
    }

    pub fn take_with<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, ReadError> {
        let Some(Property { value, line, .. }) = self.0.remove(name) else { return Ok(None) };
        let fault =
            |why| ReadError::on_line(line, format!("property `{name}` is {value:?}: {why}"));
        parse(&value).map(Some).map_err(fault)
    }

    /// A warning for each that was never taken: it is either the game's own, or misspelt.
    pub fn unread(&self) -> impl Iterator<Item = Warning> {
        self.0.iter().map(|(name, property)| {
            Warning::on_line(property.line, format!("ignored the unknown property {name:?}"))
        })
    }

    /// Writes the element, if there are any, `depth` spaces in.
    pub fn write(&self, depth: usize, f: &mut impl Write) -> fmt::Result {
        if self.0.is_empty() {
            return Ok(());
        }
        writeln!(f, "{:depth$}<properties>", "")?;
        for (name, Property { kind, value, .. }) in &self.0 {
            let (kind, value) =
                (["string", "int", "bool", "object"][*kind as usize], Quoted(value));
            writeln!(f, r#"{:depth$} <property name="{name}" type="{kind}" value={value}/>"#, "")?;
        }
        writeln!(f, "{:depth$}</properties>", "")
    }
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
