//! The one place that prints. Every thread shares it, and it keeps their results in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::{io, mem};

use clap::ColorChoice;

use super::error_limit::{ErrorLimit, Likeness, Treatment};
use crate::cli::host::{Host, Stream};
use crate::cli::message::{Message, Severity};
use crate::model::{ErrorKind, IgnorePoison};
use crate::notation::Note;

/// How far the threads may run ahead of the one whose turn it is.
const MOST_WAITING: usize = 4096;
const MOST_WAITING_BYTES: usize = 16 << 20;

/// The exit status. A run ends with the highest that any part of it earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done, or the answer is yes.
    #[default]
    Yes = 0,
    /// The answer is no.
    No = 1,
    /// Unreadable notation, bad usage, or a failure of input or output.
    Trouble = 2,
}

impl From<bool> for Status {
    fn from(answer: bool) -> Self {
        if answer { Self::Yes } else { Self::No }
    }
}

/// What a note is about. A run gives one note on each.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Reading(Note),
    Named(&'static str),
    /// One of two things that get this note only once a run has had both.
    Half(Note, bool),
}

/// What is to happen at some point of the results.
pub enum Event {
    Message(Message),
    Note(Message, Topic),
    /// An error in a record, with what that looks like, and its line.
    Error(Message, Likeness, u64),
    /// A blank line, if the result before was a block.
    Gap,
}

/// What has not been printed yet.
#[derive(Default)]
pub struct Pending {
    pub bytes: Vec<u8>,
    /// Each with the length of the results before it.
    pub events: Vec<(usize, Event)>,
    pub status: Status,
    /// Whether any record has held more than spaces and comments.
    pub has_input: bool,
    /// Whether the last result is a block, if there is a result.
    pub ends_in_block: Option<bool>,
    pub ends_run: bool,
}

pub struct Console {
    pub host: Arc<dyn Host>,
    pub(super) is_terminal: bool,
    pub(super) is_coloured: bool,
    /// Whether somebody sees the errors as they come. A script gets them all.
    pub(super) limits_errors: bool,
    colours_messages: bool,
    is_closed: AtomicBool,
    printed: Mutex<Printed>,
    turn_ended: Condvar,
}

/// What the run has printed so far.
#[derive(Default)]
struct Printed {
    status: Status,
    has_input: bool,
    ends_in_block: bool,
    noted: Vec<Topic>,
    errors: ErrorLimit,
    failure: Option<io::Error>,
    turn: u64,
    /// For each later turn, what it has finished with.
    waiting: VecDeque<Option<Pending>>,
    waiting_bytes: usize,
}

impl Console {
    pub fn new(host: Arc<dyn Host>, colour: ColorChoice) -> Self {
        let is_coloured = |stream| Self::is_coloured(&*host, stream, colour);
        Self {
            is_terminal: host.is_terminal(Stream::Output),
            is_coloured: is_coloured(Stream::Output),
            limits_errors: host.is_terminal(Stream::Messages),
            colours_messages: is_coloured(Stream::Messages),
            is_closed: AtomicBool::new(false),
            printed: Mutex::default(),
            turn_ended: Condvar::new(),
            host,
        }
    }

    pub fn is_coloured(host: &dyn Host, stream: Stream, choice: ColorChoice) -> bool {
        choice == ColorChoice::Always || choice == ColorChoice::Auto && host.wants_colour(stream)
    }

