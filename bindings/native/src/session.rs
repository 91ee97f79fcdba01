//! A session that belongs to one thread.

use std::sync::Mutex;
use std::thread::{self, ThreadId};

use blockade_gen::api::{self, Error, ErrorKind};

use crate::handle::{Handle, lock};

/// A session that only its own thread may use. Two threads that took turns would interleave their
/// moves, and a check for overlap alone would catch that only now and then.
pub struct Session {
    handle: Handle<api::Session>,
    owner: Mutex<ThreadId>,
}

impl Session {
    /// Gives `session` to this thread.
    pub fn new(session: api::Session) -> Self {
        Self { handle: Handle::new("session", session), owner: Mutex::new(thread::current().id()) }
    }

    /// Lends the session to `call`.
    pub fn with<R>(
        &self,
        call: impl FnOnce(&mut api::Session) -> Result<R, Error>,
    ) -> Result<R, Error> {
        if *lock(&self.owner) != thread::current().id() {
            self.handle.check_open()?;
            let message = "the session belongs to another thread; adopt it to use it on this one";
            return Err(Error::new(ErrorKind::Busy, message));
        }
        self.handle.with(call)
    }

    /// Gives it to this thread, unless a call is running.
    pub fn adopt(&self) -> Result<(), Error> {
        self.handle.with(|_| {
            *lock(&self.owner) = thread::current().id();
            Ok(())
        })
    }

    /// Frees it, from any thread.
    pub fn close(&self) {
        self.handle.close();
    }
}
