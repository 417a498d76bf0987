//! Lending a long search the cores that no other is using, and showing its progress.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::cli::args::Threads;
use crate::cli::output::Console;
use crate::search::Supervisor;

pub struct Cores {
    threads: Threads,
    /// Counting the cores takes several system calls, so it waits for a long search.
    count: OnceLock<usize>,
    busy: AtomicUsize,
}

/// One search's hold on a core.
pub struct Foreman<'a> {
    cores: &'a Cores,
    console: &'a Console,
}

impl Cores {
    pub fn new(threads: Threads) -> Self {
        Self { threads, count: OnceLock::new(), busy: AtomicUsize::new(0) }
    }

    /// For a search on this thread.
    pub fn foreman<'a>(&'a self, console: &'a Console) -> Foreman<'a> {
        self.busy.fetch_add(1, Relaxed);
        Foreman { cores: self, console }
    }
}

impl Supervisor for Foreman<'_> {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        let Cores { threads, count, busy } = self.cores;
        let count = *count.get_or_init(|| threads.count());
        let idle = count.saturating_sub(busy.fetch_max(count, Relaxed));
        thread::scope(|scope| {
            // A thread that cannot start leaves its share to the others.
            (0..idle).all(|_| thread::Builder::new().spawn_scoped(scope, work).is_ok());
            work();
        });
        busy.fetch_sub(idle, Relaxed);
    }

    fn proceed(&self, length: usize, tried: f64) -> bool {
        self.console.show_progress(&format!("searching at {length} moves: {:.0}%", 100.0 * tried));
        if reader_has_gone() {
            self.console.close();
        }
        !self.console.is_closed()
    }
}

impl Drop for Foreman<'_> {
    fn drop(&mut self) {
        self.cores.busy.fetch_sub(1, Relaxed);
    }
}

/// A search may write nothing for hours, and so would not learn that its pipe is closed.
#[cfg(unix)]
fn reader_has_gone() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let output = std::io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::OUT)];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

#[cfg(not(unix))]
fn reader_has_gone() -> bool {
    false
}
