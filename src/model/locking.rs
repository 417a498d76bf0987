//! Taking a lock, whatever has become of its last holder.

use std::sync::{LockResult, PoisonError};

/// A thread that panics ends the run, so the others need only get to their own end.
pub trait IgnorePoison<T> {
    fn ignore_poison(self) -> T;
}

impl<T> IgnorePoison<T> for LockResult<T> {
    fn ignore_poison(self) -> T {
        self.unwrap_or_else(PoisonError::into_inner)
    }
}
