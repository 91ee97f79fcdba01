//! Packs, recipes and levels as text.

use std::ffi::c_char;

use blockade_gen::api::{self, json};
use blockade_native::loaded_json;

use crate::boundary::{give, give_text, optional, read, text};
use crate::types::{Level, Loaded, Status};

/// Reads levels in any format that the command does, which it tells by the content.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_read_pack(
    content: *const c_char,
    out: *mut *const Loaded,
) -> Status {
    unsafe { give(out, || loaded_json(&api::read_pack(text("content", content)?)?)) }
}

/// Writes a pack as the command does with this `--format`, such as "ron", byte for byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_write_pack(
    pack: *const c_char,
    format: *const c_char,
    options: *const c_char,
    out: *mut *const c_char,
) -> Status {
    unsafe {
        give_text(out, || {
            let pack = json::read_pack(text("pack", pack)?)?;
            api::write_pack(&pack, text("format", format)?, &optional("options", options)?)
        })
    }
}

/// Reads a recipe file, in RON or JSON, and gives its JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_read_recipe(
    content: *const c_char,
    out: *mut *const c_char,
) -> Status {
    unsafe { give_text(out, || Ok(json::write(&api::read_recipe(text("content", content)?)?))) }
}

/// A level's puzzle as a short, URL-safe word, which every later release will read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_level_code(
    level: *const c_char,
    out: *mut *const c_char,
) -> Status {
    unsafe { give_text(out, || Ok(api::level_code(&read("level", level)?))) }
}

/// The level of a code. It has no name or rating; a session or `blockade_prove` can rate it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_level_from_code(
    code: *const c_char,
    out: *mut *const Level,
) -> Status {
    unsafe { give(out, || Ok(json::write(&api::level_from_code(text("code", code)?)?))) }
}

/// The stable hash of a level's puzzle, on which to key saved progress.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_level_id(
    level: *const c_char,
    out: *mut *const c_char,
) -> Status {
    unsafe { give_text(out, || Ok(api::level_id(&read("level", level)?))) }
}
