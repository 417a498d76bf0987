//! Telling the puzzle from tokens that only it has, and finding what a refused text was written for.

use super::Reading;
use super::options::{Options, Pass};
use super::parser::Parser;
use crate::model::{Choice, Error, Puzzle};
use crate::notation::Notation;
use crate::notation::dialect::Dialect;
use crate::notation::grammar::ignored::{self, Ignored};
use crate::notation::grammar::{clock, moves, words};

/// Trying is worth its time only for a text that someone will look at.
const LONGEST: usize = 1000;

/// Those whose words reveal neither the puzzle nor the notation, the likelier first.
const UNDETECTED: [(Puzzle, Option<Notation>); 6] = [
    (Puzzle::Pyraminx, None),
    (Puzzle::Fto, None),
    (Puzzle::Megaminx, None),
    (Puzzle::Clock, None),
    (Puzzle::Skewb, Some(Notation::Rubikskewb)),
    (Puzzle::Square1, Some(Notation::Karnaukh)),
];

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
            _ if character == '(' => ignored::count(input)
                .ok()
                .filter(|(rest, _)| input[..input.len() - rest.len()].contains(','))
                .map(|(rest, _)| rest),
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

/// Adds to `error` the choice under which `text` would read, if there is one.
pub fn suggest_dialect(parser: &mut Parser, error: Error, text: &str, pass: &Pass<'_>) -> Error {
    if text.len() > LONGEST {
        return error;
    }
    let mut reading = Reading::new(pass.dialect.notation);
    let culprit = error.span().unwrap_or_default().start();
    let before_word = text[..culprit].trim_end_matches(|last: char| !last.is_whitespace());
    let mut fitting = UNDETECTED.into_iter().filter(|&(puzzle, notation)| {
        let is_open = !pass.puzzle_given || pass.puzzle() == puzzle && notation.is_some();
        let notation = notation.unwrap_or(pass.dialect.notation);
        let options = Options { notation, strict: false, ..pass.options.clone() };
        is_open
            && has_move(Dialect::new(puzzle, notation), &text[before_word.len()..])
            && parser.read(text, &Pass::first(&options, Some(puzzle)), &mut reading).is_ok()
            && !reading.tokens.moves.is_empty()
    });
    match fitting.next() {
        Some((_, Some(notation))) => {
            let purpose = format!("if it is in {notation} notation");
            error.suggest(purpose, Choice::Notation(notation.name()))
        }
        Some((puzzle, None)) => {
            error.suggest(format!("if these are {puzzle} moves"), Choice::Puzzle(puzzle))
        }
        None => error,
    }
}

/// Whether the word that was refused starts with a move in `dialect`. Most mistakes are a move in
/// none, and asking this first keeps a file that is full of them quick to go through.
fn has_move(dialect: Dialect, word: &str) -> bool {
    dialect.spelling(word).is_ok() || word.starts_with(['(', '['])
}

/// The puzzles on which a text may read although it neither is for a cube nor reveals them.
pub fn undetected_puzzles() -> impl Iterator<Item = Puzzle> {
    UNDETECTED.into_iter().filter_map(|(puzzle, notation)| notation.is_none().then_some(puzzle))
}
