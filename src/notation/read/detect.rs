//! Telling the puzzle from tokens that only it has.

use crate::model::Puzzle;
use crate::notation::grammar::ignored::{self, Ignored};
use crate::notation::grammar::{clock, moves, words};

/// The first token in `text` that no cube has, and its puzzle. `after_moves` says that other
/// moves came before `text`.
pub fn puzzle(text: &str, after_moves: bool) -> Option<(Puzzle, &str)> {
    // Each such token has a sign, a comma or a slash, and most names have none.
    if !text.bytes().any(|byte| matches!(byte, b'+' | b'-' | b',' | b'/' | 0x80..)) {
        return None;
    }
    let (mut has_slash, mut has_letters) = (false, after_moves);
    let mut previous = ' ';
    let mut input = text;
    while let Some(character) = input.chars().next() {
        let skipped = match ignored::ignored(input) {
            Ok((rest, skipped)) if skipped != Ignored::Time || character == '/' => Some(rest),
            _ => None,
        };
        if let Some(rest) = skipped {
            (input, previous) = (rest, ' ');
            continue;
        }
        // In `[R2, 3Rw]` and `U2-3Rw` the digits belong to cube moves.
        let starts_token = !previous.is_ascii_alphanumeric() && !moves::is_prime(previous);
        let token = |(rest, _): (&str, _)| &input[..input.len() - rest.len()];
        let next_is = |rest: &str, kind: fn(&u8) -> bool| rest.as_bytes().first().is_some_and(kind);
        let pair = || {
            moves::pair(input)
                .ok()
                .filter(|(rest, _)| starts_token && !next_is(rest, u8::is_ascii_alphabetic))
        };
        let wheel = || {
            clock::official_wheel(input).ok().filter(|(rest, _)| !next_is(rest, u8::is_ascii_digit))
        };
        let found = (words::minx_block(input)
            .ok()
            .map(|(rest, _)| (Puzzle::Megaminx, &input[..input.len() - rest.len()])))
        .or_else(|| pair().map(|pair| (Puzzle::Square1, token(pair))))
        .or_else(|| wheel().map(|wheel| (Puzzle::Clock, token(wheel))));
        if found.is_some() {
            return found;
        }
        has_slash |= character == '/';
        has_letters |= character.is_alphabetic();
        (input, previous) = (&input[character.len_utf8()..], character);
    }
    (has_slash && !has_letters).then_some((Puzzle::Square1, "/"))
}
