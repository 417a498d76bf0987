//! WCA events, and their ids.

use std::fmt;
use std::str::FromStr;

use crate::model::{Error, Puzzle};

/// A puzzle, and the kind of scramble that it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    puzzle: Puzzle,
    /// What follows the cube's digits in the id: `bf` for `444bf`.
    suffix: &'static str,
    pub(super) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    /// Ends by holding the cube in a random way.
    Blindfolded,
    /// Begins and ends with the same three moves.
    FewestMoves,
}

/// `ft` and `mbo` are former events.
const SUFFIXES: [(&str, Style); 6] = [
    ("oh", Style::Plain),
    ("ft", Style::Plain),
    ("fm", Style::FewestMoves),
    ("bf", Style::Blindfolded),
    ("mbf", Style::Blindfolded),
    ("mbo", Style::Blindfolded),
];

impl Event {
    pub fn puzzle(self) -> Puzzle {
        self.puzzle
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let puzzle = name.parse::<Puzzle>()?.sized();
        let letters = name.trim().trim_start_matches(|digit: char| digit.is_ascii_digit());
        let known = SUFFIXES.into_iter().find(|(suffix, _)| letters.eq_ignore_ascii_case(suffix));
        let (suffix, style) = known.unwrap_or(("", Style::Plain));
        Ok(Self { puzzle, suffix, style })
    }
}

impl fmt::Display for Event {
    /// Writes the WCA's id, or the name of a cube that has no event.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.puzzle {
            Puzzle::Cube(size @ ..=7) => write!(f, "{size}{size}{size}{}", self.suffix),
            Puzzle::Pyraminx => f.write_str("pyram"),
            Puzzle::Megaminx => f.write_str("minx"),
            Puzzle::Square1 => f.write_str("sq1"),
            puzzle => puzzle.fmt(f),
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
                   pyram skewb minx sq1 clock";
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
