//! One move, in each puzzle's alphabet.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{anychar, char, digit1, one_of, satisfy};
use nom::combinator::{map_opt, not, opt, value, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::ignored::{is_zero_width, spaces};
use super::{Parsed, clock, karnaukh, words};
use crate::model::{Axis, Face, Family};
use crate::notation::conventions::Slices;
use crate::notation::dialect::Dialect;
use crate::notation::spelling::{
    Amount, FACE_LETTERS, Lettercase, MIDDLE_LETTERS, Name, Prefix, Prime, ROTATION_LETTERS,
    Spelling,
};

pub fn spelling(dialect: Dialect, input: &str) -> Parsed<'_, Spelling> {
    let bare = |name| Spelling { name, amount: Amount::NONE };
    match dialect.puzzle.family() {
        Family::Cube => {
            let own = |input| match dialect.notation.conventions().has_two_letter_layers {
                true => two_letter_layers(input),
                false if dialect.is_link => rotation_like_face(input),
                false => Err(nom::Err::Error(())),
            };
            let name = alt((own, cube_name, capital_rotation));
            alt((with_amount(name), bracketed_rotation)).parse_complete(input)
        }
        Family::Gripped => {
            let braces = |input| words::braces(dialect.puzzle, input);
            let name = |input| word_or_cube_name(dialect, input);
            alt((with_amount(name), braces.map(bare))).parse_complete(input)
        }
        Family::Square1 if dialect.notation.conventions().slices == Slices::BetweenWords => {
            alt((karnaukh::word, value(Name::Slice, one_of("/\\")))).map(bare).parse_complete(input)
        }
        Family::Square1 => {
            alt((pair, value(Name::Slice, char('/')))).map(bare).parse_complete(input)
        }
        Family::Clock => alt((clock::name.map(bare), with_amount(rotation))).parse_complete(input),
    }
}

fn with_amount<'a>(
    name: impl Parser<&'a str, Output = Name, Error = ()>,
) -> impl Parser<&'a str, Output = Spelling, Error = ()> {
    (name, amount).map(|(name, amount)| Spelling { name, amount })
}

/// A cube's move is recognised too, so that `Rw` is refused whole on a Pyraminx.
fn word_or_cube_name(dialect: Dialect, input: &str) -> Parsed<'_, Name> {
    match (words::word(dialect, input), cube_name(input)) {
        (Ok((rest, word)), Ok((other, _))) if rest.len() <= other.len() => {
            Ok((rest, Name::Word(word)))
        }
        (word, Err(_)) => word.map(|(rest, word)| (rest, Name::Word(word))),
        (_, name) => name,
    }
}

pub fn is_prime(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | '′' | '´' | '`' | 'ʼ' | '＇')
}

/// The ASCII character for a full-width one, and any other as it is.
pub fn ascii_twin(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Always matches: a number, primes, both in either order, or nothing.
pub fn amount(input: &str) -> Parsed<'_, Amount> {
    if matches!(input.as_bytes(), [] | [b' ' | b'A'..=b'Z', ..]) {
        return Ok((input, Amount::NONE));
    }
    let primes =
        || many0_count(preceded(zero_widths, satisfy(|prime| is_prime(prime) || prime == 'i')));
    let (rest, (before, number)) =
        (primes(), opt(preceded(zero_widths, number))).parse_complete(input)?;
    let (end, after) = primes().parse_complete(rest)?;
    let last_read = input[..input.len() - end.len()].chars().next_back();
    let prime = match before + after {
        0 => Prime::None,
        1 if last_read == Some('\'') => Prime::Straight,
        1 => Prime::Informal,
        _ => Prime::Doubled,
    };
    Ok((end, Amount { number, prime }))
}

/// Text pasted from the web has these even inside a move.
fn zero_widths(input: &str) -> Parsed<'_, &str> {
    take_while(is_zero_width).parse_complete(input)
}

pub fn number(input: &str) -> Parsed<'_, u32> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX)).parse_complete(input)
}

/// One of `letters`, in either case: its index, and whether it is lowercase.
fn letter(letters: &'static str) -> impl Fn(&str) -> Parsed<'_, (usize, bool)> {
    move |input| {
        map_opt(anychar, |found: char| {
            let index = letters
                .bytes()
                .position(|letter| char::from(letter).eq_ignore_ascii_case(&found))?;
            Some((index, found.is_ascii_lowercase()))
        })
        .parse_complete(input)
    }
}

/// A face letter, and whether it is lowercase.
pub fn face(input: &str) -> Parsed<'_, (Face, bool)> {
    letter(FACE_LETTERS)
        .map(|(index, lowercase)| (Face::ALL[index], lowercase))
        .parse_complete(input)
}

fn cube_name(input: &str) -> Parsed<'_, Name> {
    alt((layers, middle, rotation)).parse_complete(input)
}

