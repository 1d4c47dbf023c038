//! What ties the work on one call to its client: progress one way, and cancellation the other.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::analyze::Error;
use crate::cancel::Cancel;

#[derive(Clone)]
pub struct Job {
    pub cancel: Cancel,
    steps: UnboundedSender<String>,
}

impl Job {
    pub fn new() -> (Self, UnboundedReceiver<String>) {
        let (steps, heard) = unbounded_channel();
        (Self { cancel: Cancel::default(), steps }, heard)
    }

    /// Says what is being done now. It is not masked, so it never quotes a bundle.
    pub fn tell(&self, step: impl Into<String>) {
        _ = self.steps.send(step.into());
    }

    /// Waits for another call to finish with something, unless this one is cancelled first.
    pub fn lock<'m, T>(&self, mutex: &'m Mutex<T>) -> Result<MutexGuard<'m, T>, Error> {
        while !self.cancel.is_cancelled() {
            match mutex.try_lock() {
                Ok(guard) => return Ok(guard),
                Err(TryLockError::Poisoned(guard)) => return Ok(guard.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
        Err(Error::Cancelled)
    }
}
