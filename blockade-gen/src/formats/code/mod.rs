//! Level codes: a whole puzzle in one short word.
//!
//! A code is `B1`, then in URL-safe Base64 the puzzle's bits and their CRC-32. People keep codes for
//! ever, so nothing in this folder may change what one means: a new layout needs a new prefix.

mod bits;
mod ice;
mod traffic;
mod wire;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use self::bits::{Reader, Writer};
use crate::builtin::Level;
use crate::model::Entry;

const PREFIX: &str = "B1";
const FAMILY_BITS: u32 = 2;

/// Why some text is not a level code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum CodeError {
    #[error("it is not a level code: those start with {PREFIX}")]
    NotACode,
    #[error("the level code is of a newer version of Blockade, or mistyped")]
    Newer,
    #[error("the level code is mistyped or cut short; letter case matters")]
    Mistyped,
    #[error("the level code does not hold a valid level")]
    Invalid,
}

impl Level {
    /// The puzzle as a short, URL-safe, checksummed word, which every later release will read. It
    /// keeps the level's id, but not its name, solution or rating.
    pub fn code(&self) -> String {
        let mut bits = Writer::default();
        match self {
            Self::Ice(entry) => {
                bits.bits(0, FAMILY_BITS);
                ice::write(&entry.puzzle, &mut bits);
            }
            Self::Traffic(entry) => {
                bits.bits(1, FAMILY_BITS);
                traffic::write(&entry.puzzle, &mut bits);
            }
            Self::Wire(entry) => {
                bits.bits(2, FAMILY_BITS);
                wire::write(&entry.puzzle, &mut bits);
            }
        }
        let mut bytes = bits.bytes;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }

    /// The level of a [code](Level::code). White space around it is ignored.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let code = code.trim();
        let body = code.strip_prefix(PREFIX).ok_or(match code.as_bytes() {
            [b'B', b'2'..=b'9', ..] => CodeError::Newer,
            [b'b', b'1', ..] => CodeError::Mistyped,
            _ => CodeError::NotACode,
        })?;
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::Mistyped)?;
        let checked = bytes.split_last_chunk().filter(|&(bytes, &checksum)| {
            !bytes.is_empty() && crc32fast::hash(bytes) == u32::from_le_bytes(checksum)
        });
        let level = decode(&mut Reader::new(checked.ok_or(CodeError::Mistyped)?.0));
        // One level has one code, so spare bits cannot hide anything.
        level.filter(|level| level.code() == code).ok_or(CodeError::Invalid)
    }
}

fn decode(bits: &mut Reader) -> Option<Level> {
    match bits.bits(FAMILY_BITS)? {
        0 => Some(Level::Ice(Entry::new(ice::read(bits)?.try_into().ok()?))),
        1 => Some(Level::Traffic(Entry::new(traffic::read(bits)?.try_into().ok()?))),
        2 => Some(Level::Wire(Entry::new(wire::read(bits)?.try_into().ok()?))),
        _ => None,
    }
}
