//! The one place that prints: both output streams, shared by every thread.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstream::{AutoStream, ColorChoice};

use super::flood::{Flood, Treatment};
use super::progress::{Progress, Work};
use super::remark::{Remark, Topic};
use crate::cli::status::Status;

pub struct Console {
    pub(super) is_terminal: bool,
    pub(super) coloured: bool,
    /// Whether somebody sees the errors as they come. A script gets them all.
    pub(super) stems_floods: bool,
    colour: ColorChoice,
    closed: AtomicBool,
    streams: Mutex<Streams>,
}

struct Streams {
    out: Box<dyn Write + Send>,
    progress: Progress,
    noted: Vec<Topic>,
    flood: Flood,
    status: Status,
}

impl Console {
    pub fn new(colour: clap::ColorChoice) -> Self {
        let colour = match colour {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        let stdout = io::stdout();
        let choice = if colour == ColorChoice::Auto { AutoStream::choice(&stdout) } else { colour };
        let (coloured, is_terminal) = (choice != ColorChoice::Never, stdout.is_terminal());
        // Only colour needs the adapter, which makes older Windows consoles understand it.
        let out: Box<dyn Write + Send> =
            if coloured { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) };
        let stems_floods = io::stderr().is_terminal();
        Self { is_terminal, coloured, stems_floods, colour, ..Self::writing_to(out) }
    }

    pub fn writing_to(out: Box<dyn Write + Send>) -> Self {
        let streams = Streams {
            out,
            progress: Progress::default(),
            noted: Vec::new(),
            flood: Flood::default(),
            status: Status::Yes,
        };
        Self {
            is_terminal: false,
            coloured: false,
            stems_floods: false,
            colour: ColorChoice::Never,
            closed: AtomicBool::new(false),
            streams: Mutex::new(streams),
        }
    }

    /// Whether the run is ending early, as when the reader of a pipe has gone, or a command has
    /// called [`Self::close`]. No further record is answered.
    pub fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Relaxed)
    }

    pub fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }

    /// Says what a long search is doing, if standard error is a terminal.
    pub fn show_progress(&self, message: &str) {
        self.streams().progress.describe(message);
    }

    /// Starts the progress bar afresh for `work`, or takes it away.
    pub fn begin(&self, work: Option<Work>) {
        self.streams().progress = Progress::begin(work);
    }

    pub(super) fn advance_to(&self, done: u64) {
        self.streams().progress.advance_to(done);
    }

    pub(super) fn status(&self) -> Status {
        self.streams().status
    }

    pub(super) fn errors_left_out(&self) -> Option<(String, &'static str)> {
        self.streams().flood.summary()
    }

    /// Prints `results`, and each remark at its offset, for a reader who sees both streams.
    pub(super) fn print(
        &self,
        results: &[u8],
        remarks: &[(usize, Remark)],
        status: Status,
    ) -> io::Result<()> {
        let mut streams = self.streams();
        streams.status = streams.status.max(status);
        let mut printed = 0;
        for (offset, remark) in remarks {
            if remark.topic.is_some_and(|topic| streams.noted.contains(&topic)) {
                continue;
            }
            streams.noted.extend(remark.topic);
            self.write(&mut streams, &results[printed.min(*offset)..*offset])?;
            printed = printed.max(*offset);
            let treat = |(likeness, line)| streams.flood.treat(likeness, line);
            match remark.likeness.map_or(Treatment::Show, treat) {
                Treatment::Show => self.say(&streams, &remark.text),
                Treatment::ShowWith(advice) => {
                    self.say(&streams, &(remark.text.clone() + &Remark::hint(advice).text))
                }
                // Its empty result would scroll the advice away.
                Treatment::Count if self.is_terminal && results.get(printed) == Some(&b'\n') => {
                    printed += 1
                }
                Treatment::Count => {}
            }
        }
        self.write(&mut streams, &results[printed..])
    }

    fn say(&self, streams: &Streams, text: &str) {
        let write = || AutoStream::new(io::stderr(), self.colour).write_all(text.as_bytes());
        // A failure to write to standard error has nowhere to be reported.
        let _ = streams.progress.hidden(write);
    }

    fn write(&self, Streams { out, progress, .. }: &mut Streams, bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        progress.end_search();
        let mut write = || out.write_all(bytes).and_then(|()| out.flush());
        let written = if self.is_terminal { progress.hidden(write) } else { write() };
        written.map_err(|error| {
            self.close();
            io::Error::new(error.kind(), format!("cannot write the output: {error}"))
        })
    }

    fn streams(&self) -> MutexGuard<'_, Streams> {
        self.streams.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
