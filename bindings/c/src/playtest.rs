//! Learning difficulty from people's plays.

use std::ffi::c_char;

use blockade_gen::api::{self, json};
use blockade_native::{pack_json, playtested_json};

use crate::boundary::{bad_argument, give, optional, text};
use crate::types::{Pack, Playtested, Status};

/// Measures a pack's levels from `count` results, each the text of a CSV with a row for each play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_playtest(
    pack: *const c_char,
    results: *const *const c_char,
    count: usize,
    options: *const c_char,
    out: *mut *const Playtested,
) -> Status {
    unsafe {
        give(out, || {
            if results.is_null() && count > 0 {
                return Err(bad_argument("results", "is NULL"));
            }
            let results = (0..count).map(|index| Ok(text("results", *results.add(index))?.into()));
            let results = results.collect::<Result<Vec<_>, api::Error>>()?;
            let pack = json::read_pack(text("pack", pack)?)?;
            playtested_json(&api::playtest(&pack, &results, &optional("options", options)?)?)
        })
    }
}

/// The pack with each chapter sorted by its stored measurements. Lessons and pins stay in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_reorder_as_measured(
    pack: *const c_char,
    out: *mut *const Pack,
) -> Status {
    unsafe {
        give(out, || pack_json(&api::reorder_as_measured(&json::read_pack(text("pack", pack)?)?)))
    }
}
