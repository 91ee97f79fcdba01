//! Solving, rating and verifying.

use std::ffi::c_char;

use blockade_gen::api::{self, json};

use crate::boundary::{give, optional, read, text};
use crate::types::{Level, Rated, Solved, Status, VerdictList};

/// Finds a shortest win, ignoring any stored one. `after` is NULL or a list of moves already made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_solve(
    level: *const c_char,
    after: *const c_char,
    options: *const c_char,
    out: *mut *const Solved,
) -> Status {
    unsafe {
        give(out, || {
            let (level, after) = (read("level", level)?, optional::<Vec<_>>("after", after)?);
            Ok(json::write(&api::solve(&level, &after, &optional("options", options)?)?))
        })
    }
}

/// Rates a level and tests its tightness, ignoring anything stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_rate(
    level: *const c_char,
    options: *const c_char,
    out: *mut *const Rated,
) -> Status {
    unsafe {
        give(out, || {
            Ok(json::write(&api::rate(&read("level", level)?, &optional("options", options)?)))
        })
    }
}

/// The level with its solution, rating, id and mechanics stored afresh. It fails if no win is found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_prove(
    level: *const c_char,
    options: *const c_char,
    out: *mut *const Level,
) -> Status {
    unsafe {
        give(out, || {
            Ok(json::write(&api::prove(&read("level", level)?, &optional("options", options)?)?))
        })
    }
}

/// For each level, whether it is solvable and no repeat, and all that is stored about it holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_verify(
    pack: *const c_char,
    options: *const c_char,
    out: *mut *const VerdictList,
) -> Status {
    unsafe {
        give(out, || {
            let pack = json::read_pack(text("pack", pack)?)?;
            Ok(json::write(&api::verify(&pack, &optional("options", options)?)))
        })
    }
}
