//! Both output streams, and the exit status earned so far.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use super::progress::{Progress, Work};
use super::screen::{Screen, escaped};
use super::{diagnostic, notes};
use crate::cli::input::Passage;
use crate::cli::status::Status;
use crate::model::{Error, Place, Span};
use crate::notation::Note;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const ADVICE: Style = AnsiColor::Cyan.on_default().bold();

pub struct Console {
    pub screen: Screen,
    colour: ColorChoice,
    status: Status,
    pub quiet: bool,
    noted: Vec<Note>,
}

impl Console {
    pub fn new(colour: clap::ColorChoice) -> Self {
        let colour = match colour {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        Self {
            screen: Screen::new(colour),
            colour,
            status: Status::Yes,
            quiet: false,
            noted: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    #[inline]
    pub fn earn(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.screen.flush()
    }

    pub fn begin(&mut self, work: Option<Work>) {
        self.screen.progress = work.map_or_else(Progress::default, Progress::begin);
    }

    /// Passes on every result so far, before work that may wait.
    pub fn pause_at(&mut self, done: u64) -> io::Result<()> {
        self.screen.progress.advance_to(done);
        self.flush()
    }

    /// Reports trouble that has no place in a sequence.
    pub fn complain(&mut self, error: &anyhow::Error) {
        self.earn(Status::Trouble);
        let message = format!("{error:#}");
        let hint = error.downcast_ref().map(hint_line).unwrap_or_default();
        self.say(&format!("{ERROR}error:{ERROR:#} {}\n{hint}", escaped(&message, &[])));
    }

    /// Reports an error with its place, its text and a caret, and gives that place.
    pub fn report(&mut self, error: &Error, passage: Passage<'_>) -> io::Result<Place> {
        let span = error.span().unwrap_or_default();
        let place = passage.place(span.start());
        let mut message = format!(
            "{ERROR}error:{ERROR:#} {}: {}\n",
            located(passage, place),
            escaped(error.message(), &[])
        );
        if !passage.text.is_empty() {
            let (text, indent, width) = diagnostic::excerpt(passage.text, span);
            message +=
                &format!("  {text}\n  {:indent$}{ERROR}{}{ERROR:#}\n", "", "^".repeat(width));
        }
        message += &hint_line(error);
        // Earlier results come first, for a reader who sees both streams.
        self.flush()?;
        self.say(&message);
        Ok(place)
    }

    /// Gives each kind of note once.
    #[inline]
    pub fn note(&mut self, note: Note, span: Span, passage: Passage<'_>) -> io::Result<()> {
        if !self.quiet && !self.noted.contains(&note) {
            self.noted.push(note);
            let wording = notes::wording(note, span.of(passage.text));
            let place = located(passage, passage.place(span.start()));
            self.flush()?;
            self.say(&format!("{ADVICE}note:{ADVICE:#} {place}: {}\n", escaped(&wording, &[])));
        }
        Ok(())
    }

    pub fn hint(&mut self, hint: &str) {
        self.say(&format!("{ADVICE}hint:{ADVICE:#} {hint}\n"));
    }

    /// A failure to write to standard error has nowhere to be reported.
    fn say(&self, message: &str) {
        let _ = self
            .screen
            .progress
            .hidden(|| AutoStream::new(io::stderr(), self.colour).write_all(message.as_bytes()));
    }
}

fn hint_line(error: &Error) -> String {
    let line = |hint| format!("  {ADVICE}hint:{ADVICE:#} {}\n", escaped(hint, &[]));
    error.hint().map(line).unwrap_or_default()
}

fn located(passage: Passage<'_>, place: Place) -> String {
    format!("{}:{}:{}", escaped(passage.source, &[]), place.line, place.column)
}
