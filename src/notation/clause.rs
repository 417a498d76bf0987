//! Which clause of the 2010 Article 12 defines a spelling.

use super::Notation;
use super::conventions::Core;
use super::spelling::{Lettercase, Name, Prefix, Spelling};
use crate::model::Puzzle;

/// Clauses come in fours: clockwise, anticlockwise, and the half turn each way.
const FACE: [&str; 4] = ["12a1", "12a2", "12a3", "12a4"];
const WIDE: [&str; 4] = ["12a5", "12a6", "12a7", "12a8"];
const INNER: [&str; 4] = ["12a9", "12a10", "12a11", "12a12"];
const MIDDLE: [&str; 4] = ["12a13", "12a14", "12a15", "12a16"];
const ROTATION: [&str; 4] = ["12b1", "12b2", "12b3", "12b4"];
const TWO_LAYERS: [&str; 4] = ["12f1", "12f2", "12f3", "12f4"];
const THREE_LAYERS: [&str; 4] = ["12f5", "12f6", "12f7", "12f8"];

impl Spelling {
    /// `None` if that text lacks the spelling, or if `notation` gives it another meaning.
    pub fn clause(self, puzzle: Puzzle, notation: Notation) -> Option<&'static str> {
        let cube = puzzle.is_cube();
        let read_as_2010 = notation == Notation::Wca2010;
        let clauses: &[&str] = match self.name {
            Name::Letter { prefix, case, .. } if cube => match (prefix, case) {
                (Prefix::None, Lettercase::Upper) => &FACE,
                (Prefix::None, Lettercase::Wide) => &WIDE,
                (Prefix::None, Lettercase::Lower) if read_as_2010 => &INNER,
                (Prefix::Layer(2), Lettercase::Upper) if read_as_2010 => &TWO_LAYERS,
                (Prefix::Layer(3), Lettercase::Upper) if read_as_2010 => &THREE_LAYERS,
                _ => &[],
            },
            Name::Middle { lowercase: false, .. }
                if notation.conventions().middle == Core::Middle =>
            {
                &MIDDLE
            }
            Name::Rotation(_) | Name::Bracketed(_) if cube => &ROTATION,
            Name::Word(word) => word.clauses,
            Name::Pair { parenthesised: true, .. } => &["12c1"],
            _ => &[],
        };
        of_amount(clauses, self.amount.signed()).filter(|_| self.amount.number != Some(1))
    }
}

fn of_amount(clauses: &[&'static str], amount: i64) -> Option<&'static str> {
    clauses
        .iter()
        .zip([1, -1, 2, -2])
        .find_map(|(&clause, defined)| (defined == amount).then_some(clause))
}
