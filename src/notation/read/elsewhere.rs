//! Finding the puzzle or the notation that a refused text was written for.

use super::options::{Options, Pass};
use super::{Memory, Reading};
use crate::model::{Choice, Error, Puzzle};
use crate::notation::Notation;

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
        let mut reading = Reading::new(pass.dialect.notation);
        let mut fitting = UNDETECTED.into_iter().filter(|&(puzzle, notation)| {
            let is_open = !pass.puzzle_given || pass.puzzle() == puzzle && notation.is_some();
            let notation = notation.unwrap_or(pass.dialect.notation);
            let options = Options { notation, strict: false, ..pass.options.clone() };
            is_open
                && text.len() <= LONGEST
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

/// The puzzles on which a text may read although it neither is for a cube nor reveals them.
pub fn undetected_puzzles() -> impl Iterator<Item = Puzzle> {
    UNDETECTED.into_iter().filter_map(|(puzzle, notation)| notation.is_none().then_some(puzzle))
}
