//! What a run has to say and has not printed yet: results, remarks and a status.

use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::Arc;

use super::flood::Likeness;
use super::remark::{Remark, Topic};
use super::{Console, notes};
use crate::cli::input::Passage;
use crate::cli::job::Input;
use crate::cli::status::Status;
use crate::model::{Choice, Error, Place, Span};
use crate::notation::Note;

const PRINT_AT: usize = 60 << 10;

/// Safe to show users' text on, through [`Self::push`] and `write!`.
pub struct Screen {
    buffer: Vec<u8>,
    /// Each with the length of the results before it.
    remarks: Vec<(usize, Remark)>,
    status: Status,
    /// The console would drop a second note too, but wording it is slow.
    noted: Vec<Topic>,
    quiet: bool,
    /// What the options have chosen, so that no hint suggests it.
    choices: Vec<Choice>,
    /// The size at which it prints by itself.
    capacity: usize,
    is_terminal: bool,
    pub coloured: bool,
    console: Arc<Console>,
}

impl Screen {
    pub fn new(console: Console) -> Self {
        Self { capacity: PRINT_AT, ..Self::held_for(Arc::new(console)) }
    }

    /// An empty screen that holds all that it gets, for results that must wait their turn.
    pub fn held(&self) -> Self {
        Self {
            quiet: self.quiet,
            choices: self.choices.clone(),
            noted: self.noted.clone(),
            ..Self::held_for(self.console())
        }
    }

    fn held_for(console: Arc<Console>) -> Self {
        Self {
            buffer: Vec::new(),
            remarks: Vec::new(),
            status: Status::Yes,
            noted: Vec::new(),
            quiet: false,
            choices: Vec::new(),
            capacity: usize::MAX,
            is_terminal: console.is_terminal,
            coloured: console.coloured,
            console,
        }
    }

    /// Whether the run is ending early.
    pub fn is_closed(&self) -> bool {
        self.console.is_closed()
    }

    pub fn console(&self) -> Arc<Console> {
        Arc::clone(&self.console)
    }

    /// Appends text that may be the user's. On a terminal its control characters are escaped.
    pub fn push(&mut self, text: &str) {
        if self.is_terminal {
            self.buffer.extend_from_slice(escaped(text, &['\n', '\t']).as_bytes());
        } else {
            self.buffer.extend_from_slice(text.as_bytes());
        }
    }

    /// As [`Self::push`], for text that is held as bytes.
    pub fn push_bytes(&mut self, text: &[u8]) {
        if self.is_terminal {
            self.push(&String::from_utf8_lossy(text));
        } else {
            self.buffer.extend_from_slice(text);
        }
    }

