//! What the C and Python packages share. Rust's ownership stops a program from using an object
//! twice at once or after it is gone; other languages need those checks at run time.

mod generator;
mod handle;
mod session;

use std::panic::{AssertUnwindSafe, catch_unwind};

use blockade_gen::api::{Error, ErrorKind, Loaded, Playtested, json};
use blockade_gen::{Pack, PackLevel};

pub use generator::Generator;
pub use session::Session;

/// Runs `call`, and turns a panic into an error.
pub fn guard<T>(call: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    // An object that was in use is dropped by the panic, so no broken one can be seen afterwards.
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause was given");
        Err(Error::new(ErrorKind::Internal, format!("a fault in Blockade: {cause}")))
    })
}

/// The JSON of a pack, with each `meta` as it was. Only the command's layout keeps those, and it
/// takes three times as long to write.
pub fn pack_json(pack: &Pack) -> Result<String, Error> {
    let has_meta = pack.meta.is_some() || pack.levels.iter().any(|it| it.info().meta.is_some());
    if has_meta { json::write_pack(pack) } else { Ok(json::write(pack)) }
}

/// The same for what a file held.
pub fn loaded_json(loaded: &Loaded) -> Result<String, Error> {
    let (pack, warnings) = (pack_json(&loaded.pack)?, json::write(&loaded.warnings));
    Ok(format!(r#"{{"pack": {pack}, "warnings": {warnings}}}"#))
}

/// The same for what a playtest showed.
pub fn playtested_json(tested: &Playtested) -> Result<String, Error> {
    let (pack, warnings) = (pack_json(&tested.pack)?, json::write(&tested.warnings));
    let report = json::write(&tested.report);
    Ok(format!(r#"{{"report": {report}, "pack": {pack}, "warnings": {warnings}}}"#))
}
