//! The three ways to run a call, by how long it may take.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use blockade_gen::api::{Error, json};
use blockade_native::guard;
use pyo3::prelude::*;

/// How soon Ctrl-C is noticed.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

fn exception(error: Error) -> PyErr {
    Python::attach(|py| {
        let errors = py.import("blockade_gen.errors");
        let made = errors.and_then(|it| it.call_method1("_from_json", (json::write(&error),)));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}

/// For a call of microseconds. It keeps the GIL, as winning that back from a busy thread takes 5 ms.
pub fn quick<T>(call: impl FnOnce() -> Result<T, Error>) -> PyResult<T> {
    guard(call).map_err(exception)
}

/// For a call that may search. Other Python threads run meanwhile.
pub fn slow<T: Send>(py: Python, call: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
    py.detach(|| guard(call)).map_err(exception)
}

/// For a call that `cancel` can stop. It runs on a thread of its own, because only this one can run
/// Python's signal handlers. If one raises, as Ctrl-C's does, the call is cancelled.
pub fn interruptible<T: Send>(
    py: Python,
    call: impl FnOnce() -> Result<T, Error> + Send,
    cancel: impl FnOnce() + Send,
) -> PyResult<T> {
    let (sender, receiver) = channel();
    let watch = move || {
        loop {
            match receiver.recv_timeout(SIGNAL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return Ok(ended.expect("the call cannot panic, so it always answers")),
            }
            if let Err(raised) = Python::attach(|py| py.check_signals()) {
                cancel();
                return Err(raised);
            }
        }
    };
    let ended: PyResult<Result<T, Error>> = py.detach(|| {
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(guard(call))))?;
            watch()
        })
    });
    ended?.map_err(exception)
}
