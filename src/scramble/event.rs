//! WCA events, and their ids.

use std::fmt;
use std::str::FromStr;

use crate::model::{Error, Puzzle};

/// A puzzle, and the kind of scramble that it gets.
///
/// It parses from a WCA event id such as `333bf`, or from any name of a puzzle, and displays as
/// the id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    puzzle: Puzzle,
    /// What follows the cube's digits in the id: `bf` for `444bf`.
    suffix: &'static str,
    pub(super) discipline: Discipline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Discipline {
    Sighted,
    /// Ends by holding the cube of this size in a random way.
    Blindfolded(u8),
    /// Begins and ends with the same three moves.
    FewestMoves,
}

/// `ft` and `mbo` are former events.
const SUFFIXES: [&str; 6] = ["oh", "ft", "fm", "bf", "mbf", "mbo"];

/// The ids that are not their puzzle's name.
const SHORT_IDS: [(Puzzle, &str); 3] =
    [(Puzzle::Pyraminx, "pyram"), (Puzzle::Megaminx, "minx"), (Puzzle::Square1, "sq1")];

impl Event {
    /// The puzzle that is scrambled.
    pub fn puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// Whether its scrambles have no padding, and end with the puzzle held as it began.
    pub(crate) fn is_plain(self) -> bool {
        self.discipline == Discipline::Sighted
    }
}

/// The plain event of a puzzle. A cube of open size is a 3x3x3.
impl From<Puzzle> for Event {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle: puzzle.sized(), suffix: "", discipline: Discipline::Sighted }
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let puzzle = name.parse::<Puzzle>()?.sized();
        let letters = name.trim().trim_start_matches(|digit: char| digit.is_ascii_digit());
        let suffix = SUFFIXES.into_iter().find(|it| letters.eq_ignore_ascii_case(it)).unwrap_or("");
        let discipline = match (suffix, puzzle.layers()) {
            ("fm", _) => Discipline::FewestMoves,
            ("bf" | "mbf" | "mbo", Some(size)) => Discipline::Blindfolded(size),
            _ => Discipline::Sighted,
        };
        Ok(Self { puzzle, suffix, discipline })
    }
}

impl fmt::Display for Event {
    /// Writes the WCA's id, or the name of a cube that has no event.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(size @ ..=7) = self.puzzle.layers() {
            return f.pad(&format!("{size}{size}{size}{}", self.suffix));
        }
        match SHORT_IDS.iter().find(|(puzzle, _)| *puzzle == self.puzzle) {
            Some((_, id)) => f.pad(id),
            None => self.puzzle.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(name: &str) -> String {
        name.parse::<Event>().unwrap().to_string()
    }

    #[test]
    fn wca_ids_are_kept() {
        let ids = "222 333 444 555 666 777 333oh 333fm 333bf 333mbf 444bf 555bf \
                   pyram skewb minx sq1 clock fto";
        for name in ids.split(' ') {
            assert_eq!(id(name), name);
            assert_eq!(id(&name.to_uppercase()), name);
        }
    }

    #[test]
    fn puzzle_names_become_ids() {
        let names = ["cube", "4", "5x5", "8", "111", " Pyraminx ", "megaminx", "square-1"];
        let ids = ["333", "444", "555", "8x8x8", "111x111x111", "pyram", "minx", "sq1"];
        assert_eq!(names.map(id), ids);
    }

    #[test]
    fn an_unknown_event_is_refused() {
        assert_eq!("666bf".parse::<Event>().unwrap_err().message(), "unknown puzzle");
    }
}
