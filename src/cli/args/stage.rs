//! `--stage`, which is read anew for each puzzle that the input names.

use std::convert::Infallible;
use std::str::FromStr;

use crate::{Error, Puzzle, Stage};

#[derive(Clone)]
pub struct StageArg {
    text: String,
    known: Vec<Stage>,
}

impl FromStr for StageArg {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self { text: text.to_owned(), known: Vec::new() })
    }
}

impl StageArg {
    /// The puzzle that the stage implies, if a 3x3x3 lacks it. Fails, listing the choices, unless
    /// it is a stage of the puzzle that was `given`, or without one of any puzzle.
    pub fn puzzle(&self, given: Option<Puzzle>) -> anyhow::Result<Option<Puzzle>> {
        let parse = |puzzle| Stage::parse(&self.text, puzzle);
        let Err(error) = parse(given.unwrap_or(Puzzle::OpenCube)) else { return Ok(None) };
        let is_open = |puzzle: &Puzzle| {
            given.is_none_or(|given| given == Puzzle::OpenCube && puzzle.is_cube())
        };
        let implied = Stage::puzzles().filter(is_open).find(|&puzzle| parse(puzzle).is_ok());
        Ok(Some(implied.ok_or(error)?))
    }

    /// Like [`Self::puzzle`], but the stage must also have cases.
    pub fn puzzle_with_cases(&self, given: Option<Puzzle>) -> anyhow::Result<Option<Puzzle>> {
        let implied = self.puzzle(given)?;
        Stage::parse(&self.text, implied.or(given).unwrap_or(Puzzle::OpenCube))?.cases()?;
        Ok(implied)
    }

    /// The stage on one sequence's puzzle.
    pub fn on(&mut self, puzzle: Puzzle) -> Result<&Stage, Error> {
        let index = self.known.iter().position(|stage| stage.puzzle() == puzzle.sized());
        if index.is_none() {
            self.known.push(Stage::parse(&self.text, puzzle)?);
        }
        Ok(&self.known[index.unwrap_or(self.known.len() - 1)])
    }
}
