//! Errors, notes and hints, worded for standard error.

use anstyle::{AnsiColor, Style};

use super::flood::Likeness;
use super::screen::escaped;
use super::{diagnostic, hints};
use crate::cli::input::Passage;
use crate::model::{Choice, Error, Place, Span};
use crate::notation::Note;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const ADVICE: Style = AnsiColor::Cyan.on_default().bold();

/// What a note is about. A run gives one note on each.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Reading(Note),
    Named(&'static str),
}

pub struct Remark {
    /// Whole lines, with colours.
    pub text: String,
    pub topic: Option<Topic>,
    /// For an error in a record: what that looks like, and its line.
    pub likeness: Option<(Likeness, u64)>,
}

impl Remark {
    /// Trouble that has no place in a sequence.
    pub fn complaint(error: &anyhow::Error) -> Self {
        let message = format!("{error:#}");
        let hint = error.downcast_ref().map(|error| hint_line(error, &[])).unwrap_or_default();
        let text = format!("{ERROR}error:{ERROR:#} {}\n{hint}", escaped(&message, &[]));
        Self { text, topic: None, likeness: None }
    }

    /// An error with its place, its text and a caret.
    pub fn error(error: &Error, passage: Passage<'_>, place: Place, made: &[Choice]) -> Self {
        let (place, message) = (located(passage, place), escaped(error.message(), &[]));
        let mut text = format!("{ERROR}error:{ERROR:#} {place}: {message}\n");
        if !passage.text.is_empty() {
            let (line, indent, width) =
                diagnostic::excerpt(passage.text, error.span().unwrap_or_default());
            text += &format!("  {line}\n  {:indent$}{ERROR}{}{ERROR:#}\n", "", "^".repeat(width));
        }
        Self { text: text + &hint_line(error, made), topic: None, likeness: None }
    }

    pub fn note(topic: Option<Topic>, about: Option<(Passage<'_>, Span)>, words: &str) -> Self {
        let place = about
            .map(|(passage, span)| located(passage, passage.place(span.start())) + ": ")
            .unwrap_or_default();
        let text = format!("{ADVICE}note:{ADVICE:#} {place}{}\n", escaped(words, &[]));
        Self { text, topic, likeness: None }
    }

    pub fn hint(words: &str) -> Self {
        Self {
            text: format!("{ADVICE}hint:{ADVICE:#} {}\n", escaped(words, &[])),
            topic: None,
            likeness: None,
        }
    }
}

fn hint_line(error: &Error, made: &[Choice]) -> String {
    hints::wording(error, made)
        .map(|hint| format!("  {}", Remark::hint(&hint).text))
        .unwrap_or_default()
}

fn located(passage: Passage<'_>, place: Place) -> String {
    format!("{}:{}:{}", escaped(passage.source, &[]), place.line, place.column)
}
