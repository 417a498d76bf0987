//! The user's text beside a picture: cleaned, cut to a size that fits a page, wrapped and escaped.

use std::fmt::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

struct Limit {
    characters: usize,
    /// As typed, before any wrapping.
    lines: usize,
}

const LABEL: Limit = Limit { characters: 120, lines: 1 };
const ALGORITHM: Limit = Limit { characters: 1600, lines: 30 };

pub fn label(text: &str) -> String {
    cleaned(text, LABEL)
}

pub fn algorithm(text: &str) -> String {
    cleaned(text, ALGORITHM)
}

/// Holds only characters which XML allows. Lines beyond the most are run together.
fn cleaned(text: &str, most: Limit) -> String {
    let mut characters = text.trim().chars().peekable();
    let (mut clean, mut lines) = (String::new(), 1);
    for _ in 0..most.characters {
        let Some(character) = characters.next() else { return clean };
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\n' | '\r' if lines < most.lines => {
                clean.push('\n');
                lines += 1;
            }
            _ => clean.push(printable(character)),
        }
    }
    clean.extend(characters.next().map(|_| '…'));
    clean
}

fn printable(character: char) -> char {
    match character {
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        // The first two ranges could show an algorithm backwards.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => character,
    }
}

/// The first short group in parentheses, with whatever touches it, and the text on either side.
/// Cubers read such a trigger at one glance, so it should stay on one line.
pub fn split_at_trigger(text: &str) -> Option<[&str; 3]> {
    const LONGEST: usize = 32;
    text.match_indices('(').find_map(|(open, _)| {
        let close = open + text[open..].bytes().take(LONGEST).position(|byte| byte == b')')?;
        let start = text[..open].rfind([' ', '\n']).map_or(0, |space| space + 1);
        let end = text[close..].find([' ', '\n']).map_or(text.len(), |space| close + space);
        let trigger = &text[start..end];
        (trigger.contains(' ') && !trigger.contains('\n'))
            .then(|| [&text[..start], trigger, &text[end..]])
    })
}

/// Breaks `text` at its line ends and at spaces, or within a word that is longer than a line.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for typed in text.lines() {
        let first = lines.len();
        for word in typed.split_whitespace().flat_map(|word| pieces(word, columns)) {
            match lines[first..].last_mut() {
                Some(line) if line.width() + 1 + word.width() <= columns => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines
}

fn pieces(mut word: &str, columns: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut used = 0;
        let overflow = word.find(|character: char| {
            used += character.width().unwrap_or(0);
            used > columns
        });
        let piece;
        (piece, word) = word.split_at(overflow.unwrap_or(word.len()));
        (!piece.is_empty()).then_some(piece)
    })
}

/// The content of an element, where quotes need no escape.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.contains(['&', '<', '>']) {
            return f.write_str(self.0);
        }
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(character),
        })
    }
}
