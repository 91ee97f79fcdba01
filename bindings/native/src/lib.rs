//! What the C and Python packages share. Rust's ownership stops a program from using an object
//! twice at once or after it is gone; other languages need those checks at run time.

mod generator;
mod handle;
mod session;

use std::panic::{AssertUnwindSafe, catch_unwind};

use blockade_gen::api::{Error, ErrorKind, Loaded, Playtested, json};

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

/// The JSON of what a file held, with each `meta` as it was.
pub fn write_loaded(loaded: &Loaded) -> Result<String, Error> {
    let (pack, warnings) = (json::write_pack(&loaded.pack)?, json::write(&loaded.warnings));
    Ok(format!(r#"{{"pack": {pack}, "warnings": {warnings}}}"#))
}

/// The same for what a playtest showed.
pub fn write_playtested(tested: &Playtested) -> Result<String, Error> {
    let (pack, warnings) = (json::write_pack(&tested.pack)?, json::write(&tested.warnings));
    let report = json::write(&tested.report);
    Ok(format!(r#"{{"report": {report}, "pack": {pack}, "warnings": {warnings}}}"#))
}
