//! One move, in each puzzle's alphabet.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{anychar, char, digit1, one_of, satisfy};
use nom::combinator::{map_opt, opt, value, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::Parsed;
use super::ignored::{is_zero_width, spaces};
use crate::model::{Axis, Face, MinxBlock, MinxFace, Pins, Puzzle};
use crate::notation::spelling::{
    Amount, Case, FACE_LETTERS, MIDDLE_LETTERS, MINX_NAMES, Name, PIN_NAMES, Prefix, Prime,
    ROTATION_LETTERS, Spelling,
};

pub fn spelling(puzzle: Puzzle, input: &str) -> Parsed<'_, Spelling> {
    let with_amount = |name: fn(&str) -> Parsed<'_, Name>| {
        (name, amount).map(|(name, amount)| Spelling { name, amount })
    };
    let bare = |name| Spelling { name, amount: Amount::NONE };
    match puzzle {
        Puzzle::OpenCube | Puzzle::Cube(_) => {
            alt((with_amount(cube_name), bracketed_rotation)).parse_complete(input)
        }
        // These borrow the cube's letters, so that a cube move is recognised, and then refused.
        Puzzle::Pyraminx | Puzzle::Skewb => with_amount(cube_name).parse_complete(input),
        Puzzle::Megaminx => {
            alt((with_amount(minx_block), with_amount(minx_face), with_amount(cube_name)))
                .parse_complete(input)
        }
        Puzzle::Square1 => {
            alt((pair, value(Name::Slice, char('/')))).map(bare).parse_complete(input)
        }
        Puzzle::Clock => {
            alt((wheel.map(bare), pin.map(bare), with_amount(rotation))).parse_complete(input)
        }
    }
}

pub fn is_prime(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | '′' | '´' | '`' | 'ʼ' | '＇')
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

fn number(input: &str) -> Parsed<'_, u32> {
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
    let middle = letter(MIDDLE_LETTERS)
        .map(|(index, lowercase)| Name::Middle { axis: Axis::ALL[index], lowercase });
    alt((layers, middle, rotation)).parse_complete(input)
}

fn layers(input: &str) -> Parsed<'_, Name> {
    let prefix = opt((number, opt(preceded(char('-'), number)))).map(|numbers| match numbers {
        None => Prefix::None,
        Some((layer, None)) => Prefix::Layer(layer),
        Some((first, Some(last))) => Prefix::Range(first, last),
    });
    let (rest, (prefix, (face, lowercase))) = (prefix, face).parse_complete(input)?;
    let (rest, case) = match preceded(zero_widths, char('w')).parse_complete(rest) {
        _ if lowercase => (rest, Case::Lower),
        Ok((rest, _)) => (rest, Case::Wide),
        Err(_) => (rest, Case::Upper),
    };
    Ok((rest, Name::Letter { prefix, face, case }))
}

fn rotation(input: &str) -> Parsed<'_, Name> {
    let lowercase = verify(letter(ROTATION_LETTERS), |&(_, lowercase)| lowercase);
    lowercase.map(|(index, _)| Name::Rotation(Axis::ALL[index])).parse_complete(input)
}

fn bracketed_rotation(input: &str) -> Parsed<'_, Spelling> {
    let inside = (verify(face, |&(_, lowercase)| lowercase), amount);
    delimited((char('['), spaces), inside, (spaces, char(']')))
        .map(|((face, _), amount)| Spelling { name: Name::Bracketed(face), amount })
        .parse_complete(input)
}

pub fn minx_block(input: &str) -> Parsed<'_, Name> {
    let block = alt((value(MinxBlock::R, char('R')), value(MinxBlock::D, char('D'))));
    let steps = alt((
        value(2, tag("++")),
        value(-2, alt((tag("--"), tag("−−")))),
        value(1, tag("+")),
        value(-1, one_of("-−")),
    ));
    (block, steps).map(|(block, steps)| Name::MinxBlock { block, steps }).parse_complete(input)
}

pub fn minx_face(input: &str) -> Parsed<'_, Name> {
    let starts_with = |name: &str| match name.len() {
        1 => input.starts_with(name),
        length => input.get(..length).is_some_and(|start| start.eq_ignore_ascii_case(name)),
    };
    let (rest, face) = longest(input, &MINX_NAMES, starts_with)?;
    Ok((rest, Name::MinxFace(MinxFace::ALL[face])))
}

/// The index of the longest of `names` that `matches` the start of `input`.
fn longest<'a>(
    input: &'a str,
    names: &[&str],
    matches: impl Fn(&str) -> bool,
) -> Parsed<'a, usize> {
    let found = (0..names.len())
        .filter(|&index| matches(names[index]))
        .max_by_key(|&index| names[index].len());
    found.map(|index| (&input[names[index].len()..], index)).ok_or(nom::Err::Error(()))
}

fn sign(input: &str) -> Parsed<'_, i64> {
    alt((value(1, char('+')), value(-1, one_of("-−–")))).parse_complete(input)
}

pub fn pair(input: &str) -> Parsed<'_, Name> {
    let integer = || {
        (opt(terminated(sign, spaces)), number)
            .map(|(sign, number)| sign.unwrap_or(1) * i64::from(number))
    };
    let integers = || separated_pair(integer(), (spaces, char(','), spaces), integer());
    let pair = |parenthesised| move |(top, bottom)| Name::Pair { top, bottom, parenthesised };
    let enclosed = delimited((char('('), spaces), integers(), (spaces, char(')')));
    alt((enclosed.map(pair(true)), integers().map(pair(false)))).parse_complete(input)
}

fn pins(input: &str) -> Parsed<'_, Pins> {
    let (rest, index) = longest(input, &PIN_NAMES, |name| input.starts_with(name))?;
    Ok((rest, Pins::ALL[index]))
}

pub fn wheel(input: &str) -> Parsed<'_, Name> {
    (pins, number, sign)
        .map(|(pins, hours, sign)| Name::Wheel { pins, hours: sign * i64::from(hours) })
        .parse_complete(input)
}

fn pin(input: &str) -> Parsed<'_, Name> {
    verify(pins, |pins| matches!(pins, Pins::UR | Pins::DR | Pins::DL | Pins::UL))
        .map(Name::Pin)
        .parse_complete(input)
}
