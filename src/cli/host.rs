//! What the program needs from the place where it runs: a process, Python or a browser.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::message::Message;
use crate::optimal::{Bytes, Memory, zeros};

/// One of the three standard streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Where sequences come from.
    Input,
    /// Where results go.
    Output,
    /// Where errors and notes go.
    Messages,
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<'a> {
    /// Reading begins: of a file of this size, or of a pipe.
    Bytes(Option<u64>),
    /// Work on so many items begins.
    Items(u64),
    /// So many bytes or items are done.
    Done(u64),
    /// What a search is doing.
    Search(&'a str),
    /// The work has ended.
    Ended,
}

/// The streams of one run. Several threads may call it.
pub trait Host: Send + Sync {
    /// Standard input.
    fn input(&self) -> Box<dyn Read + Send>;

    /// Writes results, all of them and at once.
    fn write(&self, bytes: &[u8]) -> io::Result<()>;

    /// Passes on an error, a note or a hint.
    fn tell(&self, message: &Message);

    /// Random bytes for a scramble.
    fn seed(&self) -> io::Result<[u8; 32]>;

    /// Whether a person types or sees this stream.
    fn is_terminal(&self, _: Stream) -> bool {
        false
    }

    /// Whether this stream gets colours unless `--color` says otherwise.
    fn wants_colour(&self, _: Stream) -> bool {
        false
    }

    /// Whether results are added to this file, or to that of standard input.
    fn appends_to(&self, _: Option<&Path>) -> bool {
        false
    }

    /// Hears of long work.
    fn show_progress(&self, _: Progress<'_>) {}

    /// Whether the run should end, because nobody waits for it. It is asked several times a second.
    fn is_stopped(&self) -> bool {
        false
    }

    /// The files and threads.
    fn system(&self) -> &dyn System {
        &()
    }
}

/// What an operating system gives. `()` has no files, variables or clock, and one thread.
pub trait System: Sync {
    /// A variable of the environment.
    fn variable(&self, _name: &str) -> Option<String> {
        None
    }

    /// A file to read, and its size if it has one.
    fn open(&self, _: &Path) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
        Err(no_files())
    }

    /// What is at a path, once links are followed.
    fn entry(&self, _: &Path) -> io::Result<FileKind> {
        Err(no_files())
    }

    /// Whether `path` is this input file, or that of standard input, under whatever name.
    fn is_same_file(&self, _input: Option<&Path>, _path: &Path) -> bool {
        false
    }

    /// Writes a file, which appears whole or not at all.
    fn save(&self, _: &Path, _fill: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        Err(no_files())
    }

    /// Where tables are kept between runs. It need not exist yet.
    fn cache_folder(&self) -> Option<PathBuf> {
        None
    }

    /// The bytes of an ordinary file in that folder, unless there are more than `most`.
    fn read_cached(&self, _: &Path, _most: u64) -> io::Result<Bytes> {
        Err(no_files())
    }

    /// [`Self::save`] for a file in that folder, which is made if need be.
    fn write_cached(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(no_files())
    }

    /// So many zeros, for a table that is read at random.
    fn allocate(&self, length: usize) -> Option<Box<dyn Memory>> {
        zeros(length)
    }

    /// How many threads can run at once.
    fn cores(&self) -> usize {
        1
    }

    /// Calls `work` on this thread and on up to `others` more, and waits for all of them.
    fn in_parallel(&self, _others: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// The time since some fixed moment.
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

impl System for () {}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An ordinary file.
    File,
    /// One that may not be changed.
    ReadOnlyFile,
    /// A folder.
    Folder,
    /// A pipe or a device.
    Other,
}

fn no_files() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "there are no files here")
}
