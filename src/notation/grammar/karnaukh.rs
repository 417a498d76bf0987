//! Karnaukh's words for Square-1 pairs.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, satisfy};
use nom::combinator::{map_opt, not, opt, recognize};
use nom::sequence::{preceded, terminated};

use super::Parsed;
use super::ignored::spaces;
use super::moves::{is_prime, pair, sign};
use crate::notation::spelling::{Name, Pairs};

type Pair = (i8, i8);

const PAIRS: [(&str, Pair); 20] = [
    ("U", (3, 0)),
    ("D", (0, 3)),
    ("U2", (6, 0)),
    ("D2", (0, 6)),
    ("E", (3, -3)),
    ("e", (3, 3)),
    ("u", (2, -1)),
    ("d", (-1, 2)),
    ("u2", (5, -1)),
    ("d2", (-1, 5)),
    ("F", (4, 1)),
    ("f", (1, 4)),
    ("T", (2, -4)),
    ("t", (4, -2)),
    ("M", (1, 1)),
    ("m", (2, 2)),
    ("K", (5, 2)),
    ("k", (2, 5)),
    ("G", (5, -4)),
    ("g", (4, -5)),
];

/// For each of these pairs, the name of it and then its opposite. A 3 or 4 after the pair's own
/// name goes on to and fro.
const THERE_AND_BACK: [(&str, &str); 6] =
    [("U", "W"), ("D", "B"), ("u", "w"), ("d", "b"), ("F", "F2"), ("f", "f2")];

/// A word stands apart: `UF` or `101` is refused, not cut in two.
pub fn word(input: &str) -> Parsed<'_, Name> {
    let one = |pair| Pairs::new([pair]);
    let goes_on =
        satisfy(|next| next.is_alphanumeric() || is_prime(next) || "(+-−–".contains(next));
    terminated(alt((numbers.map(one), both_layers.map(one), named)), not(goes_on))
        .map(Name::Karnaukh)
        .parse_complete(input)
}

/// Whether `input` starts with a name that so few sheets have that a remark may start with it.
pub fn is_rare_name(input: &str) -> bool {
    input.starts_with(['G', 'g']) || ["T2", "t2", "E2"].iter().any(|name| input.starts_with(name))
}

/// `[B]` or `[FR FL]`, with which sheets say how to hold the puzzle.
pub fn tag(input: &str) -> Parsed<'_, &str> {
    let first = satisfy(|first| first.is_ascii_alphabetic());
    let others = take_while(|next: char| next.is_ascii_alphabetic() || " ,/+-".contains(next));
    recognize((char('['), spaces, first, others, char(']'))).parse_complete(input)
}

/// `(1,0)`, `-2,1`, or two digits as in `0-1`.
fn numbers(input: &str) -> Parsed<'_, Pair> {
    let with_comma = map_opt(pair, |name| match name {
        Name::Pair { top, bottom, .. } => Some((top.try_into().ok()?, bottom.try_into().ok()?)),
        _ => None,
    });
    let digit = || {
        (opt(sign), satisfy(|digit| digit.is_ascii_digit()))
            .map(|(sign, digit)| sign.unwrap_or(1) as i8 * (digit as u8 - b'0') as i8)
    };
    alt((with_comma, (digit(), digit()))).parse_complete(input)
}

fn prime(input: &str) -> Parsed<'_, i8> {
    opt(satisfy(is_prime)).map(|prime| if prime.is_some() { -1 } else { 1 }).parse_complete(input)
}

/// `UD'` or `U2D`, where a prime goes with its own letter.
fn both_layers(input: &str) -> Parsed<'_, Pair> {
    let layer = |letter| {
        preceded(char(letter), (opt(char('2')), prime))
            .map(|(half, way)| way * half.map_or(3, |_| 6))
    };
    (layer('U'), layer('D')).parse_complete(input)
}

fn named(input: &str) -> Parsed<'_, Pairs> {
    let length = input.bytes().take(3).take_while(u8::is_ascii_alphanumeric).count();
    let (name, rest) = input.split_at(length);
    let (rest, way) = prime(rest)?;
    let pair = |name: &str, way: i8| {
        let &(_, (top, bottom)) = PAIRS.iter().find(|(known, _)| *known == name)?;
        Some((top * way, bottom * way))
    };
    let to_and_fro =
        THERE_AND_BACK.into_iter().find_map(|(first, twice)| match name.strip_prefix(first) {
            _ if name == twice => Some((first, 2)),
            Some("3") => Some((first, 3)),
            Some("4") => Some((first, 4)),
            _ => None,
        });
    let pairs = match (name, to_and_fro) {
        ("UU" | "DD", _) => pair(&name[1..], way).map(|pair| Pairs::new([pair; 2])),
        ("T2" | "t2" | "E2", _) => (pair(&name[..1], way).zip(pair(&name[..1], -way)))
            .map(|(there, back)| Pairs::new([there, back])),
        (_, Some((first, count))) => (pair(first, way).zip(pair(first, -way)))
            .map(|(there, back)| Pairs::new([there, back].into_iter().cycle().take(count))),
        (_, None) => pair(name, way).map(|pair| Pairs::new([pair])),
    };
    pairs.map(|pairs| (rest, pairs)).ok_or(nom::Err::Error(()))
}
