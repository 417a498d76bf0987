//! The moves of a puzzle that has its own alphabet.

use nom::Parser;
use nom::character::complete::char;
use nom::sequence::{delimited, separated_pair};

use super::Parsed;
use super::ignored::spaces;
use super::moves::longest;
use crate::model::{GripKind, Puzzle};
use crate::notation::dialect::Dialect;
use crate::notation::spelling::Name;
use crate::puzzles::{Definition, Lettering, Word};

pub fn word(dialect: Dialect, input: &str) -> Parsed<'_, &'static Word> {
    let lettering = dialect.lettering();
    longest_word(dialect.puzzle, input, |word| word.is_in(lettering))
}

/// The longest word at the start of `input` that turns this kind of grip.
pub fn word_of_kind(puzzle: Puzzle, kind: GripKind, input: &str) -> Parsed<'_, &'static Word> {
    longest_word(puzzle, input, |word| word.is_in(Lettering::Official) && word.kind() == Some(kind))
}

/// `R++` and the like, which show that a text is for a Megaminx.
pub fn minx_block(input: &str) -> Parsed<'_, &'static Word> {
    // This is tried at every place of a faulty text, and mostly need not look at the alphabet.
    match input.as_bytes() {
        [b'R' | b'D', b'+' | b'-' | 0x80.., ..] => {
            word_of_kind(Puzzle::Megaminx, GripKind::Block, input)
        }
        _ => Err(nom::Err::Error(())),
    }
}

fn longest_word(
    puzzle: Puzzle,
    input: &str,
    is_wanted: impl Fn(&Word) -> bool,
) -> Parsed<'_, &'static Word> {
    let words = Definition::gripped(puzzle).into_iter().flat_map(|it| &it.alphabet.words);
    let found =
        words.filter_map(|word| Some((after(word, input).filter(|_| is_wanted(word))?, word)));
    found.min_by_key(|(rest, _)| rest.len()).ok_or(nom::Err::Error(()))
}

/// What follows `word`, if `input` starts with it.
fn after<'a>(word: &Word, input: &'a str) -> Option<&'a str> {
    let mut typed = input.chars();
    let mut is_next = |letter: char| {
        typed.next().is_some_and(|found| match found {
            '−' => letter == '-',
            _ => found == letter || word.any_case && found.eq_ignore_ascii_case(&letter),
        })
    };
    word.text.chars().all(&mut is_next).then_some(typed.as_str())
}

/// `{U,R}`, on a puzzle that has such regrips.
pub fn braces(puzzle: Puzzle, input: &str) -> Parsed<'_, Name> {
    let definition = Definition::gripped(puzzle).filter(|it| it.alphabet.braces.is_some());
    let faces = definition.ok_or(nom::Err::Error(()))?.faces;
    let face = || delimited(spaces, |input| longest(faces, input), spaces).map(|face| face as u8);
    delimited(char('{'), separated_pair(face(), char(','), face()), char('}'))
        .map(|(top, front)| Name::Braces([top, front]))
        .parse_complete(input)
}
