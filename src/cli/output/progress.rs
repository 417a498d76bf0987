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
    work: Option<Work>,
    /// `None` if there is no terminal to show it on.
    begun: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn begin(work: Option<Work>) -> Self {
        Self { work, begun: io::stderr().is_terminal().then(Instant::now), bar: None }
    }

    pub fn advance_to(&mut self, done: u64) {
        if self.work.is_some() && self.is_due() {
            self.bar.get_or_insert_with(|| bar(self.work, done)).set_position(done);
        }
    }

    /// Shows what a search is doing.
    pub fn describe(&mut self, message: &str) {
        if self.is_due() {
            self.bar.get_or_insert_with(|| bar(self.work, 0)).set_message(message.to_owned());
        }
    }

    /// Takes away what [`Self::describe`] showed, since a result has come.
    pub fn end_search(&mut self) {
        match &self.bar {
            Some(bar) if self.work.is_some() => bar.set_message(""),
            _ => self.bar = None,
        }
    }

    fn is_due(&self) -> bool {
        self.begun.is_some_and(|begun| begun.elapsed() >= SHOWN_AFTER)
    }

    /// Runs `write` with the bar out of its way.
    pub fn hidden<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn bar(work: Option<Work>, done: u64) -> ProgressBar {
    let (bar, template) = match work {
        Some(Work::Bytes(Some(total))) => {
            (ProgressBar::new(total), "{wide_bar} {bytes}/{total_bytes}, {eta} left {msg}")
        }
        Some(Work::Bytes(None)) => (ProgressBar::no_length(), "{spinner} {bytes} read {wide_msg}"),
        Some(Work::Items(total)) => {
            (ProgressBar::new(total), "{wide_bar} {pos}/{len}, {eta} left {msg}")
        }
        None => (ProgressBar::no_length(), "{spinner} {wide_msg}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = bar.with_style(style).with_position(done).with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    bar
}
