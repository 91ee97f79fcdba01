//! The last failure of each thread.

use std::cell::RefCell;
use std::ffi::c_char;

use blockade_gen::api::{Error, json};

use crate::boundary::give;
use crate::plain::Text;
use crate::types::{ErrorInfo, Status};

thread_local! {
    static LAST: RefCell<Option<(Error, Text)>> = const { RefCell::new(None) };
}

/// Keeps `error` for this thread, and gives its status.
pub fn remember(error: Error) -> Status {
    let status = serde_json::from_str(&json::write(&error.kind)).unwrap_or(Status::Internal);
    let message = Text::new(error.message.clone());
    // A thread that is ending, as in an `atexit` handler, may have nowhere left to keep it.
    _ = LAST.try_with(|last| last.replace(Some((error, message))));
    status
}

fn last<T>(read: impl FnOnce(&(Error, Text)) -> T) -> Option<T> {
    LAST.try_with(|last| last.borrow().as_ref().map(read)).ok().flatten()
}

/// What went wrong in this thread's last failed call, or "". It lasts until the next one fails, and
/// is not to be freed.
#[unsafe(no_mangle)]
pub extern "C" fn blockade_last_message() -> *const c_char {
    last(|(_, message)| message.as_ptr()).unwrap_or(c"".as_ptr())
}

/// All about that failure, such as the levels that were finished before it. NULL if there was none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_last_error(out: *mut *const ErrorInfo) -> Status {
    unsafe { give(out, || Ok(last(|(error, _)| json::write(error)).unwrap_or("null".into()))) }
}
