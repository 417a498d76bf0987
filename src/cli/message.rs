//! An error, a note or a hint, and its text on standard error.

use std::borrow::Cow;
use std::fmt;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::model::{ErrorKind, Place, Span};

/// Characters shown before a fault, of it, and after it. A line may be megabytes long.
const BEFORE: usize = 50;
const WITHIN: usize = 20;
const AFTER: usize = 25;

/// How much a message matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The arguments are wrong. The words are the whole text, as clap lays it out.
    Usage,
    /// Something could not be done.
    Error,
    /// A choice was made that may not be the one that was meant.
    Note,
    /// Advice that stands by itself.
    Hint,
}

/// What a run has to say beside its results. `Display` gives whole lines, safe for a terminal.
#[derive(Clone, Debug)]
pub struct Message {
    /// How much it matters.
    pub severity: Severity,
    /// The kind of an error that comes from the library.
    pub kind: Option<ErrorKind>,
    /// The name of a file or option, with a line and a column there.
    pub place: Option<(String, u64, u64)>,
    /// What there is to say.
    pub words: String,
    /// The likely fix for an error.
    pub hint: Option<String>,
    /// Whether `Display` gives colours.
    pub is_coloured: bool,
    excerpt: Option<Excerpt>,
}

/// The line around a fault, and the columns before the fault and under it.
#[derive(Clone, Debug)]
struct Excerpt {
    line: String,
    indent: usize,
    width: usize,
}

impl Message {
    pub(super) fn new(severity: Severity, words: impl Into<String>) -> Self {
        let words = words.into();
        Self {
            severity,
            kind: None,
            place: None,
            words,
            hint: None,
            is_coloured: false,
            excerpt: None,
        }
    }

    pub(super) fn at(self, source: &str, Place { line, column }: Place) -> Self {
        Self { place: Some((source.to_owned(), line, column)), ..self }
    }

    /// Adds the line of `text` that holds `span`, with a caret.
    pub(super) fn showing(self, text: &str, span: Span) -> Self {
        Self { excerpt: (!text.is_empty()).then(|| Excerpt::of(text, span)), ..self }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, cyan] = [AnsiColor::Red, AnsiColor::Cyan]
            .map(|colour| if self.is_coloured { colour.on_default().bold() } else { Style::new() });
        match self.severity {
            Severity::Usage => return f.write_str(&self.words),
            Severity::Error => write!(f, "{red}error:{red:#} ")?,
            Severity::Note => write!(f, "{cyan}note:{cyan:#} ")?,
            Severity::Hint => write!(f, "{cyan}hint:{cyan:#} ")?,
        }
        if let Some((source, line, column)) = &self.place {
            write!(f, "{}:{line}:{column}: ", escaped(source, &[]))?;
        }
        writeln!(f, "{}", escaped(&self.words, &[]))?;
        if let Some(Excerpt { line, indent, width }) = &self.excerpt {
            writeln!(f, "  {line}\n  {:indent$}{red}{}{red:#}", "", "^".repeat(*width))?;
        }
        self.hint
            .iter()
            .try_for_each(|hint| writeln!(f, "  {cyan}hint:{cyan:#} {}", escaped(hint, &[])))
    }
}

impl Excerpt {
    fn of(text: &str, span: Span) -> Self {
        let in_line = |character: &char| !matches!(character, '\n' | '\r');
        let mut before: Vec<char> =
            text[..span.start()].chars().rev().take_while(in_line).take(BEFORE + 1).collect();
        abridge(&mut before, BEFORE);
        before.reverse();
        let mut onwards: Vec<char> =
            text[span.start()..].chars().take_while(in_line).take(WITHIN + AFTER + 1).collect();
        abridge(&mut onwards, WITHIN + AFTER);
        let (within, after) =
            onwards.split_at(span.of(text).chars().take(WITHIN).count().min(onwards.len()));
        let [before, within, after] = [&before, within, after]
            .map(|part| escaped(&String::from_iter(part).replace('\t', " "), &[]).into_owned());
        let line = format!("{before}{within}{after}");
        Self { line, indent: before.width(), width: within.width().max(1) }
    }
}

fn abridge(characters: &mut [char], most: usize) {
    if let Some(one_too_many) = characters.get_mut(most) {
        *one_too_many = '…';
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
