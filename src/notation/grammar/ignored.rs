//! What stands between moves and turns nothing.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while1};
use nom::character::complete::{alpha0, char, digit1, one_of};
use nom::combinator::{opt, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};

use super::Parsed;
use crate::notation::token::Comment;

/// What can be told from the text that follows. A count and a comment after a dash also depend
/// on what is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Space,
    LineEnd,
    Comment(Comment),
    /// From a `/*` to the end of the text.
    UnclosedComment,
    Pause,
    Time,
}

pub fn ignored(input: &str) -> Parsed<'_, Ignored> {
    let comment = |kind| value(Ignored::Comment(kind), rest_of_line).parse_complete(input);
    // Going by the first bytes spares each token a walk through all the alternatives.
    match input.as_bytes() {
        [b'/', b'/', ..] => comment(Comment::Slashes),
        [b'#', ..] => comment(Comment::Hash),
        [b'/', b'*', ..] => alt((value(Ignored::Time, time), block_comment)).parse_complete(input),
        [b'@', ..] => value(Ignored::Time, time).parse_complete(input),
        [b'.', ..] => value(Ignored::Pause, char('.')).parse_complete(input),
        [b'\n' | b'\r' | b'\\', ..] => value(Ignored::LineEnd, line_break).parse_complete(input),
        _ => value(Ignored::Space, take_while1(is_space)).parse_complete(input),
    }
}

fn block_comment(input: &str) -> Parsed<'_, Ignored> {
    let (inside, _) = tag("/*").parse_complete(input)?;
    Ok(match inside.split_once("*/") {
        Some((_, rest)) => (rest, Ignored::Comment(Comment::Block)),
        None => (&inside[inside.len()..], Ignored::UnclosedComment),
    })
}

/// A time as it is written.
#[derive(Clone, Copy)]
pub struct Time<'a> {
    number: &'a str,
    per_second: f64,
}

impl Time<'_> {
    /// `None` if the number is too large to hold.
    pub fn seconds(self) -> Option<f64> {
        let number = self.number.parse::<f64>().ok().filter(|number| number.is_finite())?;
        Some(number / self.per_second)
    }
}

/// `@80`, `@80ms`, `@1.5s` or `/*80*/`.
pub fn time(input: &str) -> Parsed<'_, Time<'_>> {
    let in_comment = delimited((tag("/*"), spaces), duration, (spaces, tag("*/")));
    alt((preceded(char('@'), duration), in_comment)).parse_complete(input)
}

fn duration(input: &str) -> Parsed<'_, Time<'_>> {
    let number = recognize((digit1, opt((char('.'), digit1))));
    let unit = alt((value(1.0, char('s')), value(1000.0, opt(tag("ms")))));
    (number, unit).map(|(number, per_second)| Time { number, per_second }).parse_complete(input)
}

/// A move count in parentheses.
#[derive(Clone, Copy)]
pub struct ClosingCount {
    /// `(2f)` is also a move in parentheses.
    pub could_be_move: bool,
    /// It shows how it comes about, as `(24+8-3=29)`, `(4/20)` and `(19, 2 cancel)` do.
    pub is_worked: bool,
}

/// Whether it ends its line is for the caller to see.
pub fn count(input: &str) -> Parsed<'_, ClosingCount> {
    let metric = ["f*", "f", "htm", "obtm", "qtm", "stm", "qstm", "etm", "atm", "twist", "moves"]
        .map(tag_no_case);
    let number = || delimited(spaces, digit1, spaces);
    let sum = (number(), many0_count((one_of("+-−=/"), number())));
    let word = (opt((tag_no_case("move"), alpha0, spaces)), tag_no_case("cancel"), alpha0, spaces);
    let inside = (sum, terminated(opt(alt(metric)), spaces), opt((char(','), number(), word)));
    match delimited(char('('), inside, char(')')).parse_complete(input)? {
        // An uppercase F is the face, so `(2F)` is a move; and `(2-3f)` is a range of layers.
        (_, (_, Some("F"), _) | ((_, 1..), Some("f"), _)) => Err(nom::Err::Error(())),
        (rest, ((digits, operations), metric, cancelled)) => {
            let could_be_move = metric == Some("f") && matches!(digits.as_bytes(), [b'2'..=b'7']);
            Ok((
                rest,
                ClosingCount {
                    could_be_move: could_be_move && cancelled.is_none(),
                    is_worked: operations > 0 || cancelled.is_some(),
                },
            ))
        }
    }
}

/// Whether `word` is a dash of any length.
pub fn is_dash(word: &str) -> bool {
    matches!(word, "-" | "--" | "–" | "—")
}

/// Whether the comma at `offset` is that of a count, such as `(19, 2 cancel)`.
pub fn is_comma_of_count(text: &str, offset: usize) -> bool {
    const LONGEST: usize = 32;
    let (before, after) = text.as_bytes().split_at(offset);
    let open = || before.iter().rev().take(LONGEST).position(|&byte| byte == b'(');
    matches!(after, [_, b' ', b'0'..=b'9', ..] | [_, b'0'..=b'9', ..])
        && open().is_some_and(|back| {
            count(&text[offset - back - 1..]).is_ok_and(|(rest, _)| rest.len() < after.len())
        })
}

/// Whether nothing but spaces and comments is left of the line.
pub fn line_is_over(mut input: &str) -> bool {
    loop {
        match ignored(input) {
            Ok((rest, Ignored::Space | Ignored::Comment(Comment::Block))) => input = rest,
            Ok((_, next)) => return matches!(next, Ignored::LineEnd | Ignored::Comment(_)),
            Err(_) => return input.is_empty(),
        }
    }
}

/// Whether all that is left of the text is ignored.
pub fn is_all(mut input: &str) -> bool {
    while let Ok((rest, _)) = ignored(input) {
        input = rest;
    }
    input.is_empty()
}

/// The spaced words that are left of the line. Only as much is looked at as is asked for.
pub fn words_of_line(mut input: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        input = input.trim_start_matches(is_space);
        let ends_word = |&(at, next): &(usize, char)| {
            is_space(next) || matches!(next, '\n' | '\r' | '\\') && line_break(&input[at..]).is_ok()
        };
        let length = input.char_indices().find(ends_word).map_or(input.len(), |(at, _)| at);
        let word;
        (word, input) = input.split_at(length);
        (!word.is_empty()).then_some(word)
    })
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
#[inline]
pub fn is_space(character: char) -> bool {
    match character {
        '\n' | '\r' | '!'..='~' => false,
        ' ' => true,
        _ => is_rare_space(character),
    }
}

#[cold]
fn is_rare_space(character: char) -> bool {
    character.is_whitespace() || is_zero_width(character)
}

pub fn is_zero_width(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}
