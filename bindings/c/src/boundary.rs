//! How arguments come in and results go out.

use std::ffi::{CStr, c_char};
use std::ptr::null;

use blockade_gen::api::{Error, ErrorKind, json};
use blockade_native::guard;
use serde::de::DeserializeOwned;

use crate::types::Status;
use crate::{errors, memory};

pub fn bad_argument(name: &str, fault: impl std::fmt::Display) -> Error {
    let mut error = Error::new(ErrorKind::BadInput, format!("`{name}` {fault}"));
    error.field = Some(name.into());
    error
}

/// The argument `name`, which is null or a C string that outlives the call.
pub unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str, Error> {
    if pointer.is_null() {
        return Err(bad_argument(name, "is NULL"));
    }
    // SAFETY: the caller's contract.
    let bytes = unsafe { CStr::from_ptr(pointer) };
    bytes.to_str().map_err(|error| bad_argument(name, format_args!("is not UTF-8: {error}")))
}

/// The same, read as JSON.
pub unsafe fn read<T: DeserializeOwned>(name: &str, pointer: *const c_char) -> Result<T, Error> {
    json::read(unsafe { text(name, pointer) }?)
}

/// The same, where null stands for the default.
pub unsafe fn optional<T>(name: &str, pointer: *const c_char) -> Result<T, Error>
where
    T: DeserializeOwned + Default,
{
    if pointer.is_null() { Ok(T::default()) } else { unsafe { read(name, pointer) } }
}

/// Runs a call that has no result.
pub fn run(call: impl FnOnce() -> Result<(), Error>) -> Status {
    guard(call).map_or_else(errors::remember, |()| Status::Ok)
}

/// Runs a call, and stores its result in `out`: or zero, if it fails.
pub unsafe fn put<T: Default>(out: *mut T, call: impl FnOnce() -> Result<T, Error>) -> Status {
    if out.is_null() {
        return errors::remember(bad_argument("out", "is NULL"));
    }
    // Nothing is stored until the call has ended, as `out` may point to one of its arguments.
    let (value, status) = match guard(call) {
        Ok(value) => (value, Status::Ok),
        Err(error) => (T::default(), errors::remember(error)),
    };
    // SAFETY: the caller's contract.
    unsafe { out.write(value) };
    status
}

/// The same for a call that gives JSON, which C gets as a `T` to free. JSON's null is C's.
pub unsafe fn give<T>(out: *mut *const T, call: impl FnOnce() -> Result<String, Error>) -> Status
where
    T: DeserializeOwned + Send + Sync + 'static,
{
    let typed = || match call()? {
        json if json == "null" => Ok(null()),
        json => memory::keep_data(json),
    };
    unsafe { put(out, typed) }
}

/// The same for a call that gives text.
pub unsafe fn give_text(
    out: *mut *const c_char,
    call: impl FnOnce() -> Result<String, Error>,
) -> Status {
    unsafe { put(out, || call().map(memory::keep_text)) }
}
