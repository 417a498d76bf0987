//! A line of csTimer's Time List, after its number: `DNF(12.08)[pop] D2 L   @2026-03-01 10:02:11`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many0_count;
use nom::sequence::delimited;

use super::Parsed;
use super::ignored::is_space;

/// The result with its remark, up to a space or the end of `line`. The best and the worst of an
/// average are in parentheses.
pub fn result(line: &str) -> Parsed<'_, &str> {
    let outcome = || {
        let unfinished = (tag("DNF"), opt(delimited(char('('), clock_time, char(')'))));
        let phases = many0_count((one_of("=+"), clock_time));
        let finished = (clock_time, opt(alt((tag("+="), tag("+"), tag("=")))), opt(clock_time));
        (alt((recognize(unfinished), recognize(finished))), phases, opt(remark))
    };
    let set_aside = (char('('), outcome(), char(')'), opt(remark));
    let (rest, result) = alt((recognize(set_aside), recognize(outcome()))).parse_complete(line)?;
    if rest.chars().next().is_none_or(is_space) { Ok((rest, result)) } else { Err(MISMATCH) }
}

const MISMATCH: nom::Err<()> = nom::Err::Error(());

/// `7.71` or `1:02.42`.
fn clock_time(input: &str) -> Parsed<'_, &str> {
    let sixtieths = many0_count((char(':'), digit1));
    recognize((digit1, sixtieths, char('.'), digit1)).parse_complete(input)
}

/// Any text in square brackets, which may hold more of them.
fn remark(input: &str) -> Parsed<'_, &str> {
    char('[').parse_complete(input)?;
    let mut depth = 0;
    let closes = |byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    };
    let (remark, rest) = input.split_at(input.bytes().position(closes).ok_or(MISMATCH)? + 1);
    Ok((rest, remark))
}

/// What csTimer writes for a solve without a date.
pub const NO_DATE: &str = "@N/A";

/// The date that ends `line`, from its `@`.
pub fn date(line: &str) -> Option<&str> {
    let date = line[line.rfind('@')?..].trim_end_matches(is_space);
    let day = (char('@'), digit1, char('-'), digit1, char('-'), digit1);
    let hour = (one_of(" T"), digit1, char(':'), digit1, opt((char(':'), digit1)));
    let parsed: Parsed<'_, _> =
        all_consuming(alt((recognize((day, opt(hour))), tag(NO_DATE)))).parse_complete(date);
    parsed.ok().map(|(_, date)| date)
}
