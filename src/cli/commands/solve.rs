//! `solve`: a solution for each scramble or state.

use std::io;

use crate::cli::command::{Command, Failure, Job, Read};
use crate::cli::output::{Keys, Screen};
use crate::model::{Error, Move, Puzzle, Span};
use crate::notation::{Reader, Writer};
use crate::{State, metric, solver};

pub struct Solve {
    reads_states: bool,
    /// The state string that was last read.
    state: Option<State>,
}

pub struct Solution {
    text: Vec<u8>,
    htm: u64,
}

impl Solve {
    pub fn new(reads_states: bool) -> Self {
        Self { reads_states, state: None }
    }
}

impl Command for Solve {
    type Answer = Solution;

    fn columns(&self) -> Vec<&'static str> {
        vec!["sequence", "htm"]
    }

    fn needs_state(&self) -> bool {
        true
    }

    fn read(
        &mut self,
        reader: &mut Reader,
        text: &str,
        puzzle: Option<Puzzle>,
    ) -> Result<(), Error> {
        if !self.reads_states {
            return reader.read(text, puzzle);
        }
        let string = text.trim();
        let puzzle = puzzle.unwrap_or_else(|| State::puzzle_of(string));
        reader.reading.clear(puzzle);
        if !string.is_empty() && !string.starts_with('#') && !string.starts_with("//") {
            let state =
                State::parse(string, puzzle).map_err(|error| error.at(Span::new(0, text.len())))?;
            (reader.reading.sequence.puzzle, reader.reading.blank) = (state.puzzle(), false);
            self.state = Some(state);
        }
        Ok(())
    }

    fn answer(&mut self, job: Job<'_>) -> Result<Option<Solution>, Failure> {
        let notation = job.input.reading.notation;
        let mut solution =
            solver::solve(&self.state.take().map_or_else(|| job.input.state(), Ok)?)?;
        // A lone pair needs two slices to read back right. Last, no corner blocks them.
        if solution.puzzle == Puzzle::Square1 && notation.implies_slices(&solution.moves) {
            solution.moves.extend([Move::SLICE; 2]);
        }
        let mut text = Vec::new();
        Writer::Common(notation).write(&solution, &mut text)?;
        Ok(Some(Solution { text, htm: metric::htm(&solution.moves, solution.puzzle) }))
    }

    fn write_text(
        &self,
        solution: &Solution,
        input: Read<'_>,
        screen: &mut Screen,
    ) -> io::Result<()> {
        input.write_label(screen);
        screen.raw().extend_from_slice(&solution.text);
        Ok(())
    }

    fn write_keys(&self, solution: &Solution, _: Read<'_>, keys: &mut Keys<'_>) -> io::Result<()> {
        keys.put_ascii("sequence", &solution.text)?;
        keys.put("htm", solution.htm)
    }
}
