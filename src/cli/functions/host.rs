//! The host of a call, whose streams are in memory.

use std::io::{self, Cursor, Read};
use std::mem;
use std::sync::{Arc, Mutex};

use crate::cli::host::{Host, System};
use crate::cli::message::Message;
use crate::cli::output::Status;
use crate::model::IgnorePoison;

/// A caller gets all results at once, in memory that it shares with the program.
const MOST_OUTPUT: usize = if usize::BITS > 32 { 1 << 30 } else { 1 << 28 };
const MOST_MESSAGES: usize = 100_000;

/// The streams of a command line that has run.
pub struct Outcome {
    /// Standard output.
    pub stdout: Vec<u8>,
    /// Standard error.
    pub messages: Vec<Message>,
    /// The exit status.
    pub status: Status,
}

/// What differs between the bindings.
pub trait Runtime: Send + Sync {
    /// As [`Host::seed`].
    fn seed(&self) -> io::Result<[u8; 32]>;

    /// As [`Host::is_stopped`].
    fn is_stopped(&self) -> bool {
        false
    }

    /// As [`Host::system`].
    fn system(&self) -> &dyn System {
        &()
    }
}

pub struct Collector {
    runtime: &'static dyn Runtime,
    streams: Mutex<Streams>,
}

#[derive(Default)]
struct Streams {
    stdin: Vec<u8>,
    stdout: Vec<u8>,
    messages: Vec<Message>,
}

impl Collector {
    pub fn new(runtime: &'static dyn Runtime) -> Arc<Self> {
        Arc::new(Self { runtime, streams: Mutex::default() })
    }

    pub fn give_input(&self, stdin: Vec<u8>) {
        self.streams.lock().ignore_poison().stdin = stdin;
    }

    pub fn outcome(&self, status: Status) -> Outcome {
        let Streams { stdout, messages, .. } = mem::take(&mut *self.streams.lock().ignore_poison());
        Outcome { stdout, messages, status }
    }
}

impl Host for Collector {
    fn input(&self) -> Box<dyn Read + Send> {
        Box::new(Cursor::new(mem::take(&mut self.streams.lock().ignore_poison().stdin)))
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let stdout = &mut self.streams.lock().ignore_poison().stdout;
        if stdout.len() + bytes.len() > MOST_OUTPUT {
            let limit = format!("it is over the limit of {} MiB for one call", MOST_OUTPUT >> 20);
            return Err(io::Error::new(io::ErrorKind::OutOfMemory, limit));
        }
        stdout.extend_from_slice(bytes);
        Ok(())
    }

    fn tell(&self, message: &Message) {
        let messages = &mut self.streams.lock().ignore_poison().messages;
        if messages.len() < MOST_MESSAGES || message.place.is_none() {
            messages.push(message.clone());
        }
    }

    fn seed(&self) -> io::Result<[u8; 32]> {
        self.runtime.seed()
    }

    fn is_stopped(&self) -> bool {
        self.runtime.is_stopped()
    }

    fn system(&self) -> &dyn System {
        self.runtime.system()
    }
}
