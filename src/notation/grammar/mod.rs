//! The nom grammar, which defines the notation. It knows each puzzle's alphabet, but no meanings.
//!
//! | Article 12 | text | parser |
//! |---|---|---|
//! | 12a1 to 12a12, 12f | `R`, `Rw`, `r`, `3R` | `moves::layers`, and then [`moves::amount`] |
//! | 12a13 to 12a16 | `M` | `moves::middle` |
//! | 12b | `x`, `[r]` | `moves::rotation`, `moves::bracketed_rotation` |
//! | 12c | `(1,-3)`, `/` | [`moves::pair`] |
//! | 12d, 12e, 12h | `R++`, `u` | [`words::word`], by the puzzle's table of words |
//! | 12g | `UR3+` | [`clock::name`] |
//!
//! This file has the brackets and operators around the moves, and [`ignored`] what turns nothing.

pub mod clock;
pub mod ignored;
pub mod karnaukh;
pub mod moves;
pub mod time_list;
pub mod words;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{anychar, char, digit1, one_of, satisfy};
use nom::combinator::{map_opt, opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::spelling::Amount;
use super::token::{Bracket, Operator, TokenKind};

/// A mismatch carries nothing: the reader words its own errors, from the place.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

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

/// A sign that can be nothing else.
pub fn closing_bracket_or_operator(input: &str) -> Parsed<'_, TokenKind> {
    map_opt(anychar, |sign| match sign {
        ')' => Some(TokenKind::Close(Bracket::Round)),
        ']' => Some(TokenKind::Close(Bracket::Square)),
        ',' => Some(TokenKind::Operator(Operator::Commutator)),
        ':' | ';' => Some(TokenKind::Operator(Operator::Conjugate)),
        _ => None,
    })
    .parse_complete(input)
}

/// These count only where they begin no move, count or comment.
pub fn opening_bracket_or_slash(input: &str) -> Parsed<'_, TokenKind> {
    alt((
        value(TokenKind::Open(Bracket::Round), char('(')),
        value(TokenKind::Open(Bracket::Square), char('[')),
        value(TokenKind::Open(Bracket::Inverse), tag("^(")),
        value(TokenKind::Operator(Operator::Slash), char('/')),
    ))
    .parse_complete(input)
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

/// The length of the repeat at the start of `input`, which follows a closing bracket.
pub fn repeat_length(input: &str) -> usize {
    repeat(input).map_or(0, |(rest, _)| input.len() - rest.len())
}

/// The length of the time at the start of `input`, which follows a move.
pub fn time_length(input: &str) -> usize {
    ignored::time(input).map_or(0, |(rest, _)| input.len() - rest.len())
}