    /// The results, for bytes that are the program's own.
    pub fn raw(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    pub fn push_number(&mut self, number: u64) {
        match number {
            // Most counts are these, and a copy of known length needs no call.
            10..100 => self
                .buffer
                .extend_from_slice(&[number / 10, number % 10].map(|digit| b'0' + digit as u8)),
            _ => self.buffer.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
        }
    }

    /// Raises the exit status to at least `status`.
    pub fn earn(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// The exit status so far.
    pub fn status(&self) -> Status {
        self.status.max(self.console.status())
    }

    /// Reports trouble that has no place in a sequence.
    pub fn complain(&mut self, error: &anyhow::Error) {
        self.earn(Status::Trouble);
        self.remark(Remark::complaint(error));
    }

    /// Reports an error in `passage`, and gives its place in the file. It earns no status.
    pub fn report(&mut self, error: &Error, passage: Passage<'_>) -> Place {
        let place = passage.place(error.span().unwrap_or_default().start());
        let likeness = self.console.stems_floods.then(|| (Likeness::of(passage), passage.line));
        self.remark(Remark { likeness, ..Remark::error(error, passage, place, &self.choices) });
        place
    }

    /// Gives a note, about a place or about the whole run, unless there has been one on `topic`.
    pub fn note(&mut self, topic: &'static str, about: Option<(Passage<'_>, Span)>, words: &str) {
        if self.takes_up(Topic::Named(topic)) {
            self.remark(Remark::note(Some(Topic::Named(topic)), about, words));
        }
    }

    /// Gives a note about one place, however many there have been like it.
    pub fn note_at(&mut self, source: &str, Place { line, column }: Place, words: &str) {
        if !self.quiet {
            self.remark(Remark::note(None, None, &format!("{source}:{line}:{column}: {words}")));
        }
    }

    /// Whether a note on `topic` would still be shown.
    pub fn wants_note(&self, topic: &'static str) -> bool {
        !self.quiet && !self.noted.contains(&Topic::Named(topic))
    }

    /// Gives a note from the reader, unless there has been one of its kind.
    pub fn note_reading(&mut self, note: Note, span: Span, passage: Passage<'_>) {
        self.note_found(note, span.of(passage.text), (passage, span));
    }

    /// Gives every note that the reader had on `input`.
    pub fn note_all(&mut self, Input { passage, reading }: Input<'_>) {
        for &(note, span) in reading.notes.as_slice() {
            if !self.noted.contains(&Topic::Reading(note)) && !self.quiet {
                let found = match reading.link {
                    Some(_) => reading.text_of(span, passage.text),
                    None => span.of(passage.text),
                };
                self.note_found(note, found, (*passage, span));
            }
        }
    }

    fn note_found(&mut self, note: Note, found: &str, about: (Passage<'_>, Span)) {
        if self.takes_up(Topic::Reading(note)) {
            let words = notes::wording(note, found);
            self.remark(Remark::note(Some(Topic::Reading(note)), Some(about), &words));
        }
    }

    pub fn leave_out_notes(&mut self) {
        self.quiet = true;
    }

    pub fn leave_out_of_hints(&mut self, choices: &[Choice]) {
        self.choices = choices.to_vec();
    }

    pub fn hint(&mut self, hint: &str) {
        self.remark(Remark::hint(hint));
    }

    fn takes_up(&mut self, topic: Topic) -> bool {
        let is_new = !self.quiet && !self.noted.contains(&topic);
        self.noted.extend(is_new.then_some(topic));
        is_new
    }

    fn remark(&mut self, remark: Remark) {
        self.remarks.push((self.buffer.len(), remark));
    }

    /// Prints what is left, and says how many errors were not shown.
    pub fn finish(&mut self) -> io::Result<()> {
        self.print()?;
        if let Some((count, advice)) = self.console.errors_left_out() {
            self.remark(Remark::complaint(&anyhow::Error::msg(count)));
            self.hint(advice);
        }
        self.print()
    }

    pub fn print(&mut self) -> io::Result<()> {
        let printed = self.console.print(&self.buffer, &self.remarks, self.status);
        self.buffer.clear();
        self.remarks.clear();
        printed
    }

    pub fn print_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() >= self.capacity { self.print() } else { Ok(()) }
    }

    /// Prints everything, and how much of the work is `done`, before work that may wait.
    pub fn pause_at(&mut self, done: u64) -> io::Result<()> {
        self.console.advance_to(done);
        self.print()
    }
}

/// Each write must be whole characters, as those of `write!` and serde_json are.
impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.push_bytes(bytes);
        self.print_if_full()
    }

    fn flush(&mut self) -> io::Result<()> {
        self.print_if_full()
    }
}

/// Replaces what a terminal would obey, but for `kept`. The form is also right inside JSON.
pub fn escaped<'a>(text: &'a str, kept: &[char]) -> Cow<'a, str> {
    let is_obeyed = |character: char| {
        let changes_direction =
            matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        (character.is_control() || changes_direction) && !kept.contains(&character)
    };
    if !text.contains(is_obeyed) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_obeyed(character) {
            safe.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_terminal_gets_control_characters_escaped() {
        let text = "a\x1b[2J\u{9b}\u{202e}\té\n";
        for (is_terminal, expected) in [(true, "a\\u001b[2J\\u009b\\u202e\té\n"), (false, text)] {
            let mut screen =
                Screen { is_terminal, ..Screen::new(Console::writing_to(Box::new(io::sink()))) };
            screen.push(text);
            write!(screen, "{text}").unwrap();
            assert_eq!(screen.buffer, expected.repeat(2).as_bytes());
        }
    }
}
