//! An object that takes one call at a time, and that any thread may close.

use std::sync::{Mutex, MutexGuard, PoisonError};

use blockade_gen::api::{Error, ErrorKind};

use crate::guard;

enum Slot<T> {
    Idle(Box<T>),
    /// A call has the object. The lock is not held meanwhile, so nobody ever waits for a search.
    Lent,
    Closed,
}

pub struct Handle<T> {
    /// What messages call it.
    noun: &'static str,
    slot: Mutex<Slot<T>>,
}

impl<T> Handle<T> {
    pub fn new(noun: &'static str, value: T) -> Self {
        Self { noun, slot: Mutex::new(Slot::Idle(Box::new(value))) }
    }

    /// Lends the object to `call`. A panic there closes the handle.
    pub fn with<R>(&self, call: impl FnOnce(&mut T) -> Result<R, Error>) -> Result<R, Error> {
        let mut value = self.take()?;
        let (result, after) = match guard(|| Ok(call(&mut value))) {
            Ok(result) => (result, Slot::Idle(value)),
            Err(panic) => (Err(panic), Slot::Closed),
        };
        let mut slot = lock(&self.slot);
        if matches!(*slot, Slot::Lent) {
            *slot = after;
        }
        result
    }

    /// Drops the object: now, or when the call that has it ends.
    pub fn close(&self) {
        *lock(&self.slot) = Slot::Closed;
    }

    /// Fails once it is closed.
    pub fn check_open(&self) -> Result<(), Error> {
        if matches!(*lock(&self.slot), Slot::Closed) { Err(self.used_up()) } else { Ok(()) }
    }

    fn take(&self) -> Result<Box<T>, Error> {
        let mut slot = lock(&self.slot);
        match std::mem::replace(&mut *slot, Slot::Lent) {
            Slot::Idle(value) => Ok(value),
            Slot::Lent => {
                let message = format!("another thread is using the {}", self.noun);
                Err(Error::new(ErrorKind::Busy, message))
            }
            Slot::Closed => {
                *slot = Slot::Closed;
                Err(self.used_up())
            }
        }
    }

    fn used_up(&self) -> Error {
        Error::new(ErrorKind::UsedUp, format!("the {} is closed", self.noun))
    }
}

/// What these locks hold is only ever replaced whole, so a panic cannot leave it half written.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(handle: &Handle<u8>) -> Option<ErrorKind> {
        handle.with(|_| Ok(())).err().map(|error| error.kind)
    }

    #[test]
    fn a_panic_becomes_an_error_and_closes_the_handle() {
        let handle = Handle::new("byte", 0);
        let error = handle.with::<()>(|byte| panic!("at {byte}")).unwrap_err();
        assert_eq!(error, Error::new(ErrorKind::Internal, "a fault in Blockade: at 0"));
        assert_eq!(failure(&handle), Some(ErrorKind::UsedUp));
    }

    #[test]
    fn a_second_call_is_refused_until_the_first_ends() {
        let handle = Handle::new("byte", 0);
        assert_eq!(handle.with(|_| Ok(failure(&handle))), Ok(Some(ErrorKind::Busy)));
        assert_eq!(failure(&handle), None);
    }

    #[test]
    fn closing_during_a_call_lets_that_call_end() {
        let handle = Handle::new("byte", 7);
        let closing = |byte: &mut u8| {
            handle.close();
            Ok(*byte)
        };
        assert_eq!(handle.with(closing), Ok(7));
        assert_eq!(failure(&handle), Some(ErrorKind::UsedUp));
    }
}
