//! What the generated types are built from: C's view of text, lists and cells. Each owns its memory.

use std::ffi::{CString, c_char};

use bytemuck::CheckedBitPattern;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::types::{Level, Pack};

/// A C string that is never null.
#[repr(transparent)]
pub struct Text(*mut c_char);

impl Text {
    /// A NUL inside would cut it short, so it becomes U+FFFD.
    pub fn new(text: String) -> Self {
        let text = if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text };
        Self(CString::new(text).unwrap_or_default().into_raw())
    }

    pub const fn as_ptr(&self) -> *const c_char {
        self.0
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::new(String::new())
    }
}

impl Drop for Text {
    fn drop(&mut self) {
        // SAFETY: `new` got the pointer from `into_raw`, and C sees it as const.
        drop(unsafe { CString::from_raw(self.0) });
    }
}

// SAFETY: it owns its bytes, and never changes them.
unsafe impl Send for Text {}
// SAFETY: likewise.
unsafe impl Sync for Text {}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::new)
    }
}

/// Defines a list, as a struct of its own so that the header has a plain name for it.
macro_rules! list_of {
    ($list:ident, $item:ty) => {
        impl From<Vec<$item>> for $list {
            fn from(items: Vec<$item>) -> Self {
                Self { count: items.len(), items: Box::into_raw(items.into_boxed_slice()).cast() }
            }
        }

        impl Default for $list {
            fn default() -> Self {
                Vec::new().into()
            }
        }

        impl Drop for $list {
            fn drop(&mut self) {
                let items = std::ptr::slice_from_raw_parts_mut(self.items.cast_mut(), self.count);
                // SAFETY: this is the box that `from` gave up.
                drop(unsafe { Box::from_raw(items) });
            }
        }

        // SAFETY: it owns its items, which are plain data, and never changes them.
        unsafe impl Send for $list {}
        // SAFETY: likewise.
        unsafe impl Sync for $list {}

        impl<'de> Deserialize<'de> for $list {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Vec::deserialize(deserializer).map(Self::from)
            }
        }
    };
}
pub(crate) use list_of;

/// A place on a board, counted from the top left.
#[repr(C)]
#[derive(Clone, Copy, Default, CheckedBitPattern, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl From<[u8; 2]> for Cell {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(Cell { x, y }: Cell) -> Self {
        [x, y]
    }
}

/// Levels and packs keep their JSON, which is how they are passed back.
macro_rules! keep_json {
    ($($name:ty),*) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let json = <&RawValue>::deserialize(deserializer)?.get();
                // This is the derived reader, which `remote = "Self"` leaves as an inherent function.
                let read = Self::deserialize(&mut serde_json::Deserializer::from_str(json));
                Ok(Self { json: Text::new(json.into()), ..read.map_err(D::Error::custom)? })
            }
        }
    )*};
}
keep_json!(Level, Pack);

/// Reads any value as its JSON.
pub fn as_json<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
    let value = Option::<&RawValue>::deserialize(deserializer)?;
    Ok(Text::new(value.map_or("", RawValue::get).into()))
}

/// Reads null as empty.
pub fn or_empty<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
