//! A file for each sequence. They are named in order, and then drawn on every core.

use std::collections::HashSet;
use std::path::PathBuf;

use rayon::ThreadPoolBuilder;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::destination::{self, NUMBER};
use super::document::Document;
use crate::Error;
use crate::cli::args::Threads;
use crate::cli::pipeline::Settings;

/// Enough to keep a thread busy for far longer than it takes to start.
const BATCH_PER_THREAD: usize = 64;
/// For all threads together. A pixel takes about eight bytes while it is being encoded.
const MOST_PIXELS: u64 = 1 << 27;

pub struct Numbered {
    /// With `{}` for the line number.
    names: String,
    threads: usize,
    lines: HashSet<u64>,
    waiting: Vec<(PathBuf, Document)>,
}

impl Numbered {
    pub fn new(names: String, threads: Threads) -> Self {
        Self { names, threads: threads.count(), lines: HashSet::new(), waiting: Vec::new() }
    }

    pub fn add(&mut self, line: u64, document: Document, settings: &Settings) -> Result<(), Error> {
        let path = PathBuf::from(self.names.replace(NUMBER, &line.to_string()));
        destination::check(&path, settings)?;
        if !self.lines.insert(line) {
            let message =
                format!("{} already holds the picture of another line {line}", path.display());
            return Err(Error::unsupported(message).with_hint(
                "files are named by line number; pass one input, with one sequence on each line",
            ));
        }
        self.waiting.push((path, document));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn write_if_many(&mut self) -> anyhow::Result<()> {
        if self.waiting.len() < BATCH_PER_THREAD * self.threads { Ok(()) } else { self.write() }
    }

    /// Writes those that wait. A failure, such as a full disk, would befall the others too.
    pub fn write(&mut self) -> anyhow::Result<()> {
        let waiting = std::mem::take(&mut self.waiting);
        let largest = waiting.iter().map(|(_, document)| document.pixels()).fold(1, u64::max);
        let threads = self.threads.min(waiting.len()).min((MOST_PIXELS / largest) as usize);
        let save = |(path, document): &(PathBuf, Document)| destination::save(path, document);
        if threads < 2 {
            return waiting.iter().try_for_each(save);
        }
        let pool =
            ThreadPoolBuilder::new().num_threads(threads).build().map_err(Threads::refused)?;
        pool.install(|| waiting.par_iter().try_for_each(save))
    }
}
