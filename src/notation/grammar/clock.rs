//! A Clock's wheels and pins.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, verify};

use super::Parsed;
use super::moves::{integer, longest, number, parenthesised, sign, two};
use crate::model::Pins;
use crate::notation::spelling::{Hours, Name, PIN_NAMES};

pub fn name(input: &str) -> Parsed<'_, Name> {
    let pin = verify(pins, |pins| matches!(pins, Pins::UR | Pins::DR | Pins::DL | Pins::UL));
    alt((wheel, wheels, pin.map(Name::Pin))).parse_complete(input)
}

/// A move as in a scramble, which shows that a text is for a Clock.
pub fn official_wheel(input: &str) -> Parsed<'_, Name> {
    verify(wheel, |name| matches!(name, Name::Wheel { pins, .. } if Pins::ALL.contains(pins)))
        .parse_complete(input)
}

fn pins(input: &str) -> Parsed<'_, Pins> {
    map_opt(|input| longest(&PIN_NAMES, input), |index| Pins::every().nth(index))
        .parse_complete(input)
}

fn hours(input: &str) -> Parsed<'_, Hours> {
    (number, sign).map(|(number, sign)| Hours { number, backwards: sign < 0 }).parse_complete(input)
}

fn wheel(input: &str) -> Parsed<'_, Name> {
    (pins, hours).map(|(pins, hours)| Name::Wheel { pins, hours }).parse_complete(input)
}

fn wheels(input: &str) -> Parsed<'_, Name> {
    let signs_last = parenthesised(two(hours)).map(|(one, other)| ([one, other], true));
    let signs_first =
        parenthesised(two(integer)).map(|(one, other)| ([one, other].map(Hours::of), false));
    (pins, alt((signs_last, signs_first)))
        .map(|(pins, (hours, signs_last))| Name::Wheels { pins, hours, signs_last })
        .parse_complete(input)
}
