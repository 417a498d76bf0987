//! The user's text beside a picture: cleaned, wrapped and cut to a size that fits a page.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::render::point::Point;

pub const FONT_SIZE: f64 = 3.7;
pub const LINE_HEIGHT: f64 = 4.6;
/// The widest of the usual monospace fonts.
const COLUMN_WIDTH: f64 = 0.61 * FONT_SIZE;

/// At this width a Megaminx scramble breaks into its seven official rows.
const COLUMNS: usize = 44;
const LABEL_LINES: usize = 3;
const TEXT_LINES: usize = 40;

/// Lines that hold only characters which XML allows.
pub struct Caption {
    pub label: Vec<String>,
    pub text: Vec<String>,
}

impl Caption {
    pub fn new(label: Option<&str>, text: &str) -> Self {
        Self { label: wrap(label.unwrap_or(""), LABEL_LINES), text: wrap(text, TEXT_LINES) }
    }

    pub fn size(&self) -> Point {
        let lines = || self.label.iter().chain(&self.text);
        let columns = lines().map(|line| line.width()).max().unwrap_or(0);
        Point::new(columns as f64 * COLUMN_WIDTH, lines().count() as f64 * LINE_HEIGHT)
    }
}

/// Breaks `text` at spaces, or within a word that is longer than a line.
fn wrap(text: &str, most_lines: usize) -> Vec<String> {
    // Spaces and combining marks fill no line, so the characters need a bound of their own.
    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(4 * COLUMNS * most_lines).map(printable).collect();
    let mut lines: Vec<String> = Vec::new();
    for word in start.split_whitespace().flat_map(line_sized_pieces) {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    let is_cut = characters.next().is_some() || lines.len() > most_lines;
    lines.truncate(most_lines);
    if let Some(last) = lines.last_mut().filter(|_| is_cut) {
        last.truncate(fitting(last, COLUMNS - 1).len());
        last.push('…');
    }
    lines
}

fn line_sized_pieces(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece = fitting(word, COLUMNS);
        word = &word[piece.len()..];
        (!piece.is_empty()).then_some(piece)
    })
}

/// The longest start of `text` that takes at most `room` columns.
fn fitting(text: &str, room: usize) -> &str {
    let mut used = 0;
    let overflow = text.find(|character: char| {
        used += character.width().unwrap_or(0);
        used > room
    });
    &text[..overflow.unwrap_or(text.len())]
}

fn printable(character: char) -> char {
    match character {
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
