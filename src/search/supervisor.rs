//! What a long search needs from its caller: threads, and someone to report to.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Lends a search more threads, hears of its progress, and may stop it. The answers are the same
/// however many threads it lends. `()` lends none, and never stops it.
pub trait Supervisor {
    /// Calls `work` once on each of one or more threads, and returns when all the calls have.
    fn share(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Hears, several times a second, that the search is looking for solutions of `length` moves,
    /// and has `tried` that share of them, from 0 to 1. Returns whether it should go on.
    fn proceed(&self, length: usize, tried: f64) -> bool {
        let _ = (length, tried);
        true
    }

    /// [`Self::share`], for work that the caller's other searches wait for.
    fn share_all(&self, work: &(dyn Fn() + Sync)) {
        self.share(work);
    }

    /// [`Self::proceed`], while that share of a table for this `length` is `built`.
    fn proceed_building(&self, length: usize, _built: f64) -> bool {
        self.proceed(length, 0.0)
    }
}

impl Supervisor for () {}

/// Lends no threads, and asks a function whether to go on at this length.
pub struct Callback<F>(pub RefCell<F>);

impl<F: FnMut(usize) -> bool> Supervisor for Callback<F> {
    fn proceed(&self, length: usize, _: f64) -> bool {
        self.0.borrow_mut()(length)
    }
}

/// The supervisor did not let the search proceed.
pub struct Stopped;

/// Runs each task, in order, until one breaks: every task before that one is finished, and a
/// few after it may be. Each thread makes its own worker.
pub fn share<W>(
    supervisor: &dyn Supervisor,
    tasks: Range<u64>,
    new_worker: impl Fn() -> W + Sync,
    work: impl Fn(&mut W, u64) -> ControlFlow<()> + Sync,
) {
    let next = AtomicU64::new(tasks.start);
    supervisor.share(&|| {
        let mut worker = new_worker();
        while let task = next.fetch_add(1, Relaxed)
            && task < tasks.end
        {
            if work(&mut worker, task).is_break() {
                next.store(tasks.end, Relaxed);
            }
        }
    });
    assert!(next.into_inner() >= tasks.end, "a supervisor must call the work that it is given");
}