/// 12a13 to 12a16: `M`, `E` and `S`, in either case.
fn middle(input: &str) -> Parsed<'_, Name> {
    letter(MIDDLE_LETTERS)
        .map(|(index, lowercase)| Name::Middle { axis: Axis::ALL[index], lowercase })
        .parse_complete(input)
}

/// 12a1 to 12a12 and 12f: `R`, `Rw` or `r`, after any layer number or range.
fn layers(input: &str) -> Parsed<'_, Name> {
    let prefix = opt((number, opt(preceded(char('-'), number)))).map(|numbers| match numbers {
        None => Prefix::None,
        Some((layer, None)) => Prefix::Layer(layer),
        Some((first, Some(last))) => Prefix::Range(first, last),
    });
    let (rest, (prefix, (face, lowercase))) = (prefix, face).parse_complete(input)?;
    let (rest, case) = match preceded(zero_widths, char('w')).parse_complete(rest) {
        _ if lowercase => (rest, Lettercase::Lower),
        Ok((rest, _)) => (rest, Lettercase::Wide),
        Err(_) => (rest, Lettercase::Upper),
    };
    Ok((rest, Name::Letter { prefix, face, case }))
}

/// `Rr` for `Rw`, and `MR` for `r`. With an `i` after it, `Rr` would be a word.
fn two_letter_layers(input: &str) -> Parsed<'_, Name> {
    let doubled = verify((capital_face, face), |&(one, other)| other == (one, true));
    let wide = terminated(doubled, not(char('i'))).map(|(face, _)| (face, Lettercase::Wide));
    let inner = preceded(char('M'), capital_face).map(|face| (face, Lettercase::Lower));
    alt((wide, inner))
        .map(|(face, case)| Name::Letter { prefix: Prefix::None, face, case })
        .parse_complete(input)
}

fn capital_face(input: &str) -> Parsed<'_, Face> {
    map_opt(face, |(face, lowercase)| (!lowercase).then_some(face)).parse_complete(input)
}

/// `Rv`, as cubing.js writes `[r]`.
fn rotation_like_face(input: &str) -> Parsed<'_, Name> {
    terminated(capital_face, char('v')).map(Name::Bracketed).parse_complete(input)
}

/// 12b: `x`, `y` and `z`.
fn rotation(input: &str) -> Parsed<'_, Name> {
    let lowercase = verify(letter(ROTATION_LETTERS), |&(_, lowercase)| lowercase);
    lowercase.map(|(index, _)| Name::Rotation(Axis::ALL[index])).parse_complete(input)
}

fn capital_rotation(input: &str) -> Parsed<'_, Name> {
    letter(ROTATION_LETTERS)
        .map(|(index, _)| Name::CapitalRotation(Axis::ALL[index]))
        .parse_complete(input)
}

/// 12b: `[r]`, with its amount inside.
fn bracketed_rotation(input: &str) -> Parsed<'_, Spelling> {
    let inside = (verify(face, |&(_, lowercase)| lowercase), amount);
    delimited((char('['), spaces), inside, (spaces, char(']')))
        .map(|((face, _), amount)| Spelling { name: Name::Bracketed(face), amount })
        .parse_complete(input)
}

/// The index of the longest of `names` at the start of `input`.
pub fn longest<'a>(names: &[&str], input: &'a str) -> Parsed<'a, usize> {
    let matching = (0..names.len()).filter(|&index| input.starts_with(names[index]));
    let found = matching.max_by_key(|&index| names[index].len());
    found.map(|index| (&input[names[index].len()..], index)).ok_or(nom::Err::Error(()))
}

pub fn sign(input: &str) -> Parsed<'_, i64> {
    alt((value(1, char('+')), value(-1, one_of("-−–")))).parse_complete(input)
}

pub fn integer(input: &str) -> Parsed<'_, i64> {
    (opt(terminated(sign, spaces)), number)
        .map(|(sign, number)| sign.unwrap_or(1) * i64::from(number))
        .parse_complete(input)
}

/// `item,item`, with any spaces around the comma.
pub fn two<'a, T>(
    item: fn(&'a str) -> Parsed<'a, T>,
) -> impl Parser<&'a str, Output = (T, T), Error = ()> {
    separated_pair(item, (spaces, char(','), spaces), item)
}

pub fn parenthesised<'a, T>(
    inside: impl Parser<&'a str, Output = T, Error = ()>,
) -> impl Parser<&'a str, Output = T, Error = ()> {
    delimited((char('('), spaces), inside, (spaces, char(')')))
}

/// 12c: `(1,-3)`, or the same without parentheses.
pub fn pair(input: &str) -> Parsed<'_, Name> {
    let pair = |parenthesised| move |(top, bottom)| Name::Pair { top, bottom, parenthesised };
    alt((parenthesised(two(integer)).map(pair(true)), two(integer).map(pair(false))))
        .parse_complete(input)
}
