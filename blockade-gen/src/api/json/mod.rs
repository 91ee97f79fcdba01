//! The same data as JSON text, so that a binding only has to pass strings.

mod reader;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::reader::{Fault, Reader, Trail};
use super::error::{Error, ErrorKind};
use crate::builtin::Pack;
use crate::formats::native::meta;

/// Reads any value that a call takes. An error names the place by its path, such as
/// `sections[0].count`, as the caller may never have seen the text.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let (value, trail) = (parse(text)?, Trail::default());
    T::deserialize(Reader::new(&value, &trail)).map_err(|fault| placed(fault, &trail))
}

/// Writes any value that a call gives, compactly.
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the interface has only plain data, with text for keys")
}

/// Reads a pack, and unlike [`read`] keeps each `meta` as it is: in its order, with every digit.
pub fn read_pack(text: &str) -> Result<Pack, Error> {
    let mut pack = read(text)?;
    meta::read_all(&mut pack, without_mark(text));
    Ok(pack)
}

/// Writes a pack with each `meta` as it is, in the command's layout.
pub fn write_pack(pack: &Pack) -> Result<String, Error> {
    Ok(pack.to_json()?)
}

fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

fn parse(text: &str) -> Result<serde_json::Value, Error> {
    let parsed = serde_json::from_str(without_mark(text));
    parsed.map_err(|error| Error::new(ErrorKind::BadInput, format!("it is not JSON: {error}")))
}

fn placed(fault: Fault, trail: &Trail) -> Error {
    let message = match trail.path().as_str() {
        "" => fault.to_string(),
        path => format!("{path}: {fault}"),
    };
    Error { field: trail.field(), ..Error::new(ErrorKind::BadInput, message) }
}
