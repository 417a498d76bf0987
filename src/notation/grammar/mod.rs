//! The nom grammar: text to tokens. It knows each puzzle's alphabet, but no meanings.

pub mod clock;
pub mod ignored;
mod karnaukh;
pub mod moves;
pub mod plain;
pub mod words;
pub mod written;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::dialect::Dialect;
use super::spelling::{Amount, Spelling};
use ignored::Ignored;

/// A mismatch carries nothing: the reader words its own errors, from the place.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// With a whole word for its tag, it is copied in whole words, which does not stall the processor.
#[repr(u64)]
pub enum Token {
    /// Plain moves, which [`plain::Lexicon::run`] has already stored.
    Run,
    Move(Spelling),
    /// Letters that would read as moves only by accident, such as `Blue`.
    Word,
    Open(Bracket),
    Close(Bracket),
    Operator(Operator),
    Semicolon,
    Ignored(Ignored),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    /// `^(`: moves on the inverse scramble.
    Inverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Conjugate,
    Commutator,
    /// `a/B`.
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

/// Any token but a run of plain moves.
#[inline]
pub fn token(dialect: Dialect, input: &str) -> Parsed<'_, Token> {
    let ignored = |input| {
        ignored::ignored(dialect.puzzle, input)
            .map(|(rest, ignored)| (rest, Token::Ignored(ignored)))
    };
    let moves = |input| move_or_word(dialect, input);
    // Going by the first bytes spares each token a walk through the other alternatives.
    match input.as_bytes() {
        [b'A'..=b'Z' | b'a'..=b'z', ..] => moves(input),
        [b']' | b')' | b',' | b':', ..] | [b'[', b'A'..=b'Z' | b'[', ..] => punctuation(input),
        _ => alt((ignored, moves, punctuation)).parse_complete(input),
    }
}

fn move_or_word(dialect: Dialect, input: &str) -> Parsed<'_, Token> {
    let spelled = dialect.spelling(input);
    let left_by_move = spelled.as_ref().map_or(input.len(), |(rest, _)| rest.len());
    match word(input) {
        Ok((rest, _)) if rest.len() < left_by_move => Ok((rest, Token::Word)),
        _ => spelled.map(|(rest, spelling)| (rest, Token::Move(spelling))),
    }
}

/// Three or more letters, lowercase after the first.
fn word(input: &str) -> Parsed<'_, &str> {
    let first = satisfy(|first| first.is_ascii_alphabetic());
    let others = take_while1(|other: char| other.is_ascii_lowercase());
    verify(recognize((first, others)), |word: &str| word.len() >= 3).parse_complete(input)
}

fn punctuation(input: &str) -> Parsed<'_, Token> {
    alt((
        value(Token::Open(Bracket::Square), char('[')),
        value(Token::Close(Bracket::Square), char(']')),
        value(Token::Operator(Operator::Commutator), char(',')),
        value(Token::Operator(Operator::Conjugate), char(':')),
        value(Token::Open(Bracket::Round), char('(')),
        value(Token::Close(Bracket::Round), char(')')),
        value(Token::Operator(Operator::Slash), char('/')),
        value(Token::Semicolon, char(';')),
        value(Token::Open(Bracket::Inverse), tag("^(")),
    ))
    .parse_complete(input)
}

/// Always matches: no repeat is a repeat of one.
#[inline]
pub fn repeat(input: &str) -> Parsed<'_, Repeat> {
    if matches!(input.as_bytes(), [] | [b']' | b')' | b',', ..] | [b' ', b'A'..=b'Z', ..]) {
        return Ok((input, Repeat { sign: None, amount: Amount::NONE }));
    }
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
