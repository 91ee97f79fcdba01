//! Meeting people and their tools halfway, where serde alone would refuse or puzzle them.

use serde::de::DeserializeOwned;

use super::syntax::{Token, tokens};
use crate::formats::ReadError;

/// Past this, a float no longer tells one whole number from the next.
const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Reads JSON in which a whole number may be written `1.0`, as Godot 4 does and JSON Schema allows.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).or_else(|_| {
        let mut whole = String::with_capacity(text.len());
        for (token, own) in tokens(text) {
            let is_float =
                token == Token::Word && !own.starts_with('"') && own.contains(['.', 'e', 'E']);
            let number = is_float.then(|| serde_json::from_str::<f64>(own).ok()).flatten();
            match number.filter(|it| it.fract() == 0.0 && it.abs() < EXACT) {
                // It is padded so that errors keep their columns.
                Some(number) => whole += &format!("{:1$}", number as i64, own.len()),
                None => whole += own,
            }
        }
        Ok(serde_json::from_str(&whole)?)
    })
}

/// An error of RON's, with the cure if it is about quotes, which JSON has in other places.
pub fn with_advice(error: ron::error::SpannedError, text: &str) -> ReadError {
    let error = ReadError::from(error);
    let line = text.lines().nth(error.line.unwrap_or(1).saturating_sub(1)).unwrap_or_default();
    let rest: String = line.chars().skip(error.column.unwrap_or(1).saturating_sub(1)).collect();
    let word =
        tokens(rest.trim_start()).next().filter(|it| it.0 == Token::Word).map_or("", |it| it.1);
    let bare = word.trim_matches('"');
    let advice = if error.cause.ends_with("Expected identifier") && bare != word {
        format!(", found {word}; RON writes {bare} without quotes")
    } else if error.cause.ends_with("Expected string") && bare == word && !word.is_empty() {
        format!(", found {word}; write \"{word}\" in quotes")
    } else {
        String::new()
    };
    ReadError { cause: error.cause + &advice, ..error }
}
