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
    pub fn puzzle(
        &self,
        given: Option<Puzzle>,
        needs_cases: bool,
    ) -> Result<Option<Puzzle>, Error> {
        let stage = Stage::parse_for_any(&self.text, given)?;
        // The input may yet name a puzzle on which it has cases.
        if needs_cases && (given.is_some() || stage.other_puzzles_with_cases().is_empty()) {
            stage.cases()?;
        }
        Ok(Some(stage.puzzle()).filter(|&own| own != given.unwrap_or(Puzzle::OpenCube).sized()))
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
