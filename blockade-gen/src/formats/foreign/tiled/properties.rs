//! The custom properties of a map, an object or a tile.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::str::FromStr;

use roxmltree::Node;

use super::xml::{self, Quoted, children};
use crate::formats::{ReadError, Warning};

/// The types of property that Tiled edits differently.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Type {
    String,
    Int,
    Bool,
    /// Another object's id, or 0 for none.
    Object,
}

#[derive(Clone)]
struct Property {
    value: String,
    /// Its XML.
    element: String,
    /// Where a map that was read had it, or 0.
    line: usize,
}

/// Properties by their names in lower case.
#[derive(Clone, Default)]
pub struct Properties(BTreeMap<String, Property>);

impl Properties {
    /// Those of `owner`. Only their text matters, whichever type the designer gave them.
    pub fn of(owner: Node, line: impl Fn(Node) -> usize) -> Self {
        let nodes = children(owner, "properties").flat_map(|all| children(all, "property"));
        let mut all = BTreeMap::new();
        for node in nodes {
            let mut name = node.attribute("name").unwrap_or_default().trim().to_lowercase();
            // To Tiled, `Music` and `music` are two properties.
            if all.contains_key(&name) {
                name = format!("{name} ({})", all.len());
            }
            // A value of several lines is the element's text.
            let value = node.attribute("value").or(node.text()).unwrap_or_default().into();
            all.insert(
                name,
                Property { value, element: xml::text_of(node).into(), line: line(node) },
            );
        }
        Self(all)
    }

    pub fn set(&mut self, name: &str, kind: Type, value: impl ToString) {
        let value = value.to_string();
        let element =
            format!(r#"<property name="{name}" type="{kind}" value={}/>"#, Quoted(&value));
        self.0.insert(name.into(), Property { value, element, line: 0 });
    }

    /// Adds those of `others` whose names are new.
    pub fn inherit(&mut self, others: &Self) {
        for (name, property) in &others.0 {
            self.0.entry(name.clone()).or_insert_with(|| property.clone());
        }
    }

    /// Drops those that were not read from the map itself.
    pub fn drop_inherited(&mut self) {
        self.0.retain(|_, property| property.line > 0);
    }

    pub fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// Each name with its value.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, property)| (&name[..], &property.value[..]))
    }

    /// Each name with its XML.
    pub fn elements(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, property)| (&name[..], &property.element[..]))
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
        for (_, element) in self.elements() {
            writeln!(f, "{:depth$} {element}", "")?;
        }
        writeln!(f, "{:depth$}</properties>", "")
    }
}
