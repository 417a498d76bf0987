//! The nom grammar: text to tokens. It knows each puzzle's alphabet, but no meanings.

pub mod clock;
pub mod ignored;
mod karnaukh;
pub mod key;
pub mod moves;
pub mod text;
pub mod time_list;
pub mod window;
pub mod words;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::spelling::Amount;
use super::token::{Bracket, Operator};
use crate::model::Puzzle;

/// A mismatch carries nothing: the reader words its own errors, from the place.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Punctuation {
    Open(Bracket),
    Slash,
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

/// What the first byte of a token says about it. Asking this first spares most tokens a walk
/// through the alternatives.
#[derive(Clone, Copy)]
pub enum Lead {
    Space,
    Word,
    Close(Bracket),
    Operator(Operator),
    /// It may also begin a move or a count.
    Open(Bracket),
    /// It may also be a move, or begin a comment.
    Slash,
    Other,
}

impl Lead {
    pub fn of(byte: u8) -> Self {
        static LEADS: [Lead; 256] = {
            let (mut leads, mut byte) = ([Lead::Other; 256], 0);
            while byte < 128 {
                leads[byte as usize] = match byte {
                    b' ' => Lead::Space,
                    b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => Lead::Word,
                    b')' => Lead::Close(Bracket::Round),
                    b']' => Lead::Close(Bracket::Square),
                    b',' => Lead::Operator(Operator::Commutator),
                    b':' | b';' => Lead::Operator(Operator::Conjugate),
                    b'(' => Lead::Open(Bracket::Round),
                    b'[' => Lead::Open(Bracket::Square),
                    b'/' => Lead::Slash,
                    _ => Lead::Other,
                };
                byte += 1_u8;
            }
            leads
        };
        LEADS[usize::from(byte)]
    }
}

/// Whether the bracket that `input` starts with can begin no move and no count.
pub fn surely_opens(input: &[u8]) -> bool {
    matches!(input, [_, b'A'..=b'[', ..] | [b'(', b'a'..=b'z', ..])
}

/// Whether the `/` that `input` starts with can only be that of `a/B`.
pub fn surely_divides(input: &[u8], puzzle: Puzzle) -> bool {
    matches!(input, [_, b'A'..=b'Z', ..]) && puzzle.is_cube()
}

/// Punctuation that stands where no move, count or comment does.
pub fn punctuation(input: &str) -> Parsed<'_, Punctuation> {
    alt((
        value(Punctuation::Open(Bracket::Round), char('(')),
        value(Punctuation::Open(Bracket::Square), char('[')),
        value(Punctuation::Open(Bracket::Inverse), tag("^(")),
        value(Punctuation::Slash, char('/')),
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
