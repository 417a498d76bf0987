//! `-j`, for the commands that are slow enough to want every core.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::thread;

use anyhow::anyhow;
use clap::Args;

/// More would only cost memory.
const MOST_THREADS: usize = 1024;

/// The default is all cores.
#[derive(Args, Clone, Copy, Default)]
pub struct Threads {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(short = 'j', long, value_name = "COUNT")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(self) -> usize {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }

    /// The error for a thread that the system would not start.
    pub fn refused(cause: impl Display) -> anyhow::Error {
        anyhow!("cannot start a thread ({cause}); ask for fewer with -j, as in -j 1")
    }
}
