//! Telling the puzzle from tokens that only it has.

use crate::model::Puzzle;
use crate::notation::grammar::ignored::{self, Ignored};
use crate::notation::grammar::moves;

/// The puzzle of the first token in `text` that no cube has. `after_moves` says that other
/// moves came before `text`.
pub fn puzzle(text: &str, after_moves: bool) -> Option<Puzzle> {
    let (mut has_slash, mut has_letters) = (false, after_moves);
    let mut previous = ' ';
    let mut input = text;
    while let Some(character) = input.chars().next() {
        let skipped = match ignored::ignored(Puzzle::Square1, input) {
            Ok((rest, skipped)) if skipped != Ignored::Timestamp => Some(rest),
            _ => None,
        };
        if let Some(rest) = skipped {
            (input, previous) = (rest, ' ');
            continue;
        }
        // In `[R2, 3Rw]` and `U2-3Rw` the digits belong to cube moves.
        let ends_token = |rest: &str| !rest.starts_with(|next: char| next.is_ascii_alphabetic());
        let starts_token = !previous.is_ascii_alphanumeric() && !moves::is_prime(previous);
        if starts_token && moves::pair(input).is_ok_and(|(rest, _)| ends_token(rest)) {
            return Some(Puzzle::Square1);
        }
        if moves::minx_block(input).is_ok() {
            return Some(Puzzle::Megaminx);
        }
        if moves::wheel(input)
            .is_ok_and(|(rest, _)| !rest.starts_with(|next: char| next.is_ascii_digit()))
        {
            return Some(Puzzle::Clock);
        }
        has_slash |= character == '/';
        has_letters |= character.is_alphabetic();
        (input, previous) = (&input[character.len_utf8()..], character);
    }
    (has_slash && !has_letters).then_some(Puzzle::Square1)
}