    /// Whether the run is ending early, as when the reader of a pipe has gone. Nothing more is
    /// printed then.
    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }

    /// As [`Self::is_closed`], but asks the host too.
    pub fn is_stopped(&self) -> bool {
        if self.host.is_stopped() {
            self.close();
        }
        self.is_closed()
    }

    pub fn close(&self) {
        let _printed = self.printed();
        self.is_closed.store(true, Relaxed);
        self.turn_ended.notify_all();
    }

    pub(super) fn status(&self) -> Status {
        self.printed().status
    }

    pub(super) fn has_input(&self) -> bool {
        self.printed().has_input
    }

    pub(super) fn forget_input(&self) {
        self.printed().has_input = false;
    }

    /// The number of the next turn.
    pub fn turn(&self) -> u64 {
        self.printed().turn
    }

    /// Prints and empties `pending`. With a `turn`, it first waits for that.
    pub(super) fn print(&self, turn: Option<u64>, pending: &mut Pending) {
        let is_early = |printed: &Printed| turn.is_some_and(|turn| turn != printed.turn);
        self.pass_on(&mut self.wait_while(is_early), pending);
    }

    /// Takes the last of what `turn` has to print.
    pub(super) fn end_turn(&self, turn: u64, pending: &mut Pending) {
        let printed = &mut *self.wait_while(|printed| {
            let is_full =
                printed.waiting.len() >= MOST_WAITING || printed.waiting_bytes > MOST_WAITING_BYTES;
            turn != printed.turn && is_full
        });
        if turn != printed.turn {
            printed.waiting_bytes += pending.size();
            let later = (turn - printed.turn) as usize;
            printed.waiting.resize_with(printed.waiting.len().max(later), || None);
            printed.waiting[later - 1] = Some(mem::take(pending));
            return;
        }
        self.pass_on(printed, pending);
        printed.turn += 1;
        while let Some(Some(mut next)) = printed.waiting.pop_front() {
            printed.waiting_bytes -= next.size();
            self.pass_on(printed, &mut next);
            printed.turn += 1;
        }
        self.turn_ended.notify_all();
    }

    /// Says what has to be said last, and gets ready for another run.
    pub(super) fn finish(&self) -> Status {
        let Printed { status, errors, failure, .. } = mem::take(&mut *self.printed());
        self.is_closed.store(false, Relaxed);
        if let Some((count, advice)) = errors.summary() {
            self.tell(Message::new(Severity::Error, count));
            self.tell(Message::new(Severity::Hint, advice));
        }
        let Some(error) = failure.filter(|error| error.kind() != io::ErrorKind::BrokenPipe) else {
            return status;
        };
        let mut message =
            Message::new(Severity::Error, format!("cannot write the output: {error}"));
        message.kind = (error.kind() == io::ErrorKind::OutOfMemory).then_some(ErrorKind::Limit);
        self.tell(message);
        Status::Trouble
    }

    /// Each message goes out at its offset, for a reader who sees both streams.
    fn pass_on(&self, printed: &mut Printed, pending: &mut Pending) {
        if !self.is_closed() {
            printed.status = printed.status.max(pending.status);
            printed.has_input |= pending.has_input;
        }
        let mut written = 0;
        for (offset, event) in pending.events.drain(..) {
            if matches!(&event, Event::Note(_, topic) if !printed.takes_up(*topic)) {
                continue;
            }
            self.write(printed, &pending.bytes[written.min(offset)..offset]);
            written = written.max(offset);
            match event {
                _ if self.is_closed() => {}
                Event::Gap if printed.ends_in_block => self.write(printed, b"\n"),
                Event::Gap => {}
                Event::Message(message) | Event::Note(message, _) => self.tell(message),
                Event::Error(message, likeness, line) => match printed.errors.treat(likeness, line)
                {
                    Treatment::Show => self.tell(message),
                    Treatment::ShowWith(advice) => {
                        self.tell(message);
                        self.tell(Message::new(Severity::Hint, advice));
                    }
                    // Its empty result would scroll the advice away.
                    Treatment::Count => {
                        let is_empty = pending.bytes.get(written) == Some(&b'\n');
                        written += usize::from(self.is_terminal && is_empty);
                    }
                },
            }
        }
        self.write(printed, &pending.bytes[written..]);
        pending.bytes.clear();
        printed.ends_in_block = pending.ends_in_block.take().unwrap_or(printed.ends_in_block);
        if mem::take(&mut pending.ends_run) {
            self.is_closed.store(true, Relaxed);
        }
        (pending.status, pending.has_input) = (Status::Yes, false);
        if self.is_closed() {
            self.turn_ended.notify_all();
        }
    }

    fn tell(&self, mut message: Message) {
        message.is_coloured = self.colours_messages;
        self.host.tell(&message);
    }

    fn write(&self, printed: &mut Printed, bytes: &[u8]) {
        if !bytes.is_empty()
            && !self.is_closed()
            && let Err(error) = self.host.write(bytes)
        {
            printed.failure = Some(error);
            self.is_closed.store(true, Relaxed);
        }
    }

    fn wait_while(&self, is_early: impl Fn(&Printed) -> bool) -> MutexGuard<'_, Printed> {
        let waits = |printed: &mut Printed| is_early(printed) && !self.is_closed();
        self.turn_ended.wait_while(self.printed(), waits).ignore_poison()
    }

    fn printed(&self) -> MutexGuard<'_, Printed> {
        self.printed.lock().ignore_poison()
    }
}

impl Pending {
    /// About how much memory it takes.
    pub fn size(&self) -> usize {
        self.bytes.len() + 512 * self.events.len()
    }
}

impl Printed {
    /// Whether a note on `topic` is to be shown.
    fn takes_up(&mut self, topic: Topic) -> bool {
        let is_new = !self.noted.contains(&topic);
        self.noted.extend(is_new.then_some(topic));
        match topic {
            Topic::Half(note, half) => {
                self.noted.contains(&Topic::Half(note, !half))
                    && self.takes_up(Topic::Reading(note))
            }
            Topic::Reading(_) | Topic::Named(_) => is_new,
        }
    }
}
