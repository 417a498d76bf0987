//! A progress bar on standard error, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const SHOWN_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Work {
    /// Reading a file of this size, or a pipe.
    Bytes(Option<u64>),
    Items(u64),
}

#[derive(Default)]
pub struct Progress {
    /// `None` if there is no work, or no terminal to show it on.
    work: Option<(Work, Instant)>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn begin(work: Work) -> Self {
        Self { work: io::stderr().is_terminal().then(|| (work, Instant::now())), bar: None }
    }

    pub fn advance_to(&mut self, done: u64) {
        if let Some((work, _)) = self.work.filter(|(_, begun)| begun.elapsed() >= SHOWN_AFTER) {
            self.bar.get_or_insert_with(|| bar(work, done)).set_position(done);
        }
    }

    /// Runs `write` with the bar out of its way.
    pub fn hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn bar(work: Work, done: u64) -> ProgressBar {
    let (bar, template) = match work {
        Work::Bytes(Some(total)) => {
            (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}, {eta} left")
        }
        Work::Bytes(None) => (ProgressBar::no_length(), "{spinner} {bytes} read"),
        Work::Items(total) => (ProgressBar::new(total), "{wide_bar} {pos}/{len}, {eta} left"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = bar.with_style(style).with_position(done).with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    bar
}
