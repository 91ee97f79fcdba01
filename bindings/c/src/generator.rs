//! Making levels.

use std::ffi::c_char;
use std::sync::Arc;

use blockade_gen::api::{self, Error, json};
use blockade_native::pack_json;

use crate::boundary::{give, optional, put, read, run, text};
use crate::memory;
use crate::types::{DepartureList, Level, Pack, Progress, Status};

/// A pack in the making. It works for one thread at a time, and others may meanwhile ask for its
/// progress, cancel it or free it. Finishing or failing uses it up.
pub struct Generator;

fn keep(generator: api::Generator) -> *mut Generator {
    memory::keep_handle(blockade_native::Generator::new(generator))
}

fn find(generator: *mut Generator) -> Result<Arc<blockade_native::Generator>, Error> {
    memory::find("generator", generator.cast())
}

/// Makes a recipe's pack: the same as the command does, on any platform and number of threads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generate(
    recipe: *const c_char,
    options: *const c_char,
    out: *mut *const Pack,
) -> Status {
    unsafe {
        give(out, || {
            let (recipe, options) = (read("recipe", recipe)?, optional("options", options)?);
            pack_json(&api::generate(&recipe, &options)?)
        })
    }
}

/// The level that the recipe's pack has at `index`, from 0. It makes only what that level depends on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generate_level(
    recipe: *const c_char,
    index: usize,
    out: *mut *const Level,
) -> Status {
    unsafe { give(out, || Ok(json::write(&api::generate_level(&read("recipe", recipe)?, index)?))) }
}

/// A `count` that gives each chapter of a section's campaign room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_campaign_count(section: *const c_char, out: *mut u32) -> Status {
    unsafe { put(out, || api::campaign_count(&read("section", section)?)) }
}

/// Checks a recipe, and gets ready to make its pack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_new(
    recipe: *const c_char,
    out: *mut *mut Generator,
) -> Status {
    unsafe { put(out, || api::Generator::new(&read("recipe", recipe)?).map(keep)) }
}

/// Gets ready to bring a pack up to date with its recipe. `revision` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_revising(
    pack: *const c_char,
    revision: *const c_char,
    out: *mut *mut Generator,
) -> Status {
    unsafe {
        put(out, || {
            let pack = json::read_pack(text("pack", pack)?)?;
            api::Generator::revising(&pack, &optional("revision", revision)?).map(keep)
        })
    }
}

/// The stored levels that a revision drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_departures(
    generator: *mut Generator,
    out: *mut *const DepartureList,
) -> Status {
    unsafe { give(out, || Ok(json::write(&find(generator)?.departures()?))) }
}

/// Evaluates one candidate, and says whether there is more to do before finishing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_step(
    generator: *mut Generator,
    out: *mut bool,
) -> Status {
    unsafe { put(out, || find(generator)?.step()) }
}

/// How far the pack has got.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_progress(
    generator: *mut Generator,
    out: *mut Progress,
) -> Status {
    unsafe {
        put(out, || {
            let api::Progress { done, total } = find(generator)?.progress()?;
            Ok(Progress { done, total })
        })
    }
}

/// Makes the rest of the pack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_finish(
    generator: *mut Generator,
    options: *const c_char,
    out: *mut *const Pack,
) -> Status {
    unsafe { give(out, || pack_json(&find(generator)?.finish(&optional("options", options)?)?)) }
}

/// Gives the pack's levels one by one, and then ever more, in place of finishing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_next_level(
    generator: *mut Generator,
    out: *mut *const Level,
) -> Status {
    unsafe { give(out, || Ok(json::write(&find(generator)?.next_level()?))) }
}

/// Gives the one of those levels that is at `index`, in place of finishing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_generator_level(
    generator: *mut Generator,
    index: usize,
    out: *mut *const Level,
) -> Status {
    unsafe { give(out, || Ok(json::write(&find(generator)?.level(index)?))) }
}

/// Has its running or next call fail with BLOCKADE_STATUS_CANCELLED, within one candidate.
#[unsafe(no_mangle)]
pub extern "C" fn blockade_generator_cancel(generator: *mut Generator) -> Status {
    run(|| find(generator).map(|generator| generator.cancel()))
}
