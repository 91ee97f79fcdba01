//! Everything that C holds. A pointer from C is only ever looked up here, never followed, so a stale
//! or made-up one is an error.

use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};
use std::ptr::{null, without_provenance_mut};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use blockade_gen::api::{Error, ErrorKind, json};
use blockade_native::Generator;
use serde::de::DeserializeOwned;

use crate::boundary::{bad_argument, run};
use crate::plain::Text;
use crate::types::Status;

struct Held {
    object: Arc<dyn Any + Send + Sync>,
    /// Data has this, and a handle does not.
    json: Option<Text>,
}

fn held() -> MutexGuard<'static, BTreeMap<usize, Held>> {
    static HELD: Mutex<BTreeMap<usize, Held>> = Mutex::new(BTreeMap::new());
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps `json` as a `T`, under its address.
pub fn keep_data<T>(json: String) -> Result<*const T, Error>
where
    T: DeserializeOwned + Send + Sync + 'static,
{
    let unfit =
        |error| Error::new(ErrorKind::Internal, format!("a result fits no C type: {error}"));
    let object = Arc::new(serde_json::from_str(&json).map_err(unfit)?);
    let pointer: *const T = Arc::as_ptr(&object);
    held().insert(pointer.addr(), Held { object, json: Some(Text::new(json)) });
    Ok(pointer)
}

/// Keeps `text` under its address.
pub fn keep_text(text: String) -> *const c_char {
    let (json, text) = (Text::new(json::write(&text)), Text::new(text));
    let pointer = text.as_ptr();
    held().insert(pointer.addr(), Held { object: Arc::new(text), json: Some(json) });
    pointer
}

/// Keeps `object` under a new number. That is odd, so it is no allocation's address.
pub fn keep_handle<T>(object: impl Any + Send + Sync) -> *mut T {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    let number = NEXT.fetch_add(2, Ordering::Relaxed);
    held().insert(number, Held { object: Arc::new(object), json: None });
    without_provenance_mut(number)
}

/// The object of the handle that is the argument `name`.
pub fn find<T: Any + Send + Sync>(name: &str, handle: *const c_void) -> Result<Arc<T>, Error> {
    if handle.is_null() {
        return Err(bad_argument(name, "is NULL"));
    }
    let object = held().get(&handle.addr()).map(|held| Arc::clone(&held.object));
    let object = object.ok_or_else(|| gone(name))?;
    object.downcast().map_err(|_| bad_argument(name, "is something else"))
}

fn gone(name: &str) -> Error {
    Error::new(ErrorKind::UsedUp, format!("`{name}` was freed, or is not from Blockade"))
}

/// Frees a handle or a result, with all that it points to. NULL is ignored. A call that another
/// thread is making on a handle ends safely; a generator's is cancelled.
#[unsafe(no_mangle)]
pub extern "C" fn blockade_free(object: *const c_void) -> Status {
    run(|| {
        if object.is_null() {
            return Ok(());
        }
        let removed = held().remove(&object.addr());
        let Held { object, .. } = removed.ok_or_else(|| gone("object"))?;
        if let Some(generator) = object.downcast_ref::<Generator>() {
            generator.cancel();
        }
        Ok(())
    })
}

/// A whole result as JSON, which lasts as long as the result does. NULL for anything else, such as a
/// part of a result.
#[unsafe(no_mangle)]
pub extern "C" fn blockade_json(result: *const c_void) -> *const c_char {
    held().get(&result.addr()).and_then(|held| held.json.as_ref()).map_or(null(), Text::as_ptr)
}

/// How many handles and results have not been freed. The library keeps a list of them, so a leak
/// checker does not report them.
#[unsafe(no_mangle)]
pub extern "C" fn blockade_unfreed() -> usize {
    held().len()
}
