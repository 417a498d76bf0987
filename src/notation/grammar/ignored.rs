//! What stands between moves and means nothing.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::{eof, opt, peek, value};
use nom::sequence::{delimited, terminated};

use super::Parsed;
use crate::model::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Space,
    LineEnd,
    /// From `//` to the end of the line.
    SlashComment,
    /// From `#` to the end of the line.
    HashComment,
    Pause,
    /// `@152`.
    Timestamp,
    /// `(12 HTM)` at the end of a line; `(2f)` could also be a move in parentheses.
    Count {
        could_be_move: bool,
    },
}

pub fn ignored(puzzle: Puzzle, input: &str) -> Parsed<'_, Ignored> {
    // Going by the first byte spares every move a walk through all the alternatives.
    match input.as_bytes().first() {
        Some(b'/') => value(Ignored::SlashComment, (tag("//"), rest_of_line)).parse_complete(input),
        Some(b'#') => value(Ignored::HashComment, rest_of_line).parse_complete(input),
        Some(b'.') => value(Ignored::Pause, char('.')).parse_complete(input),
        Some(b'@') => value(Ignored::Timestamp, (char('@'), digit1, opt((char('.'), digit1))))
            .parse_complete(input),
        Some(b'(') if puzzle != Puzzle::Square1 => closing_count(input),
        Some(b'\n' | b'\r' | b'\\') => value(Ignored::LineEnd, line_break).parse_complete(input),
        _ => value(Ignored::Space, take_while1(is_space)).parse_complete(input),
    }
}

fn closing_count(input: &str) -> Parsed<'_, Ignored> {
    let metric = ["f*", "f", "htm", "obtm", "qtm", "stm", "qstm", "etm", "atm", "twist", "moves"]
        .map(tag_no_case);
    let inside = (delimited(spaces, digit1, spaces), terminated(opt(alt(metric)), spaces));
    let line_is_over = peek((spaces, alt((eof, line_break, tag("//"), tag("#")))));
    let (rest, count) =
        delimited(char('('), inside, (char(')'), line_is_over)).parse_complete(input)?;
    match count {
        // An uppercase F is the face, so `(2F)` is a move.
        (_, Some("F")) => Err(nom::Err::Error(())),
        (digits, metric) => {
            let could_be_move = metric == Some("f") && matches!(digits.as_bytes(), [b'2'..=b'7']);
            Ok((rest, Ignored::Count { could_be_move }))
        }
    }
}

/// A real line break, or `\n` typed as two characters.
pub fn line_break(input: &str) -> Parsed<'_, &str> {
    alt((tag("\n"), tag("\r\n"), tag("\r"), tag("\\n"))).parse_complete(input)
}

pub fn rest_of_line(input: &str) -> Parsed<'_, &str> {
    let mut breaks = memchr::memchr3_iter(b'\n', b'\r', b'\\', input.as_bytes());
    let end = breaks.find(|&at| line_break(&input[at..]).is_ok()).unwrap_or(input.len());
    Ok((&input[end..], &input[..end]))
}

pub fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(is_space).parse_complete(input)
}

/// Any space that does not end a line.
pub fn is_space(character: char) -> bool {
    match character {
        '\n' | '\r' => false,
        _ => character.is_whitespace() || is_zero_width(character),
    }
}

pub fn is_zero_width(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}
