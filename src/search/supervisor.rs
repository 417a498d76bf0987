//! What a long search needs from its caller: threads, and someone to report to. And the ways
//! in which it can end without an answer.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::model::Error;

/// More solutions for one state would take too much memory.
pub const MOST_SOLUTIONS: usize = 100_000;

/// Lends a search more threads, hears of its progress, and may stop it. The answers are the same
/// however many threads it lends. `()` lends none, and never stops it.
pub trait Supervisor {
    /// Calls `work` once on each of one or more threads, and returns when all the calls have.
    fn share(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Hears, several times a second, that the search is looking for solutions of some length,
    /// and has tried that share of them, from 0 to 1. Returns whether it should go on.
    fn proceed(&self, _length: usize, _tried: f64) -> bool {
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

impl dyn Supervisor + '_ {
    /// [`Supervisor::proceed`], for use with `?`.
    pub fn report(&self, length: usize, tried: f64) -> Result<(), Stopped> {
        if self.proceed(length, tried) { Ok(()) } else { Err(Stopped) }
    }
}

/// Lends no threads, and asks a function whether to go on at this length.
pub struct Callback<'a>(RefCell<&'a mut dyn FnMut(usize) -> bool>);

impl<'a> Callback<'a> {
    pub fn new(go_on: &'a mut dyn FnMut(usize) -> bool) -> Self {
        Self(RefCell::new(go_on))
    }
}

impl Supervisor for Callback<'_> {
    fn proceed(&self, length: usize, _: f64) -> bool {
        self.0.borrow_mut()(length)
    }
}

/// The supervisor did not let the search proceed.
pub struct Stopped;

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::limit("the search was stopped")
    }
}

/// `unit` is what a length counts, as in "moves".
pub fn gave_up(length: usize, unit: &str, shortest: Option<usize>) -> Error {
    let known = match shortest {
        None => "no solution has fewer".to_owned(),
        Some(shortest) => format!("the shortest solutions have {shortest}"),
    };
    Error::limit(format!("the search gave up at {length} {unit}; {known}"))
}

pub fn too_many(length: usize, unit: &str) -> Error {
    Error::limit(format!("there are more than {MOST_SOLUTIONS} solutions of up to {length} {unit}"))
}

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
