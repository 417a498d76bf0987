//! What one thread has to say and has not printed yet: results, messages and a status.

use std::sync::Arc;
use std::{fmt, io};

use super::advice;
use super::console::{Console, Event, Pending, Status, Topic};
use super::error_limit::Likeness;
use crate::cli::input::Record;
use crate::cli::message::{Message, Severity, escaped};
use crate::model::{Choice, Error, Place, Span};
use crate::notation::{Note, Reading, line_joint};

const PRINT_AT: usize = 60 << 10;
/// For a thread that may have to wait for its turn first.
const PRINT_IN_TURN_AT: usize = 4 << 20;

/// Safe to show users' text on, through [`Self::push`] and `write!`. Writing cannot fail: a failure
/// to print closes the console, which reports it at the end.
pub struct Output {
    pending: Pending,
    /// The size at which it prints by itself.
    capacity: usize,
    turn: Option<u64>,
    /// The console would drop a second note too, but wording it is slow.
    noted: Vec<Topic>,
    pub is_quiet: bool,
    /// What the options have chosen, so that no hint suggests it.
    pub choices: Vec<Choice>,
    is_terminal: bool,
    pub is_coloured: bool,
    pub console: Arc<Console>,
}

impl Output {
    pub fn new(console: Console) -> Self {
        Self {
            pending: Pending::default(),
            capacity: PRINT_AT,
            turn: None,
            noted: Vec::new(),
            is_quiet: false,
            choices: Vec::new(),
            is_terminal: console.is_terminal,
            is_coloured: console.is_coloured,
            console: Arc::new(console),
        }
    }

    /// An empty one like this, which prints nothing by itself.
    pub fn draft(&self) -> Self {
        Self {
            pending: Pending::default(),
            capacity: usize::MAX,
            turn: None,
            noted: self.noted.clone(),
            choices: self.choices.clone(),
            console: Arc::clone(&self.console),
            ..*self
        }
    }

    /// Runs `work`, whose output is printed after that of all earlier turns.
    pub fn in_turn(&mut self, turn: u64, work: impl FnOnce(&mut Self)) {
        (self.turn, self.capacity) = (Some(turn), PRINT_IN_TURN_AT);
        work(self);
        self.console.end_turn(turn, &mut self.pending);
    }

    /// Appends text that may be the user's. On a terminal its control characters are escaped.
    #[inline]
    pub fn push(&mut self, text: &str) {
        if self.is_terminal {
            self.push_escaped(text.as_bytes());
        } else {
            self.raw().extend_from_slice(text.as_bytes());
        }
    }

    #[inline(never)]
    fn push_escaped(&mut self, text: &[u8]) {
        let text = String::from_utf8_lossy(text);
        self.raw().extend_from_slice(escaped(&text, &['\n', '\t']).as_bytes());
    }

    /// As [`Self::push`], for text that is held as bytes.
    #[inline]
    pub fn push_bytes(&mut self, text: &[u8]) {
        if self.is_terminal {
            self.push_escaped(text);
        } else {
            self.raw().extend_from_slice(text);
        }
    }

    /// Appends a name from a table or a record, where it may hold a tab or a line break.
    pub fn push_name(&mut self, name: &str) {
        if name.bytes().any(|byte| byte.is_ascii_control()) {
            self.push(&name.replace(['\t', '\n', '\r'], " "));
        } else {
            self.push(name);
        }
    }

