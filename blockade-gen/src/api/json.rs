//! The same data as JSON text, so that a binding only has to pass strings.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{Error, ErrorKind};
use crate::builtin::Pack;
use crate::formats::ReadError;
use crate::formats::native::from_json;
use crate::formats::native::syntax::{Token, tokens};

/// Reads any value that a call takes. An error names the place by its path, such as
/// `sections[0].count`, as the caller may never have seen the text.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    from_json(text).map_err(|error| placed(error, text))
}

/// Writes any value that a call gives, compactly.
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the interface has only plain data, with text for keys")
}

/// Reads a pack, and unlike [`read`] keeps each `meta` as it is: in its order, with every digit.
pub fn read_pack(text: &str) -> Result<Pack, Error> {
    if !text.trim_start().starts_with('{') {
        return read(text);
    }
    Pack::parse(text).map_err(|error| placed(error, text))
}

/// Writes a pack with each `meta` as it is, in the command's layout.
pub fn write_pack(pack: &Pack) -> Result<String, Error> {
    Ok(pack.to_json()?)
}

/// A step into an object or a list.
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

fn placed(error: ReadError, text: &str) -> Error {
    let lines = text.split_inclusive('\n').take(error.line.unwrap_or(1).saturating_sub(1));
    let end = lines.map(str::len).sum::<usize>() + error.column.unwrap_or(0);
    let (mut path, mut field) = (String::new(), None);
    let mut steps = steps_to(end, text);
    if error.cause.contains("missing field") {
        steps.pop();
    }
    for step in steps {
        match step {
            Step::Key("") => {}
            Step::Key(key) => {
                path.extend([if path.is_empty() { "" } else { "." }, key]);
                field = Some(key.into());
            }
            Step::Index(index) => path += &format!("[{index}]"),
        }
    }
    let message = if path.is_empty() { error.cause } else { format!("{path}: {}", error.cause) };
    Error { field, ..Error::new(ErrorKind::BadInput, message) }
}

/// The way to the value at which reading stopped, `end` bytes into `text`.
fn steps_to(end: usize, text: &str) -> Vec<Step<'_>> {
    let (mut steps, mut read, mut wants_key) = (Vec::new(), 0, false);
    for (token, own) in tokens(text) {
        if read >= end {
            break;
        }
        read += own.len();
        match (token, steps.last_mut()) {
            (Token::Open, _) => steps.push(if own == "{" { Step::Key("") } else { Step::Index(0) }),
            // A value that is checked once it is whole is blamed on the bracket after it.
            (Token::Close, _) if read < end => drop(steps.pop()),
            (Token::Comma, Some(Step::Index(index))) if read < end => *index += 1,
            (Token::Word, Some(Step::Key(key))) if wants_key => *key = own.trim_matches('"'),
            _ => {}
        }
        if token != Token::Space {
            wants_key = matches!(token, Token::Open | Token::Comma);
        }
    }
    steps
}
