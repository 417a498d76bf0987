//! The nom grammar: text to tokens. It knows each puzzle's alphabet, but no meanings.

pub mod clock;
pub mod ignored;
mod karnaukh;
pub mod moves;
pub mod time_list;
pub mod window;
pub mod words;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::dialect::Dialect;
use super::spelling::Amount;
use super::token::{Bracket, Operator};

/// A mismatch carries nothing: the reader words its own errors, from the place.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Punctuation {
    Open(Bracket),
    Close(Bracket),
    Operator(Operator),
}

/// What follows a closing bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub sign: Option<Times>,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Times {
    /// `*3` or `×3`.
    Symbol,
    /// `x3`.
    LetterX,
}

/// Three or more letters, lowercase after the first, which would be moves only by accident.
pub fn prose(input: &str) -> Parsed<'_, &str> {
    let first = satisfy(|first| first.is_ascii_alphabetic());
    let others = take_while1(|other: char| other.is_ascii_lowercase());
    verify(recognize((first, others)), |word: &str| word.len() >= 3).parse_complete(input)
}

/// The one byte of punctuation that `input` starts with, if no move, count or comment starts like
/// it. Asking this first spares most brackets a walk through those alternatives.
#[inline(always)]
pub fn sure_punctuation(dialect: Dialect, input: &[u8]) -> Option<Punctuation> {
    Some(match input {
        [b']', ..] => Punctuation::Close(Bracket::Square),
        [b')', ..] => Punctuation::Close(Bracket::Round),
        [b',', ..] => Punctuation::Operator(Operator::Commutator),
        [b':' | b';', ..] => Punctuation::Operator(Operator::Conjugate),
        [b'(', b'A'..=b'Z' | b'a'..=b'z', ..] => Punctuation::Open(Bracket::Round),
        [b'[', b'A'..=b'Z' | b'[', ..] => Punctuation::Open(Bracket::Square),
        [b'/', b'A'..=b'Z', ..] if dialect.puzzle.is_cube() => {
            Punctuation::Operator(Operator::Slash)
        }
        _ => return None,
    })
}

/// Punctuation that stands where no move, count or comment does.
pub fn punctuation(input: &str) -> Parsed<'_, Punctuation> {
    alt((
        value(Punctuation::Open(Bracket::Round), char('(')),
        value(Punctuation::Open(Bracket::Square), char('[')),
        value(Punctuation::Open(Bracket::Inverse), tag("^(")),
        value(Punctuation::Operator(Operator::Slash), char('/')),
    ))
    .parse_complete(input)
}

/// Whether `input` plainly starts with no repeat, as after most brackets.
pub fn lacks_repeat(input: &[u8]) -> bool {
    matches!(
        input,
        [] | [b']' | b')' | b',' | b'A'..=b'W', ..] | [b' ', b'A'..=b'Z' | b'a'..=b'z' | b'(' | b'[', ..]
    )
}

/// Always matches: no repeat is a repeat of one.
pub fn repeat(input: &str) -> Parsed<'_, Repeat> {
    let symbol = value(Times::Symbol, delimited(ignored::spaces, one_of("*×"), ignored::spaces));
    let sign = alt((symbol, value(Times::LetterX, char('x'))));
    let signed = (sign, preceded(peek(digit1), moves::amount));
    alt((
        signed.map(|(sign, amount)| Repeat { sign: Some(sign), amount }),
        moves::amount.map(|amount| Repeat { sign: None, amount }),
    ))
    .parse_complete(input)
}

/// `12.` or `12)`; gives the digits.
pub fn list_number(input: &str) -> Parsed<'_, &str> {
    let whole = verify((digit1, one_of(".)"), opt(digit1)), |(_, _, decimals)| decimals.is_none());
    whole.map(|(digits, ..)| digits).parse_complete(input)
}
