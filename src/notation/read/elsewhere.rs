//! Finding the puzzle or the notation that a refused text was written for.

use super::options::{Options, Pass};
use super::{Memory, Reading};
use crate::model::{Choice, Error, Puzzle};
use crate::notation::Notation;
use crate::notation::dialect::Dialect;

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

impl Memory {
    /// Adds to `error` the choice under which `text` would read, if there is one.
    pub(super) fn suggest_dialect(&mut self, error: Error, text: &str, pass: &Pass<'_>) -> Error {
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
                && has_move(Dialect { puzzle, notation }, &text[before_word.len()..])
                && self.read(text, &Pass::first(&options, Some(puzzle)), &mut reading).is_ok()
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