    /// Appends a text on one line, so that it still reads as the same sequence.
    pub fn push_on_one_line(&mut self, text: &str, without_tabs: bool) {
        let mut joint = None;
        let mut lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).peekable();
        while let Some(line) = lines.next() {
            if without_tabs {
                self.push_name(line)
            } else {
                self.push(line)
            }
            if lines.peek().is_some() {
                self.push(joint.get_or_insert_with(|| line_joint(text)));
            }
        }
    }

    #[inline]
    pub fn push_number(&mut self, number: u64) {
        match number {
            // Most counts are these, and a copy of known length needs no call.
            10..100 => {
                self.raw().extend_from_slice(&[number / 10, number % 10].map(|it| b'0' + it as u8))
            }
            _ => self.raw().extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
        }
    }

    /// Appends one line of JSON.
    pub fn push_json(&mut self, value: &impl serde::Serialize) {
        // Only a closed console makes it fail.
        let _ = serde_json::to_writer(&mut *self, value);
        self.end_line();
    }

    /// For `write!`.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        // Only a closed console makes it fail.
        let _ = io::Write::write_fmt(self, text);
    }

    /// The results, for bytes that are the program's own.
    #[inline]
    pub fn raw(&mut self) -> &mut Vec<u8> {
        &mut self.pending.bytes
    }

    #[inline]
    pub fn end_line(&mut self) {
        self.raw().push(b'\n');
        self.print_if_full();
    }

    /// Comes before each result that is or could be a block. Two blocks get a blank line between.
    pub fn begin_result(&mut self, is_block: bool) {
        match self.pending.ends_in_block.replace(is_block) {
            Some(true) if is_block => self.raw().push(b'\n'),
            None if is_block => self.add(Event::Gap),
            _ => {}
        }
    }

    /// Raises the exit status to at least `status`.
    #[inline]
    pub fn earn(&mut self, status: Status) {
        self.pending.status = self.pending.status.max(status);
    }

    /// The exit status so far.
    pub fn status(&self) -> Status {
        self.pending.status.max(self.console.status())
    }

    /// The same for what has not been printed.
    pub fn own_status(&self) -> Status {
        self.pending.status
    }

    /// Says that a record has held more than spaces and comments.
    #[inline]
    pub fn found_input(&mut self) {
        self.pending.has_input = true;
    }

    /// For when what has been read was not the run's own input.
    pub fn forget_input(&mut self) {
        self.pending.has_input = false;
        self.console.forget_input();
    }

    pub fn has_input(&self) -> bool {
        self.pending.has_input || self.console.has_input()
    }

    /// Reports trouble that has no place in a sequence.
    pub fn complain(&mut self, error: &anyhow::Error) {
        self.earn(Status::Trouble);
        let mut message = Message::new(Severity::Error, format!("{error:#}"));
        if let Some(error) = error.downcast_ref::<Error>() {
            (message.kind, message.hint) = (Some(error.kind()), advice::hint(error, &[]));
        }
        self.add(Event::Message(message));
    }

    /// Reports trouble that would befall every further record too, and ends the run.
    pub fn fail(&mut self, error: &anyhow::Error) {
        self.complain(error);
        self.pending.ends_run = true;
        self.print();
    }

    /// Reports an error in `record`, and gives its place in the file. It earns no status.
    pub fn report(&mut self, error: &Error, record: &Record<'_>) -> Place {
        let span = error.span().unwrap_or_default();
        let place = record.place(span.start());
        let message = Message::new(Severity::Error, error.message());
        let mut message = message.at(record.source, place).showing(record.text, span);
        (message.kind, message.hint) = (Some(error.kind()), advice::hint(error, &self.choices));
        self.add(match self.console.limits_errors {
            true => Event::Error(message, Likeness::of(record), record.line),
            false => Event::Message(message),
        });
        place
    }

    /// Whether a note on `topic` would still be shown, so that it is worth looking for a reason.
    pub fn wants_note(&self, topic: &'static str) -> bool {
        self.wants(Topic::Named(topic))
    }

    /// Gives a note about the whole run, unless there has been one on `topic`.
    pub fn note_on_run(&mut self, topic: &'static str, words: &str) {
        self.add_note(Topic::Named(topic), || Message::new(Severity::Note, words));
    }

    /// Gives a note about a place, unless there has been one on `topic`.
    pub fn note(&mut self, topic: &'static str, record: &Record<'_>, span: Span, words: &str) {
        self.add_note(Topic::Named(topic), || note(record, span, words));
    }

    /// Gives a note about one place, however many there have been like it.
    pub fn note_again(&mut self, source: &str, place: Place, words: &str) {
        if !self.is_quiet {
            self.add(Event::Message(Message::new(Severity::Note, words).at(source, place)));
        }
    }

    /// Gives a note from the reader, unless there has been one of its kind. With a `half`, the note
    /// is given when the run has had both.
    pub fn note_reading(
        &mut self,
        kind: Note,
        half: Option<bool>,
        record: &Record<'_>,
        span: Span,
    ) {
        let topic = half.map_or(Topic::Reading(kind), |half| Topic::Half(kind, half));
        self.add_note(topic, || note(record, span, &advice::note(kind, span.of(record.text))));
    }

    /// Gives every note that the reader had on `record`.
    pub fn note_all(&mut self, record: &Record<'_>, reading: &Reading) {
        for &(kind, span) in reading.notes.as_slice() {
            let words = || advice::note(kind, reading.text_of(span, record.text));
            self.add_note(Topic::Reading(kind), || note(record, span, &words()));
        }
    }

    pub fn hint(&mut self, hint: &str) {
        self.add(Event::Message(Message::new(Severity::Hint, hint)));
    }

    fn wants(&self, topic: Topic) -> bool {
        !self.is_quiet && !self.noted.contains(&topic)
    }

    fn add_note(&mut self, topic: Topic, message: impl FnOnce() -> Message) {
        if self.wants(topic) {
            self.noted.push(topic);
            self.add(Event::Note(message(), topic));
        }
    }

    fn add(&mut self, event: Event) {
        self.pending.events.push((self.pending.bytes.len(), event));
    }

    pub fn print(&mut self) {
        self.console.print(self.turn, &mut self.pending);
    }

    #[inline]
    pub fn print_if_full(&mut self) {
        if self.pending.size() >= self.capacity {
            self.print();
        }
    }

    /// Ends the run, and gives its status.
    pub fn finish(&mut self) -> Status {
        self.print();
        self.noted.clear();
        self.console.finish()
    }
}

fn note(record: &Record<'_>, span: Span, words: &str) -> Message {
    Message::new(Severity::Note, words).at(record.source, record.place(span.start()))
}

/// Each write must be whole characters, as those of `write!` and serde_json are.
impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.push_bytes(bytes);
        self.flush()
    }

    #[inline]
    fn flush(&mut self) -> io::Result<()> {
        if self.pending.bytes.len() >= self.capacity {
            self.print();
            if self.console.is_closed() {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
        Ok(())
    }
}
