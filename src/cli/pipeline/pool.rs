//! Working on several threads, and printing in order.
//!
//! Each thread takes the next task itself. While one waits for input, the others still print, so a
//! program that sends a line only after the answer to the last one is served too.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::Duration;

use crate::cli::args::Threads;
use crate::cli::host::Progress;
use crate::cli::output::{Console, Output};
use crate::model::IgnorePoison;
use crate::search::Supervisor;

/// A thread doubles the size of its tasks after one that was this quick, and else shrinks it.
const QUICK_TASK: Duration = Duration::from_millis(5);
const ASK_EVERY: Duration = Duration::from_millis(100);
const LARGEST_TASK: usize = 1 << 16;

/// Gives each worker a thread, until `next` has no more tasks. That is told how many items a task
/// should have at most.
pub fn run<W: Send, T>(
    workers: &mut [W],
    out: &mut Output,
    next: impl FnMut(usize) -> Option<T> + Send,
    work: impl Fn(&mut W, T, &mut Output) + Sync,
) {
    out.print();
    let (console, others) = (&*out.console, workers.len() - 1);
    let system = console.host.system();
    let (idle, tasks) = (Mutex::new(workers.iter_mut()), Mutex::new((next, console.turn())));
    let take = |most| {
        let (next, turn) = &mut *tasks.lock().ok().filter(|_| !console.is_stopped())?;
        *turn += 1;
        Some((next(most)?, *turn - 1))
    };
    let threads = (Mutex::new(0), Condvar::new());
    system.in_parallel(others, &|| {
        let busy = Busy::new(console, &threads);
        let worker = idle.lock().ignore_poison().next();
        let (Some(worker), mut own, mut most) = (worker, out.draft(), 1) else { return };
        while let Some((task, turn)) = take(most) {
            let begun = system.now();
            own.in_turn(turn, |own| work(worker, task, own));
            let is_quick = system.now() - begun < QUICK_TASK;
            most = if is_quick { 2 * most } else { most / 4 }.clamp(1, LARGEST_TASK);
        }
        drop(busy);
        wait_for_others(console, &threads);
    });
}

/// How many threads are busy, and the signal that one has ended.
type Count = (Mutex<usize>, Condvar);

/// Counts a thread as busy. However it stops, no other may be left waiting for its turn to end.
struct Busy<'a>(&'a Console, &'a Count);

impl<'a> Busy<'a> {
    fn new(console: &'a Console, threads: &'a Count) -> Self {
        *threads.0.lock().ignore_poison() += 1;
        Self(console, threads)
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        let Self(console, (count, ended)) = self;
        if thread::panicking() {
            console.close();
        }
        *count.lock().ignore_poison() -= 1;
        ended.notify_all();
    }
}

/// A thread that is done keeps asking the host whether to stop, since Python can tell only one.
fn wait_for_others(console: &Console, (count, ended): &Count) {
    while let Ok(busy) = count.lock()
        && *busy > 0
    {
        drop(ended.wait_timeout(busy, ASK_EVERY));
        console.is_stopped();
    }
}

/// Lends a long search the cores that no other is using.
pub struct Cores {
    threads: Threads,
    busy: AtomicUsize,
}

/// One search's hold on a core. It also shows its progress, and stops it if the run has ended.
pub struct BusyCore<'a> {
    cores: &'a Cores,
    console: &'a Console,
}

impl Cores {
    pub fn new(threads: Threads) -> Self {
        Self { threads, busy: AtomicUsize::new(0) }
    }

    /// For a search on this thread.
    pub fn take<'a>(&'a self, console: &'a Console) -> BusyCore<'a> {
        self.busy.fetch_add(1, Relaxed);
        BusyCore { cores: self, console }
    }
}

impl Supervisor for BusyCore<'_> {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        let (Cores { threads, busy }, system) = (self.cores, self.console.host.system());
        let count = threads.count(system);
        let idle = count.saturating_sub(busy.fetch_max(count, Relaxed));
        system.in_parallel(idle, work);
        busy.fetch_sub(idle, Relaxed);
    }

    fn proceed(&self, length: usize, tried: f64) -> bool {
        let words = format!("searching at {length} moves: {:.0}%", 100.0 * tried);
        self.console.host.show_progress(Progress::Search(&words));
        !self.console.is_stopped()
    }

    fn share_all(&self, work: &(dyn Fn() + Sync)) {
        let system = self.console.host.system();
        system.in_parallel(self.cores.threads.count(system) - 1, work);
    }

    fn proceed_building(&self, _: usize, built: f64) -> bool {
        let words = format!("building the table: {:.0}%", 100.0 * built);
        self.console.host.show_progress(Progress::Search(&words));
        !self.console.is_stopped()
    }
}

impl Drop for BusyCore<'_> {
    fn drop(&mut self) {
        self.cores.busy.fetch_sub(1, Relaxed);
    }
}
