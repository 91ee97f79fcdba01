//! Level codes: a whole puzzle in one short word.
//!
//! A code is `B1`, then in URL-safe Base64 some bits and their CRC-32. The bits are the number of a
//! layout, and the puzzle as that layout has it. People keep codes for ever, so a layout never
//! changes. A level that none can hold needs a new one, and every level takes the oldest that can.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::builtin::{Included, Level};
use crate::families::bits::{Reader, Writer};
use crate::families::{Ice, Traffic, Wire, ice, traffic, wire};
use crate::model::Entry;
use crate::model::family::Family;

/// The CRC-32 of zip and PNG.
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const PREFIX: &str = "B1";

// The layouts.
const ICE: u32 = 0;
const TRAFFIC: u32 = 1;
const WIRE: u32 = 2;
const ICE_WITH_TERRAIN: u32 = 3;

/// A layout's number takes two bits. This is the highest, and is followed by the number less this.
const LATER: u32 = 3;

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
    #[error("the level code is of a family that this build leaves out")]
    LeftOut,
}

impl Level {
    /// The puzzle as a short, URL-safe, checksummed word, which every later release will read. It
    /// keeps the level's id, but not its name, solution or rating.
    pub fn code(&self) -> String {
        let mut bits = Writer::default();
        match self {
            Self::Ice(entry) if ice::code::is_plain(&entry.puzzle) => {
                ice::code::write_plain(&entry.puzzle, start(ICE, &mut bits));
            }
            Self::Ice(entry) => {
                ice::code::write_with_terrain(&entry.puzzle, start(ICE_WITH_TERRAIN, &mut bits));
            }
            Self::Traffic(entry) => traffic::code::write(&entry.puzzle, start(TRAFFIC, &mut bits)),
            Self::Wire(entry) => wire::code::write(&entry.puzzle, start(WIRE, &mut bits)),
        }
        let mut bytes = bits.bytes;
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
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
            !bytes.is_empty() && CRC.checksum(bytes) == u32::from_le_bytes(checksum)
        });
        let level = decode(&mut Reader::new(checked.ok_or(CodeError::Mistyped)?.0))?;
        // One level has one code, so spare bits cannot hide anything.
        level.filter(|level| level.code() == code).ok_or(CodeError::Invalid)
    }
}

fn start(layout: u32, bits: &mut Writer) -> &mut Writer {
    bits.bits(layout.min(LATER).into(), 2);
    layout.checked_sub(LATER).inspect(|&rest| bits.number(rest));
    bits
}

/// The level, if the bits make a valid one.
fn decode(bits: &mut Reader) -> Result<Option<Level>, CodeError> {
    fn valid<F: Family<Puzzle: TryFrom<D>>, D>(draft: Option<D>) -> Option<Entry<F>> {
        Some(Entry::new(draft?.try_into().ok()?))
    }
    let first = bits.byte(2).map(u32::from);
    let layout = if first == Some(LATER) {
        bits.number().and_then(|it| it.checked_add(LATER))
    } else {
        first
    };
    Ok(match layout.ok_or(CodeError::Invalid)? {
        ICE | ICE_WITH_TERRAIN if !Ice::IS_INCLUDED => return Err(CodeError::LeftOut),
        TRAFFIC if !Traffic::IS_INCLUDED => return Err(CodeError::LeftOut),
        WIRE if !Wire::IS_INCLUDED => return Err(CodeError::LeftOut),
        ICE => valid(ice::code::read_plain(bits)).map(Level::Ice),
        ICE_WITH_TERRAIN => valid(ice::code::read_with_terrain(bits)).map(Level::Ice),
        TRAFFIC => valid(traffic::code::read(bits)).map(Level::Traffic),
        WIRE => valid(wire::code::read(bits)).map(Level::Wire),
        _ => return Err(CodeError::Newer),
    })
}
